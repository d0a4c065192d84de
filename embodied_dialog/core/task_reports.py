"""The planner's progress reports and outcomes, which the dialog puts into words."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import IntEnum, StrEnum, auto

from embodied_dialog.core.bodies import Failure
from embodied_dialog.core.tasks import Reference, RelationKind
from embodied_dialog.core.traits import Trait


@dataclass(frozen=True)
class Mention:
    """Enough about an object to name it."""

    category: str
    belief: str = ""
    """Empty for something not yet found."""
    traits: tuple[Trait, ...] = ()
    """Its colour and states."""
    room: str = ""
    holder: str = ""
    """The category of what it is on or in."""


def mention_of_reference(references: Sequence[Reference], index: int) -> Mention:
    reference = references[index]
    holders = (references[r.other] for r in reference.relations if r.kind is RelationKind.IN)
    holder = next((holder.category for holder in holders), "")
    return Mention(reference.category, "", reference.traits, reference.room, holder)


class TroubleKind(IntEnum):
    WHICH = 0
    """The `candidates` fit `reference`. Bind one, or delegate the choice.

    If `verb` is set, the robot has singled out the first of them by doing that to it.
    """
    WHERE = 1
    """Nothing fits `reference`, described by `subject`. Give it a room or a relation."""
    MISSING = 2
    """The goal needs a `subject`, and none can be found."""
    IMPOSSIBLE = 3
    """`trait` would have to hold of `subject` (with `other`), and nothing brings that about.

    The predicate is a state, an affordance, or `fits` (`subject` does not go in `other`).
    """
    STEP_FAILED = 4
    """`verb` on `subject`, or going to `room`, ended in `failure`, and no recovery helped."""
    NO_EFFECT = 5
    """The steps worked, but `trait` still does not hold of `subject`."""
    INTERNAL = 6
    """The task is malformed, or another part is silent or broken. See `detail`."""
    LONG_SEARCH = 7
    """Like WHERE, but there are places left to look."""
    HELP = 8
    """A person must do `verb` to `subject`, with `other` in the hand. Then give a `favour`.

    For `close_up` they must say whether `trait` holds, and the favour's verb ends with the answer.
    """


@dataclass(frozen=True)
class Trouble:
    kind: TroubleKind
    reference: int | None = None
    subject: Mention | None = None
    other: Mention | None = None
    trait: Trait | None = None
    candidates: tuple[Mention, ...] = ()
    verb: str = ""
    room: str = ""
    failure: Failure = Failure.NONE
    detail: str = ""
    """A plain sentence, from the body or the planner."""

    @property
    def has_words(self) -> bool:
        """Whether `detail` is in words for a person, and no simulator's one-word code."""
        return " " in self.detail.strip()


class Phase(IntEnum):
    SEARCHING = 0
    """For `subject`: in `room`, or inside `other`."""
    TRAVELLING = 1
    """To `room`."""
    ACTING = 2
    """About to do `verb` to `subject`, with `other` in hand if it matters."""
    RECOVERING = 3
    """From `trouble`, by another try or another way."""
    GOAL_DONE = 4
    GOAL_SKIPPED = 5
    """An `anytime` goal ran into `trouble`, and the others go on."""
    ALREADY_SO = 6
    """The goal held with nothing done. GOAL_DONE follows."""
    STOPPED_SHORT = 7
    """A move ended after only `amount` metres."""
    READ = 8
    """`subject` bears `text`, which is empty if none could be made out."""


@dataclass(frozen=True)
class Progress:
    task: str
    goal: int
    phase: Phase
    verb: str = ""
    subject: Mention | None = None
    other: Mention | None = None
    room: str = ""
    trouble: Trouble | None = None
    plan: tuple[str, ...] = ()
    """The steps left, this one first, as PDDL actions."""
    amount: float = 0.0
    text: str = ""


class Status(IntEnum):
    DONE = 0
    FAILED = 1
    CANCELLED = 2
    NEEDS_INPUT = 3
    """The trouble is WHICH, WHERE, LONG_SEARCH or HELP."""


@dataclass(frozen=True)
class Outcome:
    """Every task ends in exactly one, also when it is pre-empted."""

    task: str
    status: Status
    bindings: Mapping[int, tuple[str, ...]] = field(default_factory=dict)
    finished: frozenset[int] = frozenset()
    trouble: Trouble | None = None


class OrderStatus(StrEnum):
    QUEUED = auto()
    RUNNING = auto()
    NEEDS_INPUT = auto()
    DONE = auto()
    FAILED = auto()
    CANCELLED = auto()

    @property
    def is_under_way(self) -> bool:
        return self in (OrderStatus.QUEUED, OrderStatus.RUNNING)


@dataclass(frozen=True)
class OrderState:
    """How one of the user's orders stands. Its program may take many tasks."""

    id: str
    status: OrderStatus
    program: str = ""
    line: int = 0
    """Of the program, from one: where it is or where it stopped. Zero once it is done."""
    utterances: tuple[str, ...] = ()
    """Those that gave it, answered its questions, stopped it or resumed it."""
    task: str = ""
    """The id of its latest task for the planner."""


def own_order(
    text: str, before: Sequence[OrderState], now: Sequence[OrderState]
) -> OrderState | None:
    """The order that an utterance has borne on since `before`."""
    earlier = {order.id: order.utterances for order in before}
    new = (o for o in reversed(now) if o.utterances.count(text) > earlier.get(o.id, ()).count(text))
    return next(new, None)
