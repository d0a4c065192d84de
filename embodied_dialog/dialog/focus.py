"""Tracks the objects last talked about, to resolve "it" and "the mug"."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from embodied_dialog.core.beliefs import Belief, World
from embodied_dialog.core.bodies import TOGGLE
from embodied_dialog.core.domain import PORTABLE, RECEPTACLE, Domain
from embodied_dialog.core.readings import DialogAct, Reading
from embodied_dialog.core.tasks import (
    Goal,
    Quantifier,
    Reference,
    RelationKind,
    Task,
    carried_over,
    used_by,
)
from embodied_dialog.core.traits import HOLDING, IN, NAME, ON

_REMEMBERED = 8
_AT_HAND = 1.5
"""Metres."""


@dataclass(frozen=True)
class Referent:
    references: tuple[Reference, ...]
    index: int
    beliefs: tuple[str, ...] = ()
    """Empty until the planner has bound it."""
    task: str = ""
    told: bool = False
    """The user said where it is."""

    @property
    def reference(self) -> Reference:
        return self.references[self.index]


class PronounError(Exception):
    def __init__(self, reference: int) -> None:
        super().__init__(reference)
        self.reference = reference
        """The one that has nothing to stand for."""


class Focus:
    def __init__(self, domain: Domain, referents: list[Referent]) -> None:
        """`referents` are kept up to date in place, the latest first."""
        self._domain = domain
        self._referents = referents

    def beliefs(self) -> tuple[str, ...]:
        """Of what was spoken of last."""
        return self._referents[0].beliefs if self._referents else ()

    def mention(self, reading: Reading, beliefs: tuple[str, ...] = ()) -> None:
        first, *rest = reading.references
        # The state that a question asks about need not hold, so it selects nothing.
        first = (
            replace(first, traits=first.traits[:-1])
            if reading.act is DialogAct.ASK_STATE
            else first
        )
        referent = Referent((first, *rest), 0, beliefs, told=reading.act is DialogAct.STATEMENT)
        self._referents[:] = [referent, *self._referents][:_REMEMBERED]

    def named(self, reading: Reading, world: World) -> Reading:
        """A question about "it", with the noun put in."""
        first, *rest = reading.references
        referent = next(self._candidates(0, (), world), None) or self._in_view(first, 0, (), world)
        if not referent or first.category or not first.pronoun:
            return reading
        known = _known(referent, world)
        first = replace(first, category=known[0].category if known else referent.reference.category)
        return replace(reading, references=(first, *rest))

    def follow(self, task: Task) -> None:
        """Puts the task's objects first, those of its last goal before the others."""
        indices = dict.fromkeys(index for goal in task.goals[::-1] for index in used_by(goal))
        referents = [
            Referent(task.references, index, task.bindings.get(index, ()), task.id)
            for index in indices
        ]
        self._referents[:] = [*referents, *self._referents][:_REMEMBERED]

    def bind(self, task: str, bindings: Mapping[int, tuple[str, ...]]) -> None:
        self._referents[:] = [
            replace(referent, beliefs=bindings.get(referent.index, referent.beliefs))
            if referent.task == task
            else referent
            for referent in self._referents
        ]

    def resolve(self, said_so: Task, world: World) -> Task:
        """With its pronouns and second mentions resolved. Raises `PronounError`."""
        table = list(said_so.references)
        bindings: dict[int, tuple[str, ...]] = {}
        compared = {r.other for ref in table for r in ref.relations if r.kind is RelationKind.OTHER}
        for index, said in enumerate(said_so.references):
            if not said.pronoun and (index in compared or not self._is_definite(said)):
                continue
            said = table[index] = self._whole(said)
            taken = {belief for beliefs in bindings.values() for belief in beliefs}
            fitting = (
                referent
                for referent in self._candidates(index, said_so.goals, world)
                if self._fits(referent, said, _needs(index, said_so.goals, self._domain), world)
                and (index in compared or taken.isdisjoint(referent.beliefs))
            )
            referent = next(fitting, None) or self._in_view(said, index, said_so.goals, world)
            known = _known(referent, world) if referent else []
            if not said.pronoun:
                if len(known) == 1 and self._is_at_hand(known[0], said, world):
                    bindings[index] = (known[0].id,)
                elif referent and referent.told and not said.room:
                    told = carried_over(referent.references, referent.index, table)
                    table[index] = replace(said, room=told.room, relations=told.relations)
            elif referent is None:
                if not (said.category or said.traits):
                    raise PronounError(index)
                table[index] = replace(said, pronoun=False)
            elif _describes_another(said, known):
                table[index] = replace(said, category=referent.reference.category, pronoun=False)
            elif known:
                table[index] = _standing_for(referent, known)
                bindings[index] = tuple(belief.id for belief in known)
            else:
                table[index] = carried_over(referent.references, referent.index, table)
        return Task("", _without_idle_contrasts(table, bindings, said_so), said_so.goals, bindings)

    def _candidates(self, index: int, goals: Sequence[Goal], world: World) -> Iterator[Referent]:
        held = world.held
        in_hand = [Referent((Reference(held.category),), 0, (held.id,))] if held else []
        let_go = any(
            condition.subject == index
            and (condition.trait.predicate, condition.trait.holds) in ((IN, True), (HOLDING, False))
            for goal in goals[:1]
            for condition in goal.conditions
        )
        # A task that is still to bind its object was spoken of after the pickup.
        pending = self._referents and not self._referents[0].beliefs
        yield from in_hand if let_go and not pending else ()
        yield from self._referents
        yield from in_hand

    def _in_view(
        self, said: Reference, index: int, goals: Sequence[Goal], world: World
    ) -> Referent | None:
        """What "that" means when nothing was spoken of: the one thing in sight that suits."""
        if not said.pronoun or said.category or said.room:
            return None
        needs = _needs(index, goals, self._domain)
        suitable = [
            belief
            for belief in world.beliefs
            if world.in_view(belief)
            and self._domain.is_a(belief.category, needs)
            and all(map(belief.shows, said.traits))
        ]
        near = [belief for belief in suitable if world.distance(belief) <= _AT_HAND] or suitable
        return (
            Referent((Reference(near[0].category),), 0, (near[0].id,)) if len(near) == 1 else None
        )

    def _whole(self, said: Reference) -> Reference:
        """ "The door", just after something that has one, is that thing."""
        colour = self._domain.colour_of(said.category, said.traits)
        for referent in () if said.pronoun or said.room else self._referents[:2]:
            if self._domain.has_part(referent.reference.category, said.category, colour):
                return replace(said, category=referent.reference.category, traits=())
        return said

    def _fits(self, referent: Referent, said: Reference, needs: str, world: World) -> bool:
        known = _known(referent, world)
        category = known[0].category if known else referent.reference.category
        if not category or not self._domain.is_a(category, said.category):
            return False
        kinds = [category] if known else [category, *self._domain.kinds_of(category)]
        return not said.pronoun or any(self._domain.is_a(kind, needs) for kind in kinds)

    @staticmethod
    def _is_definite(said: Reference) -> bool:
        """A named person is left to the program, which may have to make sure of them."""
        named = any(trait.predicate == NAME for trait in said.traits)
        plain = not (said.relations or said.made or said.order or named)
        return plain and bool(said.category) and said.quantifier is Quantifier.THE

    def _is_at_hand(self, belief: Belief, said: Reference, world: World) -> bool:
        """ "The table" is the one spoken of before only while the robot is still in its room."""
        near = self._domain.is_a(belief.category, PORTABLE) or belief.room == world.moment.body.room
        return near and said.room in ("", belief.room) and all(map(belief.shows, said.traits))


