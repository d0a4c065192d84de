"""The map's drawing as RViz markers."""

from itertools import count

from geometry_msgs.msg import Vector3
from std_msgs.msg import ColorRGBA, Header
from visualization_msgs.msg import Marker, MarkerArray

from embodied_dialog.core.beliefs import World
from embodied_dialog.core.domain import Domain
from embodied_dialog.core.task_reports import Progress
from embodied_dialog.mapping.display.drawing import Drawing, Form, Key, Shape
from embodied_dialog.ros.convert import fields
from embodied_dialog.ros.convert.camera import MAP_FRAME

_TYPES = {
    Form.CUBE: Marker.CUBE,
    Form.CYLINDER: Marker.CYLINDER,
    Form.ARROW: Marker.ARROW,
    Form.LINE: Marker.LINE_STRIP,
    Form.TEXT: Marker.TEXT_VIEW_FACING,
}
_THINNEST = 0.02
"""RViz refuses a solid with a side of zero."""
_REMINDERS = 10
"""Messages that repeat a deletion, because a slow viewer gets only the latest of them."""


class MapMarkers:
    """Remembers what it drew, so that ids stay the same and what has gone is deleted."""

    def __init__(self, domain: Domain) -> None:
        self._drawing = Drawing(domain)
        self._numbers = count()
        self._drawn: dict[Key, tuple[Shape, Marker]] = {}
        self._deleted: dict[Key, tuple[Marker, int]] = {}

    def follow(self, world: World) -> None:
        self._drawing.follow(world)

    def to_ros(self, world: World, progress: Progress | None = None) -> MarkerArray:
        before, self._drawn = self._drawn, {}
        for key, shape in self._drawing.draw(world, progress).items():
            drawn, marker = before.pop(key, (None, None))
            if marker is None and key in self._deleted:
                marker, _ = self._deleted.pop(key)
            if shape != drawn:
                marker = _marker(key[0], marker.id if marker else next(self._numbers), shape)
            self._drawn[key] = shape, marker
        self._deleted = {key: (m, left - 1) for key, (m, left) in self._deleted.items() if left > 1}
        for key, (_, old) in before.items():
            deletion = Marker(header=old.header, ns=old.ns, id=old.id, action=Marker.DELETE)
            self._deleted[key] = deletion, _REMINDERS
        deletions = [marker for marker, _ in self._deleted.values()]
        return MarkerArray(markers=deletions + [marker for _, marker in self._drawn.values()])


def _marker(group: str, number: int, shape: Shape) -> Marker:
    least = _THINNEST if shape.form is Form.CUBE else 0.0
    x, y, z = (float(max(side, least)) for side in shape.size)
    red, green, blue, alpha = shape.colour
    return Marker(
        header=Header(frame_id=MAP_FRAME),  # With no stamp, it is drawn whatever the clock says.
        ns=group,
        id=number,
        type=_TYPES[shape.form],
        pose=fields.pose_to_ros(shape.pose),
        scale=Vector3(x=x, y=y, z=z),
        color=ColorRGBA(r=red, g=green, b=blue, a=alpha),
        points=[fields.point_to_ros(point) for point in shape.points],
        text=shape.text,
    )
