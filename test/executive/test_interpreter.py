"""Programs that are written by hand, run in a house."""

import re
from pathlib import Path

import pytest
from pydantic import TypeAdapter

from embodied_dialog.core.bodies import BodyCall, BodyResult, BodyState
from embodied_dialog.core.home.domain_merge import home_domain
from embodied_dialog.core.program import Program
from embodied_dialog.executive.checker import check
from embodied_dialog.executive.expressions import as_description
from embodied_dialog.executive.interpreter import Interpreter, Run
from embodied_dialog.executive.requests import Situation, SkillError
from embodied_dialog.executive.skill import Kind

RUN = TypeAdapter(Run)
MANUAL = (Path(__file__).parents[2] / "docs" / "programs.md").read_text()


@pytest.fixture
def run(parts, environment):
    """At every request the run is stored as JSON, and a new interpreter takes it up."""
    _, body = parts

    def run(text):
        assert check(Program(text), environment) == []
        state = Run(Program(text), BodyState("hall", "hall"))
        while request := (interpreter := Interpreter(state, environment)).request():
            answer = {"held": None} if isinstance(request, Situation) else None
            if isinstance(request, BodyCall):
                (result,) = (e for e in body.handle(request) if isinstance(e, BodyResult))
                answer = {"error": result.error} if result.error else {"value": result.value}
            interpreter.answer(answer)
            state = RUN.validate_json(RUN.dump_json(state))

    return run


def test_the_first_program_of_the_manual(house, run):
    house.add("towel", "south office")
    run(re.search(r"```python\n(.*?)```", MANUAL, re.DOTALL)[1])
    assert house.told("speaker") == "These have no towel: the north office and Priya's office"


def test_nested_loops_do_each_thing_once(house, run):
    run(
        'for n in range(2):\n    for room in ["kitchen", "shelf", "counter"]:\n'
        '        if room == "counter":\n            break\n        go_to(room)'
    )
    assert house.did("go_to") == [("kitchen",), ("shelf",)] * 2


def test_a_while_loop_and_arithmetic(house, run):
    run('n = 0\nwhile n < 3 and not n == 5:\n    n += 1\n    wait(n)\ntell(speaker, f"{n - 1}")')
    assert (house.waited, house.told("speaker")) == (6, "2")


def test_a_loop_over_people_with_a_tally(house, run):
    for key, reply in [("a", "tea"), ("b", "Coffee, please"), ("c", "tea")]:
        house.person(key, "kitchen", reply)
    run(
        'people = all_of("person", at="kitchen")\nwishes = []\nfor one in find_all(people):\n'
        '    wishes.append(ask(one, "Tea or coffee?", ["tea", "coffee"]))\n'
        "tell(speaker, tally(wishes))"
    )
    assert sorted(person for person, _, _ in house.did("ask")) == ["a", "b", "c"]
    assert re.findall(r"tea|coffee|\d", house.told("speaker")) in (
        ["2", "tea", "1", "coffee"],
        ["tea", "2", "coffee", "1"],
    )


def test_a_loop_that_never_ends_is_ended(run):
    with pytest.raises(SkillError):
        run("n = 1\nwhile n > 0:\n    n += 1")


def test_a_wrong_value_names_its_line(run):
    with pytest.raises(SkillError, match="line 2"):
        run('x = "a"\ny = x - 1')


def test_a_text_cannot_grow_without_bound(run):
    with pytest.raises(SkillError):
        run('x = "ab"\nfor n in range(100):\n    x = x + x')


def test_new_references_leave_a_loops_variable_undeclared():
    text = 'desk = the("desk")\nfor each in find_all("pen"):\n    achieve(inside(each, desk))'
    assert Program(text).with_references(Program(text).references).text == text


def test_a_capitalised_target_that_names_nothing_else_is_a_person():
    domain = home_domain({"Hall": "Hall"}, None)
    assert as_description("Ana", Kind.TARGET, domain).called == "Ana"
    assert not any(as_description(name, Kind.TARGET, domain).is_person for name in ("Hall", "pen"))
