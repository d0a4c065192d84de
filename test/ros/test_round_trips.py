"""Every value survives the wire unchanged, so the graph decides as the in-process loop does."""

import collections.abc
import dataclasses
import enum
import types
import typing

import numpy as np
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from numpy.typing import NDArray
from rclpy.serialization import deserialize_message, serialize_message

from embodied_dialog import action, msg
from embodied_dialog.bodies.simulators import MissionStatus
from embodied_dialog.core.appearance import Appearance
from embodied_dialog.core.beliefs import Source, Tell, World
from embodied_dialog.core.bodies import BodyInfo, Failure, Step, StepResult
from embodied_dialog.core.masks import Mask
from embodied_dialog.core.observations import Detections
from embodied_dialog.core.program import Program
from embodied_dialog.core.program_syntax import ProgramError
from embodied_dialog.core.readings import Definition, Definitions, Reading
from embodied_dialog.core.task_reports import (
    OrderState,
    Outcome,
    Phase,
    Progress,
    Status,
    TroubleKind,
)
from embodied_dialog.core.tasks import Quantifier, RelationKind, Side, SortOrder, Task
from embodied_dialog.ros.convert import (
    beliefs,
    bodies,
    missions,
    observations,
    readings,
    reports,
    tasks,
)

SIMPLE = {
    bool: st.booleans(),
    int: st.integers(0, 2**31 - 1),
    float: st.floats(allow_nan=False),
    str: st.text(st.characters(codec="utf-8", exclude_characters="\0"), max_size=4),
    Program: st.sampled_from(["", 'mug = the("Mug")\nif look_for(mug):\n    fetch(mug)']).map(
        Program
    ),
    Definition: st.just(Definition("7", r"\b(?P<name>my cup)\b", "the red mug")),
    Appearance: st.lists(st.floats(0, 1, width=32), max_size=2).map(tuple),
    Mask: st.sampled_from([Mask(4, 5, ()), Mask(300, 300, (3, 2, 80_000, 7))]),
    NDArray[np.float32]: st.just(np.array([[1.5, np.nan, 0.0]], np.float32)),
}
STAMPS = st.integers(0, 2 * 10**18)


def values(kind):
    """Fills every field from its annotation, so a field that a conversion forgets is noticed."""
    origin, arguments = typing.get_origin(kind), typing.get_args(kind)
    if kind in SIMPLE:
        return SIMPLE[kind]
    if origin in (types.UnionType, typing.Union):
        return st.none() | values(arguments[0])
    if origin is tuple and arguments[-1] is ...:
        return st.lists(values(arguments[0]), max_size=2).map(tuple)
    if origin is tuple:
        return st.tuples(*map(values, arguments))
    if origin is frozenset:
        return st.frozensets(values(arguments[0]), max_size=2)
    if origin is collections.abc.Mapping:
        return st.dictionaries(*map(values, arguments), max_size=2)
    if issubclass(kind, enum.Enum):
        return st.sampled_from(kind)
    hints = typing.get_type_hints(kind)
    fields = {
        field.name: STAMPS if field.name in ("stamp", "episode") else values(hints[field.name])
        for field in dataclasses.fields(kind)
    }
    return st.builds(kind, **fields)


def sent(message):
    return deserialize_message(serialize_message(message), type(message))


TRIPS = {
    Reading: lambda v: readings.reading_from_ros(sent(readings.reading_to_ros(v))),
    Definitions: lambda v: readings.definitions_from_ros(sent(readings.definitions_to_ros(v))),
    OrderState: lambda v: reports.order_from_ros(sent(reports.order_to_ros(v))),
    Task: lambda v: tasks.task_from_ros(sent(tasks.task_to_ros(v))),
    Progress: lambda v: reports.progress_from_ros(sent(reports.progress_to_ros(v))),
    Outcome: lambda v: reports.outcome_from_ros(sent(reports.outcome_to_ros(v))),
    BodyInfo: lambda v: bodies.body_info_from_ros(sent(bodies.body_info_to_ros(v))),
    Step: lambda v: bodies.step_from_ros(sent(bodies.step_to_ros(v))),
    StepResult: lambda v: bodies.step_result_from_ros(v.id, sent(bodies.step_result_to_ros(v))),
    Detections: lambda v: observations.detections_from_ros(sent(observations.detections_to_ros(v))),
    World: lambda v: beliefs.world_from_ros(sent(beliefs.world_to_ros(v))),
    Tell: lambda v: beliefs.tell_from_ros(v.id, sent(beliefs.tell_to_ros(v))),
    MissionStatus: lambda v: missions.mission_status_from_ros(
        sent(missions.mission_status_to_ros(v, 5))
    ),
}


@pytest.mark.parametrize("kind", TRIPS, ids=lambda kind: kind.__name__)
@settings(max_examples=40, deadline=None, derandomize=True, suppress_health_check=list(HealthCheck))
@given(data=st.data())
def test_a_value_comes_back_equal(kind, data):
    value = data.draw(values(kind))
    assert TRIPS[kind](value) == value


@pytest.mark.parametrize(
    ("codes", "message"),
    [
        (Failure, action.Act.Result),
        (Phase, msg.TaskState),
        (Quantifier, msg.Reference),
        (RelationKind, msg.Relation),
        (Source, msg.Fact),
        (Status, msg.TaskState),
        (TroubleKind, msg.Trouble),
    ],
)
def test_the_messages_name_every_code(codes, message):
    assert {code.name: getattr(message, code.name) for code in codes} == {
        code.name: code.value for code in codes
    }


def test_the_messages_name_every_side_and_order():
    assert all(getattr(msg.Relation, f"SIDE_{side.name}") == side for side in Side)
    assert all(getattr(msg.Reference, f"ORDER_{order.name}") == order for order in SortOrder)


def test_a_whole_number_is_accepted_as_an_amount():
    assert TRIPS[Step](Step("s", "move", amount=2)).amount == 2.0


def test_an_unknown_code_is_refused():
    with pytest.raises(ValueError, match="Quantifier"):
        tasks.task_from_ros(action.ExecuteTask.Goal(references=[msg.Reference(quantifier=9)]))


@pytest.mark.parametrize("runs", [[1, 2, 3], [0, 17]])
def test_a_malformed_mask_is_refused(runs):
    with pytest.raises(ValueError, match="runs"):
        bodies.sighting_from_ros(msg.Sighting(mask_height=4, mask_width=4, mask_runs=runs))


@pytest.mark.parametrize("text", ["go_to(", "import os", "mug = the(3)", "achieve(1)"])
def test_a_malformed_program_is_refused(text):
    other = msg.RunnerUp(program=text)
    for field in ({"program": text}, {"runners_up": [other]}):
        with pytest.raises(ProgramError, match="line 1"):
            readings.reading_from_ros(msg.Reading(act="directive", **field))


@pytest.mark.parametrize("pattern", ["(?P<name>", "my cup"])
def test_a_malformed_definition_is_refused(pattern):
    with pytest.raises(ValueError, match="pattern"):
        readings.definitions_from_ros(msg.Definitions(items=[msg.Definition(pattern=pattern)]))
