"""Simulates the people in a scene: they hear the robot, answer it, lead it and follow it."""

import math
from collections.abc import Callable, Sequence

from embodied_dialog.sim.robot.mover import Mover
from embodied_dialog.sim.robot.people import Person, cue
from embodied_dialog.sim.robot.plan import FloorPlan, Spot
from embodied_dialog.sim.robot.scene import Profile, Where

_EARSHOT, _FACING = 2.6, math.radians(35)
"""Metres and radians within which a person takes the robot's words to be meant for them."""
_BEHIND = 1.2
"""Metres that somebody who is guided keeps from the robot."""
_PATIENCE = 8.0
"""Seconds for which they stand by it before they take it that they have arrived."""

Locate = Callable[[Where, Sequence[Spot]], Spot]
"""Where somebody stands who is at a room or a place, given where the others stand."""


class Crowd:
    def __init__(
        self,
        profiles: Sequence[Profile],
        speed: float,
        robot: Mover,
        plan: FloorPlan,
        locate: Locate,
    ) -> None:
        self._robot, self._plan, self._locate = robot, plan, locate
        self._rested = 0.0
        self.people: list[Person] = []
        for number, profile in enumerate(profiles):
            for later in filter(None, (profile.goes_to, profile.moves_to)):
                self._spot(later)  # A mistake shows now, and not when they set off.
            spot = self._spot(profile.at)
            self.people.append(Person(spot, 0.0, speed, profile=profile, number=number))

    def send(self, person: Person, goal: Spot) -> bool:
        """False when there is no way. They then stand still."""
        person.walk(self._plan.path(person.spot, goal) or [])
        return person.moving

    def addressee(self) -> Person | None:
        """Whoever has come along with the robot, or else the one that it faces most squarely."""
        near = {
            p: p.off_the_heading_of(self._robot) for p in self.people if self._gap(p) <= _EARSHOT
        }
        meant = [p for p in near if p.guided] or [p for p in near if near[p] <= _FACING]
        return min(meant, key=near.__getitem__, default=None)

    def hear(self, person: Person, text: str) -> str:
        """Returns their reply, if any."""
        reply = person.reply_to(text)
        person.met |= not reply
        if cue("come_along", text):
            person.guided, self._rested = True, 0.0
        elif cue("lead_on", text) and person.profile.goes_to and not person.leading:
            person.leading = self.send(person, self._spot(person.profile.goes_to))
        return reply

    def advance(self, seconds: float) -> None:
        for person in self.people:
            profile, gap = person.profile, self._gap(person)
            if person.guided:
                self._trail(person, seconds)
            elif profile.moves_to and person.met and gap > _EARSHOT:
                person.spot = self._spot(profile.moves_to)
                person.profile = profile.model_copy(update={"moves_to": ""})
            person.advance(seconds)

    def _trail(self, person: Person, seconds: float) -> None:
        near = self._gap(person) <= _BEHIND + person.speed * seconds
        self._rested = self._rested + seconds if near and not self._robot.moving else 0.0
        person.guided = self._rested < _PATIENCE
        if near:
            person.path = []
        elif not person.path or math.dist(person.path[-1], self._robot.spot) > 3 * _BEHIND:
            self.send(person, self._robot.spot)

    def _gap(self, person: Person) -> float:
        return math.dist(person.spot, self._robot.spot)

    def _spot(self, where: Where) -> Spot:
        return self._locate(where, [person.spot for person in self.people])
