"""What the stand-in's objects look like, and the camera that sees them."""

from embodied_dialog.sim.graphics.models import rest_pose, slot_room
from embodied_dialog.sim.graphics.renderer import Renderer
from embodied_dialog.sim.graphics.scene import Block, Figure, Frame, Look, PinholeCamera, Prop

__all__ = [
    "Block",
    "Figure",
    "Frame",
    "Look",
    "PinholeCamera",
    "Prop",
    "Renderer",
    "rest_pose",
    "slot_room",
]
