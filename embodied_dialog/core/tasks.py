"""Tasks: ordered goals over a flat table of references, which only the planner binds."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import IntEnum

from embodied_dialog.core.geometry import Pose
from embodied_dialog.core.traits import Trait

SPEAKER = "speaker"
"""Whoever gave the order, as a program names them and as a body's methods are told of them."""
HOLE = "?"
"""The category of a reference that a command left out, and that the speaker must be asked for."""


class Quantifier(IntEnum):
    THE = 0
    """One in particular: the planner asks when several differ."""
    ANY = 1
    COUNT = 2
    ALL = 3

    @property
    def is_plural(self) -> bool:
        return self in (Quantifier.COUNT, Quantifier.ALL)


class RelationKind(IntEnum):
    IN = 0
    """On or in the other."""
    NEAR = 1
    OTHER = 2
    """Not the same object as the other: "another mug"."""
    ORIGIN = 3
    """Where the other was picked up from: "put it back"."""


class Side(IntEnum):
    """Where a thing is from another, as the robot sees them."""

    ANY = 0
    LEFT = 1
    RIGHT = 2
    FRONT = 3
    BEHIND = 4
    ABOVE = 5
    BELOW = 6
    AROUND = 7
    """It holds the other: "the desk with the lamp"."""


class SortOrder(IntEnum):
    """What comes first when look-alikes are counted off."""

    NONE = 0
    LEFTMOST = 1
    RIGHTMOST = 2
    NEAREST = 3
    FARTHEST = 4
    HIGHEST = 5
    LOWEST = 6
    MIDDLE = 7
    LARGEST = 8
    SMALLEST = 9


@dataclass(frozen=True)
class Relation:
    kind: RelationKind
    other: int
    """An index into the same table of references."""
    side: Side = Side.ANY
    """Narrows `NEAR`."""


@dataclass(frozen=True)
class Reference:
    """What selects an object. What is wanted of it goes in a goal's conditions.

    Goals that use the same reference are about the same object.
    """

    category: str = ""
    """Empty for anything."""
    traits: tuple[Trait, ...] = ()
    room: str = ""
    relations: tuple[Relation, ...] = ()
    quantifier: Quantifier = Quantifier.THE
    count: int = 1
    made: bool = False
    """Only something that an action makes will do."""
    pronoun: bool = False
    """Like "it" or "the red one": left for the dialog to resolve, and never part of a task."""
    side: Side = Side.ANY
    """Of the robot: "the first desk on the left"."""
    order: SortOrder = SortOrder.NONE
    rank: int = 1
    """Its place in `order`, from one."""
    likely: str = ""
    """What such words most often mean: a kind of `category` to prefer, or a look-alike to try."""
    usual_room: str = ""
    usual_holder: str = ""
    """A category. Like `usual_room`, it says where to look first and selects nothing."""


@dataclass(frozen=True)
class Condition:
    """A trait wanted of the `subject` reference."""

    subject: int
    trait: Trait
    other: int | None = None
    """The reference that gives the trait its value: the receptacle, for `in`."""
    option: int = 0
    """Conditions of one option must hold together. Any one option meets the goal."""


@dataclass(frozen=True)
class Goal:
    """Conditions to bring about, or else a verb (a body's or a macro) to do once.

    With both, the verb is the action that the user named, tried when there is no plan.
    """

    conditions: tuple[Condition, ...] = ()
    instrument: int | None = None
    verb: str = ""
    target: int | None = None
    room: str = ""
    """The room or the place where `go_to` goes, or the room where `follow` ends."""
    amount: float = 0.0
    """Metres or radians."""
    anytime: bool = False
    """A mission's subgoal: it counts when met in passing, and its failure stops no other."""


@dataclass(frozen=True)
class Favour:
    """A step that a person does for the robot."""

    verb: str
    target: str = ""
    """A belief's id."""


@dataclass(frozen=True)
class Task:
    id: str
    references: tuple[Reference, ...]
    goals: tuple[Goal, ...]
    bindings: Mapping[int, tuple[str, ...]] = field(default_factory=dict)
    """The beliefs that references stand for, from an earlier outcome or from an answer."""
    finished: frozenset[int] = frozenset()
    """The indices of the goals that need no more work."""
    attended: bool = False
    """Somebody will answer, so the planner asks rather than guesses or searches for long."""
    delegated: frozenset[int] = frozenset()
    """The references for which the user has left the choice to the robot."""
    search_on: frozenset[int] = frozenset()
    """The references to keep looking for, without asking again."""
    point: bool = False
    """Look-alikes are to be pointed at, even if words would tell them apart."""
    origin: Pose | None = None
    """Where the robot stood when it was asked, which is where `go_back` goes."""
    favour: Favour | None = None
    """It has just been done."""


def used_by(goal: Goal) -> list[int]:
    """The references of a goal. What it is about comes first."""
    indices = (
        *(condition.subject for condition in goal.conditions),
        goal.target,
        *(condition.other for condition in goal.conditions),
        goal.instrument,
    )
    return list(dict.fromkeys(index for index in indices if index is not None))


def with_landmarks(indices: Iterable[int], references: Sequence[Reference]) -> list[int]:
    """Those references, and those that they are related to."""
    needed = list(dict.fromkeys(indices))
    for index in needed:
        needed += [r.other for r in references[index].relations if r.other not in needed]
    return needed


def needed_by(goal: Goal, references: Sequence[Reference]) -> list[int]:
    return with_landmarks(used_by(goal), references)


def carried_over(source: Sequence[Reference], index: int, table: list[Reference]) -> Reference:
    """`source[index]` as it reads in `table`, which gains whatever it is related to."""
    relations = []
    for relation in source[index].relations:
        table.append(carried_over(source, relation.other, table))
        relations.append(replace(relation, other=len(table) - 1))
    return replace(source[index], relations=tuple(relations))
