"""The believed world as PDDL atoms, computed only for the objects that a problem needs."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field

from embodied_dialog.core.beliefs import Belief, World
from embodied_dialog.core.domain import PORTABLE, RECEPTACLE, YIELDS, Domain
from embodied_dialog.core.traits import (
    COLOUR,
    FILLED,
    FULL,
    HOLDING,
    IN,
    MADE,
    SEARCHED,
    SOMETHING,
    Trait,
)
from embodied_dialog.planning.pddl import actions as built_in
from embodied_dialog.planning.pddl.actions import ABSENT, FITS, SAME_ROOM, SOMEWHERE, Atom, Literal

MAKEABLE = "makeable"
_SPARE = "some-"
"""Begins the name of a placeholder that stands for any further object of a category."""
_PART = "-of-"
_ALIKE = 2
"""How many objects of one category and state are worth considering."""


@dataclass(frozen=True)
class UnseenObject:
    """An object that has not been seen, and that a plan may find or make."""

    category: str
    traits: tuple[Trait, ...] = ()
    cost: int | None = None
    """Of finding it, in steps. None when there is nowhere left to look."""
    makeable: bool = True
    holder: str = ""
    """What it is assumed to be a part of."""


@dataclass
class PddlState:
    domain: Domain
    world: World
    search_cost: Callable[[str], int | None] = lambda category: None
    placeholders: dict[str, UnseenObject] = field(default_factory=dict)
    shunned: Collection[str] = ()
    """Beliefs that no plan should use."""
    wanted: Collection[str] = ()
    """The beliefs and categories that other goals are about, which must not be used up."""
    sealed: bool = False
    """No machine may be loaded with whatever is at hand, just so that it will run."""
    extra: frozenset[Atom] = frozenset()

    def __post_init__(self) -> None:
        self._atoms: dict[str, frozenset[Atom]] = {}
        self._samples: dict[str, list[str]] = {}
        self._distances: dict[str, float] = {}
        self._stored = {COLOUR, FILLED, HOLDING, MADE, *self.domain.states}

    def category(self, name: str) -> str:
        """Empty for a colour, a substance or `somewhere`."""
        thing = self.world.by_id.get(name) or self.placeholders.get(name)
        return thing.category if thing else ""

    def distance(self, name: str) -> float:
        if name not in self._distances:
            belief = self.world.by_id.get(name)
            self._distances[name] = self.world.distance(belief) if belief else 0.0
        return self._distances[name]

    def holds(self, literal: Literal) -> bool:
        atom = literal.atom
        if atom[0] == built_in.EQUAL:
            found = atom[1] == atom[2]
        elif len(atom) == 1:
            found = atom[0] == built_in.HAND_EMPTY and not self.world.moment.body.holding
        elif atom[0] == FITS:
            found = self._fits(atom[1], atom[2])
        elif atom[0] == SAME_ROOM:
            found = self._same_room(atom[1], atom[2])
        else:
            found = atom in self.atoms(atom[1]) or (len(atom) == 3 and self._linked(*atom))
        return found == literal.holds

    def atoms(self, name: str) -> frozenset[Atom]:
        """Those with `name` as their first argument, apart from `fits` and links."""
        if name not in self._atoms:
            own = (atom for atom in self.extra if atom[1] == name)
            self._atoms[name] = frozenset(self._describe(name)).union(own)
        return self._atoms[name]

    def values(self, name: str, predicate: str) -> list[str]:
        return sorted(atom[2] for atom in self.atoms(name) if atom[0] == predicate and atom[2:])

    def contents(self, name: str) -> list[str]:
        """With placeholders for the parts that it should have, until it is looked into."""
        known, belief = self.world.contents.get(name, []), self.world.by_id.get(name)
        names = [item.id for item in known]
        category = self.domain.categories.get(self.category(name))
        if category and not (belief and belief.has(SEARCHED)):
            for part in category.parts:
                if not any(self.domain.is_a(item.category, part) for item in known):
                    names.append(f"{part}{_PART}{name}")
                    self.placeholders.setdefault(names[-1], UnseenObject(part, (), 1, False, name))
        return names

    def state(self, objects: Collection[str]) -> frozenset[Atom]:
        """Everything that holds among `objects`."""
        atoms = {
            atom
            for name in objects
            for atom in self.atoms(name)
            if len(atom) == 2 or atom[2] in objects
        }
        if not self.world.moment.body.holding:
            atoms.add((built_in.HAND_EMPTY,))
        for name in objects:
            tags = self.domain.tags(category := self.category(name))
            if PORTABLE in tags:
                atoms.update((FITS, name, other) for other in objects if self._fits(name, other))
            if tags and PORTABLE not in tags:
                atoms.update((SAME_ROOM, name, o) for o in objects if self._same_room(name, o))
            for link in self.domain.categories[category].links if tags else ():
                atoms.update((link, name, o) for o in objects if self._linked(link, name, o))
        return frozenset(atoms)

    def sample(self, tags: Collection[str]) -> list[str]:
        """Known objects with all of `tags`: the nearest few of each category and state."""
        if built_in.HUE in tags or built_in.SUBSTANCE in tags:
            return [*self.domain.colours, *self.domain.substances]
        return [
            name
            for category in self.world.by_category
            if self.domain.tags(category).issuperset(tags)
            for name in self._sample(category)
        ]

    def spare(self, category: str) -> str:
        """The placeholder of one more object of `category`."""
        name = _SPARE + category
        if name not in self.placeholders:
            self.placeholders[name] = UnseenObject(category, cost=self.search_cost(category))
        return name

    def add(self, atoms: frozenset[Atom]) -> None:
        self.extra |= atoms
        for atom in atoms:
            self._atoms.pop(atom[1], None)

    def revive(self, name: str) -> None:
        """Brings back a spare placeholder that an earlier state made up."""
        if _PART in name:
            self.revive(holder := name.partition(_PART)[2])
            self.contents(holder)
        elif name.startswith(_SPARE):
            self.spare(name.removeprefix(_SPARE))

    def _sample(self, category: str) -> list[str]:
        if category not in self._samples:
            groups: dict[object, list[str]] = {}
            for belief in self.world.by_category[category]:
                if belief.id not in self.shunned:
                    groups.setdefault(self._likeness(belief), []).append(belief.id)
            nearest = (sorted(group, key=self.distance)[:_ALIKE] for group in groups.values())
            self._samples[category] = [name for group in nearest for name in group]
        return self._samples[category]

    def _likeness(self, belief: Belief) -> object:
        states = [
            (fact.predicate, fact.value)
            for fact in belief.facts
            if fact.predicate in self._stored and fact.predicate != COLOUR
        ]
        holder = self.world.by_id.get(belief.holder)
        in_machine = holder is not None and self.domain.categories[holder.category].capacity
        return frozenset(states), holder.category if holder and in_machine else ""

    def _fits(self, item: str, receptacle: str) -> bool:
        if receptacle == SOMEWHERE:
            return self.domain.is_a(self.category(item), PORTABLE)
        holder = self.category(receptacle)
        fits = self.domain.fits(self.category(item), holder)
        return fits and not (self.sealed and not self.domain.categories[holder].accepts)

    def _same_room(self, fixture: str, other: str) -> bool:
        """A placeholder may turn out to be anywhere."""
        if not (self.category(fixture) and self.category(other)):
            return False
        rooms = {
            self.world.by_id[name].room
            for name in (fixture, other)
            if name not in self.placeholders
        }
        return len(rooms) < 2 and not self.domain.is_a(self.category(fixture), PORTABLE)

    def _linked(self, link: str, name: str, other: str) -> bool:
        category = self.domain.categories.get(self.category(name))
        targets = category.links.get(link, ()) if category else ()
        return not self.domain.tags(self.category(other)).isdisjoint(targets)

    def _describe(self, name: str) -> Iterator[Atom]:
        domain, category = self.domain, self.category(name)
        if name in domain.colours:
            yield built_in.HUE, name
        if name == SOMETHING:
            yield built_in.SUBSTANCE, name
        if name in domain.substances:
            yield built_in.SUBSTANCE, name
            yield from ((built_in.MIXES, name, other) for other in domain.substances[name].mixes)
        if not category:
            return
        tags = domain.tags(category)
        pairs = {(tag, "") for tag in tags}
        if placeholder := self.placeholders.get(name):
            pairs.update(self._guess(placeholder))
        else:
            pairs.update(self._recall(self.world.by_id[name]))
        if PORTABLE in tags and (HOLDING, "") not in pairs and all(p != IN for p, _ in pairs):
            pairs.add((IN, SOMEWHERE))
        if RECEPTACLE in tags and domain.categories[category].capacity == 1:
            pairs.add((built_in.SINGLE, ""))
        if name in self.wanted or not tags.isdisjoint(self.wanted):
            pairs.add((built_in.WANTED, ""))
        for predicate, value in pairs.union(_derive(domain.derived, pairs)):
            yield (predicate, name, value) if value else (predicate, name)

    def _guess(self, placeholder: UnseenObject) -> Iterator[tuple[str, str]]:
        yield ABSENT, ""
        if placeholder.holder:
            yield IN, placeholder.holder
        # No machine makes the manager's mug, although one makes mugs.
        wider = self.domain.tags(placeholder.category) - {placeholder.category}
        if placeholder.makeable and wider.isdisjoint(self.domain.kinds_of("")):
            yield MAKEABLE, ""
        category = self.domain.categories.get(placeholder.category)
        if category and category.colour:
            yield COLOUR, category.colour
        usual = category.starts if category else ()
        yield from ((t.predicate, t.value) for t in (*usual, *placeholder.traits) if t.holds)

    def _recall(self, belief: Belief) -> Iterator[tuple[str, str]]:
        yield from ((f.predicate, f.value) for f in belief.facts if f.predicate in self._stored)
        if belief.holder in self.world.by_id:
            yield IN, belief.holder
        contents = [item.id for item in self.world.contents.get(belief.id, ())]
        products = [name for name in contents if self._linked(YIELDS, belief.id, name)]
        if products:
            yield built_in.LADEN, ""
        capacity = self.domain.categories[belief.category].capacity if contents else None
        if capacity and len(contents) - len(products) >= capacity:
            yield FULL, ""


def _derive(
    rules: Mapping[str, Iterable[Iterable[Trait]]], pairs: set[tuple[str, str]]
) -> Iterator[tuple[str, str]]:
    shown = pairs | {(predicate, "") for predicate, _ in pairs}
    for name, options in rules.items():
        if any(all(((t.predicate, t.value) in shown) == t.holds for t in ts) for ts in options):
            yield name, ""
