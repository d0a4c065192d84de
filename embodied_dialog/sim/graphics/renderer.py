"""Ray casting of a scene into colour, depth, instance and normal images.

There is no scene-wide acceleration structure to rebuild when something moves. Each model has its
own, and gets only the rays that fall in its window of the image and are not already stopped by
something nearer. Walls are boxes, which NumPy intersects faster than Embree can.
"""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache

import cv2
import numpy as np
from numpy.typing import NDArray

from embodied_dialog.sim.graphics.mesh import Mesh
from embodied_dialog.sim.graphics.models import model
from embodied_dialog.sim.graphics.projection import PixelGrid, box_corners, rotation
from embodied_dialog.sim.graphics.scene import Block, Floats, Frame, PinholeCamera, Prop, Rgb
from embodied_dialog.sim.graphics.shading import darken_creases, shade_faces

FAR = 100.0
"""The depth of a pixel that shows nothing."""

_PROBES_A_SIDE = 20
_AXES = np.eye(3, dtype=np.float32)
_Window = tuple[slice, slice]


@dataclass(frozen=True, eq=False)
class _Placed:
    prop: Prop
    mesh: Mesh
    axes: Floats
    position: Floats
    corners: Floats

    @classmethod
    def of(cls, prop: Prop) -> "_Placed":
        mesh = model(prop.type_name, prop.look)
        axes, position = rotation(prop.yaw), np.array(prop.position, np.float32)
        corners = (mesh.corners * np.float32(prop.scale)) @ axes + position
        return cls(prop, mesh, axes, position, corners)

    def local(self, point: Floats) -> Floats:
        return np.asarray(self.axes @ (point - self.position) / self.prop.scale, np.float32)


class _Canvas:
    """The nearest hit so far along each ray of a view.

    `faces` numbers the faces of everything in `drawn`, in order, from 1; 0 is empty space.
    """

    def __init__(self, view: PixelGrid) -> None:
        self.view = view
        self.rays = view.rays()
        # A ray parallel to a wall would otherwise divide by zero.
        self.rays[self.rays == 0] = 1e-12
        self._inverse = 1 / self.rays
        self.depth = np.full(self.rays.shape[1:], FAR, np.float32)
        self.faces = np.zeros(self.depth.shape, np.int32)
        self.drawn: list[Block | _Placed] = []
        self._next_face = 1

    def in_view(self, corners: Floats) -> Iterator[tuple[int, _Window, float]]:
        """Boxes that may show, nearest first so that hidden ones are skipped unseen."""
        windows, nearest = self.view.windows(corners)
        showing = np.flatnonzero((windows[:, 0] < windows[:, 1]) & (windows[:, 2] < windows[:, 3]))
        for index in showing[np.argsort(nearest[showing], kind="stable")].tolist():
            top, bottom, left, right = windows[index].tolist()
            window = slice(top, bottom), slice(left, right)
            if self.depth[window].max() > nearest[index]:
                yield index, window, float(nearest[index])

    def draw_block(self, block: Block, window: _Window) -> None:
        enter, leave = [], []
        for axis, origin in enumerate(self.view.origin.tolist()):
            inverse = self._inverse[axis][window]
            low, high = inverse * (block.low[axis] - origin), inverse * (block.high[axis] - origin)
            enter.append(np.minimum(low, high))
            leave.append(np.maximum(low, high))
        entry = np.maximum(np.maximum(enter[0], enter[1]), enter[2])
        end = np.minimum(np.minimum(leave[0], leave[1]), leave[2])
        # The margin keeps rounding from speckling faces that two blocks share.
        hit = (entry <= end) & (entry > 0) & (entry < self.depth[window] - 1e-5)
        if hit.any():
            np.copyto(self.depth[window], entry, where=hit)
            for axis in range(3):
                crossed = hit & (enter[axis] == entry)
                np.copyto(self.faces[window], self._next_face + axis, where=crossed)
            self.drawn.append(block)
            self._next_face += 3

    def draw_prop(self, placed: _Placed, window: _Window, nearest: float) -> None:
        depth = self.depth[window]
        open_rays = depth > nearest
        directions = np.array([axis[window][open_rays] for axis in self.rays])
        faces, distances = placed.mesh.cast(
            placed.local(self.view.origin),
            directions.T @ (placed.axes.T / np.float32(placed.prop.scale)),
        )
        nearer = (faces >= 0) & (distances < depth[open_rays])
        if nearer.any():
            hit = np.zeros_like(open_rays)
            hit[open_rays] = nearer
            depth[hit] = distances[nearer]
            self.faces[window][hit] = faces[nearer] + self._next_face
            self.drawn.append(placed)
            self._next_face += len(placed.mesh.triangles)

    def instances(self) -> NDArray[np.int32]:
        ids = [d.instance if isinstance(d, Block) else d.prop.instance for d in self.drawn]
        counts = [3 if isinstance(d, Block) else len(d.mesh.triangles) for d in self.drawn]
        return np.repeat(np.array([0, *ids], np.int32), [1, *counts]).take(self.faces)


