"""Training, on a few cases that the test writes itself."""

import json
from importlib.util import find_spec
from itertools import cycle, islice

import pytest
from typer.testing import CliRunner

from embodied_dialog.cli.main import app
from embodied_dialog.core.domain import Domain
from embodied_dialog.core.files import InputError
from embodied_dialog.core.readings import Act
from embodied_dialog.language.grammar import read_grammar
from embodied_dialog.language.lexicon import Lexicon
from embodied_dialog.language.tags import Tag
from embodied_dialog.language.understander import Understander
from embodied_dialog.train.generator import Generator

needs_torch = pytest.mark.skipif(not find_spec("torch"), reason="needs ./run test --all")
MOVE = {"task": "pick_and_place_simple", "container": "", "destination": "Bed", "sliced": False}
CASES = {
    "alfred": [
        {"goal": f"put a {x} on the bed", "steps": [f"take the {x}"], "gold": MOVE | {"object": x}}
        for x in ("Pen", "Book")
    ],
    "teach": [{"dialog": [{"speaker": "user", "text": "make coffee"}], "gold": {"task": "Coffee"}}],
    "huric": [{"text": "go to the hall", "gold": {"action": "go", "object": "", "place": "hall"}}],
}


def invoke(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False).stdout


@pytest.fixture
def data(tmp_path):
    for name, cases in CASES.items():
        (tmp_path / name).mkdir()
        lines = (json.dumps({"id": n, **case}) for n, case in enumerate(islice(cycle(cases), 30)))
        (tmp_path / name / "train.jsonl").write_text("\n".join(lines))
    return tmp_path


def test_the_generator_teaches_every_tag_and_act_with_the_domains_words():
    domain = Domain.load("arena")
    generator = Generator([domain], Lexicon(domain, read_grammar(), ()), seed=0)
    examples = [generator.example() for _ in range(4000)]
    assert set(Tag) - {tag for e in examples for (tag,) in e.tags} == {Tag.CONTAINER}
    assert set(Act) - {e.act for e in examples} == {Act.BRIEFING, Act.IMPOSSIBLE, Act.TOO_LONG}
    assert any(word.text == "embiggenator" for e in examples for word in e.turns[0])


@needs_torch
def test_a_trained_model_is_one_that_the_agent_loads(data):
    printed = invoke("train", "language", "--data", data, "--out", data / "model", "--epochs", 1)
    assert "held-out cases right" in printed
    reading = Understander(Domain.load("household"), model=data / "model").read("open the fridge")
    assert reading.text == "open the fridge"
    assert len(list((data / "model").iterdir())) == 3


@needs_torch
def test_the_speed_suite_times_both_sides(data):
    out = data / "out.jsonl"
    printed = invoke("bench", "parsing", data / "alfred/train.jsonl", "--out", out, "--limit", 1)
    assert "times as fast" in printed
    assert json.loads(out.read_text()).keys() == {"id", "parse_s", "five_berts_s"}


def test_missing_data_gets_one_line(tmp_path):
    with pytest.raises(InputError, match="give the training data with --data"):
        invoke("train", "language", "--data", tmp_path / "absent")
