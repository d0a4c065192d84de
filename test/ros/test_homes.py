"""A home and its changes on their topics."""

import pytest
from geometry_msgs.msg import PoseStamped

from embodied_dialog.core.files import share_folder
from embodied_dialog.core.home.edits import Change, HomeEdit
from embodied_dialog.core.home.floor_pose import FloorPose
from embodied_dialog.core.home.folder import read_foreign
from embodied_dialog.core.home.home import Home
from embodied_dialog.ros.convert import homes


def test_they_arrive_as_they_were_sent():
    own = Home(rooms={"lab": [[0, 0, 0], [1, 2]]}, places={"door": None}, dock=[1, 1], map="1 x")
    for home in (own, read_foreign(share_folder() / "config" / "domains" / "arena")):
        assert homes.home_from_ros(homes.home_to_ros(home)).model_dump() == home.model_dump()
    for edit in (
        HomeEdit(Change.PLACE, "Zoë's", spot=FloorPose(x=1, y=2)),
        HomeEdit(Change.KEEP_MAP),
    ):
        assert homes.edit_from_ros(homes.edit_to_ros(edit)) == edit


def test_a_pose_in_another_frame_is_refused():
    pose = PoseStamped()
    pose.header.frame_id = "odom"
    with pytest.raises(ValueError, match="frame odom"):
        homes.place_from_ros(pose)
