"""Seeded fault injection, for testing how an agent recovers."""

from dataclasses import dataclass
from random import Random

from embodied_dialog.sim import slots
from embodied_dialog.sim.camera import RobotCamera
from embodied_dialog.sim.conditions import leaves
from embodied_dialog.sim.fitting import leave_on, open_surfaces
from embodied_dialog.sim.mission import Mission
from embodied_dialog.sim.things import SimObject
from embodied_dialog.sim.viewpoints import in_sight
from embodied_dialog.sim.world import SimWorld


@dataclass(frozen=True)
class Faults:
    failure_rate: float = 0.0
    """The share of commands that do nothing and are answered as interrupted."""
    move_object: bool = False
    """Whether one object that the goals need is moved after the robot has seen it."""

    def __post_init__(self) -> None:
        if not 0 <= self.failure_rate <= 1:
            raise ValueError(f"the failure rate must be from 0 to 1, not {self.failure_rate}")


class FaultInjector:
    def __init__(
        self, faults: Faults, mission: Mission, world: SimWorld, camera: RobotCamera, seed: int
    ) -> None:
        self._faults = faults
        self._world = world
        self._camera = camera
        self._random = Random(f"faults {mission.fingerprint} {seed}")
        self._facts = [f for goal in mission.goals for term in goal.terms for f in leaves(term)]
        named = (thing for name in mission.goal_names() for thing in world.matching(name))
        self._needed = [t for t in named if t.can("PICKUPABLE")] if faults.move_object else []
        self._seen: set[int] = set()

    def interrupts(self) -> bool:
        return self._random.random() < self._faults.failure_rate

    def note(self, seen: frozenset[int]) -> None:
        self._seen |= seen

    def move_needed_object(self) -> None:
        """Move a needed object that has been seen, if none has been moved yet."""
        self._needed = [t for t in self._needed if not self._world.in_hand(t)]
        for thing in self._needed:
            if (
                thing.instance in self._seen
                and thing.id in self._world.things
                and self._move(thing)
            ):
                self._needed = []
                return

    def _move(self, thing: SimObject) -> bool:
        """It stays in its room, because a mission's words may tell it from others by the room."""
        holder, slot = thing.holder, thing.slot
        if holder is None or slot is None:
            return False
        before = self._truths()
        for surface in self._shuffled_surfaces(thing):
            if leave_on(thing, [surface], self._random, slots.GOOD_FIT):
                self._world.settle()
                viewpoints = self._world.viewpoints.items()
                poses = [pose for name, pose in viewpoints if name.startswith(thing.room)]
                if self._truths() == before and in_sight(self._camera, thing, poses):
                    return True
                slots.put(thing, holder, slot)
                self._world.settle()
        return False

    def _shuffled_surfaces(self, thing: SimObject) -> list[SimObject]:
        surfaces = [s for s in open_surfaces(self._world, [thing.room]) if s not in thing.holders()]
        self._random.shuffle(surfaces)
        return surfaces

    def _truths(self) -> list[bool]:
        return [fact.holds(self._world) for fact in self._facts]
