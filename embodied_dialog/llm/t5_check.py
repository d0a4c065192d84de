"""Turns the T5 planner's steps into a program, if the domain allows them."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from embodied_dialog.core import bodies
from embodied_dialog.core.beliefs import World
from embodied_dialog.core.domain import PORTABLE, RECEPTACLE, Domain
from embodied_dialog.core.llm_requests import Fault
from embodied_dialog.core.program import Program
from embodied_dialog.core.tasks import Condition, Goal, Reference
from embodied_dialog.core.traits import FILLED, HOLDING, IN, Trait
from embodied_dialog.llm.faults import ModelError
from embodied_dialog.llm.t5_references import ReferenceTable
from embodied_dialog.llm.t5_steps import GO_TO, HELD, PICK_UP, POUR, PUT, split_step, words_of

_VESSEL = "vessel"
_LONGEST_QUOTE = 40


@dataclass(frozen=True)
class StepRule:
    """What a step with one verb needs, and what it asks for."""

    words: tuple[str, ...]
    """Those with which a person asks for it."""
    needs: str = ""
    """The affordance of its thing."""
    wants: Trait | None = None
    macro: str = ""


def verbs_of(domain: Domain) -> dict[str, StepRule]:
    rules = {
        GO_TO: StepRule((GO_TO,)),
        PICK_UP: StepRule((PICK_UP,), PORTABLE, Trait(HOLDING)),
        PUT: StepRule((PUT,), PORTABLE),
        POUR: StepRule((POUR,), _VESSEL),
    }
    for name, state in domain.states.items():
        for verbs, adjectives, holds in (
            (state.verbs, state.names, True),
            (state.undo_verbs, state.opposites, False),
        ):
            words = (*verbs, *adjectives, *(state.pieces if holds else ()))
            rules |= dict.fromkeys(
                verbs[:1], StepRule(words, state.needs or "", Trait(name, "", holds))
            )
    for name, substance in domain.substances.items():
        rules[f"fill with {substance.names[0]}"] = StepRule(
            substance.names, _VESSEL, Trait(FILLED, name)
        )
    for name, macro in domain.macros.items():
        last_words = (words.split()[-1] for words in macro.names)
        rules[macro.names[0].lower()] = StepRule((*macro.names, *last_words), macro=name)
    return rules


def _vocabulary_of(domain: Domain) -> dict[str, str]:
    """The category for each word that a model may use."""
    entries = domain.categories.items()
    return (
        {words_of(label): name for name, entry in entries for label in entry.labels}
        | {word.lower(): name for name, entry in entries for word in entry.names}
        | {words_of(name): name for name in domain.categories}
    )


class StepCheck:
    """Checks the steps for one command against the domain and one state of the map."""

    def __init__(
        self, domain: Domain, world: World, text: str, described: Sequence[Reference] = ()
    ) -> None:
        self._domain, self._world, self._described = domain, world, described
        self._text = " ".join(re.findall(r"\w+", text.lower()))
        self.verbs, self._kinds = verbs_of(domain), _vocabulary_of(domain)
        self._rooms = {room.names[0].lower(): name for name, room in domain.rooms.items()}
        said = {name for name, entry in domain.categories.items() if self._says(entry.names)}
        said.update(use.tool for use in domain.uses)
        self._grounded = {
            name
            for name, entry in domain.categories.items()
            if name in world.by_category
            or not said.isdisjoint((*domain.tags(name), *entry.resembles))
        }

    @property
    def rooms(self) -> list[str]:
        known = {room.name for room in self._world.rooms}
        return [word for word, name in self._rooms.items() if name in known]

    def split(self, step: str) -> tuple[str, str, str]:
        return split_step(step, self.verbs, self._kinds.keys() | self._rooms)

    def is_walk(self, step: str) -> bool:
        return self.split(step)[0] == GO_TO

    def without_walks(self, plan: Sequence[str]) -> list[str]:
        """The plan without its walks, except a last one: the planner finds its own way."""
        return [*(step for step in plan[:-1] if not self.is_walk(step)), *plan[-1:]]

    def program(self, plan: Sequence[str]) -> Program:
        """One goal for each step of `plan`."""
        table = ReferenceTable(self._domain, self._described)
        held = self._world.held.category if self._world.held else ""
        goals, put_down = [], None
        for step in plan:
            verb, thing, holder = self.split(step)
            if verb not in self.verbs:
                raise ModelError(Fault.INVENTED, verb[:_LONGEST_QUOTE])
            if verb == GO_TO and thing in self.rooms:
                goals.append(Goal(verb=bodies.GO_TO, room=self._rooms[thing]))
                continue
            thing, holder = held if thing == HELD else self._kind(thing), self._kind(holder)
            if not self._can(verb, thing, holder):
                raise ModelError(Fault.IMPOSSIBLE, step)
            # Nobody picks up what they have just put down, so this is another of the kind.
            if verb == PICK_UP and put_down == thing:
                table.take_another(thing)
            own, place = (table.index(kind) if kind else None for kind in (thing, holder))
            goals.append(self._goal(verb, own, place, holder))
            if self._domain.is_irreversible(goals[-1]):
                if not self._says(self.verbs[verb].words):
                    raise ModelError(Fault.INVENTED, step)
                table.be_particular(own)
            held = thing if verb == PICK_UP else held
            put_down = thing if verb == PUT else put_down if verb == GO_TO else None
        return Program.of(table.references, goals)

    def _says(self, phrases: Sequence[str]) -> bool:
        """Whether the command has one of the phrases, also as one word or with a common ending."""
        patterns = (" ?".join(re.findall(r"\w+", phrase.lower())) for phrase in phrases)
        return bool(re.search(rf"\b(?:{'|'.join(patterns)})(?:e?[sd])?\b", self._text))

    def _kind(self, word: str) -> str:
        if word and self._kinds.get(word) not in self._grounded:
            raise ModelError(Fault.INVENTED, word[:_LONGEST_QUOTE])
        return self._kinds.get(word, "")

    def _can(self, verb: str, thing: str, holder: str) -> bool:
        domain, rule = self._domain, self.verbs[verb]

        def kinds(category: str) -> Iterator[str]:
            yield from (category, *domain.kinds_of(category))

        if bool(holder) != (verb in (PUT, POUR)):
            return False
        if rule.macro:
            targets = [variant.target or "" for variant in domain.macros[rule.macro].variants]
            return not thing or any(domain.is_a(k, t) for k in kinds(thing) for t in targets)
        if not (thing and any(domain.is_a(kind, rule.needs) for kind in kinds(thing))):
            return False
        if verb == PUT:
            return any(domain.fits(one, other) for one in kinds(thing) for other in kinds(holder))
        return not holder or not domain.tags(holder).isdisjoint((_VESSEL, RECEPTACLE))

    def _goal(self, verb: str, thing: int | None, place: int | None, holder: str) -> Goal:
        rule = self.verbs[verb]
        if rule.macro or thing is None:
            return Goal(verb=rule.macro, target=thing)
        if rule.wants:
            return Goal((Condition(thing, rule.wants),))
        if place is None:
            return Goal(verb=bodies.APPROACH, target=thing)
        if verb == PUT:
            return Goal((Condition(thing, Trait(IN), place),))
        if self._domain.is_a(holder, _VESSEL):
            return Goal(
                (Condition(place, Trait(FILLED)),), instrument=thing, verb=POUR, target=place
            )
        return Goal((Condition(thing, Trait(FILLED, holds=False)),), verb=POUR, target=place)
