import json
import shutil

import pytest
from perception.recognition.real import DATA, need_model, needs_data

from embodied_dialog.cli.bench.recognition import recognise
from embodied_dialog.core.files import InputError


@needs_data
@pytest.mark.long
def test_every_query_gets_a_line_without_labels(tmp_path):
    need_model()
    known, queries = DATA / "products" / "known", tmp_path / "queries"
    shutil.copytree(known / "bravo apple juice", tmp_path / "known" / "my_juice")
    queries.mkdir()
    shutil.move(tmp_path / "known" / "my_juice" / "3.jpg", queries / "a.jpg")
    shutil.copy(known / "arla sour milk" / "0.jpg", queries / "b.jpg")
    (queries / "c.jpg").write_text("not a photo")
    recognise(tmp_path, tmp_path / "out.jsonl")
    lines = map(json.loads, (tmp_path / "out.jsonl").read_text().splitlines())
    assert [(line["id"], line["prediction"], bool(line["reason"])) for line in lines] == [
        ("a.jpg", "my_juice", False),
        ("b.jpg", "not sure", False),
        ("c.jpg", "not sure", True),
    ]


def test_a_folder_without_known_things_is_refused(tmp_path):
    with pytest.raises(InputError, match="known: has no photos"):
        recognise(tmp_path, tmp_path / "out.jsonl")
