"""The state of one conversation, which is stored after every turn."""

from dataclasses import dataclass, field
from enum import StrEnum, auto

from embodied_dialog.core.beliefs import Conflict
from embodied_dialog.core.readings import Reading, RunnerUp
from embodied_dialog.core.task_reports import Mention
from embodied_dialog.core.tasks import Favour, Task
from embodied_dialog.core.user_input import Click
from embodied_dialog.dialog.focus import Referent
from embodied_dialog.dialog.generation.wording import Line
from embodied_dialog.dialog.orders.jobs import Job

STATE_VERSION = 2


class Ask(StrEnum):
    WHICH = auto()
    THIS_ONE = auto()
    """About the first candidate."""
    WHERE = auto()
    SEARCH_ON = auto()
    ELSEWHERE = auto()
    """Whether the one candidate will do, although it is not where it was said to be."""
    FAVOUR = auto()
    """Whether the person has done the step that the robot cannot."""
    STATE = auto()
    """Whether a thing is in the state that the robot cannot tell by looking."""
    PERSON = auto()
    """A program's question to somebody. Whatever is said next is the answer."""
    SPEAKER = auto()
    """A program's question to the speaker, who may give another order instead."""
    CONFLICT = auto()
    GUESS = auto()
    PART = auto()
    """Whether to do the part of an order that was understood, or that this body can do."""
    MODEL = auto()
    """Whether to follow the optional model's plan."""
    ROOM = auto()
    GAP = auto()
    STEP = auto()
    FORGET_ALL = auto()
    HOME = auto()
    """Whether to make a change to the home."""
    RESUME = auto()
    """Whether to carry on with the order that a restart has interrupted."""
    OFFER = auto()
    RATING = auto()
    COMMENT = auto()


ABOUT_A_TASK = (Ask.WHICH, Ask.THIS_ONE, Ask.WHERE, Ask.SEARCH_ON, Ask.ELSEWHERE)
"""These hold up the unfinished job."""
ABOUT_A_PLAN = (Ask.GUESS, Ask.PART, Ask.MODEL)
"""These ask whether to run the program of their first reading."""
YES_OR_NO = (
    *ABOUT_A_PLAN,
    *(Ask.THIS_ONE, Ask.SEARCH_ON, Ask.ELSEWHERE, Ask.FORGET_ALL, Ask.HOME, Ask.RESUME, Ask.OFFER),
)
_OPTIONAL = (Ask.HOME, Ask.RESUME, Ask.OFFER, Ask.RATING, Ask.COMMENT)


@dataclass(frozen=True)
class Question:
    kind: Ask
    lines: tuple[Line, ...]
    reference: int = 0
    candidates: tuple[Mention, ...] = ()
    """In the order of their numbers, which begins with those that are `offered`."""
    offered: tuple[Mention, ...] = ()
    """Those that the words list, in their order."""
    rooms: tuple[str, ...] = ()
    readings: tuple[Reading, ...] = ()
    """The guess that is asked about, then those to try next. Or the reading that has a hole."""
    offer: Task | None = None
    conflict: Conflict | None = None
    favour: Favour | None = None
    outer: "Question | None" = None
    """The question whose answer this one clears up."""

    @property
    def optional(self) -> bool:
        """Nothing waits for the answer, and the question lapses if the talk moves on."""
        return self.kind in _OPTIONAL


@dataclass(frozen=True)
class Deed:
    step: str
    """Completes "I chose to ..."."""
    why: Line


@dataclass
class ConversationState:
    conversation: str
    version: int = STATE_VERSION
    home: str = ""
    """The folder of the building that it took place in."""
    episode: int | None = None
    revision: int = 0
    """Of the map. A lower one means that the map was restarted, and its ids with it."""
    tasks: int = 0
    running: Job | None = None
    queue: list[Job] = field(default_factory=list)
    unfinished: Job | None = None
    """What "carry on" means, and what a question about a task is about."""
    latest: Job | None = None
    """What a correction is about."""
    runners_up: tuple[RunnerUp, ...] = ()
    """What else the command behind it may have meant."""
    guided: str | None = None
    """While the user gives the steps one at a time: the id of the task with no plan, or empty."""
    mission: Job | None = None
    """The one that the user's steps are for, while `guided` is its id."""
    question: Question | None = None
    question_text: str = ""
    """The utterance that last asked it."""
    clicks: tuple[Click, ...] = ()
    """Those of the latest utterance, after those of an order that it clears up."""
    topics: list[Referent] = field(default_factory=list)
    """What a pronoun may mean, the latest first."""
    deeds: list[Deed] = field(default_factory=list)
    handed_over: dict[str, str] = field(default_factory=dict)
    """The name, if known, of whoever was last given a thing of each category."""
    setback: tuple[Line, ...] = ()
    """Why the last task did not get done."""
    last_said: tuple[str, str] = ("", "")
    """As text and as SSML."""
    once: set[str] = field(default_factory=set)
    """The tips, suggestions and conflicts that have been brought up."""
    failures: int = 0
    failures_in_a_row: int = 0
    mission_seen_done: bool = False
    rating: int | None = None
    comment: str = ""
