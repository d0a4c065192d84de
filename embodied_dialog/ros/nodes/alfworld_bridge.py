"""Serves act and load_mission in one of ALFWorld's text games, and publishes detections."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from rclpy.callback_groups import MutuallyExclusiveCallbackGroup
from rclpy.task import Future
from std_msgs.msg import String

from embodied_dialog.bodies.alfworld.bridge import AlfworldBridge, Answered, Command, Opened
from embodied_dialog.bodies.alfworld.engine import Engine, GameAnswer, find_python
from embodied_dialog.bodies.alfworld.games import AlfworldGame, read_game
from embodied_dialog.bodies.simulators import Disconnected, MissionStatus
from embodied_dialog.core.bodies import BodyInfo
from embodied_dialog.core.files import InputError
from embodied_dialog.core.observations import Detections
from embodied_dialog.ros import graph, topics
from embodied_dialog.ros.convert.bodies import body_info_to_ros
from embodied_dialog.ros.convert.missions import mission_status_to_ros
from embodied_dialog.ros.convert.observations import detections_to_ros
from embodied_dialog.ros.runtime.host import Host
from embodied_dialog.ros.runtime.main import run_node
from embodied_dialog.ros.wiring.act_server import ActServer
from embodied_dialog.srv import LoadMission as LoadService


def wire(host: Host) -> None:
    game = read_game(host.parameter("mission", graph.DEFAULT_GAME, "An example, or a game's path."))
    find_python()
    bridge = AlfworldBridge(host.domain())
    host.run(bridge)
    host.publish(BodyInfo, topics.BODY_INFO, body_info_to_ros)
    host.publish(Detections, topics.DETECTIONS, detections_to_ros)
    games = _Games(host, bridge)
    ActServer(host)
    games.start(game)


class _Games:
    """The engine, which a thread of its own waits for."""

    def __init__(self, host: Host, bridge: AlfworldBridge) -> None:
        self._host, self._bridge = host, bridge
        self._engine, self._worker = Engine(), ThreadPoolExecutor(1)
        self._status, self._stamp, self._loading = MissionStatus(), 0, Future()
        self._verdicts = host.publisher(topics.MISSION_STATUS)
        self._transcript = host.publisher(topics.GAME_TEXT)
        host.cleanup.callback(self._worker.shutdown, cancel_futures=True)
        host.cleanup.callback(self._engine.close)
        host.route(Command, self._send)
        host.route(Detections, self._note_stamp)
        host.route(MissionStatus, self._publish)
        host.health.fail_if(lambda: self._status.error)
        host.health.warn_if(lambda: "" if self._loading.done() else "the game is loading")
        # In a group of its own, so that other callbacks run while it awaits the engine.
        group = MutuallyExclusiveCallbackGroup()
        host.node.create_service(LoadService, "load_mission", self._load, callback_group=group)

    def start(self, game: AlfworldGame) -> None:
        self._worker.submit(self._ask, lambda: self._engine.start(game), Opened)

    def _send(self, command: Command) -> None:
        self._transcript.publish(String(data=f"> {command.text}"))
        self._worker.submit(self._ask, lambda: self._engine.send(command.text), Answered)

    def _ask(self, call: Callable[[], GameAnswer], event: type[Opened | Answered]) -> None:
        try:
            answer = call()
        except (InputError, OSError) as error:
            self._host.post(Disconnected(str(error)))
        else:
            self._transcript.publish(String(data=answer.text))
            self._host.post(event(answer, self._host.node.get_clock().now().nanoseconds))

    def _note_stamp(self, detections: Detections) -> None:
        self._stamp = detections.moment.stamp

    def _publish(self, status: MissionStatus) -> None:
        log, task = self._host.log, self._bridge.task
        if status.error or status.episode != self._status.episode:
            self._loading.set_result(status.error)
            log.info(status.error or f"the task is to {task}")
        elif status.done and not self._status.done:
            log.info(f"the game is won, in {status.steps} steps")
        self._status = status
        message = mission_status_to_ros(status, self._stamp)
        message.title, message.subgoals = "ALFWorld", [task] * len(status.goals)
        self._verdicts.publish(message)

    async def _load(
        self, request: LoadService.Request, _: LoadService.Response
    ) -> LoadService.Response:
        try:
            game = read_game(request.mission)
        except InputError as error:
            return LoadService.Response(success=False, message=str(error))
        self._loading = Future()
        self.start(game)
        problem = await self._loading
        return LoadService.Response(success=not problem, message=problem or self._bridge.task)


if __name__ == "__main__":
    run_node("alfworld_bridge", wire)
