"""Goes on to what else an errand may mean, when the room or the user shows the first idea wrong."""

from dataclasses import replace

from embodied_dialog.core.domain import PORTABLE
from embodied_dialog.core.readings import Act, Reading
from embodied_dialog.core.reports import Outcome, Status, TroubleKind
from embodied_dialog.core.tasks import Quantifier, Reference
from embodied_dialog.dialog.context import Context
from embodied_dialog.dialog.jobs import Job
from embodied_dialog.dialog.naming import LONGEST_COMMAND
from embodied_dialog.dialog.policy import Policy
from embodied_dialog.dialog.second_guesses import furniture_meant, still_open
from embodied_dialog.dialog.state import Ask, Question
from embodied_dialog.dialog.wording import line

_MOST_OFFERS = 3
_NOT_FOUND = (TroubleKind.WHERE, TroubleKind.LONG_SEARCH)


class Rethinking(Policy):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._missing: set[str] = set()
        """The categories that have been looked for in vain since the last command."""

    def intercept(self, reading: Reading) -> bool:
        context, state = self.context, self.context.state
        if reading.program:
            self._missing.clear()
        if reading.act is not Act.TASK_NOT_DONE or state.running or not (job := state.latest):
            return False
        if state.question and state.question.kind is Ask.GUESS:
            return False
        left = still_open(
            state.second_guesses, job.task, self._missing, context.domain, context.world
        )
        offers = tuple(
            Reading(
                job.asked,
                Act.DIRECTIVE,
                guess.program,
                understood_as=guess.understood_as,
                second_guesses=tuple(left[at + 1 :]),
            )
            for at, guess in enumerate(left[:_MOST_OFFERS])
        )
        if offers:
            state.guided = None
            words = context.namer.quoted(offers[0].understood_as, LONGEST_COMMAND)
            context.say("reply.misread")
            context.ask(Question(Ask.GUESS, (line("confirm.guess", words=words),), readings=offers))
        return bool(offers)

    def conclude(self, job: Job, outcome: Outcome) -> bool:
        context, trouble, table = self.context, outcome.trouble, list(job.task.references)
        if not (context.state.second_guesses and trouble and outcome.status is Status.NEEDS_INPUT):
            return False
        index = trouble.reference
        if trouble.kind not in _NOT_FOUND or index is None or index not in range(len(table)):
            return False
        said = table[index]
        if other := self._in_its_place(job, index):
            table[index] = other
            context.submit(job, replace(job.task, references=tuple(table)))
        elif not (said.relations or said.room or said.traits):
            self._missing.add(said.category)
        return other is not None

    def _in_its_place(self, job: Job, index: int) -> Reference | None:
        context, said = self.context, job.task.references[index]
        domain, thing = context.domain, context.namer.kind(said.category)
        if not domain.is_a(said.category, PORTABLE):
            kinds = list(furniture_meant(said, context.state.second_guesses, domain, context.world))
            if kinds and not any(domain.is_a(kind, said.category) for kind in kinds):
                context.say("inform.instead", kind=thing, other=context.namer.the(kinds[0]))
                return Reference(kinds[0], quantifier=Quantifier.ANY)
        grave = any(map(domain.is_irreversible, job.task.goals))
        if index in job.declined and (said.relations or said.room) and not grave:
            context.say("inform.look_elsewhere", kind=thing)
            return replace(said, relations=(), room="")
        return None