def _known(referent: Referent, world: World) -> list[Belief]:
    return [world.by_id[belief] for belief in referent.beliefs if belief in world.by_id]


def _needs(index: int, goals: Sequence[Goal], domain: Domain) -> str:
    """The affordance that the first goal about a reference calls for."""
    for goal in goals:
        for condition in goal.conditions:
            predicate = condition.trait.predicate
            if condition.other == index:
                return RECEPTACLE
            if condition.subject == index:
                state = domain.states.get(predicate)
                return PORTABLE if predicate in (IN, HOLDING) else (state and state.needs) or ""
        if goal.target == index and goal.verb == TOGGLE and ON in domain.states:
            return domain.states[ON].needs or ""
    return ""


def _describes_another(said: Reference, known: Sequence[Belief]) -> bool:
    """ "The red one" and "another one" borrow only the noun."""
    placed = said.relations or said.room or said.order
    if placed or said.quantifier in (Quantifier.ANY, Quantifier.COUNT):
        return True
    shown = len(known) == 1 and all(map(known[0].shows, said.traits))
    return bool(said.traits) and not shown


def _standing_for(referent: Referent, known: Sequence[Belief]) -> Reference:
    """Without what selected it, which may no longer hold."""
    if len(known) == 1:
        return Reference(known[0].category)
    return Reference(referent.reference.category, quantifier=Quantifier.COUNT, count=len(known))


def _without_idle_contrasts(
    table: Sequence[Reference], bindings: Mapping[int, tuple[str, ...]], said_so: Task
) -> tuple[Reference, ...]:
    """ "Another mug" is just a mug when no first one is known."""
    idle = {at for at, said in enumerate(said_so.references) if said.pronoun} - bindings.keys()
    return tuple(
        replace(
            reference,
            relations=tuple(
                relation
                for relation in reference.relations
                if not (relation.kind is RelationKind.OTHER and relation.other in idle)
            ),
        )
        for reference in table
    )
