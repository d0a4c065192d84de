import pytest

from embodied_dialog.core.program import Program
from embodied_dialog.executive.checker import check


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("juggle()", "no skill called juggle"),
        ('exec("1")', "no skill called exec"),
        ("go_to()", "place"),
        ("go_to(3)", "3 cannot be its place"),
        ('go_to("moon")', "moon"),
        ('mug = a("mug", at="moon")\nfetch(mug)', "moon"),
        ('for room in every("dungeon"):\n    go_to(room)', "dungeon"),
        ("fetch(speaker)", "speaker cannot be its thing"),
        ('mug = a("mug")\ngreet(mug)', "mug cannot be its person"),
        ("go_to(room)", "room has no value yet"),
        ("count += 1", "count has no value yet"),
        ("speaker = 1", "cannot be given a new value"),
        ("while True:\n    wait(1)", "nothing can end this loop"),
        ("for n in range(1000000):\n    pass", "up to 1000"),
        ("wait(1e9)", "wait"),
        ("break", "no loop"),
        ('mug = a("mug", on(mug))\nfetch(mug)', "its own landmark"),
        ('if True:\n    mug = a("mug")', "outside any loop or branch"),
    ],
)
def test_it_names_the_fault(environment, text, cause):
    (problem, *_) = check(Program(text), environment)
    assert cause in problem.sentence


def test_a_fault_in_a_branch_that_may_never_run_is_found(environment):
    text = 'go_to("hall")\nif look_for("mug"):\n    pass\nelse:\n    go_to("moon")'
    assert [problem.line for problem in check(Program(text), environment)] == [5]


def test_a_body_without_a_planner_has_no_goals(environment):
    assert check(Program('mug = a("mug")\nachieve(state(mug, "hot"))'), environment)
