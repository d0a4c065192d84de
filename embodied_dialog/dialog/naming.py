"""Puts objects, rooms and states into the domain's words."""

from collections.abc import Iterable, Sequence

from embodied_dialog.core.beliefs import Belief, World
from embodied_dialog.core.domain import Domain
from embodied_dialog.core.reports import Mention
from embodied_dialog.core.tasks import Reference, RelationKind
from embodied_dialog.core.traits import COLOUR, FILLED, Trait
from embodied_dialog.dialog.replies import Line, Naming


def mention_of_belief(belief: Belief, world: World) -> Mention:
    holder = world.by_id.get(belief.holder)
    traits = tuple(Trait(fact.predicate, fact.value) for fact in belief.facts)
    return Mention(
        belief.category, belief.id, traits, belief.room, holder.category if holder else ""
    )


def mention_of_reference(references: Sequence[Reference], index: int) -> Mention:
    reference = references[index]
    holders = (references[r.other] for r in reference.relations if r.kind is RelationKind.IN)
    holder = next((holder.category for holder in holders), "")
    return Mention(reference.category, "", reference.traits, reference.room, holder)


class Namer:
    def __init__(self, domain: Domain, naming: Naming) -> None:
        self._domain = domain
        self._words = naming

    def kind(self, category: str) -> str:
        entry = self._domain.categories.get(category)
        return entry.names[0] if entry else category.replace("_", " ") or self._words.one()

    def room(self, room: str) -> str:
        entry = self._domain.rooms.get(room)
        if not room:
            return self._words.somewhere()
        return self._words.the(name=entry.names[0] if entry else room)

    def thing(self, mention: Mention | None) -> str:
        """As briefly as can be, for when it is plain which one is meant."""
        if mention is None or not mention.category:
            return self._words.something()
        return self._words.the(name=self.kind(mention.category))

    def described(self, mention: Mention | None, *, placed: bool = True) -> str:
        """With everything that the mention says of it."""
        if mention is None:
            return self._words.something()
        name = self.kind(mention.category)
        adjectives = (self.adjective(trait) for trait in mention.traits)
        said = [word for word in adjectives if word and word not in name.split()]
        text = self._words.the(name=" ".join([*said, name]))
        if contents := [t.value for t in mention.traits if t.predicate == FILLED and t.value]:
            substance = self.both(self._substance(value) for value in contents)
            text = self._words.containing(thing=text, substance=substance)
        if placed and mention.holder:
            holder = Mention(mention.holder)
            text = self._words.placed(thing=text, onto=self.onto(holder), other=self.thing(holder))
        if placed and mention.room:
            text = self._words.in_room(thing=text, room=self.room(mention.room))
        return text

    def onto(self, holder: Mention | None) -> str:
        inside = self.tags(holder).isdisjoint(self._words.tops)
        return self._words.inside() if inside else self._words.on_top()

    def tags(self, mention: Mention | None) -> frozenset[str]:
        return self._domain.tags(mention.category) | {mention.category} if mention else frozenset()

    def state(self, trait: Trait, other: Mention | None = None) -> str:
        """Completes "get the mug ..."."""
        if trait.holds and trait.value and trait.predicate == FILLED:
            return self._words.filled_with(substance=self._substance(trait.value))
        if trait.holds and trait.predicate == COLOUR:
            return self._words.coloured(colour=self.adjective(trait))
        if line := self._words.states.get(Trait(trait.predicate, holds=trait.holds)):
            return line(onto=self.onto(other), other=self.thing(other))
        if adjective := self.adjective(trait):
            return adjective
        plain = self.adjective(Trait(trait.predicate, trait.value)) or trait.predicate
        return plain if trait.holds else self._words.negated(state=plain)

    def step(
        self, line: Line, verb: str, subject: Mention | None, other: Mention | None, room: str
    ) -> str:
        return line(
            verb=verb.replace("_", " "),
            thing=self.thing(subject),
            other=self.thing(other),
            onto=self.onto(subject),
            room=self.room(room),
        )

    def either(self, items: Iterable[str]) -> str:
        return _listed(list(items), self._words.either)

    def both(self, items: Iterable[str]) -> str:
        return _listed(list(items), self._words.both)

    def _substance(self, name: str) -> str:
        entry = self._domain.substances.get(name)
        return entry.names[0] if entry else name

    def adjective(self, trait: Trait) -> str:
        if trait.predicate == COLOUR:
            names = self._domain.colours.get(trait.value) or (trait.value,)
            return names[0] if trait.holds else ""
        state = self._domain.states.get(trait.predicate)
        return next(iter(state.names if trait.holds else state.opposites), "") if state else ""


def _listed(items: list[str], join: Line) -> str:
    return join(first=", ".join(items[:-1]), last=items[-1]) if len(items) > 1 else "".join(items)
