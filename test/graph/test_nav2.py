"""The robot's bridge as a process, against a Nav2 that fails in every way."""

import pytest
from graph import fake_robot
from graph.bridged import process_of, program, running
from graph.scenario import listen, result_of, until
from tf2_msgs.msg import TFMessage

from embodied_dialog.core.bodies import PICKUP, Failure, SightingRef, Step
from embodied_dialog.core.masks import Mask
from embodied_dialog.ros import topics
from embodied_dialog.ros.convert.observations import observation_from_ros

pytestmark = pytest.mark.long


class TestOneBridge:
    @pytest.fixture(scope="class")
    def shared(self):
        with running() as robot:
            yield robot

    @pytest.fixture
    def robot(self, shared):
        shared.sensors.silent, shared.nav2.behaviour = set(), "succeed"
        return shared

    def test_success_is_followed_by_an_observation(self, robot):
        seen = listen(robot.client, topics.OBSERVATION)
        result = result_of(robot.client, robot.send().get_result_async()).result
        assert result.failure == Failure.NONE
        goal = robot.nav2.goals[-1].pose
        assert (goal.header.frame_id, goal.pose.position.x, goal.pose.position.y) == ("map", 4, 2)
        until(robot.client, lambda: seen and seen[-1].moment.stamp == result.stamp)
        (view,) = observation_from_ros(seen[-1]).views
        assert tuple(view.colour[0, 0]) == fake_robot.ORANGE and view.depth[0, 0] == 1
        assert view.pose.position == pytest.approx((1, 1, 1))

    def test_a_rejection(self, robot):
        robot.nav2.behaviour = "reject"
        reason = "/navigate_to_pose rejected the goal"
        assert robot.end_of(robot.send()) == (Failure.UNAVAILABLE, reason)

    def test_an_abort(self, robot):
        robot.nav2.behaviour = "abort"
        reason = "Nav2 gave up (there is no valid path, error code 208)"
        assert robot.end_of(robot.send()) == (Failure.NO_ROUTE, reason)

    def test_a_cancel(self, robot):
        (handle := robot.drive_off()).cancel_goal_async()
        assert robot.end_of(handle)[0] is Failure.CANCELLED and not robot.nav2.driving

    @pytest.mark.parametrize(
        ("source", "failure", "reason"),
        [
            ("tf", Failure.UNAVAILABLE, "/fleet/one/tf is stale"),
            ("camera", Failure.UNAVAILABLE, "the camera is stale"),
            ("dialog", Failure.UNAVAILABLE, "dialog_state is silent"),
            ("planner", Failure.CANCELLED, ""),
        ],
    )
    def test_silence_stops_the_robot(self, robot, source, failure, reason):
        handle = robot.drive_off()
        robot.sensors.silent = {source}
        found, message = robot.end_of(handle)
        assert found is failure and reason in message and not robot.nav2.driving

    def test_it_gives_way_to_an_operator_until_their_goal_has_ended(self, robot):
        ours, theirs = robot.drive_off(), robot.take_over()
        failure, message = robot.end_of(ours)
        assert failure is Failure.UNAVAILABLE and "somebody else" in message
        assert robot.nav2.driving
        theirs.cancel_goal_async()
        robot.until_still()
        robot.nav2.behaviour = "succeed"
        assert robot.end_of(robot.send())[0] is Failure.NONE

    def test_a_bridge_that_was_killed_cancels_its_goal_once_it_is_back(self, robot):
        robot.drive_off()
        process_of("robot_bridge").kill()
        until(robot.client, lambda: not robot.nav2.driving)

    def test_a_bridge_that_is_shut_down_cancels_its_goal(self, robot):
        robot.drive_off()
        process_of("robot_bridge").terminate()
        robot.watch = lambda: None  # Its successor must not be what stops the robot.
        until(robot.client, lambda: not robot.nav2.driving)


def test_a_realsense_needs_no_topic_names_and_tf_static_may_have_a_volatile_publisher():
    names = {"tf": "tf", "tf_static": "tf_static"} | {
        role: f"camera/camera/{name}"
        for role, name in (
            ("colour", "color/image_raw"),
            ("colour_info", "color/camera_info"),
            ("depth", "depth/image_rect_raw"),
            ("depth_info", "depth/camera_info"),
        )
    }
    with running(names=names, told={}) as robot:
        robot.client.node.create_publisher(TFMessage, "tf_static", 1)
        assert robot.end_of(robot.send()) == (Failure.NONE, "")


def test_a_timeout_cancels_the_goal():
    with running(**{"timeouts.navigation": 1.0}) as robot:
        assert robot.end_of(robot.drive_off()) == (Failure.NO_ROUTE, "Nav2 did not arrive in 1 s")
        assert not robot.nav2.driving


def test_a_server_that_dies_fails_the_step():
    with running() as robot:
        robot.nav2.server.destroy()
        with program(fake_robot.__file__) as server:
            handle = robot.send()
            until(robot.client, server.stdout.readline)
        # DDS takes 20 s to notice that a process has been killed.
        assert robot.end_of(handle) == (Failure.UNAVAILABLE, "nothing serves /navigate_to_pose")


def test_the_example_arm_picks_up_and_says_what_it_cannot():
    arm = program("-m", "embodied_dialog.ros.robot.example_arm")
    with running(arm=True) as robot, arm:
        seen = listen(robot.client, topics.OBSERVATION)
        until(robot.client, lambda: seen)

        def pick_up(row):
            stamp = observation_from_ros(seen[0]).moment.stamp
            target = SightingRef(stamp, mask=Mask(24, 32, (row * 32 + 14, 4)))
            return robot.end_of(robot.send(Step("", PICKUP, target, label="mug")))

        assert pick_up(row=0) == (Failure.INACCESSIBLE, "the arm says: it is too high")
        assert pick_up(row=12) == (Failure.NONE, "")
        until(robot.client, lambda: seen[-1].moment.holding == "mug")


def test_the_bridge_leaves_another_nodes_parameter_to_that_node():
    with running(database="none") as robot:
        assert robot.drive_off()
