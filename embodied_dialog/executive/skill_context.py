"""The interface through which a skill controls the robot, whatever its body."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Generator, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any, Protocol

from embodied_dialog.core.bodies import GO_TO, BodyState, Place
from embodied_dialog.core.domain import Domain
from embodied_dialog.core.names import HERE, plain_words
from embodied_dialog.core.tasks import SPEAKER, Goal, Reference, Task
from embodied_dialog.core.traits import NAME, Trait
from embodied_dialog.executive.answer_parsing import is_a_name, name_in, option_in, yes_or_no
from embodied_dialog.executive.people_directory import names_of
from embodied_dialog.executive.requests import (
    Achieve,
    Clock,
    Listen,
    Situation,
    SkillError,
    Speak,
    Steps,
    Whereabouts,
)
from embodied_dialog.executive.skill import Skill
from embodied_dialog.executive.values import Description, Entity, Finding, person_called, unwrapped

ASKER = "who asked"
"""The key, which no variable can have, of the speaker's name, if they gave it with the order."""
MOST_THINGS = 100
"""That one call carries."""
_SHORTEST_PAUSE = 10.0
_MOST_PAUSES = 100


class Words(Protocol):
    """The robot's wording, which the dialog owns."""

    def act(self, act: str, **slots: object) -> str: ...
    def referred(self, reference: Reference) -> str: ...
    def kind(self, category: str) -> str: ...
    def some(self, category: str, count: int = 1) -> str: ...
    def room(self, room: str) -> str: ...
    def at(self, place: str) -> str: ...
    def being(self, trait: Trait) -> str: ...
    def both(self, items: Iterable[str]) -> str: ...
    def either(self, items: Iterable[str]) -> str: ...


@dataclass(frozen=True)
class Environment:
    domain: Domain
    verbs: tuple[str, ...]
    places: tuple[Place, ...]
    """With `verbs`, those that the body declares."""
    words: Words
    skills: Mapping[str, Skill]


