"""A task's progress and its outcome, which both travel as a `TaskState`, and an order's state."""

import embodied_dialog.msg as msg
from embodied_dialog.core.bodies import Failure
from embodied_dialog.core.task_reports import (
    Mention,
    OrderState,
    OrderStatus,
    Outcome,
    Phase,
    Progress,
    Status,
    Trouble,
    TroubleKind,
)
from embodied_dialog.ros.convert import fields
from embodied_dialog.ros.convert.fields import optional_from_ros, optional_to_ros
from embodied_dialog.ros.convert.tasks import bindings_from_ros, bindings_to_ros


def mention_to_ros(mention: Mention) -> msg.Mention:
    return msg.Mention(
        category=mention.category,
        belief=mention.belief,
        traits=fields.traits_to_ros(mention.traits),
        room=mention.room,
        holder=mention.holder,
    )


def mention_from_ros(mention: msg.Mention) -> Mention:
    return Mention(
        category=mention.category,
        belief=mention.belief,
        traits=fields.traits_from_ros(mention.traits),
        room=mention.room,
        holder=mention.holder,
    )


def _trouble_to_ros(trouble: Trouble) -> msg.Trouble:
    return msg.Trouble(
        kind=int(trouble.kind),
        reference=fields.index_to_ros(trouble.reference),
        subject=optional_to_ros(mention_to_ros, trouble.subject),
        other=optional_to_ros(mention_to_ros, trouble.other),
        trait=optional_to_ros(fields.trait_to_ros, trouble.trait),
        candidates=[mention_to_ros(candidate) for candidate in trouble.candidates],
        verb=trouble.verb,
        room=trouble.room,
        failure=int(trouble.failure),
        detail=trouble.detail,
    )


def _trouble_from_ros(trouble: msg.Trouble) -> Trouble:
    return Trouble(
        kind=TroubleKind(trouble.kind),
        reference=fields.index_from_ros(trouble.reference),
        subject=optional_from_ros(mention_from_ros, trouble.subject),
        other=optional_from_ros(mention_from_ros, trouble.other),
        trait=optional_from_ros(fields.trait_from_ros, trouble.trait),
        candidates=tuple(map(mention_from_ros, trouble.candidates)),
        verb=trouble.verb,
        room=trouble.room,
        failure=Failure(trouble.failure),
        detail=trouble.detail,
    )


def progress_to_ros(progress: Progress) -> msg.TaskState:
    return msg.TaskState(
        task=progress.task,
        status=msg.TaskState.RUNNING,
        trouble=optional_to_ros(_trouble_to_ros, progress.trouble),
        goal=progress.goal,
        phase=int(progress.phase),
        verb=progress.verb,
        subject=optional_to_ros(mention_to_ros, progress.subject),
        other=optional_to_ros(mention_to_ros, progress.other),
        room=progress.room,
        plan=list(progress.plan),
        amount=float(progress.amount),
        text=progress.text,
    )


def progress_from_ros(state: msg.TaskState) -> Progress:
    return Progress(
        task=state.task,
        goal=state.goal,
        phase=Phase(state.phase),
        verb=state.verb,
        subject=optional_from_ros(mention_from_ros, state.subject),
        other=optional_from_ros(mention_from_ros, state.other),
        room=state.room,
        trouble=optional_from_ros(_trouble_from_ros, state.trouble),
        plan=tuple(state.plan),
        amount=state.amount,
        text=state.text,
    )


def outcome_to_ros(outcome: Outcome) -> msg.TaskState:
    return msg.TaskState(
        task=outcome.task,
        status=int(outcome.status),
        trouble=optional_to_ros(_trouble_to_ros, outcome.trouble),
        bindings=bindings_to_ros(outcome.bindings),
        finished=sorted(outcome.finished),
    )


def outcome_from_ros(state: msg.TaskState) -> Outcome:
    return Outcome(
        task=state.task,
        status=Status(state.status),
        bindings=bindings_from_ros(state.bindings),
        finished=frozenset(state.finished),
        trouble=optional_from_ros(_trouble_from_ros, state.trouble),
    )


def order_to_ros(order: OrderState) -> msg.OrderState:
    return msg.OrderState(
        id=order.id,
        status=order.status.value,
        program=order.program,
        line=int(order.line),
        utterances=list(order.utterances),
        task=order.task,
    )


def order_from_ros(order: msg.OrderState) -> OrderState:
    return OrderState(
        id=order.id,
        status=OrderStatus(order.status),
        program=order.program,
        line=order.line,
        utterances=tuple(order.utterances),
        task=order.task,
    )
