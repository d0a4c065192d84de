import json

import pytest
from typer.testing import CliRunner

from embodied_dialog.cli.bench.main import bench
from embodied_dialog.core.files import InputError, share_folder, validated
from embodied_dialog.tools.bench.language.order_cases import CaseFile, read_cases
from embodied_dialog.tools.bench.language.orders import Dictation, run_reference, score

SHED = {
    "rooms": {"yard": [], "shed": ["rack"], "barn": []},
    "speaker": {"at": "yard"},
    "things": {"rack": ["rake", {"kind": "spade", "count": 2}]},
    "people": {"Ann": {"at": "barn", "answers": ["no"]}},
}
RAKE = 'give("rake")'
COUNT = "tell(speaker, f\"{count('spade')}\")"
RELAY = "tell(speaker, f\"{ask('Ann', 'hay')}\")"


def document(*cases):
    listed = [{"id": str(n), "building": "farm", **case} for n, case in enumerate(cases)]
    return {"version": 1, "filler": ["the"], "buildings": {"farm": SHED}, "cases": listed}


def one_case(program, **more):
    return validated(CaseFile, document({"text": "work", "program": program, **more}), "cases")


def test_the_command_scores_the_parser_and_prints_only_counts(tmp_path):
    data, out = tmp_path / "cases.yaml", tmp_path / "out.jsonl"
    cases = document(
        {"text": "bring me the rake", "program": RAKE},
        {"text": "bring me the anvil", "program": RAKE},
        {"text": "bring me a spade", "program": RAKE},
        {"text": "thank you"},
    )
    data.write_text(json.dumps(cases))
    ran = CliRunner().invoke(bench, ["orders", str(data), "--out", str(out)])
    lines = [json.loads(line) for line in out.read_text().splitlines()]
    assert [line["verdict"] for line in lines] == ["right", "declined", "wrong", "right"]
    assert set(lines[0]) == {"id", "verdict", "reply"}
    assert "2 of 4 right" in ran.stdout
    assert "rake" not in ran.stdout


@pytest.mark.parametrize(
    ("reference", "understood", "verdict"),
    [
        (RAKE, 'go_to("shed")\nfetch("rake")\ngive("rake")', "right"),
        (RAKE, 'fetch("rake")', "wrong"),
        (RAKE, 'fetch("rake")\ngo_to("moon")', "declined"),
        ('put("rake", "barn")', 'put("rake", "yard")', "wrong"),
        ('go_to("shed")', 'go_to("rack")', "right"),
        ('go_to("shed")', 'go_to("shed")\ncome_back()', "wrong"),
        ('go_to("shed")\ncome_back()', "come_back()", "wrong"),
        (f"wait(30)\n{RAKE}", f"{RAKE}\nwait(30)", "wrong"),
        ("wait(30)", "wait(20)\nwait(10)", "right"),
        ("wait(30)", "wait(20)", "wrong"),
        ('tell("Ann", "hay 3")', 'tell("Ann", "The hay comes at three.")', "right"),
        ('tell("Ann", "hay 3")', 'tell("Ann", "The hay comes.")', "wrong"),
        ('greet("Ann")', 'tell("Ann", "Morning!")', "right"),
        (COUNT, 'tell(speaker, count("spade"))', "right"),
        (COUNT, 'tell(speaker, count("rake"))', "wrong"),
        (RELAY, 'tell(speaker, ask("Ann", "Is the hay in?", ["yes", "no"]))', "right"),
        (RELAY, 'ask("Ann", "Is the hay in?")\ntell(speaker, "It is.")', "wrong"),
        ('tell(speaker, "the barn")', 'tell(speaker, "Barn and shed.")', "wrong"),
        ("", 'go_to("barn")', "wrong"),
    ],
)
def test_deeds_decide_the_verdict(reference, understood, verdict):
    [result] = score(one_case(reference), lambda _: Dictation(understood))
    assert result.verdict == verdict


def test_an_error_in_the_agent_is_a_crash():
    class Broken:
        def handle(self, event):
            if getattr(event, "text", "") == "work":
                raise KeyError("broken")
            return []

    [result] = score(one_case(RAKE), lambda _: Broken())
    assert (result.verdict, result.reply) == ("crashed", "KeyError('broken')")


def test_a_faulty_case_is_an_error():
    with pytest.raises(InputError, match="0: the reference program does not finish"):
        list(score(one_case('give("anvil")'), lambda _: Dictation(RAKE)))
    with pytest.raises(InputError, match="nobody called 'Bob'"):
        one_case(RAKE, answers={"Bob": ["yes"]})


@pytest.mark.long
def test_every_reference_program_of_the_blind_set_runs_to_its_end():
    cases = read_cases(share_folder() / "config" / "evaluation" / "blind_orders.yaml")
    assert len(cases.cases) == 300
    for case in cases.cases:
        assert bool(run_reference(cases, case).actions) == bool(case.program), case.id
