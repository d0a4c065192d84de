"""The mesh of each type in each state, and where its slots are."""

import math
from functools import cache

import numpy as np

from embodied_dialog.sim.catalog import catalog
from embodied_dialog.sim.graphics.mesh import Mesh
from embodied_dialog.sim.graphics.projection import box_corners
from embodied_dialog.sim.graphics.scene import Look, Vector

_QUADS = [(0, 1, 3, 2), (4, 5, 7, 6), (0, 1, 5, 4), (2, 3, 7, 6), (0, 2, 6, 4), (1, 3, 7, 5)]


@cache
def model(type_name: str, look: Look) -> Mesh:
    w, h, d = catalog()[type_name].size
    if look.open and type_name == "Door_01":
        h = 0.01
    corners = box_corners((-w / 2, 0, -d / 2), (w / 2, h, d / 2))
    faces = [face for a, b, c, e in _QUADS for face in ((a, b, c), (a, c, e))]
    return Mesh(corners[np.array(faces)], np.full((12, 3), 180, np.float32), np.zeros(12, bool))


def rest_pose(type_name: str, slot_index: int) -> tuple[Vector, float]:
    kind = catalog()[type_name]
    w, h, d = kind.size
    room_w, _, room_d = slot_room(type_name, slot_index)
    row, column = divmod(slot_index, round(w / room_w))
    return (-w / 2 + (column + 0.5) * room_w, h, d / 2 - (row + 0.5) * room_d), 0.0


def slot_room(type_name: str, slot_index: int) -> Vector:
    kind = catalog()[type_name]
    rows = 2 if len(kind.slots) > 3 else 1
    return kind.size[0] / math.ceil(len(kind.slots) / rows), 1.0, kind.size[2] / rows
