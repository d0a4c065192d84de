"""Routes for a person to walk through the stand-in's building, with the robot following."""

import random
from collections.abc import Mapping

Spot = tuple[float, float]
ROOMS = 3
CAUGHT_UP = 2.5
"""Metres from the person within which the robot has followed them to the end."""
_CORRIDOR = "Hallway"


def walk(
    rooms: Mapping[str, Mapping[str, Mapping[str, float]]], start: str, number: int
) -> dict[str, Spot]:
    """A viewpoint in each of three other rooms. Leaving a room takes them back past the robot."""
    draw = random.Random(number)
    names = draw.sample(sorted(rooms.keys() - {start, _CORRIDOR}), ROOMS)
    spots = (draw.choice(list(rooms[name].values())) for name in names)
    return {name: (spot["x"], spot["y"]) for name, spot in zip(names, spots, strict=True)}
