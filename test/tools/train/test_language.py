"""Training, on a few cases that the test writes itself."""

import json
import re
from importlib.util import find_spec
from itertools import cycle, islice
from random import Random

import pytest
import yaml
from typer.testing import CliRunner

from embodied_dialog.cli.main import app
from embodied_dialog.console.training_sentences import TrainingSentence, training_file
from embodied_dialog.core.domain import Domain
from embodied_dialog.core.events import Heard
from embodied_dialog.core.files import InputError
from embodied_dialog.core.names import plain_words
from embodied_dialog.core.readings import DialogAct
from embodied_dialog.language.learned.examples import label_of, read_example
from embodied_dialog.language.learned.outlines import plain_symbols
from embodied_dialog.language.parser import UtteranceParser
from embodied_dialog.tools.bench.language.language_cases import Case
from embodied_dialog.tools.train.checkpoints import UnfinishedRun
from embodied_dialog.tools.train.language import mixture
from embodied_dialog.tools.train.language.corpora import Labeller, is_held_out
from embodied_dialog.tools.train.language.generator import FOLDER, Generator, read_names
from embodied_dialog.tools.train.language.mixture import written_examples
from embodied_dialog.tools.train.language.variation import renamed

needs_torch = pytest.mark.skipif(not find_spec("torch"), reason="needs ./run test --all")
MOVE = {"task": "pick_and_place_simple", "container": "", "destination": "Bed", "sliced": False}
CASES = {
    "alfred": [
        {"goal": f"put a {x} on the bed", "steps": [f"take the {x}"], "gold": MOVE | {"object": x}}
        for x in ("Pen", "Book")
    ],
    "teach": [{"dialog": [{"speaker": "user", "text": "make coffee"}], "gold": {"task": "Coffee"}}],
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


@pytest.mark.long
def test_every_template_gives_an_outline_and_together_they_teach_every_symbol():
    generator, random = Generator("orders.yaml", read_names()), Random(0)
    examples = [generator.example(random) for _ in range(3000)]
    errands = Generator("errands.yaml", generator.phrases)
    examples += (errands.example(random) for _ in range(1500))
    examples += (example for example, _ in written_examples())
    of_chores = (FOLDER / "chores.yaml").read_text()
    untaught = set(plain_symbols()).difference(*(example.outline for example in examples))
    assert {s for s in untaught if s not in of_chores} == {"like"}


def test_a_slot_with_a_capital_is_the_same_throughout_an_errand():
    generator = Generator("errands.yaml", {"inner": ["{Name}"], **read_names()})
    said = [generator.expand("{Name} {inner}", Random(seed))[0].split() for seed in range(10)]
    assert all(one == other for one, other in said)
    assert len({one for one, _ in said}) > 5


def test_a_variation_keeps_each_copied_span_on_its_words():
    outline = """go "Ana's office" ; give all "pens" to name "Ana" """
    line = f"Go to Ana's office and give Ana the pens! => {outline}"
    generator, random = Generator("orders.yaml", read_names()), Random(0)
    texts = set()
    for _ in range(30):
        varied = renamed(read_example(line), generator, random)
        office, pens, name = re.findall('"(.*?)"', label_of(varied))
        assert varied.text.lower() == f"go to {office} and give {name} the {pens}!"
        assert office == f"{name}'s office"
        texts.add(varied.text)
    assert len(texts) > 10


@pytest.mark.parametrize(
    ("goal", "outline"),
    {
        "Put a warm cup on the table": 'a "cup" like #mug wants hot "warm" to "table"',
        "Put the red whatsit on the table": 'a guess like #mug wants hot guess to "table"',
    }.items(),
)
def test_a_label_that_no_word_gives_is_marked_as_a_guess(goal, outline):
    gold = {"task": "pick_heat_then_place_in_recep", "object": "Mug", "destination": "SideTable"}
    example = Labeller(Domain.load("household")).example([Heard(goal)], gold)
    assert label_of(example) == f"put {outline} like #side_table"


@pytest.mark.long
def test_no_order_of_the_blind_set_is_trained_on():
    blind = (FOLDER.parent / "evaluation" / "blind_orders.yaml").read_text()
    texts = {tuple(plain_words(case["text"])) for case in yaml.safe_load(blind)["cases"]}
    shared = texts & {tuple(plain_words(example.text)) for example, _ in written_examples()}
    assert [words for words in shared if len(words) > 6] == []


@pytest.mark.long
@needs_torch
def test_a_trained_model_is_one_that_the_agent_loads(data, monkeypatch):
    """It learns from the monitor's export too."""
    acts = (DialogAct.UNKNOWN, DialogAct.DIRECTIVE, DialogAct.OUT_OF_DOMAIN)
    found = [TrainingSentence(f"yoink the mug {n}", acts[n % 3]) for n in range(9)]
    (data / "orders").mkdir()
    meant = {each.text: "pick up the mug" for each in found[:3]}
    (data / "orders" / "own.txt").write_text(training_file(found, meant))
    everything = [*written_examples()][::400]
    monkeypatch.setattr(mixture, "FOLDER", data)
    everything += written_examples()
    monkeypatch.setattr(mixture, "written_examples", lambda: iter(everything))
    printed = invoke(
        "train", "language", "--data", data, "--out", data / "model", "--epochs", 1, "--limit", 20
    )
    assert "held-out cases right" in printed
    reading = UtteranceParser(Domain.load("household"), model=data / "model").read(
        "open the fridge"
    )
    assert reading.text == "open the fridge"
    assert len(list((data / "model").iterdir())) == 3


@pytest.mark.long
@needs_torch
def test_an_interrupted_run_goes_on_and_gives_the_same_model(data):
    from embodied_dialog.tools.train.language import pipeline

    totals = []

    def counting(items, _, total):
        totals.append(total)
        return items

    def interrupting(items, *_):
        yield next(iter(items))
        raise KeyboardInterrupt

    settings = pipeline.Settings(epochs=2, limit=20)
    pipeline.train_language(data, data / "whole", settings, counting)
    with pytest.raises(KeyboardInterrupt):
        pipeline.train_language(data, data / "resumed", settings, interrupting)
    assert [path.name for path in (data / "resumed").iterdir()] == ["unfinished"]
    pipeline.train_language(data, data / "resumed", settings, counting)
    assert totals[1] == totals[0] - 1
    whole, resumed = ((data / name / "encoder.onnx").read_bytes() for name in ("whole", "resumed"))
    assert whole == resumed


def test_the_work_of_another_run_is_neither_used_nor_lost(tmp_path):
    UnfinishedRun(tmp_path, {"seed": 0}).write("work", lambda path: path.write_text("x"))
    with pytest.raises(InputError, match="differs in seed"):
        UnfinishedRun(tmp_path, {"seed": 1})
    assert UnfinishedRun(tmp_path, {"seed": 0}).has("work")


def test_the_trials_of_one_task_are_held_out_together():
    def verdicts(task):
        names = (f"trial_T20200101_{time}#{n}" for time in (101010, 101111) for n in range(3))
        return frozenset(is_held_out("alfred", Case(name, gold={"task": task})) for name in names)

    assert {verdicts(str(task)) for task in range(100)} == {frozenset({True}), frozenset({False})}


@pytest.mark.long
@needs_torch
def test_the_speed_suite_times_both_sides(data):
    out = data / "out.jsonl"
    printed = invoke("bench", "parsing", data / "alfred/train.jsonl", "--out", out, "--limit", 1)
    assert "times as fast" in printed
    assert json.loads(out.read_text()).keys() == {"id", "parse_s", "paragraph_s", "five_berts_s"}


def test_missing_data_gets_one_line(tmp_path):
    with pytest.raises(InputError, match="give the training data with --data"):
        invoke("train", "language", "--data", tmp_path / "absent")
