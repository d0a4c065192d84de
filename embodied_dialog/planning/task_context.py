"""The state that all stages of one task share: its event I/O, and what it has learnt."""

from collections import Counter
from dataclasses import dataclass, field, replace

from embodied_dialog.core.beliefs import Belief, Statement, World
from embodied_dialog.core.bodies import Failure, Place
from embodied_dialog.core.domain import OPENABLE, Domain
from embodied_dialog.core.task_reports import Mention, Phase, Progress, Trouble, TroubleKind
from embodied_dialog.core.tasks import Reference, RelationKind, Task
from embodied_dialog.core.traits import OPEN, Trait
from embodied_dialog.executive.belief_matching import is_at
from embodied_dialog.planning.event_io import EventIO
from embodied_dialog.planning.mentions import mention
from embodied_dialog.planning.pddl.action_index import ActionIndex
from embodied_dialog.planning.pddl.actions import Move
from embodied_dialog.planning.search.false_detections import FalseDetections
from embodied_dialog.planning.search.location_priors import LocationPriors


@dataclass
class TaskContext:
    domain: Domain
    rules: ActionIndex
    io: EventIO
    task: Task
    loose: list[Statement]
    """How to leave what the robot has opened or switched for its own ends. It outlasts the task."""
    priors: LocationPriors
    goal: int = 0
    """The index of the one being worked on."""
    finished: set[int] = field(default_factory=set)
    banned: dict[Move, Trouble] = field(default_factory=dict)
    shunned: dict[str, Trouble] = field(default_factory=dict)
    """Beliefs that cannot be got at."""
    blocked: set[str] = field(default_factory=set)
    """Places that cannot be got to."""
    stale: dict[str, int] = field(default_factory=dict)
    """For a category of which something went missing, the stamp up to which looks do not count."""
    missed_in: dict[str, str] = field(default_factory=dict)
    """For such a category, the room where it should have been."""
    glanced: set[str] = field(default_factory=set)
    """The rooms that have been looked around from anywhere, and the places gone to for a look."""
    inspected: set[str] = field(default_factory=set)
    """The objects that it has gone up to, only to see what they are."""
    working: set[str] = field(default_factory=set)
    """The devices that obeyed when they were last switched, and so had power."""
    false_detections: FalseDetections = field(default_factory=FalseDetections)
    thorough: bool = False
    """Whether to look even where there is little hope."""
    first_rooms: dict[str, str] = field(default_factory=dict)
    """Where a mission's objects were before the robot carried them off."""
    spent: Counter[int] = field(default_factory=Counter)
    """The steps that the search for each reference has taken."""
    settings: dict[int, tuple[str, frozenset[str]]] = field(default_factory=dict)
    """For each goal, the room that the robot was in as it began, and what was at hand."""
    moves: int = 0
    """How many times it has done something to an object for a goal's sake."""
    began: int = 0
    """No stamp from before the task is as late as this."""
    checked: set[tuple[str, Trait]] = field(default_factory=set)
    """The states that it has found out, each with its object."""

    def continued(self, task: Task) -> "TaskContext":
        """For the same task with a question answered: what was learnt still holds."""
        for old, new in zip(self.task.references, task.references, strict=False):
            if _whereabouts(old) != _whereabouts(new):  # Told where, it looks there once more.
                kinds = self.domain.kinds_of(new.category)
                self.stale |= dict.fromkeys(kinds, self.world.moment.stamp - 1)
        return replace(self, task=task, goal=0, finished=set(), spent=Counter())

    @property
    def world(self) -> World:
        return self.false_detections.removed_from(self.io.world)

    def place(self, name: str) -> Place | None:
        return next((place for place in self.io.info.places if place.id == name), None)

    def is_at(self, belief: Belief, where: str) -> bool:
        return not where or is_at(belief, where, self.io.world, self.io.info.places, self.domain)

    def is_closed(self, belief: Belief) -> bool:
        return self.domain.is_a(belief.category, OPENABLE) and not belief.has(OPEN)

    def mention(self, belief: Belief | str | None) -> Mention | None:
        known = self.world.by_id.get(belief) if isinstance(belief, str) else belief
        return mention(self.domain, self.world, known) if known else None

    def failed(
        self, verb: str, failure: Failure, target: str = "", room: str = "", detail: str = ""
    ) -> Trouble:
        return Trouble(
            TroubleKind.STEP_FAILED,
            subject=self.mention(target),
            other=self.mention(self.world.held),
            verb=verb,
            room=room,
            failure=failure,
            detail=detail,
        )

    def report(
        self,
        phase: Phase,
        *,
        verb: str = "",
        subject: Mention | None = None,
        other: Mention | None = None,
        room: str = "",
        trouble: Trouble | None = None,
        plan: tuple[str, ...] = (),
        amount: float = 0.0,
        text: str = "",
    ) -> None:
        if not self.io.cancelled:
            about = (verb, subject, other, room, trouble, plan, amount, text)
            self.io.outbox.append(Progress(self.task.id, self.goal, phase, *about))


def _whereabouts(reference: Reference) -> object:
    return reference.room, [r for r in reference.relations if r.kind is not RelationKind.OTHER]
