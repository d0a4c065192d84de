"""Tasks, and the references and goals that they are made of."""

from collections.abc import Iterable, Mapping

import embodied_dialog.msg as msg
from embodied_dialog.action import ExecuteTask
from embodied_dialog.core.tasks import (
    Condition,
    Favour,
    Goal,
    Quantifier,
    Reference,
    Relation,
    RelationKind,
    Side,
    SortOrder,
    Task,
)
from embodied_dialog.ros.convert import fields


def reference_to_ros(reference: Reference) -> msg.Reference:
    return msg.Reference(
        category=reference.category,
        traits=fields.traits_to_ros(reference.traits),
        room=reference.room,
        relations=[
            msg.Relation(kind=int(r.kind), other=r.other, side=int(r.side))
            for r in reference.relations
        ],
        quantifier=int(reference.quantifier),
        count=int(reference.count),
        made=bool(reference.made),
        pronoun=bool(reference.pronoun),
        side=int(reference.side),
        order=int(reference.order),
        rank=int(reference.rank),
        likely=reference.likely,
        usual_room=reference.usual_room,
        usual_holder=reference.usual_holder,
    )


def reference_from_ros(reference: msg.Reference) -> Reference:
    return Reference(
        category=reference.category,
        traits=fields.traits_from_ros(reference.traits),
        room=reference.room,
        relations=tuple(
            Relation(RelationKind(r.kind), r.other, Side(r.side)) for r in reference.relations
        ),
        quantifier=Quantifier(reference.quantifier),
        count=reference.count,
        made=reference.made,
        pronoun=reference.pronoun,
        side=Side(reference.side),
        order=SortOrder(reference.order),
        rank=reference.rank,
        likely=reference.likely,
        usual_room=reference.usual_room,
        usual_holder=reference.usual_holder,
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


def task_to_ros(task: Task) -> ExecuteTask.Goal:
    return ExecuteTask.Goal(
        id=task.id,
        references=[reference_to_ros(reference) for reference in task.references],
        goals=[_goal_to_ros(goal) for goal in task.goals],
        bindings=bindings_to_ros(task.bindings),
        finished=sorted(task.finished),
        attended=bool(task.attended),
        delegated=sorted(task.delegated),
        search_on=sorted(task.search_on),
        point=bool(task.point),
        origin=fields.optional_to_ros(fields.pose_to_ros, task.origin),
        favour=[task.favour.verb, task.favour.target] if task.favour else [],
    )


def task_from_ros(task: ExecuteTask.Goal) -> Task:
    return Task(
        id=task.id,
        references=tuple(map(reference_from_ros, task.references)),
        goals=tuple(map(_goal_from_ros, task.goals)),
        bindings=bindings_from_ros(task.bindings),
        finished=frozenset(task.finished),
        attended=task.attended,
        delegated=frozenset(task.delegated),
        search_on=frozenset(task.search_on),
        point=task.point,
        origin=fields.optional_from_ros(fields.pose_from_ros, task.origin),
        favour=Favour(*task.favour) if task.favour else None,
    )
