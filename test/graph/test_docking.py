"""The stand-in robot's dock and battery, over the real actions and topics."""

import pytest
from action_msgs.msg import GoalStatus
from graph.scenario import converse, listen, result_of, until
from graph.test_robot import PARAMETERS, nodes_with
from irobot_create_msgs.action import Dock, Undock
from nav2_msgs.action import DockRobot, UndockRobot
from rclpy.action import ActionClient
from rclpy.qos import qos_profile_sensor_data
from sensor_msgs.msg import BatteryState
from unique_identifier_msgs.msg import UUID

from embodied_dialog.ros import graph
from embodied_dialog.ros.robot.guard import marked_id
from embodied_dialog.ros.stand_in.sensors import TRUTH

pytestmark = pytest.mark.long


@pytest.mark.parametrize("dock", ["create3", pytest.param("nav2", marks=pytest.mark.long)])
def test_it_wakes_on_the_dock_runs_an_errand_and_goes_home(start, client, tmp_path, dock):
    (tmp_path / "home.yaml").write_text("rooms: [hall, study]\npeople: {Ada: study}\n")
    own = {"dock": dock, "docked": True}
    nodes = graph.at_home(graph.overriding(nodes_with(), "stand_in_robot", own), str(tmp_path))
    client.wait_until_ready(start(*nodes, params_file=PARAMETERS).names)
    truths, charging = listen(client, TRUTH), []

    def note(state):
        charging.append(state.power_supply_status == state.POWER_SUPPLY_STATUS_CHARGING)

    client.node.create_subscription(BatteryState, "battery_state", note, qos_profile_sensor_data)
    client.say("tell Ada that lunch is ready")
    until(client, lambda: client.orders and client.orders[-1].status.value == "done")
    until(
        client,
        lambda: truths and truths[-1].detections[0].results[1].hypothesis.class_id == "study",
    )
    until(client, lambda: charging and not charging[-1])
    converse(client, "go home")
    assert client.orders[-1].status.value == "done", client.replies
    until(client, lambda: charging[-1])


@pytest.mark.parametrize(
    ("dock", "actions"),
    [
        ("nav2", {"undock_robot": UndockRobot, "dock_robot": DockRobot}),
        ("create3", {"undock": Undock, "dock": Dock}),
    ],
)
def test_the_guard_cancels_a_docking_goal_that_has_no_lease(start, client, tmp_path, dock, actions):
    """The robot is so slow that neither goal would ever end."""
    (tmp_path / "home.yaml").write_text("rooms: {hall: [0.0, 0.0, 0.0]}\ndock: [0.3, 0.0, 0.0]\n")
    own = {"dock": dock, "speed": 0.0001, "frame_rate": 0.1, "home": str(tmp_path)}
    start(graph.NodeSpec("stand_in_robot", own), graph.NodeSpec(graph.GUARD))
    for name, action in actions.items():
        caller = ActionClient(client.node, action, name)
        until(client, caller.server_is_ready)
        sent = caller.send_goal_async(action.Goal(), goal_uuid=UUID(uuid=list(marked_id())))
        ended = result_of(client, result_of(client, sent).get_result_async())
        assert ended.status == GoalStatus.STATUS_CANCELED, name
        caller.destroy()
