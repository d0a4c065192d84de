"""The suite's choice of cases and its judge, and a few cases with the parts in one process."""

from contextlib import closing
from datetime import date

import pytest
from bodies.robot.rig import Rig

from embodied_dialog.core.files import InputError, share_folder
from embodied_dialog.planning.pddl.solver import FastDownward
from embodied_dialog.sim.robot.ground_truth import ground_truth
from embodied_dialog.tools.bench.missions.gpsr import Case, fault, read_cases, spread

DATA = share_folder().parent / "shared" / "data" / "gpsr" / "commands.jsonl"
needs_data = pytest.mark.skipif(not DATA.exists(), reason="needs RoboCup@Home's commands")
MONDAY = date(2024, 1, 1)
GIVE = [["pick", "t"], ["give", "t", "speaker"]]


@pytest.mark.parametrize(
    ("expect", "deeds", "status", "reason"),
    [
        (GIVE, GIVE, "done", ""),
        (GIVE, GIVE, "failed", "ended as failed"),
        (GIVE, GIVE[:1], "done", "did not: give"),
        (GIVE, [["pick", "t"], ["give", "t", "p"]], "done", "did not: give"),
        (GIVE, [["pick", "u"], *GIVE], "done", "not asked to: pick u"),
        ([["say", "p", ".*TOMORROW.*"]], [["say", "p", "It is Tuesday."]], "done", ""),
        ([["say", "p"]], [["say", "p", "What is your name?"]], "done", "did not: say"),
        (
            [["say", "speaker", ".*2.*"]],
            [["say", "speaker", "2"], ["enter", "den"]],
            "done",
            "did not",
        ),
        ([["guide", "p", "den"]], [["guide", "p"]], "done", ""),
        ([["guide", "p", "hall"]], [["guide", "p"]], "done", "did not: guide"),
        ([["follow", "p"]], [["follow", "p"]], "done", "did not: follow"),
    ],
)
def test_the_verdict(expect, deeds, status, reason):
    case = Case(id="1", text="", home="", places={"den": "den"}, expect=expect)
    truth = {"deeds": deeds, "people": {"p": {"at": ["den"], "gap": 9, "walking": False}}}
    found = fault(case, truth, status, MONDAY)
    assert reason in found and bool(found) == bool(reason)


def test_a_line_that_is_no_case_is_named(tmp_path):
    (path := tmp_path / "cases.jsonl").write_text('\n{"id": "1"}\n')
    with pytest.raises(InputError, match="line 2"):
        read_cases(path)


@needs_data
def test_forty_cases_cover_every_kind():
    cases = read_cases(DATA)
    assert {case.kind for case in spread(cases, 40)} == {case.kind for case in cases}


@needs_data
@pytest.mark.parametrize("number", range(6))
def test_the_first_cases_succeed(number):
    case = spread(read_cases(DATA), 6)[number]
    with closing(FastDownward()) as solver:
        rig = Rig(solver, None, home=case.home_beside(DATA), scene=case.scene, stream_period=0)
        rig.say(case.text)
    rig.idle(30)
    status = rig.agent.dialog.orders[-1].status.value
    assert fault(case, ground_truth(rig.robot), status, date.today()) == ""
