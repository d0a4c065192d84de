"""Puts a goal or a step back into the words of a command."""

from collections.abc import Sequence
from dataclasses import replace

from embodied_dialog.core.bodies import APPROACH, GO_TO
from embodied_dialog.core.domain import Domain
from embodied_dialog.core.task_reports import Mention, mention_of_reference
from embodied_dialog.core.tasks import Goal, Reference
from embodied_dialog.core.traits import COLOUR, DID, FILLED, Trait
from embodied_dialog.dialog.generation.referring_expressions import ReferringExpressions
from embodied_dialog.dialog.generation.replies import Phrases


class Paraphraser:
    def __init__(self, domain: Domain, phrases: Phrases, describer: ReferringExpressions) -> None:
        self._domain, self._phrases, self._describer = domain, phrases, describer

    def goal(self, goal: Goal, references: Sequence[Reference]) -> str:
        def mention(index: int | None) -> Mention | None:
            return None if index is None else mention_of_reference(references, index)

        describer, target = self._describer, mention(goal.target)
        if goal.conditions and (last := goal.conditions[-1]).trait.predicate != DID:
            thing = describer.referred(references[last.subject])
            return self.change(thing, last.trait, mention(last.other))
        if macro := self._domain.macros.get(goal.verb):
            takes_one = target and not any(v.target == target.category for v in macro.variants[:1])
            return f"{macro.names[0]} {describer.thing(target)}" if takes_one else macro.names[0]
        if goal.verb == GO_TO and target is None:
            return self._phrases.go(room=describer.room(goal.room))
        if goal.verb == APPROACH:
            return self._phrases.find(thing=describer.thing(target))
        return self.step(goal.verb, target, mention(goal.instrument), goal.room)

    def change(self, thing: str, trait: Trait, other: Mention | None = None) -> str:
        phrases, describer = self._phrases, self._describer
        if trait.holds and trait.value and trait.predicate == FILLED:
            return phrases.fill(thing=thing, substance=describer.substance(trait.value))
        if trait.holds and trait.predicate == COLOUR:
            return phrases.paint(thing=thing, colour=describer.adjective(trait))
        if phrase := phrases.goals.get(replace(trait, value="")):
            return phrase(thing=thing, onto=describer.onto(other), other=describer.thing(other))
        state = self._domain.states.get(trait.predicate)
        if verbs := state and (state.verbs if trait.holds else state.undo_verbs):
            return f"{verbs[0]} {thing}"
        return phrases.other_goal(thing=thing, state=describer.state(trait, other))

    def step(self, verb: str, subject: Mention | None, held: Mention | None, room: str = "") -> str:
        phrase = self._phrases.attempts.get(verb, self._phrases.other_attempt)
        return self._describer.step(phrase, verb, subject, held, room)
