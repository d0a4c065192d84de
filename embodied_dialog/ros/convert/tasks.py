"""Readings and tasks."""

from collections.abc import Iterable, Mapping

import embodied_dialog.msg as msg
from embodied_dialog.action import ExecuteTask
from embodied_dialog.core.readings import Act, Reading
from embodied_dialog.core.tasks import (
    Condition,
    Goal,
    Quantifier,
    Reference,
    Relation,
    RelationKind,
    Task,
)
from embodied_dialog.ros.convert import fields


def _reference_to_ros(reference: Reference) -> msg.Reference:
    return msg.Reference(
        category=reference.category,
        traits=fields.traits_to_ros(reference.traits),
        room=reference.room,
        relations=[msg.Relation(kind=int(r.kind), other=r.other) for r in reference.relations],
        quantifier=int(reference.quantifier),
        count=int(reference.count),
        made=bool(reference.made),
        pronoun=bool(reference.pronoun),
    )


def _reference_from_ros(reference: msg.Reference) -> Reference:
    return Reference(
        category=reference.category,
        traits=fields.traits_from_ros(reference.traits),
        room=reference.room,
        relations=tuple(Relation(RelationKind(r.kind), r.other) for r in reference.relations),
        quantifier=Quantifier(reference.quantifier),
        count=reference.count,
        made=reference.made,
        pronoun=reference.pronoun,
    )


def _condition_to_ros(condition: Condition) -> msg.Condition:
    return msg.Condition(
        subject=condition.subject,
        trait=fields.trait_to_ros(condition.trait),
        other=fields.index_to_ros(condition.other),
        option=condition.option,
    )


def _condition_from_ros(condition: msg.Condition) -> Condition:
    return Condition(
        subject=condition.subject,
        trait=fields.trait_from_ros(condition.trait),
        other=fields.index_from_ros(condition.other),
        option=condition.option,
    )


def _goal_to_ros(goal: Goal) -> msg.TaskGoal:
    return msg.TaskGoal(
        conditions=[_condition_to_ros(condition) for condition in goal.conditions],
        instrument=fields.index_to_ros(goal.instrument),
        verb=goal.verb,
        target=fields.index_to_ros(goal.target),
        room=goal.room,
        amount=float(goal.amount),
        anytime=bool(goal.anytime),
    )


def _goal_from_ros(goal: msg.TaskGoal) -> Goal:
    return Goal(
        conditions=tuple(map(_condition_from_ros, goal.conditions)),
        instrument=fields.index_from_ros(goal.instrument),
        verb=goal.verb,
        target=fields.index_from_ros(goal.target),
        room=goal.room,
        amount=goal.amount,
        anytime=goal.anytime,
    )


def bindings_to_ros(bindings: Mapping[int, tuple[str, ...]]) -> list[msg.Binding]:
    return [msg.Binding(reference=index, beliefs=list(ids)) for index, ids in bindings.items()]


def bindings_from_ros(bindings: Iterable[msg.Binding]) -> dict[int, tuple[str, ...]]:
    return {binding.reference: tuple(binding.beliefs) for binding in bindings}


def reading_to_ros(reading: Reading) -> msg.Reading:
    return msg.Reading(
        text=reading.text,
        act=reading.act.value,
        references=[_reference_to_ros(reference) for reference in reading.references],
        goals=[_goal_to_ros(goal) for goal in reading.goals],
        unread=list(reading.unread),
        confidence=float(reading.confidence),
    )


def reading_from_ros(reading: msg.Reading) -> Reading:
    return Reading(
        text=reading.text,
        act=Act(reading.act),
        references=tuple(map(_reference_from_ros, reading.references)),
        goals=tuple(map(_goal_from_ros, reading.goals)),
        unread=tuple(reading.unread),
        confidence=reading.confidence,
    )


def task_to_ros(task: Task) -> ExecuteTask.Goal:
    return ExecuteTask.Goal(
        id=task.id,
        references=[_reference_to_ros(reference) for reference in task.references],
        goals=[_goal_to_ros(goal) for goal in task.goals],
        bindings=bindings_to_ros(task.bindings),
        finished=sorted(task.finished),
    )


def task_from_ros(task: ExecuteTask.Goal) -> Task:
    return Task(
        id=task.id,
        references=tuple(map(_reference_from_ros, task.references)),
        goals=tuple(map(_goal_from_ros, task.goals)),
        bindings=bindings_from_ros(task.bindings),
        finished=frozenset(task.finished),
    )
