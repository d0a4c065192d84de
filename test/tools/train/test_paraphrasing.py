import json

import pytest
from fakes.llm import FakeLlm, completion

from embodied_dialog.core.files import InputError
from embodied_dialog.language.learned.examples import label_of, read_example
from embodied_dialog.llm.endpoint import Endpoint
from embodied_dialog.tools.train.checkpoints import UnfinishedRun
from embodied_dialog.tools.train.language.paraphrasing import paraphrased

OUTLINE = 'put the "mug" to "desk"'
EXAMPLE = read_example(f"put the mug on the desk => {OUTLINE}")
TEXTS = ["the desk gets the mug", "put the pen on the desk", "do not put the mug on the desk"]
ANSWER = completion(json.dumps({"sentences": TEXTS}))


def reword(llm, folder, count, answers):
    def progress(examples, *_):
        for example, answer in zip(examples, answers, strict=True):
            llm.overrides["Rewordings"] = answer
            yield example

    run = UnfinishedRun(folder, {})
    return paraphrased([EXAMPLE] * count, Endpoint(llm.url), run, progress)


def test_a_rewording_keeps_its_roles_and_one_that_changes_the_sense_is_dropped(tmp_path):
    with FakeLlm() as llm:
        (kept,) = reword(llm, tmp_path, 1, [ANSWER])
    assert (kept.text, label_of(kept)) == (TEXTS[0], OUTLINE)


def test_a_rate_limit_stops_the_run_and_no_answer_is_asked_for_twice(tmp_path):
    with FakeLlm() as llm:
        with pytest.raises(InputError, match="repeat the command"):
            reword(llm, tmp_path, 3, [ANSWER, completion("{"), (429, "", ("Retry-After", "3600"))])
        assert len(reword(llm, tmp_path, 3, [ANSWER])) == 2
    assert len(llm.requests) == 4
