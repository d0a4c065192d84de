"""Applies the user's answer to the task that was waiting for it."""

from collections.abc import Sequence
from dataclasses import replace

from embodied_dialog.core.beliefs import World
from embodied_dialog.core.bodies import APPROACH, GO_TO, PICKUP, TOGGLE
from embodied_dialog.core.domain import RECEPTACLE, Domain
from embodied_dialog.core.readings import DialogAct, Reading
from embodied_dialog.core.task_reports import Mention
from embodied_dialog.core.tasks import (
    Quantifier,
    Reference,
    Relation,
    RelationKind,
    Task,
    carried_over,
)
from embodied_dialog.core.traits import Trait
from embodied_dialog.dialog.generation.replies import Cues
from embodied_dialog.dialog.stop_words import words

_NEARBY = 1.5
"""Metres."""
_LEAD_IN = 4
"""Words before a number, as in "I would like number 2"."""


def bound(task: Task, reference: int, candidate: Mention) -> Task:
    return replace(task, bindings={**task.bindings, reference: (candidate.belief,)}, point=False)


def each_of(task: Task, reference: int, candidates: Sequence[Mention]) -> Task:
    table, beliefs = list(task.references), tuple(candidate.belief for candidate in candidates)
    table[reference] = replace(table[reference], quantifier=Quantifier.COUNT, count=len(beliefs))
    bindings = {**task.bindings, reference: beliefs}
    return replace(task, references=tuple(table), bindings=bindings, point=False)


def ruled_out(task: Task, reference: int, candidates: Sequence[Mention]) -> Task:
    table, bindings = list(task.references), dict(task.bindings)
    relations = list(table[reference].relations)
    for candidate in candidates:
        bindings[len(table)] = (candidate.belief,)
        relations.append(Relation(RelationKind.OTHER, len(table)))
        table.append(Reference(candidate.category))
    table[reference] = replace(table[reference], relations=tuple(relations))
    return replace(task, references=tuple(table), bindings=bindings)


def with_look_alike(task: Task, reference: int, domain: Domain) -> Task | None:
    """With no cup to be found, the mug may be what was meant."""
    table, said = list(task.references), task.references[reference]
    if not said.likely or domain.is_a(said.likely, said.category):
        return None
    table[reference] = replace(said, category=said.likely, likely="")
    return replace(task, references=tuple(table))


class Answers:
    def __init__(self, domain: Domain, cues: Cues) -> None:
        self._domain = domain
        self._cues = cues

    def description(self, reading: Reading, *, of_a_place: bool) -> Sequence[Reference]:
        """Some commands are answers too: "take the red one", "look in the fridge"."""
        if reading.act in (DialogAct.ANSWER, DialogAct.STATEMENT, DialogAct.TEACH_PLACE):
            return reading.references
        goals, references = reading.program.goals, reading.program.references
        if reading.act is not DialogAct.DIRECTIVE or not (goals and reading.program.is_plain):
            return ()
        goal = goals[0]
        if of_a_place:
            if set(words(reading.text)).isdisjoint(self._cues.hints) or len(goals) > 2:
                return ()
            return (Reference(room=goal.room),) if goal.verb == GO_TO else references
        chooses = len(goals) == 1 and goal.verb in (PICKUP, APPROACH, TOGGLE)
        return references if chooses and references[0].pronoun else ()

    def number(self, reading: Reading) -> int | None:
        """Of "2", "two, please" or "take number 2". Not of "lab 2" or "the red one"."""
        cues = self._cues
        fillers = words(" ".join(cues.around_routine))
        *before, last = [word for word in words(reading.text) if word not in fillers] or [""]
        placed = any(said.room or said.relations for said in reading.mentioned)
        if before and (before[-1] not in cues.numbering or placed or len(before) > _LEAD_IN):
            return None
        if not set(before).isdisjoint(words(" ".join(cues.favour_refused))):
            return None  # "Not number 2".
        return int(last) if last.isdecimal() and len(last) < 4 else cues.ratings.get(last)

    def picked(
        self,
        said: Sequence[str],
        offered: Sequence[Mention],
        fitting: Sequence[Mention],
        world: World,
    ) -> Mention | None:
        cues = self._cues
        known = [c for c in fitting if c.belief in world.by_id]
        by_distance = sorted(known, key=lambda c: world.distance(world.by_id[c.belief]))
        for word in said:
            place = cues.ordinals.get(word, 0)
            if 0 < abs(place) <= len(offered):
                return offered[place - 1 if place > 0 else place]
            if by_distance and word in (*cues.nearest, *cues.farthest):
                return by_distance[0 if word in cues.nearest else -1]
        return None

    def fits(self, candidate: Mention, said: Sequence[Reference], world: World) -> bool:
        wanted, is_a = said[0], self._domain.is_a
        if not is_a(candidate.category, wanted.category):
            # "The desk" may answer "the mug on the desk or the mug on the shelf?".
            return bool(candidate.holder) and is_a(candidate.holder, wanted.category)
        return (
            wanted.room in ("", candidate.room)
            and all(self._shows(candidate, trait) for trait in wanted.traits)
            and all(
                self._is_related(candidate, relation.kind, said[relation.other], world)
                for relation in wanted.relations
            )
        )

    def _shows(self, candidate: Mention, trait: Trait) -> bool:
        entry = self._domain.categories.get(candidate.category)
        if entry and entry.colour and trait.value in self._domain.colours:
            return entry.colour == trait.value
        present = any(
            own.holds and own.predicate == trait.predicate and trait.value in ("", own.value)
            for own in candidate.traits
        )
        return present == trait.holds

    def _is_related(
        self, candidate: Mention, kind: RelationKind, other: Reference, world: World
    ) -> bool:
        if kind is RelationKind.IN:
            held_so = bool(candidate.holder) and self._domain.is_a(candidate.holder, other.category)
            return held_so and other.room in ("", candidate.room)
        if kind is not RelationKind.NEAR:
            return True
        own = world.by_id.get(candidate.belief)
        return any(
            own and own.box and belief.box and belief.box.floor_gap(own.box.centre) <= _NEARBY
            for belief in world.beliefs
            if belief is not own and self._domain.is_a(belief.category, other.category)
        )

    def refined(self, task: Task, index: int, said: Sequence[Reference]) -> Task | None:
        """What the answer says replaces what the reference said on the same point."""
        table, is_a = list(task.references), self._domain.is_a
        old, new = table[index], carried_over(said, 0, table)
        if not (is_a(old.category, new.category) or is_a(new.category, old.category)):
            if not any(is_a(kind, RECEPTACLE) for kind in self._domain.kinds_of(new.category)):
                return None
            table.append(replace(new, pronoun=False))
            new = Reference(room=new.room, relations=(Relation(RelationKind.IN, len(table) - 1),))
        placed = (RelationKind.IN, RelationKind.NEAR)
        places = tuple(relation for relation in new.relations if relation.kind in placed)
        changed = {trait.predicate for trait in new.traits}
        refined = replace(
            old,
            category=old.category if is_a(old.category, new.category) else new.category,
            traits=(*(t for t in old.traits if t.predicate not in changed), *new.traits),
        )
        if new.room or places:
            kept = (relation for relation in old.relations if relation.kind not in placed)
            refined = replace(refined, room=new.room, relations=(*kept, *places))
        elif refined == old:
            return None
        table[index] = refined
        return replace(task, references=tuple(replace(ref, pronoun=False) for ref in table))
