"""Serves act by calling Nav2 and the arm, and publishes what the robot's camera and TF show."""

import time
from typing import Any

from rclpy.serialization import deserialize_message
from std_msgs.msg import String

from embodied_dialog.bodies.robot.bridge import RobotBridge
from embodied_dialog.bodies.robot.places import read_places
from embodied_dialog.bodies.robot.robot_state import DialogBeat, NodeBeat, Tick
from embodied_dialog.bodies.robot.settings import Topics, read_settings
from embodied_dialog.core.atomic_write import replace_file
from embodied_dialog.core.bodies import BodyInfo, Failure, StepResult
from embodied_dialog.core.files import user_path
from embodied_dialog.core.home.map_fingerprint import Fingerprint
from embodied_dialog.core.observations import Observation
from embodied_dialog.ros import topics
from embodied_dialog.ros.convert.bodies import body_info_to_ros
from embodied_dialog.ros.convert.observations import detections_from_ros, observation_to_ros
from embodied_dialog.ros.convert.sensors import Sensor, sensors
from embodied_dialog.ros.parameters.names import PARAMETERS
from embodied_dialog.ros.robot.adaptive_subscription import AdaptiveSubscription
from embodied_dialog.ros.robot.battery_and_dock import more_sensors
from embodied_dialog.ros.robot.goals import call_robot
from embodied_dialog.ros.robot.holding_file import holding_file, last_held
from embodied_dialog.ros.robot.takeover import TakeoverWatch
from embodied_dialog.ros.runtime.host import Host
from embodied_dialog.ros.runtime.inbox import Inbox
from embodied_dialog.ros.runtime.main import run_node
from embodied_dialog.ros.runtime.parameters import overrides
from embodied_dialog.ros.wiring.act_server import ActServer

_TICK = 0.1
_LONGEST_TICK = 0.3
"""A longer gap is a pause of this process, and no fault of what it listens to."""
_COMPLAIN_EVERY = 10.0


def wire(host: Host) -> None:
    domain = host.domain()
    ActServer(host, spoken_stops=True)
    settings = read_settings(_undeclared(host), domain, "robot_bridge")
    names = settings.topics
    path = user_path(settings.places_file) if settings.places_file else None
    note, held = holding_file(host), last_held(host)
    bridge = RobotBridge(settings, read_places(path, domain) if path else {}, held)
    host.run(bridge)
    host.publish(BodyInfo, topics.BODY_INFO, body_info_to_ros)
    host.publish(Observation, topics.OBSERVATION, observation_to_ros)
    host.publish(Fingerprint, topics.MAP_FINGERPRINT, lambda found: String(data=found.text))
    host.on_home(host.handle)
    host.handle(host.home())
    call_robot(host, settings)
    for action in (names.navigate, names.beside_navigate("navigate_through_poses")):
        TakeoverWatch(host, action)
    listeners = [AdaptiveSubscription(host, sensor) for sensor in _sensors(names)]
    host.subscribe(topics.DIALOG_STATE, lambda state: DialogBeat(state.busy, state.asking))
    _keep_time(host)

    def track(data: bytes) -> None:
        if bridge.following:
            message = deserialize_message(data, topics.DETECTIONS.type)
            host.take(topics.DETECTIONS, detections_from_ros, message)

    def problem() -> str:
        return next((each.problem for each in listeners if each.problem), bridge.problem)

    def complain() -> None:
        if problems := host.health.problems():
            host.log.warning(f"the robot will not move: {'; '.join(problems)}")

    def keep(seen: Observation) -> None:
        nonlocal held
        before, held = held, seen.moment.body.holding
        try:
            if note and held != before:
                replace_file(note, held)
        except OSError as error:
            host.log.error(f"{note}: {error.strerror}, so a restart forgets what the robot holds")

    def explain(result: StepResult) -> None:
        if result.message and result.failure not in (Failure.NEEDS_HELP, Failure.CANCELLED):
            host.log.warning(f"step {result.id}: {result.message}")

    topics.DETECTIONS.subscription(host.node, track, raw=True)
    host.health.warn_if(problem)
    host.every(_COMPLAIN_EVERY, complain)
    host.route(Observation, keep)
    host.route(StepResult, explain)


def _sensors(names: Topics) -> list[Sensor]:
    others = sensors(realsense) if (realsense := names.on_a_realsense()) else ()
    cameras = (each for each in others if each.topic.startswith("camera/"))
    return [*sensors(names), *cameras, *more_sensors(names)]


def _keep_time(host: Host) -> None:
    ticked_at = time.monotonic()

    def note(beat: Any) -> None:
        name, _, process = beat.data.partition(" ")
        host.handle(NodeBeat(name, process))

    def tick() -> None:
        nonlocal ticked_at
        beats.catch_up()
        before, ticked_at = ticked_at, time.monotonic()
        host.handle(Tick(min(ticked_at - before, _LONGEST_TICK)))

    beats = Inbox(host.node, topics.NODE_HEARTBEAT, note)
    host.every(_TICK, tick)


def _undeclared(host: Host) -> dict[str, Any]:
    """Declares the parameters that only the file can name, such as the user's rooms."""
    given = {name: each.value for name, each in overrides(host.node).items()}
    others = {name for names in PARAMETERS.values() for name in names} - {
        *PARAMETERS["robot_bridge"]
    }
    own = (name for name in given if name not in others and not host.node.has_parameter(name))
    return {name: host.parameter(name, given[name], "See docs/robot.md.") for name in own}


if __name__ == "__main__":
    run_node("robot_bridge", wire)
