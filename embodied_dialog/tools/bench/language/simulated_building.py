"""A simulated building as a Python body, which keeps a record of what the robot did in it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from embodied_dialog.bodies.python import Sighting
from embodied_dialog.core.names import plain_words
from embodied_dialog.core.script_results import RobotError
from embodied_dialog.core.tasks import SPEAKER
from embodied_dialog.core.traits import GESTURE, NAME, PERSON, POSTURE, WEARING
from embodied_dialog.tools.bench.language.order_cases import CaseBuilding


class ActionKind(Enum):
    GO = auto()
    LOOK = auto()
    WAIT = auto()
    PICK = auto()
    PUT = auto()
    GIVE = auto()
    GUIDE = auto()
    FOLLOW = auto()
    SAY = auto()
    ASK = auto()


@dataclass(frozen=True)
class RecordedAction:
    verb: ActionKind
    thing: str = ""
    """The same for things of one kind, with the same traits, that began at the same place."""
    person: str = ""
    place: str = ""
    text: str = ""
    seconds: float = 0.0


class SimulatedBuilding:
    """A Python body that records each action of the robot.

    A thing shows only from its own place, and a person from anywhere in their room.
    """

    def __init__(self, layout: CaseBuilding, answers: Mapping[str, Sequence[str]]) -> None:
        self.actions: list[RecordedAction] = []
        self.waited = 0.0
        self._room_of, self._at, self._held = layout.room_of, layout.speaker.at, ""
        self._people = {**layout.people, SPEAKER: layout.speaker}
        self._answers = {k: list(answers.get(k, p.answers)) for k, p in layout.people.items()}
        self._place_of = {name: person.at for name, person in self._people.items()}
        self._things: dict[str, Sighting] = {}
        for place, things in layout.things.items():
            for thing in things:
                traits = thing.model_dump(exclude={"kind", "count"}, exclude_none=True)
                for _ in range(thing.count):
                    key = f"{thing.kind} {traits} {place}#{len(self._things)}"
                    self._things[key] = Sighting(key, thing.kind, traits)
                    self._place_of[key] = place

    def places(self) -> dict[str, str]:
        return self._room_of

    def where(self) -> str:
        return self._at

    def go_to(self, place: str) -> None:
        self._at = place
        self.actions.append(RecordedAction(ActionKind.GO, place=place))

    def look(self, wanted: str) -> list[Sighting]:
        self.actions.append(RecordedAction(ActionKind.LOOK))
        seen = [thing for key, thing in self._things.items() if self._place_of[key] == self._at]
        for name, person in self._people.items():
            if name != SPEAKER and self._is_here(name):
                traits = person.model_dump(include={POSTURE, GESTURE, WEARING}, exclude_none=True)
                seen.append(Sighting(name, PERSON, {NAME: name, **traits}))
        return seen

    def pick(self, thing: str) -> None:
        if self._held or thing not in self._things or self._place_of[thing] != self._at:
            raise RobotError("it is out of reach")
        self._held, self._place_of[thing] = thing, ""
        self.actions.append(RecordedAction(ActionKind.PICK, _description(thing)))

    def put(self, thing: str) -> None:
        self._release(thing)
        self._place_of[thing] = self._at
        self.actions.append(RecordedAction(ActionKind.PUT, _description(thing), place=self._at))

    def give(self, thing: str, person: str) -> None:
        self._require(person)
        self._release(thing)
        self.actions.append(RecordedAction(ActionKind.GIVE, _description(thing), person))

    def say(self, text: str, person: str) -> None:
        self._require(person)
        self.actions.append(RecordedAction(ActionKind.SAY, person=person, text=text))

    def ask(self, person: str, question: str, options: Sequence[str]) -> str:
        """The speaker never answers. A question about a name is answered, and is not recorded."""
        self._require(person)
        if person != SPEAKER:
            if NAME in plain_words(question):
                return person
            self.actions.append(RecordedAction(ActionKind.ASK, person=person, text=question))
        if not (answers := self._answers.get(person)):
            raise RobotError("nobody answers")
        return answers.pop(0) if len(answers) > 1 else answers[0]

    def guide(self, person: str, place: str) -> None:
        self._require(person)
        self._at = self._place_of[person] = place
        self.actions.append(RecordedAction(ActionKind.GUIDE, person=person, place=place))

    def follow(self, person: str) -> None:
        self._require(person)
        self._at = self._place_of[person] = self._people[person].walks_to or self._at
        self.actions.append(RecordedAction(ActionKind.FOLLOW, person=person))

    def wait(self, seconds: float) -> None:
        """Waits with only a search between them are one action."""
        self.waited += seconds
        at = len(self.actions) - 1
        while at > 0 and self.actions[at].verb is ActionKind.LOOK:
            at -= 2 if self.actions[at - 1].verb is ActionKind.GO else 1
        if at >= 0 and self.actions[at].verb is ActionKind.WAIT:
            seconds += self.actions.pop(at).seconds
        self.actions.append(RecordedAction(ActionKind.WAIT, seconds=seconds))

    def _is_here(self, person: str) -> bool:
        arrived = self._people[person].arrives <= self.waited
        return arrived and self._room_of[self._place_of[person]] == self._room_of[self._at]

    def _require(self, person: str) -> None:
        if person not in self._people or not self._is_here(person):
            raise RobotError("they are not here")

    def _release(self, thing: str) -> None:
        if thing != self._held:
            raise RobotError("I am not holding it")
        self._held = ""


def _description(thing: str) -> str:
    return thing.rpartition("#")[0]
