"""What the scripts of one task share: the way to the other parts, and what has been learnt."""

from dataclasses import dataclass, field

from embodied_dialog.core.beliefs import Belief, Statement, World
from embodied_dialog.core.bodies import Failure, Place
from embodied_dialog.core.domain import OPENABLE, Domain
from embodied_dialog.core.reports import Mention, Phase, Progress, Trouble, TroubleKind
from embodied_dialog.core.tasks import Task
from embodied_dialog.core.traits import OPEN
from embodied_dialog.planning.actions import Move
from embodied_dialog.planning.link import Link
from embodied_dialog.planning.mentions import mention
from embodied_dialog.planning.rules import Rules


@dataclass
class Job:
    domain: Domain
    rules: Rules
    link: Link
    task: Task
    loose: list[Statement]
    """How to leave what the robot has opened or switched for its own ends. It outlasts the task."""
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
    """The rooms that have been looked around, from a place or from anywhere else."""
    thorough: bool = False
    """Whether to look even where there is little hope."""

    @property
    def world(self) -> World:
        return self.link.world

    def place(self, name: str) -> Place | None:
        return next((place for place in self.link.info.places if place.id == name), None)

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
    ) -> None:
        if not self.link.cancelled:
            self.link.outbox.append(
                Progress(self.task.id, self.goal, phase, verb, subject, other, room, trouble, plan)
            )
