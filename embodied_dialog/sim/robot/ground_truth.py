"""The ground truth of the stand-in robot's scene and actions, for benchmarks to score."""

import math
from typing import Any

from embodied_dialog.sim.robot.plan import Spot
from embodied_dialog.sim.robot.robot import StandInRobot

_AT_A_PLACE = 2.5
"""Metres from where the robot stands to face it."""


def ground_truth(robot: StandInRobot) -> dict[str, Any]:
    """Made of JSON's types. Each whereabouts lists a room, and then the places that are near."""
    places = robot.premises.layout.places if robot.premises else {}

    def whereabouts(spot: Spot) -> list[str]:
        room = robot.room_at(spot)
        own = {name: stand[:2] for name, (inside, stand) in places.items() if inside == room}
        return [room, *(name for name in own if math.dist(own[name], spot) <= _AT_A_PLACE)]

    return {
        "scene": robot.scenes,
        "deeds": robot.deeds,
        "robot": whereabouts(robot.base.spot),
        "people": {
            person.id: {
                "at": whereabouts(person.spot),
                "gap": round(math.dist(person.spot, robot.base.spot), 2),
                "walking": person.moving,
            }
            for person in robot.people
        },
    }
