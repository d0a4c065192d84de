"""A reading: the dialog act, program and confidence that an utterance is parsed to."""

from dataclasses import dataclass, field, replace
from enum import StrEnum

from embodied_dialog.core.program import Program
from embodied_dialog.core.tasks import Reference

MAX_UTTERANCE = 2000
"""Characters."""
SURE_ENOUGH = 0.6
"""With less confidence, the learned parser's plan is read back before anything moves."""


class DialogAct(StrEnum):
    DIRECTIVE = "directive"
    BRIEFING = "briefing"
    """A mission's goal and its subgoals, heard at once."""
    STATEMENT = "statement"
    """Where a thing is or what it is like, held in the first reference."""
    TASK_DONE = "task_done"
    TASK_NOT_DONE = "task_not_done"
    ANSWER = "answer"
    """A bare description or place, held in the first reference."""
    NO_PREFERENCE = "no_preference"
    """Like "any of them" or "no idea"."""
    YES = "yes"
    NO = "no"
    STOP = "stop"
    RESUME = "resume"
    REPEAT = "repeat"
    GREET = "greet"
    FAREWELL = "farewell"
    THANK = "thank"
    PRAISE = "praise"
    APOLOGY = "apology"
    REASSURANCE = "reassurance"
    """Like "you're welcome" or "no problem"."""
    COMPLAINT = "complaint"
    ASK_HELP = "ask_help"
    ASK_ROOM = "ask_room"
    ASK_HOLDING = "ask_holding"
    ASK_TASK = "ask_task"
    ASK_HINT = "ask_hint"
    ASK_WHERE = "ask_where"
    """About the first reference, as are the next two."""
    ASK_STATE = "ask_state"
    ASK_ABOUT = "ask_about"
    ASK_HOW = "ask_how"
    """The first runner-up is the command that it asks about."""
    INCOMPLETE = "incomplete"
    """If `name` is a `Gap`, the command begins as `understood_as`.

    For an object or a place, the one runner-up has a hole. Otherwise each is for one answer.
    """
    IMPOSSIBLE = "impossible"
    """The objects do not allow the command, which is the runner-up. The objections say why."""
    OUT_OF_DOMAIN = "out_of_domain"
    REFUSED = "refused"
    """Abusive, or asks for harm."""
    TOO_LONG = "too_long"
    UNKNOWN = "unknown"
    # Only the grammar's patterns give the acts from here on.
    ASK_SEE = "ask_see"
    """Whether the first reference is in view or, with none, what is."""
    ASK_CONTENTS = "ask_contents"
    ASK_COUNT = "ask_count"
    ASK_COLOUR = "ask_colour"
    ASK_WHY = "ask_why"
    ASK_TAUGHT = "ask_taught"
    ASK_IDENTITY = "ask_identity"
    ASK_WELLBEING = "ask_wellbeing"
    ASK_TO_POINT = "ask_to_point"
    ASK_ROOMS = "ask_rooms"
    NAME_ROOM = "name_room"
    """Only in stored conversations and bags: the robot is in the room `name`."""
    EDIT_HOME = "edit_home"
    """Each reference is a `HomeEdit`. The program, if any, is an order that follows them."""
    ASK_SEAT = "ask_seat"
    """Where the person `name` sits."""
    REDO = "redo"
    UNDO = "undo"
    START_OVER = "start_over"
    TEACH_NAME = "teach_name"
    """`name` is what to call the first reference."""
    TEACH_PLACE = "teach_place"
    """`name` is usually where the first reference is. It has no category if `name` is unknown."""
    TEACH_ROUTINE = "teach_routine"
    """`name` is to stand for the first runner-up, which has no program if it is not understood."""
    FORGET = "forget"
    """What was taught about `name`, or with none what was taught last."""
    FORGET_ALL = "forget_all"


class Gap(StrEnum):
    """What an unfinished command lacks."""

    OBJECT = "object"
    PLACE = "place"
    DIRECTION = "direction"
    COLOUR = "colour"


@dataclass(frozen=True)
class Objection:
    """Why a command was rejected: a word that is not known, or a category lacks an affordance."""

    word: str = ""
    category: str = ""
    affordance: str = ""


@dataclass(frozen=True)
class RunnerUp:
    """Another command that the words may be."""

    program: Program
    confidence: float
    understood_as: str = ""


@dataclass(frozen=True)
class Reading:
    text: str
    act: DialogAct
    program: Program = field(default_factory=Program)
    """Of a directive or a briefing."""
    references: tuple[Reference, ...] = ()
    """Of any other act."""
    unread: tuple[str, ...] = ()
    """The words that were not understood. With any, the program is only offered."""
    confidence: float = 1.0
    understood_as: str = ""
    """The command in plain words, when it was not taken word for word."""
    runners_up: tuple[RunnerUp, ...] = ()
    """The likeliest first."""
    objections: tuple[Objection, ...] = ()
    corrects: bool = False
    """An answer that takes back part of the last command: "no, the blue one"."""
    name: str = ""
    """The words for what is taught, forgotten or asked about, known to the domain or not."""
    urgent: bool = False
    """The order replaces the one that is running, and does not wait its turn."""
    lessons: tuple[str, ...] = ()
    """The ids of the taught names and routines that it uses."""

    @property
    def mentioned(self) -> tuple[Reference, ...]:
        """The program's references, or else its own."""
        return self.program.references or self.references

    def taken_as(self, other: RunnerUp) -> "Reading":
        said = Reading(
            self.text, DialogAct.DIRECTIVE, other.program, understood_as=other.understood_as
        )
        return replace(said, urgent=self.urgent, lessons=self.lessons)

    def with_place(self, old: str, new: str) -> "Reading":
        def moved(others: tuple[RunnerUp, ...]) -> tuple[RunnerUp, ...]:
            return tuple(replace(o, program=o.program.with_place(old, new)) for o in others)

        return replace(
            self,
            program=self.program.with_place(old, new),
            references=tuple(replace(r, room=new) if r.room == old else r for r in self.references),
            runners_up=moved(self.runners_up),
        )


@dataclass(frozen=True)
class Definition:
    """What a taught name or routine stands for."""

    lesson: str
    """Its id."""
    pattern: str
    """A regular expression, whose group `name` has the taught words."""
    meaning: str


@dataclass(frozen=True)
class Definitions:
    """All that the language part must know of the lessons, in the order in which they apply."""

    items: tuple[Definition, ...] = ()
