"""A robot for trying things out: it serves Nav2's actions and manipulate in a stand-in scene."""

import math
from contextlib import suppress

from geometry_msgs.msg import PoseStamped

import embodied_dialog.msg as msg
from embodied_dialog.action import Manipulate
from embodied_dialog.bodies.arena.commands import FAILURES
from embodied_dialog.bodies.arena.missions import read_mission
from embodied_dialog.core.bodies import HAND_OVER, Failure
from embodied_dialog.core.files import InputError
from embodied_dialog.ros import graph, topics
from embodied_dialog.ros.convert import fields
from embodied_dialog.ros.host import Host
from embodied_dialog.ros.program import run_node
from embodied_dialog.ros.robot.serving import SoleGoalServer
from embodied_dialog.ros.robot.stand_in_nav2 import serve_nav2
from embodied_dialog.ros.robot.stand_in_sensors import StandInSensors
from embodied_dialog.sim.codes import CommandError
from embodied_dialog.sim.mission import MissionError
from embodied_dialog.sim.robot.robot import WALKING, Robot, staged


def wire(host: Host) -> None:
    mission = host.parameter("mission", graph.DEFAULT_MISSION, "Whose scene it is in.")
    seed = host.parameter("seed", 0, "For the scene's random choices.")
    speed = host.parameter("speed", 1.0, "Metres a second.")
    walking = host.parameter("walking_speed", WALKING, "Of the people, in metres a second.")
    frame_rate = host.parameter("frame_rate", 5.0, "Of the camera, a second.")
    rooms = host.parameter("people", "", "Rooms, with spaces between. A person stands in each.")
    mapping = host.parameter("mapping", False, "The map grows as the robot drives, as under SLAM.")
    if not all(0 < rate < math.inf for rate in (speed, walking, frame_rate)):
        raise InputError("stand_in_robot: speed, walking_speed and frame_rate must be above zero")
    try:
        world = staged(read_mission(mission), seed)
        people = rooms.replace(",", " ").split()
        robot = Robot(world, speed=speed, walking=walking, rooms=people, mapping=mapping)
    except MissionError as error:
        raise InputError(f"{mission}: {error}") from None
    serve_nav2(host, robot, StandInSensors(host, robot, frame_rate, mapping=mapping))
    _serve_arm(host, robot)
    _help_out(host, robot)

    def walk(goal: PoseStamped) -> None:
        if robot.people:
            robot.send(robot.people[0], (goal.pose.position.x, goal.pose.position.y))

    host.node.create_subscription(PoseStamped, "person_goal", walk, 1)


def _serve_arm(host: Host, robot: Robot) -> None:
    def start(goal: Manipulate.Goal) -> None:
        centre, size = fields.point_from_ros(goal.centre.point), fields.point_from_ros(goal.size)
        try:
            if goal.verb == HAND_OVER:
                robot.hand_over()
            else:
                robot.use(goal.verb, robot.thing_at(centre, size))
        except CommandError as error:
            server.finish(succeeded=False, failure=int(FAILURES[error.code]), message=error.code)
        else:
            server.finish(succeeded=True)

    server = SoleGoalServer(host, Manipulate, "manipulate", start=start, stop=lambda: None)


def _help_out(host: Host, robot: Robot) -> None:
    """Plays the bystander who does what a robot without an arm asks, which no user can."""
    domain, asked = host.domain(), msg.StepLog()

    def overhear(step: msg.StepLog) -> None:
        nonlocal asked
        if not step.ended:
            asked = step
        elif step.failure == Failure.NEEDS_HELP and step.id == asked.id:
            with suppress(CommandError):
                lend_a_hand()

    def lend_a_hand() -> None:
        if asked.verb == HAND_OVER:
            return robot.hand_over()
        for thing in robot.within_reach():
            if (meaning := domain.recognise(thing.type)) and domain.is_a(meaning[0], asked.label):
                return robot.use(asked.verb, thing)
        return None

    topics.STEP_LOG.subscription(host.node, overhear)


if __name__ == "__main__":
    run_node("stand_in_robot", wire)