class Renderer:
    """Draws the scene that it was last given. The same scene and camera give the same frame."""

    def __init__(self) -> None:
        self._blocks: tuple[Block, ...] = ()
        self._block_corners = _stacked([])
        self._placed: list[_Placed] = []
        self._prop_corners = _stacked([])

    def set_scene(self, blocks: Iterable[Block], props: Iterable[Prop]) -> None:
        """Replace the scene. Only what differs from the last one costs anything."""
        blocks = tuple(blocks)
        if blocks != self._blocks:
            self._blocks = blocks
            self._block_corners = _stacked([box_corners(b.low, b.high) for b in blocks])
        # Keyed by number, because hashing a prop costs more than all the rest.
        known = {placed.prop.instance: placed for placed in self._placed}
        placed = [
            old
            if (old := known.get(prop.instance)) and (old.prop is prop or old.prop == prop)
            else _Placed.of(prop)
            for prop in props
        ]
        if placed != self._placed:
            self._placed = placed
            self._prop_corners = _stacked([p.corners for p in placed])

    def render(self, camera: PinholeCamera, dim: bool = False) -> Frame:
        """What the camera sees. `dim` turns the room's lights off; screens and lamps stay lit."""
        canvas = self._draw(PixelGrid(camera))
        rows = [np.zeros((1, 8), np.uint8)]
        rows += [_shade(drawn, canvas.view, dim) for drawn in canvas.drawn]
        colour, normals = (
            _as_rgb(words.take(canvas.faces)) for words in np.concatenate(rows).view(np.uint32).T
        )
        colour = darken_creases(colour, canvas.depth)
        return Frame(colour, canvas.depth, canvas.instances(), normals)

    def visible_pixels(self, camera: PinholeCamera, instance: int) -> int:
        """About how many pixels a prop would fill, from a few hundred rays; 0 if absent."""
        corners = [p.corners for p in self._placed if p.prop.instance == instance]
        if not corners:
            return 0
        top, bottom, left, right = PixelGrid(camera).windows(corners[0][None])[0][0].tolist()
        if top >= bottom or left >= right:
            return 0
        rows, columns = _probes(top, bottom), _probes(left, right)
        seen = self._draw(PixelGrid(camera, rows, columns)).instances() == instance
        area: int = (bottom - top) * (right - left)
        return math.ceil(float(seen.mean()) * area)

    def _draw(self, view: PixelGrid) -> _Canvas:
        canvas = _Canvas(view)
        for index, window, _ in canvas.in_view(self._block_corners):
            canvas.draw_block(self._blocks[index], window)
        for index, window, nearest in canvas.in_view(self._prop_corners):
            canvas.draw_prop(self._placed[index], window, nearest)
        return canvas


def _shade(drawn: Block | _Placed, view: PixelGrid, dim: bool) -> NDArray[np.uint8]:
    if isinstance(drawn, Block):
        return _shade_block(drawn.rgb, tuple((view.origin < drawn.low).tolist()), dim)
    mesh = drawn.mesh
    facing = np.sign(mesh.normals @ drawn.local(view.origin) - mesh.offsets)
    to_camera = view.origin - (drawn.corners[0] + drawn.corners[-1]) / 2
    to_camera /= max(math.hypot(*to_camera.tolist()), 1e-6)
    normals = (mesh.normals * facing[:, None]) @ drawn.axes
    return shade_faces(mesh.colours, mesh.glows, normals, to_camera, dim)


@lru_cache(maxsize=1024)
def _shade_block(rgb: Rgb, from_below: tuple[bool, ...], dim: bool) -> NDArray[np.uint8]:
    normals = _AXES * np.where(from_below, -1, 1).astype(np.float32)
    colours = np.array([rgb] * 3, np.float32)
    # Every wall gets half of the headlight, so that its shade does not change as one walks.
    return shade_faces(colours, np.zeros(3, bool), normals, normals.sum(axis=0) / 2, dim)


def _as_rgb(words: NDArray[np.uint32]) -> NDArray[np.uint8]:
    padded = words.view(np.uint8).reshape(*words.shape, 4)
    return np.asarray(cv2.cvtColor(padded, cv2.COLOR_RGBA2RGB), np.uint8)


def _stacked(corners: list[Floats]) -> Floats:
    return np.array(corners, np.float32).reshape(-1, 8, 3)


def _probes(start: int, stop: int) -> range:
    step = math.ceil((stop - start) / _PROBES_A_SIDE)
    return range(start + (stop - start - 1) % step // 2, stop, step)
