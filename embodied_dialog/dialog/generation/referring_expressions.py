"""Generates referring expressions for objects, rooms and states."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace

from embodied_dialog.core.beliefs import Belief, World
from embodied_dialog.core.domain import PORTABLE, Domain
from embodied_dialog.core.home.showing_words import read_showing_words
from embodied_dialog.core.home.tour_words import owner_in
from embodied_dialog.core.names import ANY_THING
from embodied_dialog.core.task_reports import Mention
from embodied_dialog.core.tasks import Quantifier, Reference
from embodied_dialog.core.traits import COLOUR, FILLED, IN, Trait
from embodied_dialog.dialog.generation.replies import Naming, ReplyPhrase

LONGEST_COMMAND = 400
LONGEST_PLAN = 2000
"""Characters. The speaker must hear all that they agree to."""
"""Characters, in a quoted command or plan."""
_LONGEST_QUOTE = 80
_PLURALS = {
    "ife": "ives",
    "lf": "lves",
    "af": "aves",
    "ch": "ches",
    "sh": "shes",
    "ss": "sses",
    "x": "xes",
    "ato": "atoes",
    "person": "people",
}
"""The endings that take more than an s."""


def mention_of_belief(belief: Belief, world: World) -> Mention:
    holder = world.by_id.get(belief.holder)
    traits = tuple(Trait(fact.predicate, fact.value) for fact in belief.facts)
    return Mention(
        belief.category, belief.id, traits, belief.room, holder.category if holder else ""
    )


class ReferringExpressions:
    def __init__(self, domain: Domain, naming: Naming) -> None:
        self._domain = domain
        self._words = naming

    def kind(self, category: str) -> str:
        entry = self._domain.categories.get(ANY_THING if category == PORTABLE else category)
        return entry.names[0] if entry else category.replace("_", " ") or self._words.one()

    def room(self, room: str) -> str:
        entry = self._domain.rooms.get(room) or self._domain.written.rooms.get(room)
        if not room:
            return self._words.somewhere()
        name = entry.names[0] if entry else room
        return (
            self._words.the(name=name) if room in self._domain.written.rooms else self.called(name)
        )

    def called(self, name: str) -> str:
        """ "Tom's office" and "lab 2" take no article. "The manager's office" does."""
        first, *rest = name.split() or [""]
        owned = owner_in(name) or ("'s " in name and not self._domain.plans)
        numbered = any(letter.isdigit() for letter in name.rpartition(" ")[2])
        numbered = numbered or bool(rest and len(rest[-1]) == 1)
        own_name = self._domain.plans and not rest and first.istitle()
        is_proper = owned or numbered or own_name or first.lower() in self._words.determiners
        return name if is_proper else self._words.the(name=name)

    def at(self, place: str) -> str:
        """Like "in lab 2", or "at Tom's desk"."""
        within = self._domain.room_of.get(place, place) != place
        return (self._words.spot if within else self._words.room)(room=self.room(place))

    def somewhere(self) -> str:
        return self._words.somewhere()

    def thing(self, mention: Mention | None) -> str:
        """As briefly as can be, for when it is plain which one is meant."""
        if mention is None or not mention.category:
            return self._words.something()
        return self._the(self.kind(mention.category))

    def _the(self, name: str, adjectives: Sequence[str] = ()) -> str:
        """ "Your medicine" needs no article, and nothing more to tell it by."""
        owned = self._domain.home and read_showing_words().is_owned(name)
        return name if owned else self._words.the(name=" ".join([*adjectives, name]))

    def the(self, category: str) -> str:
        return self.thing(Mention(category))

    def other(self, mention: Mention) -> str:
        return self._words.the(name=f"{self._words.other()} {self.kind(mention.category)}")

    def some(self, category: str, count: int = 1) -> str:
        name = self.kind(category)
        if count > 1 or (_plural(name) == name and " of " not in name):
            return f"{count} {_plural(name)}" if count > 1 else name
        if self._the(name) == name:
            return name
        return (self._words.an if name[0] in "aeiou" else self._words.a)(name=name)

    def referred(self, reference: Reference) -> str:
        """As the user put it, without where it is."""
        if reference.quantifier is Quantifier.ALL:
            return self._words.the(name=_plural(self.kind(reference.category)))
        if reference.quantifier is not Quantifier.THE and reference.category:
            return self.some(reference.category, reference.count)
        return self.described(Mention(reference.category, traits=reference.traits))

    def place(self, holder: str, room: str = "") -> str:
        """Like "on the desk in the hallway". `holder` is a category."""
        if not holder:
            return self._words.room(room=self.room(room))
        other = Mention(holder, room=room)
        return self._words.place(onto=self.onto(other), other=self.described(other))

    def being(self, trait: Trait, holder: str = "") -> str:
        """Completes "the mug is ..."."""
        if phrase := self._words.being.get(trait):
            return phrase()
        if trait.predicate not in (IN, FILLED) and (adjective := self.adjective(trait)):
            return adjective
        if not trait.holds:
            return self._words.is_not(state=self.being(replace(trait, holds=True), holder))
        return self.place(holder) if trait.predicate == IN else self.state(trait)

    def quoted(self, text: str, limit: int = _LONGEST_QUOTE) -> str:
        return self._words.quoted(words=text if len(text) <= limit else f"{text[:limit]}...")

    def first_few(self, items: Sequence[str], most: int) -> str:
        rest = (
            [self._words.more(count=len(items) - most)] if len(items) > most + 1 else items[most:]
        )
        return self.both([*items[:most], *rest])

    def described(self, mention: Mention | None, *, placed: bool = True) -> str:
        """With everything that the mention says of it."""
        if mention is None:
            return self._words.something()
        name = self.kind(mention.category)
        adjectives = (self.adjective(trait) for trait in mention.traits)
        said = [word for word in adjectives if word and word not in name.split()]
        text = self._the(name, said)
        if contents := [t.value for t in mention.traits if t.predicate == FILLED and t.value]:
            substance = self.both(self.substance(value) for value in contents)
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
            return self._words.filled_with(substance=self.substance(trait.value))
        if trait.holds and trait.predicate == COLOUR:
            return self._words.coloured(colour=self.adjective(trait))
        if line := self._words.states.get(Trait(trait.predicate, holds=trait.holds)):
            return line(onto=self.onto(other), other=self.thing(other))
        if adjective := self.adjective(trait):
            return adjective
        plain = self.adjective(Trait(trait.predicate, trait.value)) or trait.predicate
        return plain if trait.holds else self._words.negated(state=plain)

    def step(
        self,
        phrase: ReplyPhrase,
        verb: str,
        subject: Mention | None,
        other: Mention | None,
        room: str,
    ) -> str:
        return phrase(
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

    def substance(self, name: str) -> str:
        entry = self._domain.substances.get(name)
        return entry.names[0] if entry else name

    def adjective(self, trait: Trait) -> str:
        if trait.predicate == COLOUR:
            names = self._domain.colours.get(trait.value) or (trait.value,)
            return names[0] if trait.holds else ""
        if trait == Trait(FILLED, holds=False):
            return self._words.empty()
        state = self._domain.states.get(trait.predicate)
        return next(iter(state.names if trait.holds else state.opposites), "") if state else ""


def _plural(name: str) -> str:
    head, of, rest = name.partition(" of ")
    for ending, plural in _PLURALS.items():
        if head.endswith(ending):
            return f"{head.removesuffix(ending)}{plural}{of}{rest}"
    return f"{re.sub(r'(?<=[^aeiou])y$', 'ie', head.removesuffix('s'))}s{of}{rest}"


def _listed(items: list[str], join: ReplyPhrase) -> str:
    return join(first=", ".join(items[:-1]), last=items[-1]) if len(items) > 1 else "".join(items)
