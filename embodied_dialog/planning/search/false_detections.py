"""Remembers the detections that proved false from close by, and hides them.

From the same spot the detector makes the same mistake, so forgetting the object is not enough.
"""

from dataclasses import replace

from embodied_dialog.core.beliefs import ONE_LOOK, Belief, World

_SAME_PLACE = 0.15
"""Metres."""
_TRUSTED = ONE_LOOK - 0.01
"""The confidence from which it gets a second chance: a detector also misses things close by."""
_CLEARER = 3
"""How many times larger it must show, to be believed after all."""


def same_spot(one: Belief, other: Belief) -> bool:
    """The map may have given one object a new id."""
    near = one.box and other.box and one.box.gap(other.box) < _SAME_PLACE
    return one.id == other.id or bool(near and one.category == other.category)


class FalseDetections:
    """For one task: a thing that was really taken away may be back by the next."""

    def __init__(self) -> None:
        self._suspects: list[Belief] = []
        self._known: list[Belief] = []
        self._latest: tuple[World, World] | None = None

    def missed(self, belief: Belief) -> None:
        """`belief` is as it was before the robot went up to it."""
        if belief.confidence < _TRUSTED or any(same_spot(belief, b) for b in self._suspects):
            self.add(belief)
        self._suspects.append(belief)

    def add(self, belief: Belief) -> None:
        self._known.append(belief)
        self._latest = None

    def __contains__(self, belief: Belief) -> bool:
        return any(
            same_spot(belief, known) and belief.pixels <= _CLEARER * known.pixels
            for known in self._known
        )

    def removed_from(self, world: World) -> World:
        if not self._known:
            return world
        if not (self._latest and self._latest[0] is world):
            beliefs, lost = (
                tuple(belief for belief in group if belief not in self)
                for group in (world.beliefs, world.lost)
            )
            self._latest = world, replace(world, beliefs=beliefs, lost=lost)
        return self._latest[1]
