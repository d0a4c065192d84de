"""Tries a similar category or another place, when the named object is not found."""

from dataclasses import replace

from embodied_dialog.core.domain import PORTABLE
from embodied_dialog.core.task_reports import Outcome, Status, TroubleKind
from embodied_dialog.core.tasks import Quantifier, Reference
from embodied_dialog.dialog.orders.jobs import Job
from embodied_dialog.dialog.orders.look_alikes import furniture_meant
from embodied_dialog.dialog.policy import Policy

_NOT_FOUND = (TroubleKind.WHERE, TroubleKind.LONG_SEARCH)


class Substitution(Policy):
    def conclude(self, job: Job, outcome: Outcome) -> bool:
        context, trouble, table = self.context, outcome.trouble, list(job.task.references)
        if not (
            context.domain.has_look_alikes and trouble and outcome.status is Status.NEEDS_INPUT
        ):
            return False
        index = trouble.reference
        if trouble.kind not in _NOT_FOUND or index is None or index not in range(len(table)):
            return False
        if other := self._in_its_place(job, index):
            table[index] = other
            context.submit(job, replace(job.task, references=tuple(table)))
        return other is not None

    def _in_its_place(self, job: Job, index: int) -> Reference | None:
        context, said = self.context, job.task.references[index]
        domain, thing = context.domain, context.describer.kind(said.category)
        if not domain.is_a(said.category, PORTABLE):
            kinds = furniture_meant(said, domain, context.world)
            if kinds and not any(domain.is_a(kind, said.category) for kind in kinds):
                context.say("inform.instead", kind=thing, other=context.describer.the(kinds[0]))
                return Reference(kinds[0], quantifier=Quantifier.ANY)
        grave = any(map(domain.is_irreversible, job.task.goals))
        if index in job.declined and (said.relations or said.room) and not grave:
            context.say("inform.look_elsewhere", kind=thing)
            return replace(said, relations=(), room="")
        return None
