"""Where ROS lacks these packages we build them, and other programs must take them for the real."""

import pytest

from embodied_dialog.ros.bags.definitions import type_hashes

# Those of Jazzy's releases, and of irobot_create_msgs 2.1.0.
# An action's hash covers its goal, result and feedback.
REAL = {
    "nav2_msgs/action/NavigateToPose": (
        "a56dba8a3234a1215e610180dc703ae25bbf406dded8b54887891c9732857eab"
    ),
    "nav2_msgs/action/Spin": "9fc4653cfb2982465e9ca4e2710f0532de8f6dce77d6a6eada55e4e22273b55c",
    "nav2_msgs/action/DriveOnHeading": (
        "9eca8a3505f973b994ac18f4aaf76c0c4563cc7cde1ce7384be2f70e53479c11"
    ),
    "nav2_msgs/action/BackUp": "28d3ef6f5c43fdb860f960f4be61825e80d3c6fd54a12af77005eb477ad60d50",
    "irobot_create_msgs/action/Dock": (
        "5ef2f23a85c099203133e1d29e3ff6e65ce4a836b30b69fb91ec9a9e7641854f"
    ),
    "irobot_create_msgs/action/Undock": (
        "49d6663bcb9cb87eec55425d44022f96497837ce5b57bcb90d330f998f82fc94"
    ),
    "irobot_create_msgs/msg/DockStatus": (
        "34ecea6599a01ad532400408b71cb54be1c1617b50ed529090abc1c70b4c9fa1"
    ),
    "nav2_msgs/action/DockRobot": (
        "d4398769495d327a0cba210e3cf1055ac742ec8a3eccc683f88b1c730b1d6405"
    ),
    "nav2_msgs/action/UndockRobot": (
        "fe446bf5f84bbdc08b5a1123365e3c9b1e522e50a412d64c36995f808df915a2"
    ),
    "tf2_msgs/msg/TFMessage": "e369d0f05a23ae52508854b66f6aa0437f3449d652e8cbf22d5abe85d020f087",
    "vision_msgs/msg/Detection2DArray": (
        "214274120007f4a683866481336b70310268cfa107aebe9d594a6acf75bda968"
    ),
    "vision_msgs/msg/Detection3DArray": (
        "793f5eab9595ac1c0da07873cc859db42eae51f0ee76056db8562515d830e018"
    ),
}


@pytest.mark.parametrize("name", REAL)
def test_it_is_the_real_one(name):
    assert type_hashes(name)[name] == f"RIHS01_{REAL[name]}"
