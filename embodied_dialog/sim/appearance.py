"""How a person shows in a scene: their figure, what they sit or lie on, and their true label."""

from dataclasses import dataclass

from embodied_dialog.sim.data_files import data_file
from embodied_dialog.sim.geometry import UnityPose
from embodied_dialog.sim.graphics import Block, Figure, Prop
from embodied_dialog.sim.graphics.figures import SEAT_HEIGHT

PERSON = "Person"
_SEAT = 150, 120, 90
_STOOL, _COUCH = (0.16, 0.16), (0.3, 0.9)
"""Half of the width and of the length."""


@dataclass(frozen=True)
class Appearance:
    pose: UnityPose
    """Somebody who lies is turned by a multiple of 90 degrees, as their couch is."""
    wearing: str
    posture: str
    gesture: str
    build: int

    @property
    def label(self) -> list[str]:
        """All that can be seen of them, which their name cannot."""
        shown = {"posture": self.posture, "gesture": self.gesture, "wearing": self.wearing}
        return [PERSON, *(f"{trait} {value}" for trait, value in shown.items() if value)]

    @property
    def seat(self) -> list[Block]:
        if self.posture == "standing":
            return []
        across, along = _STOOL if self.posture == "sitting" else _COUCH
        if round(self.pose.yaw / 90) % 2:
            across, along = along, across
        x, z = self.pose.x, self.pose.z
        return [Block((x - across, 0.0, z - along), (x + across, SEAT_HEIGHT, z + along), _SEAT)]

    def prop(self, instance: int) -> Prop:
        colours = data_file("people.yaml")["colours"]
        named = (colours[word] for word in self.wearing.lower().split() if word in colours)
        red, green, blue = next(named, colours["blue"])
        figure = Figure((red, green, blue), self.posture, self.gesture, self.build)
        return Prop(PERSON, self.pose.position, self.pose.yaw, figure, instance)
