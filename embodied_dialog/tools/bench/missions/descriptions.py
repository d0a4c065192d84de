"""Turns the simulator's object ids into what a person could say: "the red mug in the hallway".

A description has only as many details as it takes to tell its object from the others of its kind.
"""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace

from embodied_dialog.bodies.arena.replies import SceneObject
from embodied_dialog.core.domain import OPAQUE, OPENABLE, PORTABLE, Domain
from embodied_dialog.core.files import InputError
from embodied_dialog.core.geometry import floor_distance
from embodied_dialog.core.tasks import Quantifier, Reference, Relation, RelationKind
from embodied_dialog.core.traits import COLOUR, FILLED, Trait
from embodied_dialog.sim.catalog import catalog
from embodied_dialog.sim.things import SPAWNED, type_of

_NEAR = 2.0
"""Metres between the centres of an object and of a landmark for it."""
_CLEARLY_NEARER = 0.6


@dataclass(frozen=True)
class _Seen:
    """An object in the domain's terms."""

    source: SceneObject
    category: str
    traits: frozenset[Trait]

    def distance(self, other: "_Seen") -> float:
        return floor_distance(self.source.position.point, other.source.position.point)


class Describer:
    def __init__(self, domain: Domain, objects: Sequence[SceneObject]) -> None:
        self._domain = domain
        self._seen = {o.id: seen for o in objects if (seen := self._translate(o))}
        self.references: list[Reference] = []
        self.ambiguous: set[int] = set()
        """The references that fit other objects too, for want of any detail that differs."""
        self._rivals_left = False

    def describe(self, name: str, twins: Collection[str] = ()) -> int:
        """Adds a reference for an id or a pattern. It need not tell it from its `twins`."""
        type_name = type_of(name) or name
        meaning = self._domain.recognise(type_name)
        if meaning is None:
            raise InputError(f"the domain has no category for {type_name}")
        if name.endswith("*") or SPAWNED in name:
            members = [seen for seen in self._seen.values() if seen.source.object_type == type_name]
            if SPAWNED in name or not members:
                return self._add(Reference(meaning[0], quantifier=Quantifier.ANY, made=True))
            reference = self._single_out(members[0], {seen.source.id for seen in members}, 0)
            return self._add(replace(reference, quantifier=Quantifier.ANY))
        if name not in self._seen:
            return self._add(Reference(*meaning))
        index = self._add(self._single_out(self._seen[name], twins, depth=1))
        if self._rivals_left:
            self.ambiguous.add(index)
        return index

    def _add(self, reference: Reference) -> int:
        self.references.append(reference)
        return len(self.references) - 1

    def _translate(self, thing: SceneObject) -> _Seen | None:
        meaning = self._domain.recognise(thing.label.name)
        if meaning is None:
            return None
        category, traits = meaning[0], {*meaning[1], *thing.label.traits}
        if self._domain.is_a(category, OPAQUE):
            traits = {trait for trait in traits if trait.predicate != FILLED}
        kind = catalog().get(thing.label.name)
        colour = thing.current_states.get("COLOR") or (kind.colour if kind else None)
        if str(colour).lower() in self._domain.colours:
            traits.add(Trait(COLOUR, str(colour).lower()))
        return _Seen(thing, category, frozenset(traits))

    def _rivals(self, target: _Seen, twins: Collection[str] = ()) -> list[_Seen]:
        return [
            seen
            for name, seen in self._seen.items()
            if seen is not target
            and name not in twins
            and self._domain.is_a(seen.category, target.category)
        ]

    def _single_out(self, target: _Seen, twins: Collection[str], depth: int) -> Reference:
        """`depth` is how many other objects deep the description may go."""
        reference, rivals = Reference(target.category), self._rivals(target, twins)
        room = target.source.current_room or ""
        if (
            any(rival.source.current_room != room for rival in rivals)
            and room in self._domain.rooms
        ):
            reference = replace(reference, room=room)
            rivals = [rival for rival in rivals if rival.source.current_room == room]
        for trait in self._telling_traits(target, rivals):
            left = [r for r in rivals if (replace(trait, holds=True) in r.traits) == trait.holds]
            if len(left) < len(rivals):
                reference, rivals = replace(reference, traits=(*reference.traits, trait)), left
        if rivals and depth and (relation := self._locate(target, rivals)):
            reference = replace(reference, relations=(relation,))
        self._rivals_left = bool(rivals) and not reference.relations
        return reference

    def _telling_traits(self, target: _Seen, rivals: list[_Seen]) -> Iterator[Trait]:
        """Of a fixture, only the colour: whether it is open or on may well change meanwhile."""
        portable = self._domain.is_a(target.category, PORTABLE)
        lacked = {trait for rival in rivals for trait in rival.traits} - target.traits
        for traits, holds in ((target.traits, True), (lacked, False)):
            for trait in sorted(traits, key=lambda t: (t.predicate, t.value)):
                if portable or trait.predicate == COLOUR:
                    yield replace(trait, holds=holds)

    def _locate(self, target: _Seen, rivals: list[_Seen]) -> Relation | None:
        holder = self._seen.get(target.source.parent_receptacle or "")
        shared = any(r.source.parent_receptacle == target.source.parent_receptacle for r in rivals)
        if holder and not shared and self._domain.is_a(target.category, PORTABLE):
            theirs = {rival.source.parent_receptacle for rival in rivals}
            harmless = [name for name in self._seen if name not in theirs]
            return Relation(RelationKind.IN, self._add(self._single_out(holder, harmless, 1)))
        room = target.source.current_room
        around = [s for s in self._seen.values() if s.source.current_room == room]
        # What cannot be carried off makes the better landmark.
        portable = {s.source.id for s in around if self._domain.is_a(s.category, PORTABLE)}
        for landmark in sorted(around, key=lambda s: (s.source.id in portable, target.distance(s))):
            under = self._seen.get(landmark.source.parent_receptacle or "")
            alike = [s for s in around if self._domain.is_a(s.category, landmark.category)]
            gap = target.distance(landmark)
            if (
                gap < _NEAR
                and target not in alike
                and not (under and self._domain.is_a(under.category, OPENABLE))
                and all(r.distance(s) > gap + _CLEARLY_NEARER for r in rivals for s in alike)
            ):
                return Relation(RelationKind.NEAR, self._add(Reference(landmark.category)))
        return None
