"""Asks which to believe, when the user said one thing and the robot sees another."""

from embodied_dialog.core.beliefs import ROOM, Conflict, Statement
from embodied_dialog.core.readings import DialogAct, Reading
from embodied_dialog.core.traits import HOLDING, IN, Trait
from embodied_dialog.dialog.generation.wording import line
from embodied_dialog.dialog.orders.jobs import Job
from embodied_dialog.dialog.policy import Policy
from embodied_dialog.dialog.state import Ask, Question

_CONCESSIONS = (DialogAct.NO, DialogAct.NO_PREFERENCE, DialogAct.APOLOGY, DialogAct.REASSURANCE)


class Conflicts(Policy):
    asks = (Ask.CONFLICT,)

    def follow_up(self, done: Job | None) -> bool:
        context = self.context
        for conflict in context.world.conflicts:
            if not context.first_time(f"{conflict.subject} {conflict.said} {conflict.stamp}"):
                continue
            belief, thing = (
                context.world.by_id.get(conflict.subject),
                context.describer.the(conflict.category),
            )
            said = self._words(conflict.said)
            if belief is None:
                context.say("fallback.not_where_said", thing=thing, place=said)
                context.tell(Statement(conflict.subject, conflict.seen))
            # Once the robot has moved a thing, where it was no longer matters.
            if belief is None or belief.has(HOLDING) or self._is_outdated(conflict):
                continue
            asked = line(
                "confirm.conflict", thing=thing, said=said, seen=self._words(conflict.seen)
            )
            context.ask(Question(Ask.CONFLICT, (asked,), conflict=conflict))
            return True
        return False

    def answer(self, question: Question, reading: Reading) -> bool:
        context, conflict = self.context, question.conflict
        if conflict is None or reading.act not in (DialogAct.YES, *_CONCESSIONS):
            return False
        insists = reading.act is DialogAct.YES
        context.state.question = None
        context.tell(Statement(conflict.subject, conflict.said if insists else conflict.seen))
        context.say("reply.believed" if insists else "reply.conceded")
        return True

    def _is_outdated(self, conflict: Conflict) -> bool:
        belief, seen = self.context.world.by_id[conflict.subject], conflict.seen
        return not belief.shows(seen) if seen.predicate != ROOM else False

    def _words(self, trait: Trait) -> str:
        describer, holder = self.context.describer, self.context.world.by_id.get(trait.value)
        if trait.predicate == ROOM:
            place = describer.place("", trait.value)
            return place if trait.holds else self.context.phrases.naming.is_not(state=place)
        return describer.being(trait, holder.category if holder and trait.predicate == IN else "")
