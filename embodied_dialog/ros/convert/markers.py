"""The map as RViz markers: a box and a label for each belief."""

from dataclasses import dataclass

from geometry_msgs.msg import Vector3
from std_msgs.msg import ColorRGBA, Header
from visualization_msgs.msg import Marker, MarkerArray

from embodied_dialog.core.beliefs import Belief, World
from embodied_dialog.core.domain import PORTABLE, Domain
from embodied_dialog.core.geometry import Box, Point, Pose
from embodied_dialog.core.traits import COLOUR, HOLDING
from embodied_dialog.ros.convert import fields
from embodied_dialog.ros.convert.camera import MAP_FRAME

_Colour = tuple[float, float, float, float]
_PORTABLE: _Colour = (1.0, 0.6, 0.1, 0.9)
_FIXED: _Colour = (0.5, 0.6, 0.7, 0.35)
_ROBOT: _Colour = (0.1, 0.6, 1.0, 1.0)
_TEXT: _Colour = (1.0, 1.0, 1.0, 1.0)
_THINNEST = 0.02
"""RViz refuses a marker with a side of zero."""


@dataclass(frozen=True)
class _Shape:
    kind: int
    pose: Pose
    size: Point
    colour: _Colour
    text: str = ""


class MapMarkers:
    """Remembers what it drew, so that ids stay the same and what has gone is deleted."""

    def __init__(self, domain: Domain) -> None:
        self._domain = domain
        self._numbers: dict[str, int] = {}
        self._drawn: set[tuple[str, int]] = set()

    def to_ros(self, world: World) -> MarkerArray:
        shapes: dict[tuple[str, int], _Shape] = {}
        if pose := world.moment.body.pose:
            shapes["robot", 0] = _Shape(Marker.CYLINDER, pose, (0.45, 0.45, 0.1), _ROBOT)
            shapes["robot", 1] = _Shape(Marker.ARROW, pose, (0.6, 0.12, 0.12), _ROBOT)
        for belief in world.beliefs:
            if belief.box and not belief.has(HOLDING):
                number = self._numbers.setdefault(belief.id, len(self._numbers))
                shapes["objects", number], shapes["labels", number] = self._draw(belief, belief.box)
        header = Header(frame_id=MAP_FRAME, stamp=fields.stamp_to_ros(world.moment.stamp))
        markers = [
            Marker(header=header, ns=group, id=number, action=Marker.DELETE)
            for group, number in sorted(self._drawn - shapes.keys())
        ]
        markers += [_marker(header, *key, shape) for key, shape in shapes.items()]
        self._drawn = set(shapes)
        return MarkerArray(markers=markers)

    def _draw(self, belief: Belief, box: Box) -> tuple[_Shape, _Shape]:
        portable = self._domain.is_a(belief.category, PORTABLE)
        category = self._domain.categories.get(belief.category)
        words = [state for state in self._domain.states if belief.has(state)]
        words += [belief.value(COLOUR)] if portable and belief.has(COLOUR) else []
        words.append(category.names[0] if category else belief.category)
        x, y, _ = box.centre
        height = 0.08 if portable else 0.14
        above = Pose((x, y, box.high[2] + height))
        letters = (height / 3, 0.0, height)  # x is the width of a space
        return (
            _Shape(Marker.CUBE, Pose(box.centre), box.size, _PORTABLE if portable else _FIXED),
            _Shape(Marker.TEXT_VIEW_FACING, above, letters, _TEXT, " ".join(words)),
        )


def _marker(header: Header, group: str, number: int, shape: _Shape) -> Marker:
    x, y, z = (float(max(side, _THINNEST)) for side in shape.size)
    red, green, blue, alpha = shape.colour
    return Marker(
        header=header,
        ns=group,
        id=number,
        type=shape.kind,
        pose=fields.pose_to_ros(shape.pose),
        scale=Vector3(x=x, y=y, z=z),
        color=ColorRGBA(r=red, g=green, b=blue, a=alpha),
        text=shape.text,
    )
