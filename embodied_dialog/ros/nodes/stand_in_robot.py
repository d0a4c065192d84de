"""A robot for trying things out: it serves Nav2's actions and manipulate in a stand-in scene."""

import math
from contextlib import suppress

from geometry_msgs.msg import PoseStamped
from std_msgs.msg import String

import embodied_dialog.msg as msg
from embodied_dialog.action import Manipulate
from embodied_dialog.bodies.arena.commands import FAILURES
from embodied_dialog.bodies.arena.missions import read_mission
from embodied_dialog.core.bodies import HAND_OVER, Failure
from embodied_dialog.core.domain import Domain
from embodied_dialog.core.files import InputError, read_yaml, user_path
from embodied_dialog.core.home.home import Home
from embodied_dialog.ros import graph, topics
from embodied_dialog.ros.convert import fields
from embodied_dialog.ros.robot.holding_file import last_held
from embodied_dialog.ros.robot.single_goal_server import SingleGoalServer
from embodied_dialog.ros.runtime.host import Host
from embodied_dialog.ros.runtime.main import run_node
from embodied_dialog.ros.stand_in.dock import CREATE_3, NAV2, NO_DOCK
from embodied_dialog.ros.stand_in.home import completed, premises_of, profiles, stand_of
from embodied_dialog.ros.stand_in.nav2 import serve_nav2
from embodied_dialog.ros.stand_in.sensors import SCENE, StandInSensors
from embodied_dialog.sim.codes import CommandError
from embodied_dialog.sim.handling import pick_up
from embodied_dialog.sim.mission import MissionError
from embodied_dialog.sim.robot.dock import RANGE
from embodied_dialog.sim.robot.robot import WALKING, StandInRobot, staged
from embodied_dialog.sim.robot.scene import Profile, Scene
from embodied_dialog.sim.things import SimObject
from embodied_dialog.sim.world import SimWorld

_DOCKS = (NAV2, CREATE_3, NO_DOCK)


def wire(host: Host) -> None:
    mission = host.parameter("mission", graph.DEFAULT_MISSION, "Whose scene it is in.")
    seed = host.parameter("seed", 0, "For the scene's random choices.")
    speed = host.parameter("speed", 1.0, "Metres a second.")
    walking = host.parameter("walking_speed", WALKING, "Of the people, in metres a second.")
    frame_rate = host.parameter("frame_rate", 5.0, "Of the camera, a second.")
    people = host.parameter("people", "", "ROOM or NAME@ROOM for each, with spaces between.")
    file = host.parameter("scene", "", "A file of people and things, in place of the home's.")
    mapping = host.parameter("mapping", False, "The map grows as the robot drives, as under SLAM.")
    dock = host.parameter("dock", NAV2, f"Whose actions dock it: {', '.join(_DOCKS)}.")
    docked = host.parameter("docked", False, "It starts on its dock.")
    charge = host.parameter("charge", 1.0, "Of the battery at the start, from 0 to 1.")
    metres = host.parameter("battery_range", RANGE, "Metres on a full battery.")
    if not all(0 < rate < math.inf for rate in (speed, walking, frame_rate, metres)):
        raise InputError(
            "stand_in_robot: speed, walking_speed, frame_rate and battery_range must be above zero"
        )
    if dock not in _DOCKS or not 0 <= charge <= 1:
        raise InputError(f"stand_in_robot: dock is {' or '.join(_DOCKS)}, and charge is 0 to 1")
    premises = premises_of(host.home(), host.domain(), host.home_folder())

    def furnish(scene: Scene) -> tuple[SimWorld, tuple[Profile, ...]]:
        if premises:
            scene = completed(scene, host.home(), host.domain(), premises.layout)
            return premises.world(scene.things or ()), scene.people or ()
        if scene.things:
            raise MissionError("a scene can list things only in a building made from a home")
        there = profiles(people) if scene.people is None else scene.people
        return staged(read_mission(mission), seed), there

    try:
        world, there = furnish(read_yaml(user_path(file), Scene) if file else Scene())
        robot = StandInRobot(
            world, speed=speed, walking=walking, people=there, mapping=mapping, premises=premises
        )
    except MissionError as error:
        raise InputError(f"{file or mission}: {error}") from None
    robot.dock.level, robot.dock.range = charge, metres
    _keep_the_dock(host, robot)
    _keep_the_hand(host, robot)
    if docked:
        robot.dock.start_on_it()
    sensors = StandInSensors(
        host, robot, frame_rate, mapping=mapping, blind_on_dock=dock == CREATE_3
    )
    serve_nav2(host, robot, sensors, dock)
    _let_people_talk(host, robot)
    _serve_arm(host, robot)
    _help_out(host, robot)

    def walk(goal: PoseStamped) -> None:
        if robot.people:
            robot.send(robot.people[0], (goal.pose.position.x, goal.pose.position.y))

    def change(scene: String) -> None:
        try:
            robot.begin(*furnish(Scene.model_validate_json(scene.data)))
        except (ValueError, MissionError) as error:
            host.log.warning(f"ignored a message on {SCENE.name}: {error}")

    host.node.create_subscription(PoseStamped, "person_goal", walk, 1)
    SCENE.subscription(host.node, change)


def _keep_the_dock(host: Host, robot: StandInRobot) -> None:
    """Keeps the simulated dock wherever the home says that it is."""

    def move(home: Home) -> None:
        if home.dock:
            robot.dock.stand = stand_of(home.dock)

    move(host.home())
    host.on_home(move)


def _keep_the_hand(host: Host, robot: StandInRobot) -> None:
    """Like a real robot, it still holds after a restart what it held before."""
    label = last_held(host)
    for thing in list(robot.world.things.values()) if label else ():
        if _is_a(host.domain(), thing, label):
            with suppress(CommandError):
                pick_up(robot.world, thing)
                robot.world.settle()


def _is_a(domain: Domain, thing: SimObject, label: str) -> bool:
    meaning = domain.recognise(thing.type)
    return bool(meaning and domain.is_a(meaning[0], label))


def _let_people_talk(host: Host, robot: StandInRobot) -> None:
    voice = host.publisher(topics.USER_TEXT)

    def hear(text: String) -> None:
        if reply := robot.speak(text.data):
            voice.publish(String(data=reply))

    # Unlike the console, they have no use for what was said before they came.
    host.node.create_subscription(String, topics.ROBOT_TEXT.name, hear, topics.ROBOT_TEXT.depth)


def _serve_arm(host: Host, robot: StandInRobot) -> None:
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

    server = SingleGoalServer(host, Manipulate, "manipulate", start=start, stop=lambda: None)


def _help_out(host: Host, robot: StandInRobot) -> None:
    """Simulates the person who helps a robot that has no arm, as no real user can here."""
    domain, asked = host.domain(), msg.StepLog()

    def on_step(step: msg.StepLog) -> None:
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
            if _is_a(domain, thing, asked.label):
                return robot.use(asked.verb, thing)
        return None

    topics.STEP_LOG.subscription(host.node, on_step)


if __name__ == "__main__":
    run_node("stand_in_robot", wire)
