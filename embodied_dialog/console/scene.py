"""The data for the page's camera and map panels."""

from collections import deque
from dataclasses import dataclass
from functools import reduce
from typing import Any

import numpy as np
from numpy.typing import NDArray

from embodied_dialog.console import pictures
from embodied_dialog.console.captions import Captions
from embodied_dialog.core.beliefs import Belief, Room, World
from embodied_dialog.core.geometry import Box, Point, floor_distance
from embodied_dialog.core.home.home import Home
from embodied_dialog.core.names import same_name
from embodied_dialog.core.traits import COLOUR, HOLDING
from embodied_dialog.perception.annotation import bounds

Content = dict[str, Any]
"""Of one section of the page, as JSON."""
_KEPT_BYTES = 60_000_000
"""Of frames. The map lags the camera, and a question may be about something seen earlier."""
_TRAIL_STEP, _TRAIL_POINTS = 0.1, 300
_ROOM_GROWS = 3.0
"""Metres. What is farther from its room may have been seen through a door."""


@dataclass(frozen=True, eq=False)
class CameraImages:
    """The colour images of one observation, the front one first."""

    stamp: int
    views: tuple[NDArray[np.uint8], ...]


@dataclass(frozen=True, eq=False)
class FloorGrid:
    cells: NDArray[np.int8]
    corner: Point
    resolution: float


class ScenePanels:
    def __init__(self, captions: Captions) -> None:
        self.world = World()
        self.grid: FloorGrid | None = None
        self._captions = captions
        self._frames: dict[int, tuple[NDArray[np.uint8], ...]] = {}
        self._trail: deque[Point] = deque(maxlen=_TRAIL_POINTS)

    def keep(self, frames: CameraImages) -> None:
        if frames.views:
            self._frames[frames.stamp] = frames.views
        while sum(view.nbytes for views in self._frames.values() for view in views) > _KEPT_BYTES:
            del self._frames[next(iter(self._frames))]

    def see(self, world: World) -> None:
        if world.moment.episode != self.world.moment.episode:
            self._trail.clear()
        self.world, pose = world, world.moment.body.pose
        if pose and not (
            self._trail and floor_distance(self._trail[-1], pose.position) < _TRAIL_STEP
        ):
            self._trail.append(pose.position)

    def camera(self) -> Content:
        """The frame that the map has reached, so that the masks fit it. Or else the latest."""
        stamp = self.world.moment.stamp
        stamp = stamp if stamp in self._frames else next(reversed(self._frames), 0)
        if stamp not in self._frames:
            return {"masks": []}
        front = self._frames[stamp][0]
        seen = [
            (belief, sighting.mask)
            for belief in self.world.beliefs
            if (sighting := belief.sighting) and (sighting.stamp, sighting.view) == (stamp, 0)
            if sighting.mask and sighting.mask.area
        ]
        # The largest first, so that a small thing on it is drawn, and clicked, on top.
        masks = [
            {"id": belief.id, "path": pictures.outline(mask), "box": bounds(mask)}
            for belief, mask in sorted(seen, key=lambda pair: -pair[1].area)
        ]
        height, width = front.shape[:2]
        return {"image": pictures.photo(front), "width": width, "height": height, "masks": masks}

    def portrait(self, name: str) -> str:
        """Empty when the frame in which it was last seen has gone."""
        belief = self.world.by_id.get(name)
        sighting = belief.sighting if belief else None
        views = self._frames.get(sighting.stamp, ()) if sighting else ()
        if not (sighting and sighting.mask and sighting.mask.area and sighting.view < len(views)):
            return ""
        return pictures.portrait(views[sighting.view], sighting.mask)

    def map(self) -> Content:
        world, captions = self.world, self._captions
        pose = world.moment.body.pose
        return {
            "room": world.moment.body.room,
            "rooms": [
                {
                    "id": room.name,
                    "name": captions.room(room.name),
                    "box": _footprint(self._outline(room)),
                    "explored": round(room.explored, 2),
                }
                for room in world.rooms
            ],
            "objects": [self._object(belief) for belief in world.beliefs],
            "robot": pose and [*_rounded(*pose.position[:2]), round(pose.yaw, 3)],
            "trail": [_rounded(*point[:2]) for point in self._trail],
        }

    def pins(self) -> list[Content]:
        """Of the home's poses. The dock has no id, since it has no name to change."""
        home, pins = self._captions.domain.home or Home(), list[Content]()
        for name, spot in home.spots():
            people = [key for key, person in home.people.items() if same_name(person.sits, name)]
            kind, shown = "room" if name in home.rooms else "place", self._captions.room(name)
            pins.append({"id": name, "name": shown, "kind": kind, "people": people} | dict(spot))
        return pins + [
            {"name": "dock", "kind": "dock"} | dict(dock) for dock in [home.dock] if dock
        ]

    def floor(self) -> Content:
        if (grid := self.grid) is None:
            return {}
        height, width = (side * grid.resolution for side in grid.cells.shape)
        return {"image": pictures.floor_plan(grid.cells), "box": [*grid.corner[:2], width, height]}

    def _outline(self, room: Room) -> Box | None:
        """The room's box, grown to include its own furniture where no wall has been seen yet."""
        if (known := room.box) is None:
            return None
        own = (b.box for b in self.world.beliefs if b.box and b.confirmed and b.room == room.name)
        near = (box for box in own if known.floor_gap(box.centre) < _ROOM_GROWS)
        return reduce(Box.union, near, known)

    def _object(self, belief: Belief) -> Content:
        captions, held = self._captions, belief.has(HOLDING)
        boxes = (thing.box for thing in (belief, *self.world.holders(belief)) if thing.box)
        return {
            "id": belief.id,
            "label": captions.label(belief),
            "description": captions.description(belief, self.world),
            "room": belief.room,
            "box": None if held else _footprint(next(boxes, None)),
            "colour": belief.value(COLOUR),
            "portable": captions.is_portable(belief),
            "held": held,
            "confirmed": belief.confirmed,
        }


def _footprint(box: Box | None) -> list[float] | None:
    """West, south, width and depth."""
    return _rounded(*box.low[:2], *box.size[:2]) if box else None


def _rounded(*metres: float) -> list[float]:
    return [round(float(np.nan_to_num(value)), 2) for value in metres]
