import json
from pathlib import Path

import pytest
from typer.testing import CliRunner

from embodied_dialog.cli.main import app
from embodied_dialog.core.files import InputError
from embodied_dialog.perception.people.pose_files import pose_folder

PHOTOS = Path(__file__).parents[4] / "shared" / "data" / "photos"


def bench(out, *arguments):
    command = ["bench", "people", "--out", *map(str, (out, *arguments))]
    assert CliRunner().invoke(app, command, catch_exceptions=False).exit_code == 0
    return [json.loads(line) for line in out.read_text().splitlines()]


def share_right(lines, trait):
    clear = [line for line in lines if line["clear"]]
    return sum(x["prediction"].get(trait) == x["gold"][trait] for x in clear) / len(clear)


@pytest.fixture
def pose_model():
    try:
        return pose_folder()
    except InputError as error:
        pytest.skip(str(error))


@pytest.mark.long
@pytest.mark.skipif(not PHOTOS.is_dir(), reason="needs ../shared/data/photos")
def test_the_posture_of_people_in_photos_is_seen(tmp_path, pose_model):
    lines = bench(tmp_path / "out.jsonl", PHOTOS)
    assert share_right(lines, "posture") >= 0.8
    assert share_right([x for x in lines if x["gold"]["posture"] == "sitting"], "posture") > 0.5


def test_a_photo_that_is_missing_is_a_failed_line(tmp_path, pose_model):
    labels = tmp_path / "people.yaml"
    labels.write_text("version: 1\npeople: [{file: a.jpg, box: [0, 0, 9, 9], posture: lying}]")
    (line,) = bench(tmp_path / "out.jsonl", tmp_path, "--labels", labels)
    assert "a.jpg" in line["reason"] and not line["found"]


@pytest.mark.long
def test_the_stand_ins_people_are_seen_from_pixels(tmp_path):
    lines = bench(tmp_path / "out.jsonl", "--limit", 40)
    assert min(share_right(lines, trait) for trait in ("posture", "gesture", "wearing")) > 0.8
