"""The check that the T5 planner's steps must pass."""

import pytest

from embodied_dialog.core.beliefs import Belief, World
from embodied_dialog.core.domain import Domain
from embodied_dialog.core.llm_requests import Fault
from embodied_dialog.core.tasks import Quantifier, Task
from embodied_dialog.llm.faults import ModelError
from embodied_dialog.llm.t5_check import StepCheck
from embodied_dialog.llm.t5_steps import split_step, steps_in
from embodied_dialog.planning.task_validation import task_problems

HOUSEHOLD = Domain.load("household")
WORLD = World(beliefs=(Belief("desk_1", "desk"), Belief("mug_2", "mug")))


def program(plan, said=""):
    return StepCheck(HOUSEHOLD, WORLD, said).program(steps_in(plan))


@pytest.mark.parametrize(
    ("plan", "said"),
    [
        ("pick up mug; clean it; pour it in sink; put it in desk", ""),
        ("pick up alarm clock; turn on desk lamp", "hold the alarmclocks to the light"),
        ("slice apple", "I want some sliced fruit"),
        ("make coffee", ""),
    ],
)
def test_steps_with_grounds_become_a_task_that_the_planner_takes(plan, said):
    checked = program(plan, said)
    task = Task("t", checked.references, checked.goals)
    assert len(task.goals) == plan.count(";") + 1
    assert not list(task_problems(task, HOUSEHOLD))


@pytest.mark.parametrize(
    ("plan", "fault"),
    [
        ("pick up vase", Fault.INVENTED),
        ("pick up mug) (:goal", Fault.INVENTED),
        ("slice apple", Fault.INVENTED),
        ("put it in desk", Fault.IMPOSSIBLE),
        ("put mug", Fault.IMPOSSIBLE),
        ("put desk in mug", Fault.IMPOSSIBLE),
        ("open mug", Fault.IMPOSSIBLE),
        ("make coffee desk", Fault.IMPOSSIBLE),
    ],
)
def test_other_steps_are_refused(plan, fault):
    with pytest.raises(ModelError) as error:
        program(plan, "an apple, please")
    assert error.value.fault is fault


@pytest.mark.parametrize(
    ("step", "parts"),
    [
        ("plug in lamp", ("plug in", "lamp", "")),
        ("put walk in fridge", ("put", "walk in fridge", "")),
        ("put milk in walk in fridge", ("put", "milk", "walk in fridge")),
        ("putter about", ("putter about", "", "")),
    ],
)
def test_a_verb_or_a_name_may_have_an_in(step, parts):
    assert split_step(step, ["plug", "plug in", "put"], ["milk", "walk in fridge"]) == parts


def test_what_cannot_be_undone_is_not_done_to_just_any_object():
    (reference,) = program("slice apple", "get that apple sliced somehow").references
    assert reference.quantifier is Quantifier.THE