class SkillContext(ABC):
    """Each method that returns `Steps` is used with `yield from`. docs/extending.md lists them."""

    def __init__(
        self, environment: Environment, origin: BodyState, variables: dict[str, Any]
    ) -> None:
        self.domain, self.words = environment.domain, environment.words
        self.skills = environment.skills
        self.replies: Mapping[str, str] = {}
        """Those of the skill that is running."""
        self._verbs, self._places = environment.verbs, environment.places
        self._origin, self._variables = origin, variables
        self._names: dict[str, str] = {}

    @abstractmethod
    def can(self, verb: str) -> bool:
        """Whether this body has the verb."""

    @abstractmethod
    def can_tell(self, predicate: str) -> bool:
        """Whether a sighting can have the trait."""

    @abstractmethod
    def room(self) -> Steps[str]:
        """The one that the robot is in."""

    @abstractmethod
    def go_to(self, place: str) -> Steps[None]: ...

    @abstractmethod
    def go_back(self) -> Steps[None]:
        """To where the order was given."""

    @abstractmethod
    def look(
        self, wanted: Description, at: str = "", *, first: bool = False
    ) -> Steps[list[Entity]]:
        """Goes and looks, in every room if no place is given. `first` stops at a find."""

    @abstractmethod
    def carry(
        self,
        wanted: Description,
        deliver: Callable[[Entity], Steps[None]],
        at: str = "",
        to: str = "",
    ) -> Steps[list[Entity]]:
        """Picks up each thing in turn, and calls `deliver`. Those at `to` are left alone."""

    @abstractmethod
    def put(self, thing: Entity, place: str = "") -> Steps[None]: ...

    @abstractmethod
    def give(self, thing: Entity, person: Entity) -> Steps[None]: ...

    @abstractmethod
    def say(self, text: str, person: Entity) -> Steps[None]: ...

    @abstractmethod
    def guide(self, person: Entity, place: str) -> Steps[None]: ...

    @abstractmethod
    def follow(self, person: Entity, place: str = "") -> Steps[None]: ...

    @abstractmethod
    def do(self, verb: str, target: Entity | None = None) -> Steps[Any]:
        """Any other verb of the body's."""

    @abstractmethod
    def _search(self, wanted: Description, at: str) -> Steps[Entity]: ...

    @abstractmethod
    def _ask(self, person: Entity, question: str, options: Sequence[str]) -> Steps[str]: ...

    @abstractmethod
    def _pause(self, seconds: float) -> Steps[None]: ...

    def find(self, wanted: Description, at: str = "") -> Steps[Entity]:
        """Searches, and ends beside it. For the rest of the program, `wanted` is that one."""
        if wanted.is_speaker and (name := self._variables.get(ASKER)):
            wanted = person_called(name)
        elif wanted.is_speaker:
            return wanted.known[0]
        anywhere = wanted.called and not (wanted.known or at or wanted.reference.room)
        by_seat = anywhere and self.domain.plans  # Other bodies rank their places by it.
        found = yield from self._seek(wanted) if by_seat else self._search(wanted, at)
        self.bind(wanted, [found])
        return found

    def examine(self, wanted: Description) -> Steps[Entity]:
        """Like `find`, and what it returns has just been looked at."""
        found = yield from self.find(wanted)
        again = wanted.known and not wanted.is_speaker
        seen = (
            (yield from self.look(Description.of(found), found.place, first=True)) if again else []
        )
        return seen[0] if seen else found

    def judge(self, thing: Entity, *traits: Trait, ask: bool = False) -> Steps[Entity]:
        """With those states found out, on a body that needs a close-up for them.

        What cannot be told fails the order, unless the speaker is to be asked.
        """
        yield from ()
        return thing

    def call(self, skill: Skill, /, **arguments: Any) -> Steps[Any]:
        """Runs another skill, and returns its result."""
        own, self.replies = self.replies, skill.replies
        result = skill.run(self, **arguments)
        # A skill that needs nothing of the robot has no `yield`, and is no generator.
        value = (yield from result) if isinstance(result, Generator) else result
        self.replies = own
        return value

    def ask(self, person: Entity, question: str, options: Sequence[str] = ()) -> Steps[str]:
        """Returns one of `options`, or with none the reply as it was said."""
        reply = yield from self._ask(person, question, options)
        if not reply and self.domain.plans:
            raise self.failure("fallback.no_answer", person=self.text(person))
        if options and option_in(reply, options) is None:
            again = self.words.act("ask.options", options=self.words.either(options))
            reply = yield from self._ask(person, f"{question} {again}", options)
        if (answer := option_in(reply, options) if options else reply.strip()) is None:
            raise self.failure("fallback.unclear_answer", person=self.text(person), words=reply)
        return answer

    def name_of(self, person: Entity) -> Steps[str]:
        """Asks, unless a sighting has given it."""
        if not (person.name or person.id in self._names):
            reply = yield from self._ask(person, self.words.act("ask.name"), ())
            self._names[person.id] = name_in(reply)
        return person.name or self._names[person.id]

    def wait(self, seconds: float) -> Steps[None]:
        """In parts, so that a wait that is stopped is not begun anew."""
        parts = min(math.ceil(seconds / _SHORTEST_PAUSE), _MOST_PAUSES)
        for _ in range(parts):
            yield from self._pause(seconds / parts)

    def now(self) -> Steps[datetime]:
        return datetime.fromisoformat((yield Clock()))

    def consult(self, question: str) -> Steps[str]:
        """Asks the speaker, from wherever the robot is. Empty if they do not know."""
        return (yield Listen(question)) or ""

    def remark(self, text: str) -> Steps[None]:
        """For the speaker, from wherever the robot is."""
        yield Speak(text, closing=True)

    def reply(self, key: str, **slots: object) -> str:
        """One of the skill's own `replies`, filled in."""
        text = self.replies[key].format(**{name: self.text(v) for name, v in slots.items()})
        return text[:1].upper() + text[1:]

    def text(self, value: object) -> str:
        """Any value of a program, in words."""
        match unwrapped(value):
            case Description(known=()) as wanted:
                return self.words.referred(wanted.reference)
            case Description(known=known):
                return self.text(list(known))
            case Entity() as entity:
                return entity.name or self.words.referred(Reference(entity.category))
            case list() as items:
                return self.words.both(map(self.text, items)) or self._none
            case float() as number:
                return f"{number:g}"
            case str() as text if text in self.domain.rooms and not isinstance(value, Finding):
                return self.words.room(text)
            case other:
                return str(other)

    def is_unlisted(self, category: str) -> bool:
        """Whether the home lists its things, and this is not one of them."""
        listed = self.domain.categories
        return category not in listed and any(entry.kind for entry in listed.values())

    def bind(self, wanted: Description, found: Sequence[Entity]) -> None:
        if wanted.name:
            self._variables[wanted.name] = list(found)

    def failure(self, act: str, **slots: object) -> SkillError:
        return SkillError(self.words.act(act, **slots))

    def _seek(self, person: Description) -> Steps[Entity]:
        """From their seat outwards. If they are nowhere, it goes back to say so."""
        tried: list[str] = []
        try:
            # It asks each time, as it may be told of another seat in the meantime.
            while left := [
                each for each in (yield Whereabouts(person.called)) if each not in tried
            ]:
                tried.append(left[0])
                way = Task("", (), (Goal(verb=GO_TO, room=left[0]),))
                if (yield Achieve(way, optional=True, lasting=False)) is not None and (
                    found := (yield from self.look(person, left[0], first=True))
                ):
                    return found[0]
            if not tried:
                return (yield from self._search(person, ""))
            raise self.failure(
                "fallback.no_person", name=person.called, place=self.words.at(tried[0])
            )
        except SkillError as error:
            yield from self.go_back()
            if held := (yield Situation())["held"]:
                kept = self.words.act("fallback.still_holding", thing=self.text(Entity(**held)))
                raise SkillError(f"{error} {kept}") from None
            raise

    def _addressed(self, person: Entity) -> str:
        """What the transcript calls them. Empty for the speaker."""
        if person.id == SPEAKER:
            return ""
        place = [self.words.at(person.place)] if person.place else []
        stranger = " ".join([self.words.some(person.category), *place])
        return person.name or self._names.get(person.id) or stranger

    def _place_of(self, wanted: Description, at: str) -> str:
        """Empty for anywhere."""
        place = at or wanted.reference.room
        return self._linked(place) if place else ""

    def _linked(self, place: str) -> str:
        return str(self._variables.get(HERE) or self._start) if place == HERE else place

    @property
    def _none(self) -> str:
        return self.words.act("inform.none").rstrip(".").lower()

    @property
    def _start(self) -> str:
        return self._origin.room

    def _arrived(self, place: str, *along: Entity) -> None:
        self._variables[HERE] = place
        for entity in along:
            self._moved(entity, place)

    def _moved(self, moved: Entity, place: str) -> None:
        def update(value: Any) -> Any:
            if isinstance(value, list):
                return list(map(update, value))
            same = isinstance(value, Entity) and value.id == moved.id != SPEAKER
            return replace(value, place=place) if same else value

        self._variables.update({name: update(value) for name, value in self._variables.items()})

    def _named(self, person: Entity, name: str) -> Steps[Entity | None]:
        """The person, if that is their name."""
        try:
            said = yield from self.name_of(person)
        except SkillError:  # Some bodies take only questions with options.
            answer = yield from self.ask(
                person, self.words.act("confirm.name", name=name), yes_or_no()
            )
            said = self._names[person.id] = name if answer == yes_or_no()[0] else ""
        given = set(plain_words(said))
        known = [set(plain_words(each)) for each in names_of(name, self.domain)]
        same = bool(given) and any(given <= own for own in known)
        mentioned = any(own <= given for own in known)
        if mentioned and not same:
            # "Priya Shah" is Priya. "Priya is out" has her name in it too.
            same = bool(person.name) or said.istitle()
        unclear = mentioned or not (person.name or is_a_name(said))
        if given and unclear and not same:
            asked = self.words.act("confirm.name", name=name)
            same = (yield from self.ask(person, asked, yes_or_no())) == yes_or_no()[0]
            self._names[person.id] = name if same else ""
        if same:
            return replace(person, traits={**person.traits, NAME: person.name or name})
        return None
