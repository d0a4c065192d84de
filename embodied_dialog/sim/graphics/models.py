"""The mesh of each type in each state, and where its slots are."""

from dataclasses import dataclass
from functools import cache, lru_cache

import numpy as np

from embodied_dialog.sim.catalog import catalog
from embodied_dialog.sim.graphics.figures import draw_figure
from embodied_dialog.sim.graphics.marks import mark
from embodied_dialog.sim.graphics.mesh import Mesh
from embodied_dialog.sim.graphics.scene import Figure, Floats, Look, Vector
from embodied_dialog.sim.graphics.shapes import shape_of
from embodied_dialog.sim.graphics.sketch import Sketch, Spot

# Sketches have x to the right of someone facing the front, which in Unity is the object's -x.
_TO_UNITY = np.array([-1, 1, 1], np.float32)


@dataclass(frozen=True)
class _Fit:
    """What brings a type's plain sketch to its size. Every look shares it, so doors stick out."""

    base: Floats
    stretch: Floats
    spots: tuple[Spot, ...]


@lru_cache(maxsize=2048)
def model(type_name: str, look: Look | Figure) -> Mesh:
    if isinstance(look, Figure):
        return Mesh(draw_figure(look).parts)
    fit = _fit(type_name)
    sketch = _draw(type_name, look)
    sketch.parts = [((part - fit.base) * fit.stretch, paint) for part, paint in sketch.parts]
    mark(sketch)
    return Mesh([(part * _TO_UNITY, paint) for part, paint in sketch.parts])


def rest_pose(type_name: str, slot_index: int) -> Vector:
    """Where the base of a slot's item rests, in the receptacle's own frame."""
    fit = _fit(type_name)
    position = _spot(type_name, slot_index).position
    return _vector((np.array(position, np.float32) - fit.base) * fit.stretch * _TO_UNITY)


def slot_room(type_name: str, slot_index: int) -> Vector:
    """The free width, height and depth at a slot, centred on its rest pose and rising from it."""
    return _vector(
        np.array(_spot(type_name, slot_index).room, np.float32) * _fit(type_name).stretch
    )


def _spot(type_name: str, slot_index: int) -> Spot:
    spots = _fit(type_name).spots
    if not 0 <= slot_index < len(spots):
        raise IndexError(f"{type_name} has {len(spots)} slots, so there is no slot {slot_index}")
    return spots[slot_index]


@cache
def _fit(type_name: str) -> _Fit:
    sketch = _draw(type_name, Look())
    points = np.concatenate([part for part, _ in sketch.parts]).reshape(-1, 3)
    low, high = points.min(axis=0), points.max(axis=0)
    base = (low + high) / 2
    base[1] = low[1]
    # Shapes are shared with scenery that looks the same but holds nothing.
    spots = tuple(sketch.spots) if sketch.kind.slots else ()
    return _Fit(base, np.array(sketch.kind.size, np.float32) / (high - low), spots)


def _draw(type_name: str, look: Look) -> Sketch:
    sketch = Sketch(catalog()[type_name], look)
    shape_of(type_name)(sketch)
    return sketch


def _vector(values: Floats) -> Vector:
    x, y, z = (round(value, 4) for value in values.tolist())
    return x, y, z
