"""Binds a task's references to beliefs."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from embodied_dialog.core.beliefs import Belief, Source
from embodied_dialog.core.bodies import CLOSE_UP
from embodied_dialog.core.close_ups import shows_close_up
from embodied_dialog.core.domain import PORTABLE
from embodied_dialog.core.spatial_relations import NEAR, gap_between, singled_out
from embodied_dialog.core.task_reports import Mention, mention_of_reference
from embodied_dialog.core.tasks import Goal, Quantifier, Reference, Relation, RelationKind
from embodied_dialog.core.traits import (
    CAME_FROM,
    FILLED,
    HOLDING,
    IN,
    MADE,
    SOMETHING,
    UNSURE,
    Trait,
)
from embodied_dialog.executive.belief_matching import shows
from embodied_dialog.planning.grounding.ambiguity import AmbiguityCheck
from embodied_dialog.planning.task_context import TaskContext

_TOUCHING = 0.2
"""Metres."""
_FAINT = 0.3
"""The confidence under which an object is taken only if there is no other."""


def references_of(goal: Goal) -> list[int]:
    named = [index for c in goal.conditions for index in (c.subject, c.other)]
    return [i for i in dict.fromkeys([*named, goal.instrument, goal.target]) if i is not None]


def _cannot_tell(belief: Belief, trait: Trait) -> bool:
    """Without a camera, no closer look will show what the body has not said: a colour, say."""
    return bool(belief.sighting and belief.sighting.handle) and trait.predicate in belief.unjudged


def _is_its_double(other: Belief, lost: Belief) -> bool:
    """Whether it turned up just where the robot had put the lost one: the map counted it twice."""
    put = next((f for f in lost.facts if f.predicate == IN and f.source is Source.EFFECT), None)
    since = put is not None and other.holder == put.value and other.first_seen >= put.stamp
    return since and gap_between(other, lost) <= _TOUCHING


class Binder:
    def __init__(self, context: TaskContext) -> None:
        self._context = context
        self._started = context.world.moment.stamp
        self._last_known: dict[int, Belief] = {}
        self.references = list(context.task.references)
        self.bound = {index: ids[0] for index, ids in context.task.bindings.items() if ids}
        self.rejected: dict[int, set[str]] = defaultdict(set)
        self.ambiguity = AmbiguityCheck(context, self.references)
        self.groups = {
            index: list(ids)
            for index, ids in context.task.bindings.items()
            if self.is_plural(index)
        }
        """For a plural reference, the objects that it has stood for in turn."""
        for index in self.groups:
            self.bound.pop(index, None)

    @property
    def bindings(self) -> dict[int, tuple[str, ...]]:
        single = {index: (name,) for index, name in self.bound.items()}
        groups = {index: tuple(ids) for index, ids in self.groups.items() if ids}
        return {
            i: ids for i, ids in (single | groups).items() if i < len(self._context.task.references)
        }

    def is_plural(self, index: int) -> bool:
        return self.references[index].quantifier.is_plural

    def add(self, reference: Reference) -> int:
        self.references.append(reference)
        return len(self.references) - 1

    def describe(self, index: int) -> Mention:
        return mention_of_reference(self.references, index)

    def bind(self, goal: Goal) -> None:
        """Binds those of the goal's references that something known fits, or raises a doubt."""
        self.refresh()
        self.ambiguity.note_context()
        for index in references_of(goal):
            if index not in self.bound and (found := self._choose(index, goal)):
                self.assign(index, found)

    def assign(self, index: int, belief: Belief) -> None:
        self.bound[index], self._last_known[index] = belief.id, belief
        # "The mug on the table" has also said which table.
        for relation in self.references[index].relations:
            if relation.kind is RelationKind.IN and relation.other not in self.bound:
                for holder in self._context.world.holders(belief):
                    if not self.is_plural(relation.other) and self.fits(relation.other, holder):
                        self.bound.setdefault(relation.other, holder.id)

    def refresh(self) -> None:
        """Unbinds what the map has forgotten. The reference then describes it as last seen.

        It also lets go of what a closer look has shown not to fit.
        """
        for index, name in list(self.bound.items()):
            if belief := self._context.world.by_id.get(name):
                before, self._last_known[index] = self._last_known.get(index, belief), belief
                if self._was_mistaken(self.references[index], before, belief):
                    del self.bound[index], self._last_known[index]
                continue
            del self.bound[index]
            # One sighting may have been of nothing, and then what the user said still stands.
            lost = self._last_known.pop(index, None)
            real = lost and lost.confirmed and lost not in self._context.false_detections
            if lost and real and self._is_portable(lost.category):
                self._describe_again(index, lost)

    def loosen(self, index: int) -> bool:
        """Drops where a portable thing was said to be, if that was said."""
        reference = self.references[index]
        kept = tuple(r for r in reference.relations if r.kind is RelationKind.OTHER)
        room = "" if self._is_portable(reference.category) else reference.room
        self.references[index] = replace(reference, room=room, relations=kept)
        return self.references[index] != reference

    def candidates(self, index: int, passed: tuple[int, ...] = ()) -> list[Belief]:
        world = self._context.world
        if index in self.bound:
            return [world.by_id[self.bound[index]]] if self.bound[index] in world.by_id else []
        return [
            belief
            for category, beliefs in world.by_category.items()
            if self._context.domain.is_a(category, self.references[index].category)
            for belief in beliefs
            if self.fits(index, belief, passed)
        ]

    def fits(self, index: int, belief: Belief, passed: tuple[int, ...] = ()) -> bool:
        """`passed` are the references that led here, so that relations cannot go in circles."""
        if index in self.bound:
            return self.bound[index] == belief.id
        context, reference = self._context, self.references[index]
        first = context.first_rooms.get(belief.id)
        return (
            context.domain.is_a(belief.category, reference.category)
            and (reference.room in ("", first) if first else context.is_at(belief, reference.room))
            and all(
                shows(belief, t, context.domain)
                or _cannot_tell(belief, t)
                or self._may_show(belief, t)
                for t in reference.traits
            )
            and (not reference.made or (belief.has(MADE) and belief.first_seen > self._started))
            and not (belief.has(UNSURE) and (belief.id, Trait(UNSURE)) in context.checked)
            and belief.id not in self.rejected.get(index, ())
            and all(self.bound.get(other) != belief.id for other in self._distinct_from(index))
            and all(
                self._related(belief, relation, (*passed, index))
                for relation in reference.relations
                if relation.other not in passed
            )
        )

    def _may_show(self, belief: Belief, trait: Trait) -> bool:
        """It is taken for now, and `StateChecks` finds out before anything is done to it."""
        context, predicate = self._context, trait.predicate
        return (
            CLOSE_UP in context.io.info.verbs
            and shows_close_up(context.domain, belief.category, predicate)
            and (
                predicate in belief.unjudged
                or bool(trait.value and belief.has(predicate, SOMETHING))
            )
        )

    def _was_mistaken(self, reference: Reference, before: Belief, now: Belief) -> bool:
        if before.category != now.category:
            return not self._context.domain.is_a(now.category, reference.category)
        untouched = not (self._context.moves or now.has(HOLDING))
        return any(
            before.shows(trait) and not now.shows(trait) and now.sighting != before.sighting
            for trait in reference.traits
            if untouched or trait.predicate in before.unjudged
        )

    def _distinct_from(self, index: int) -> Iterator[int]:
        for number, reference in enumerate(self.references):
            for relation in reference.relations:
                if relation.kind is RelationKind.OTHER and index in (number, relation.other):
                    yield relation.other if number == index else number

    def _related(self, belief: Belief, relation: Relation, passed: tuple[int, ...]) -> bool:
        match relation.kind:
            # Sight tells what holds a thing only if it can be carried.
            case RelationKind.IN if not (belief.holder or self._is_portable(belief.category)):
                return self._gap(belief, relation.other, passed) <= _TOUCHING
            case RelationKind.IN:
                holders = self._context.world.holders(belief)
                return any(self.fits(relation.other, holder, passed) for holder in holders)
            case RelationKind.NEAR:
                return self._gap(belief, relation.other, passed) <= NEAR
            case RelationKind.ORIGIN:
                things = self.candidates(relation.other, passed)
                return any(belief.id == (t.value(CAME_FROM) or t.holder) for t in things)
        return True

    def _gap(self, belief: Belief, other: int, passed: tuple[int, ...]) -> float:
        if belief.sighting and belief.sighting.handle and not belief.box:
            return 0.0  # The body knows no positions, so a landmark rules nothing out.
        gaps = (
            gap_between(belief, landmark)
            for landmark in self.candidates(other, passed)
            if landmark.id != belief.id and landmark.room == belief.room
        )
        return min(gaps, default=2 * NEAR)

    def _choose(self, index: int, goal: Goal) -> Belief | None:
        context, reference = self._context, self.references[index]
        taken = {self.bound.get(i) for i in self._partners(index, goal)}
        found = [belief for belief in self.candidates(index) if belief.id not in taken]
        found = singled_out(found, reference, lambda i: self.candidates(i, (index,)), context.world)
        landmarks = [r.other for r in reference.relations if r.kind is RelationKind.NEAR]
        # A mission counts what is already so. A person who asks for a change wants one.
        keen = goal.anytime and reference.quantifier is not Quantifier.THE

        def rank(belief: Belief) -> tuple[float, ...]:
            unmet = sum(not met for met in self._progress(index, belief, goal))
            return (
                belief.id in context.shunned or not self._takes(index, belief, goal),
                belief.has(UNSURE),
                belief.source is Source.SEEN and belief.confidence < _FAINT,
                unmet if keen else not (unmet or belief.has(HOLDING)),
                not belief.has(HOLDING),
                not context.domain.is_a(belief.category, reference.likely),
                sum(round(self._gap(belief, other, (index,)), 1) for other in landmarks),
            )

        def effort(belief: Belief) -> tuple[float, ...]:
            world, distance = context.world, context.world.distance(belief)
            at_hand = world.in_view(belief) and distance <= NEAR
            # For a mission a desk is "the table" only if there is no plain table.
            wider = goal.anytime and belief.category != reference.category
            wider = wider and reference.quantifier is Quantifier.THE and context.task.attended
            return wider, belief.room != world.moment.body.room, not at_hand, distance

        ranks = {belief.id: rank(belief) for belief in found}
        least = min(ranks.values(), default=None)
        best = sorted((b for b in found if ranks[b.id] == least), key=effort)
        return self.ambiguity.settle(index, goal, best) if best else None

    def _partners(self, index: int, goal: Goal) -> Iterator[int]:
        """Nothing is put in itself, or is its own instrument."""
        for condition in goal.conditions:
            for other in (condition.other, goal.instrument):
                if other is not None and index in (condition.subject, other):
                    yield other if index == condition.subject else condition.subject

    def _takes(self, index: int, belief: Belief, goal: Goal) -> bool:
        """False for a receptacle that the goal's item does not go in."""
        for condition in goal.conditions:
            if condition.other == index and condition.trait == Trait(IN):
                item = self._context.world.by_id.get(self.bound.get(condition.subject, ""))
                if item and not self._context.domain.fits(item.category, belief.category):
                    return False
        return True

    def _progress(self, index: int, belief: Belief, goal: Goal) -> Iterator[bool]:
        world = self._context.world
        for condition in goal.conditions:
            if condition.subject == index and condition.other is None:
                yield belief.shows(condition.trait)
            elif condition.subject == index and condition.other is not None:
                inside = any(self.fits(condition.other, holder) for holder in world.holders(belief))
                yield inside == condition.trait.holds

    def _describe_again(self, index: int, lost: Belief) -> None:
        self.loosen(index)
        reference = self.references[index]
        # A pale thing is white from one side and grey from another, so colour counts only if named.
        telling = {FILLED, *self._context.domain.visible_states}
        telling.update(trait.predicate for trait in reference.traits)
        traits = tuple(Trait(f.predicate, f.value) for f in lost.facts if f.predicate in telling)
        kept = (t for t in reference.traits if lost.shows(t) and t not in traits)
        self.references[index] = replace(
            reference, category=lost.category, traits=(*kept, *traits), made=False
        )
        # Its look-alikes that were known at the same time are not it.
        if lost.sighting and reference.quantifier is Quantifier.THE:
            twins = self._context.world.by_category.get(lost.category, ())
            known = (b for b in twins if b.first_seen <= lost.sighting.stamp)
            self.rejected[index].update(b.id for b in known if not _is_its_double(b, lost))

    def _is_portable(self, category: str) -> bool:
        return self._context.domain.is_a(category, PORTABLE) or not category
