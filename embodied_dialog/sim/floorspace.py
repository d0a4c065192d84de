"""Finds room for furniture, keeping doorways and the front of every piece clear."""

from dataclasses import replace
from random import Random

import cv2
import numpy as np
from numpy.typing import NDArray

from embodied_dialog.sim.building import CEILING, Area, Building
from embodied_dialog.sim.catalog import catalog
from embodied_dialog.sim.furniture import Piece
from embodied_dialog.sim.geometry import Floats, UnityBox, UnityPose, heading, overlapping, tabulate

_STEP = 0.125
_GAP = 0.08
_STANDING_ROOM = 1.6
_AISLE = 1.2
_DOORWAY_DEPTH = 1.7
_FROM_DOORWAYS = 0.6
_CELL = 0.1
_HALF_PASSAGE = 0.36
_HEADROOM = 0.6
"""Left above a surface, for what may be put on it."""


class FloorSpace:
    """The free floor of one area. A mirrored building gets exactly the mirrored furniture."""

    def __init__(self, building: Building, area: Area) -> None:
        self._flip = building.mirrored
        self._inside = self._plain(area.inside)
        self._random = Random(f"{building.name.partition('_')[0]} {area.room}")
        self._start = self._random.random()
        self._doorways = [self._plain(o.box(2 * _DOORWAY_DEPTH, 0.3)) for o in building.openings]
        self._bodies: list[UnityBox] = []
        self._fronts: list[UnityBox] = []
        floor = self._inside.grown(-_HALF_PASSAGE)
        self._xs = np.arange(floor.x0, floor.x1, _CELL)
        self._zs = np.arange(floor.z0, floor.z1, _CELL)
        self._free = np.ones((len(self._xs), len(self._zs)), np.uint8)
        sides = (o.pose.compose((0, 0, way * 1.3)) for o in building.openings for way in (1, -1))
        entries = (p.mirrored() if self._flip else p for p in sides if area.inside.covers(p.x, p.z))
        self._must_connect = [self._cell(pose) for pose in entries]

    def claim(self, piece: Piece, near: tuple[float, float] | None = None) -> UnityPose | None:
        """Where the piece goes, or None when the area is full."""
        if near and self._flip:
            near = -near[0], near[1]
        if catalog()[piece.type].mount == "ceiling":
            pose: UnityPose | None = UnityPose(
                self._inside.centre[0], piece.base, self._inside.centre[1]
            )
        elif piece.island:
            pose = self._island(piece, near)
        else:
            pose = self._against_wall(piece, near)
            if pose is None and not piece.hangs and not piece.passive:
                pose = self._island(piece, near)
        return pose.mirrored() if pose and self._flip else pose

    def _plain(self, box: UnityBox) -> UnityBox:
        return box.mirrored() if self._flip else box

    def _against_wall(self, piece: Piece, near: tuple[float, float] | None) -> UnityPose | None:
        width, height, depth = piece.size
        picture = piece.hangs and piece.passive
        low, high = (piece.base, piece.base + height) if picture else (0.0, CEILING)
        if not piece.hangs:
            high = height + _HEADROOM
        clear = 1.0 if piece.passive else _STANDING_ROOM
        spots = self._wall_spots(width, depth)
        bodies = _boxes(spots, width + 2 * _GAP, depth, 0, low, high)
        fronts = _boxes(spots, max(width, 0.7), clear, (depth + clear) / 2, low, high)
        taken = self._bodies + self._doorways + ([] if picture else self._fronts)
        fits = ~overlapping(bodies, tabulate(taken)) & ~overlapping(fronts, tabulate(self._bodies))
        if piece.hangs and not picture:
            # An open door would hide it.
            wide = _boxes(spots, width + 2 * _FROM_DOORWAYS, depth + 1, 0.5, low, high)
            fits &= ~overlapping(wide, tabulate(self._doorways))
        # Furniture packs from one point, which leaves the free wall in one piece for a mission's.
        start = self._random.random() if piece.passive else self._start
        order = (np.arange(len(spots)) / max(len(spots), 1) - start) % 1
        if near:
            order = np.hypot(spots[:, 0] - near[0], spots[:, 1] - near[1]).round(6)
        return self._take(piece, spots, np.where(fits, order, np.inf), bodies, fronts)

    def _wall_spots(self, width: float, depth: float) -> Floats:
        """Rows of x, z and yaw, once round the room."""
        room, side = self._inside, width / 2 + _GAP
        xs = np.arange(room.x0 + side, room.x1 - side, _STEP)
        zs = np.arange(room.z0 + side, room.z1 - side, _STEP)
        runs = (
            (xs, room.z0 + depth / 2, 0),
            (room.x1 - depth / 2, zs, 270),
            (xs[::-1], room.z1 - depth / 2, 180),
            (room.x0 + depth / 2, zs[::-1], 90),
        )
        return np.concatenate([np.column_stack(np.broadcast_arrays(*run)) for run in runs])

    def _island(self, piece: Piece, near: tuple[float, float] | None) -> UnityPose | None:
        width, height, depth = piece.size
        middle = self._inside.grown(-_AISLE - min(width, depth) / 2)
        grid = np.meshgrid(
            np.arange(middle.x0, middle.x1, 2 * _STEP),
            np.arange(middle.z0, middle.z1, 2 * _STEP),
            np.array([0.0, 90.0, 180.0, 270.0]),
        )
        spots = np.column_stack([axis.ravel() for axis in grid])
        bodies = _boxes(spots, width, depth, 0, 0, height + _HEADROOM)
        ahead = (_STANDING_ROOM - _AISLE) / 2
        aisles = _boxes(spots, width + 2 * _AISLE, depth + 2 * (_AISLE + ahead), ahead, 0, 1)
        room = self._inside
        fits = (aisles[:, :2] >= (room.x0, room.z0)).all(1)
        fits &= (aisles[:, 2:4] <= (room.x1, room.z1)).all(1)
        fits &= ~overlapping(bodies, tabulate(self._doorways + self._fronts))
        fits &= ~overlapping(aisles, tabulate(self._bodies))
        x, z = near or room.centre
        order = np.hypot(spots[:, 0] - x, spots[:, 1] - z).round(6)
        return self._take(piece, spots, np.where(fits, order, np.inf), bodies, aisles)

    def _take(
        self, piece: Piece, spots: Floats, order: Floats, bodies: Floats, fronts: Floats
    ) -> UnityPose | None:
        """The first spot in order that leaves a way between all doorways and fronts."""
        for index in order.argsort(kind="stable")[: np.isfinite(order).sum()].tolist():
            x, z, yaw = spots[index].tolist()
            pose, body = UnityPose(x, piece.base, z, yaw), UnityBox(*bodies[index].tolist())
            if not (piece.hangs and piece.passive):
                free = self._without(body)
                cells = [
                    *self._must_connect,
                    self._cell(pose.compose((0, 0, piece.size[2] / 2 + 0.6))),
                ]
                regions = cv2.connectedComponents(free, connectivity=4)[1]
                if len({regions[cell] for cell in cells}) > 1 or not regions[cells[0]]:
                    continue
                self._free, self._must_connect = free, cells
            self._bodies.append(body)
            self._fronts.append(replace(UnityBox(*fronts[index].tolist()), y0=0.0))
            return pose
        return None

    def _without(self, body: UnityBox) -> NDArray[np.uint8]:
        wide, free = body.grown(_HALF_PASSAGE), self._free.copy()
        rows = np.searchsorted(self._xs, (wide.x0, wide.x1)).tolist()
        columns = np.searchsorted(self._zs, (wide.z0, wide.z1)).tolist()
        free[slice(*rows), slice(*columns)] = 0
        return free

    def _cell(self, pose: UnityPose) -> tuple[int, int]:
        return int(abs(self._xs - pose.x).argmin()), int(abs(self._zs - pose.z).argmin())


def _boxes(
    spots: Floats, width: float, depth: float, ahead: float, low: float, high: float
) -> Floats:
    """The box of that size at each spot, moved `ahead` of it."""
    facing = np.array([heading(yaw) for yaw in (0, 90, 180, 270)])[(spots[:, 2] // 90).astype(int)]
    centres = spots[:, :2] + ahead * facing
    halves = np.where(facing[:, :1] == 0, (width, depth), (depth, width)) / 2
    return np.column_stack(
        [centres - halves, centres + halves, np.tile((low, high), (len(spots), 1))]
    )
