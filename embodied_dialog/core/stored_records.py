"""The dialog's records for the database, and what it recalls from them after a restart."""

import json
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum

from embodied_dialog.core.overview import TranscriptLine

PERSON_KEY = "person"
"""In the detail of what was heard or said."""
TRANSCRIPT_LINES = 200


class LessonKind(StrEnum):
    NAME = "name"
    PLACE = "place"
    ROUTINE = "routine"


@dataclass(frozen=True)
class Lesson:
    """Something that the user taught. A later one of the same kind and name hides it."""

    id: str
    kind: LessonKind
    name: str
    """In the user's words."""
    category: str = ""
    """Empty for a routine, and for a thing that the domain lacks."""
    colour: str = ""
    room: str = ""
    holder: str = ""
    """A category."""
    belief: str = ""
    episode: int = 0
    """The one in which `belief` is the named object."""
    command: str = ""


class TurnKind(StrEnum):
    HEARD = "heard"
    REREAD = "reread"
    """Only in stored conversations: an utterance with its gaps filled in and lessons applied."""
    SAID = "said"
    TASK = "task"
    STEP = "step"
    OUTCOME = "outcome"
    ORDER = "order"
    """An order has been queued, has started or has ended."""
    FAILURE = "failure"
    """The robot could not do what was asked. The text is the same for failures of one kind."""


@dataclass(frozen=True)
class Turn:
    kind: TurnKind
    text: str = ""
    act: str = ""
    """The user's act, the robot's acts, a step's phase or an outcome's status."""
    task: str = ""
    detail: str = ""
    """The reading, task, progress or outcome, as JSON."""

    @property
    def person(self) -> str:
        """Who was heard or spoken to. Empty for the user."""
        with suppress(ValueError, LookupError, TypeError):
            return str(json.loads(self.detail)[PERSON_KEY])
        return ""

    def utterance(self, conversation: str, time: datetime) -> TranscriptLine | None:
        if self.kind not in (TurnKind.HEARD, TurnKind.SAID):
            return None
        by_robot = self.kind is TurnKind.SAID
        return TranscriptLine(time.timestamp(), conversation, by_robot, self.text, self.person)


@dataclass(frozen=True)
class Standing:
    """How a conversation stands."""

    state: str
    """The dialog's own, as JSON: the tasks, the open question and its candidates."""
    question: str = ""
    failures: int = 0
    rating: int | None = None
    comment: str = ""
    ended: bool = False


@dataclass(frozen=True)
class Record:
    """To be stored whole or not at all."""

    conversation: str
    turns: tuple[Turn, ...] = ()
    standing: Standing | None = None
    learnt: tuple[Lesson, ...] = ()
    forgotten: tuple[str, ...] = ()
    """The ids of lessons."""


@dataclass(frozen=True)
class Recall:
    """What is stored for one robot."""

    lessons: tuple[Lesson, ...] = ()
    """The oldest first."""
    state: str = ""
    """Of its latest conversation, unless that has ended."""
    age: float = 0.0
    """Seconds since that was last written to."""
    heard: int = 0
    """How many utterances the robot has heard, in all its conversations."""
    transcript: tuple[TranscriptLine, ...] = ()
    """Its latest lines, the oldest first."""
