"""A home and the changes to it, which travel as JSON, and a place's pose from RViz."""

from geometry_msgs.msg import PoseStamped
from pydantic import TypeAdapter
from std_msgs.msg import String

from embodied_dialog.core.home.edits import Change, HomeEdit
from embodied_dialog.core.home.floor_pose import FloorPose
from embodied_dialog.core.home.home import AS_IT_IS, Home

_EDITS = TypeAdapter(HomeEdit)


def home_from_ros(text: String) -> Home:
    return Home.model_validate_json(text.data, context=AS_IT_IS)


def edit_from_ros(text: String) -> HomeEdit:
    return _EDITS.validate_json(text.data)


def edit_to_ros(edit: HomeEdit) -> String:
    return String(data=_EDITS.dump_json(edit).decode())


def home_to_ros(home: Home) -> String:
    return String(data=home.model_dump_json(exclude_defaults=True))


def place_from_ros(stamped: PoseStamped) -> HomeEdit:
    position, turn = stamped.pose.position, stamped.pose.orientation
    saved = {"x": position.x, "y": position.y, "orientation": [turn.x, turn.y, turn.z, turn.w]}
    spot = FloorPose.model_validate(saved | {"frame_id": stamped.header.frame_id})
    return HomeEdit(Change.PLACE, spot=spot.rounded())
