"""Readings, and the taught definitions that go into them."""

import re
from dataclasses import asdict

import embodied_dialog.msg as msg
from embodied_dialog.core.program import Program
from embodied_dialog.core.readings import (
    Definition,
    Definitions,
    DialogAct,
    Objection,
    Reading,
    RunnerUp,
)
from embodied_dialog.ros.convert.tasks import reference_from_ros, reference_to_ros


def _program_from_ros(text: str) -> Program:
    """A program is parsed on first use, which must not be in the middle of the dialog."""
    program = Program(text)
    _ = program.references, program.goals
    return program


def _runner_up_to_ros(other: RunnerUp) -> msg.RunnerUp:
    return msg.RunnerUp(
        program=other.program.text,
        confidence=float(other.confidence),
        understood_as=other.understood_as,
    )


def _runner_up_from_ros(other: msg.RunnerUp) -> RunnerUp:
    return RunnerUp(_program_from_ros(other.program), other.confidence, other.understood_as)


def reading_to_ros(reading: Reading) -> msg.Reading:
    return msg.Reading(
        text=reading.text,
        act=reading.act.value,
        program=reading.program.text,
        references=[reference_to_ros(reference) for reference in reading.references],
        unread=list(reading.unread),
        confidence=float(reading.confidence),
        understood_as=reading.understood_as,
        runners_up=[_runner_up_to_ros(other) for other in reading.runners_up],
        objections=[msg.Objection(**asdict(objection)) for objection in reading.objections],
        corrects=bool(reading.corrects),
        name=reading.name,
        urgent=bool(reading.urgent),
        lessons=list(reading.lessons),
    )


def reading_from_ros(reading: msg.Reading) -> Reading:
    """Raises `ProgramError` if one of its programs is malformed."""
    return Reading(
        text=reading.text,
        act=DialogAct(reading.act),
        program=_program_from_ros(reading.program),
        references=tuple(map(reference_from_ros, reading.references)),
        unread=tuple(reading.unread),
        confidence=reading.confidence,
        understood_as=reading.understood_as,
        runners_up=tuple(map(_runner_up_from_ros, reading.runners_up)),
        objections=tuple(Objection(o.word, o.category, o.affordance) for o in reading.objections),
        corrects=reading.corrects,
        name=reading.name,
        urgent=reading.urgent,
        lessons=tuple(reading.lessons),
    )


def definitions_to_ros(definitions: Definitions) -> msg.Definitions:
    return msg.Definitions(items=[msg.Definition(**asdict(item)) for item in definitions.items])


def definitions_from_ros(definitions: msg.Definitions) -> Definitions:
    return Definitions(tuple(map(_definition_from_ros, definitions.items)))


def _definition_from_ros(item: msg.Definition) -> Definition:
    try:
        groups = re.compile(item.pattern).groupindex
    except (re.error, OverflowError, RecursionError) as error:
        raise ValueError(f"the pattern {item.pattern!r} is malformed: {error}") from None
    if "name" not in groups:
        raise ValueError(f"the pattern {item.pattern!r} has no group called name")
    return Definition(item.lesson, item.pattern, item.meaning)
