"""Coloured triangles that rays can be cast against."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np
from embreex.mesh_construction import TriangleMesh
from embreex.rtcore import EmbreeDevice
from embreex.rtcore_scene import EmbreeScene
from numpy.typing import NDArray

from embodied_dialog.sim.graphics.palette import Paint
from embodied_dialog.sim.graphics.projection import box_corners
from embodied_dialog.sim.graphics.scene import Floats

# A device owns a thread pool, so all meshes share one.
_DEVICE = EmbreeDevice()


class Mesh:
    """Painted parts, each an array of triangles shaped (n, 3, 3). Both of their sides show."""

    def __init__(self, parts: Sequence[tuple[Floats, Paint]]) -> None:
        triangles = np.concatenate([part for part, _ in parts])
        counts = [len(part) for part, _ in parts]
        colours = np.array([(p.red, p.green, p.blue) for _, p in parts], np.float32)
        colours = colours.repeat(counts, axis=0)
        glows = np.array([paint.glows for _, paint in parts]).repeat(counts)
        normals = np.cross(triangles[:, 1] - triangles[:, 0], triangles[:, 2] - triangles[:, 0])
        lengths = np.linalg.norm(normals, axis=1)
        solid = lengths > 1e-10
        self.triangles = np.ascontiguousarray(triangles[solid], np.float32)
        self.colours, self.glows = colours[solid], glows[solid]
        self.normals: Floats = (normals[solid] / lengths[solid, None]).astype(np.float32)
        self.offsets: Floats = (self.normals * self.triangles[:, 0]).sum(axis=1)
        self.low: Floats = self.triangles.min(axis=(0, 1))
        self.high: Floats = self.triangles.max(axis=(0, 1))
        self.corners = box_corners(self.low, self.high)

    @cached_property
    def _scene(self) -> EmbreeScene:
        scene = EmbreeScene(_DEVICE, robust=True)
        TriangleMesh(scene, self.triangles)
        return scene

    def cast(self, origin: Floats, directions: Floats) -> tuple[NDArray[np.int32], Floats]:
        """The first face that each ray hits, or -1, and how many direction-lengths away it is."""
        origins = origin[None].repeat(len(directions), axis=0)
        hits = self._scene.run(origins, directions, output=1)
        return hits["primID"], hits["tfar"]
