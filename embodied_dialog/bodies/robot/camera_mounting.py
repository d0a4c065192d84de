"""Turns a camera's images upright and into an optical frame, however the camera is mounted."""

import math
from dataclasses import replace

import numpy as np

from embodied_dialog.bodies.robot.transforms import compose
from embodied_dialog.core.geometry import Pose
from embodied_dialog.core.observations import Intrinsics, View

OPTICAL = Pose.optical((0.0, 0.0, 0.0), 0.0)
"""The optical frame within a camera's body frame (REP-103)."""
_QUARTER_TURN = Pose.facing((0.0, 0.0, 0.0), math.pi / 2)
_LEVEL = 0.3
"""The sine of the slope below which an axis counts as level."""


def is_body_frame(name: str, pose: Pose) -> bool:
    """Gazebo stamps images with such a frame: x forward and z up.

    Read as optical, it would be a camera that lies on its side and looks up.
    """
    _, y_up, z_up = pose.rotation[2]
    return "optical" not in name.lower() and bool(z_up > _LEVEL and abs(y_up) < _LEVEL)


def upright(view: View) -> View:
    """Turned by quarters until the floor is at the bottom, as detectors are trained to see it."""
    x_up, y_up, _ = view.pose.rotation[2]
    if math.hypot(x_up, y_up) > _LEVEL:  # Looking straight up or down, any way is as good.
        for _ in range(round(math.atan2(x_up, -y_up) / (math.pi / 2)) % 4):
            view = _turned_left(view)
    return view


def _turned_left(view: View) -> View:
    lens, width, oracle = view.intrinsics, view.depth.shape[1], view.oracle
    return View(
        np.rot90(view.colour).copy(),
        np.rot90(view.depth).copy(),
        Intrinsics(lens.fy, lens.fx, lens.cy, width - 1 - lens.cx),
        compose(view.pose, _QUARTER_TURN),
        oracle and replace(oracle, instances=np.rot90(oracle.instances).copy()),
        view.stamp,
        view.scale,
        view.turns + 1,
    )
