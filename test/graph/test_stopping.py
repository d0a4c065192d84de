"""The bridge and the guard each stop the robot, with no dialog, no nlu and no help."""

import shutil
from dataclasses import replace

import pytest
from action_msgs.msg import GoalStatus
from graph.bridged import THERE, process_of, program, running
from graph.scenario import PATIENCE, listen, result_of, until
from rclpy.duration import Duration
from std_msgs.msg import Empty, String

from embodied_dialog.core.bodies import Failure
from embodied_dialog.ros import graph, topics
from embodied_dialog.ros.robot import guard

pytestmark = pytest.mark.long

_WITHOUT_THE_PACKAGE = (
    "import runpy, sys; sys.modules['embodied_dialog'] = None;"
    "runpy.run_path(sys.argv[1], run_name='__main__')"
)


def press_stop(robot, readers):
    button = topics.STOP.publisher(robot.client.node)
    until(robot.client, lambda: button.get_subscription_count() >= readers)
    button.publish(Empty())
    return button


def shout_stop(robot, readers):
    until(robot.client, lambda: robot.client.node.count_subscribers("user_text") >= readers)
    for text in ("stop", *["where are you?"] * 300):
        robot.client.say(text)


each_way = pytest.mark.parametrize("stop", [press_stop, shout_stop])


class TestTheBridge:
    @pytest.fixture(scope="class")
    def robot(self):
        with running() as robot:
            yield robot

    @each_way
    def test_a_stop_cancels_the_step(self, robot, stop):
        handle = robot.drive_off()
        stop(robot, readers=1)
        assert robot.end_of(handle)[0] is Failure.CANCELLED and not robot.nav2.driving

    def test_a_stop_between_two_steps_ends_that_task_and_no_other(self, robot):
        def end_of(step):
            return robot.end_of(robot.send(replace(THERE, id=step)))[0]

        robot.nav2.behaviour = "succeed"
        assert end_of("first.1") is Failure.NONE
        press_stop(robot, readers=1)
        goals = len(robot.nav2.goals)
        assert end_of("first.2") is Failure.CANCELLED and len(robot.nav2.goals) == goals
        press_stop(robot, readers=1)
        assert end_of("second.1") is Failure.NONE


@each_way
def test_the_guard_obeys_a_stop_while_the_bridge_hangs(stop):
    with running(graph.NodeSpec(graph.GUARD, {"lease": 1000.0})) as robot:
        robot.until_ready("/guard")
        robot.drive_off()
        (bridge := process_of("robot_bridge")).suspend()
        try:
            stop(robot, readers=2)
            robot.until_still()
        finally:
            bridge.resume()


def test_the_silence_of_a_node_ends_the_step():
    with running() as robot:
        node = robot.client.node
        beats = topics.NODE_HEARTBEAT.publisher(node)
        until(robot.client, beats.get_subscription_count)
        beating = node.create_timer(0.1, lambda: beats.publish(String(data="nlu 1")))
        handle = robot.drive_off()
        robot.client.wait(lambda: False, 1.0)
        assert beats.wait_for_all_acked(Duration(seconds=PATIENCE))
        beating.cancel()
        failure, message = robot.end_of(handle)
        assert failure is Failure.UNAVAILABLE and "nlu has died" in message
        assert not robot.nav2.driving


def test_a_copy_of_the_guard_cancels_a_dead_bridges_goal_and_never_an_operators(tmp_path):
    copy = shutil.copy(guard.__file__, tmp_path)
    arguments = "--ros-args", "--disable-external-lib-logs", "-p", "lease:=3.0"
    with running() as robot, program("-c", _WITHOUT_THE_PACKAGE, copy, *arguments):
        until(robot.client, lambda: robot.client.node.count_subscribers("stop") == 2)
        leases = listen(robot.client, topics.GOAL_LEASE)
        robot.drive_off()
        until(robot.client, lambda: len(leases) > 20)
        assert robot.nav2.driving

        robot.watch = lambda: None  # Its successor must not be what stops the robot.
        process_of("robot_bridge").kill()
        robot.until_still()

        theirs = robot.take_over()
        press_stop(robot, readers=1)
        ended = theirs.get_result_async()
        assert not robot.client.wait(ended.done, 4.0)
        theirs.cancel_goal_async()
        assert result_of(robot.client, ended).status == GoalStatus.STATUS_CANCELED
