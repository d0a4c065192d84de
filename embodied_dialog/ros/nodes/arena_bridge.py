"""Serves act and load_mission over Arena's socket, and publishes the robot's observations."""

import json
from collections.abc import Mapping
from typing import Any

from rclpy.callback_groups import MutuallyExclusiveCallbackGroup
from rclpy.task import Future

from embodied_dialog.bodies.arena.bridge import LOADING_TIME, ArenaBridge, LoadMission
from embodied_dialog.bodies.arena.missions import briefing, mission_texts, read_mission
from embodied_dialog.bodies.simulators import MissionStatus
from embodied_dialog.core.bodies import BodyInfo
from embodied_dialog.core.files import InputError
from embodied_dialog.core.observations import Observation
from embodied_dialog.ros import graph, topics
from embodied_dialog.ros.convert.bodies import body_info_to_ros
from embodied_dialog.ros.convert.missions import mission_status_to_ros
from embodied_dialog.ros.convert.observations import observation_to_ros
from embodied_dialog.ros.runtime.host import Host
from embodied_dialog.ros.runtime.main import run_node
from embodied_dialog.ros.startup.restarts import handover_file
from embodied_dialog.ros.wiring.act_server import ActServer
from embodied_dialog.ros.wiring.arena_socket import ArenaLink
from embodied_dialog.ros.wiring.camera_publisher import CameraFeed
from embodied_dialog.srv import LoadMission as LoadService


def wire(host: Host) -> None:
    oracle = host.parameter("oracle", False, "Pass on the simulator's masks and classes.")
    mission = host.parameter("mission", graph.DEFAULT_MISSION, "An example, a file, or 'none'.")
    loading = host.parameter("loading_time", LOADING_TIME, "Seconds to let a mission load.")
    host.run(ArenaBridge(oracle, loading))
    host.publish(BodyInfo, topics.BODY_INFO, body_info_to_ros)
    host.publish(Observation, topics.OBSERVATION, observation_to_ros)
    CameraFeed(host)
    link = ArenaLink(host)
    ActServer(host)  # after the link, which it needs in order to stop the robot at shutdown
    missions = _Missions(host, link)
    first = missions.handed_over() or LoadMission(
        None if mission == graph.NO_MISSION else read_mission(mission)
    )
    link.open(host.parameter("connect_timeout", 5.0, "Seconds to wait for the simulator."))
    missions.start(first)


class _Missions:
    def __init__(self, host: Host, link: ArenaLink) -> None:
        self._host = host
        self._link = link
        self._status = MissionStatus()
        self._stamp = 0
        self._document: Mapping[str, Any] | None = None
        self._texts: tuple[str, list[str]] = "", []
        self._handover = handover_file("mission.json")
        self._loading = Future()
        self._publisher = host.publisher(topics.MISSION_STATUS)
        host.route(Observation, self._note_stamp)
        host.route(MissionStatus, self._publish)
        host.health.fail_if(lambda: self._status.error)
        host.health.warn_if(lambda: "" if self._loading.done() else "the mission is loading")
        # In a group of its own, so that other callbacks run while it awaits the simulator.
        group = MutuallyExclusiveCallbackGroup()
        host.node.create_service(LoadService, "load_mission", self._load, callback_group=group)

    def start(self, mission: LoadMission) -> None:
        self._document = mission.document
        self._texts = mission_texts(mission.document) if mission.document else ("", [])
        self._host.handle(mission)

    def handed_over(self) -> LoadMission | None:
        """The mission from before a restart. Loading it again would undo all that was done."""
        if not (self._handover and self._handover.exists()):
            return None
        return LoadMission(*json.loads(self._handover.read_bytes()))

    def _hand_over(self, episode: int) -> None:
        if self._handover:
            draft = self._handover.with_suffix(".part")
            try:
                draft.write_text(json.dumps([self._document, episode]))
                draft.replace(self._handover)
            except OSError as error:
                self._host.log.warning(f"a restart will load the mission anew: {error.strerror}")

    def _note_stamp(self, observation: Observation) -> None:
        self._stamp = observation.moment.stamp

    def _publish(self, status: MissionStatus) -> None:
        if status.error and status.error != self._status.error:
            self._host.log.warning(status.error)
        if not status.error and status.episode != self._status.episode:
            self._hand_over(status.episode)
        if status.error or status.episode != self._status.episode:
            self._loading.set_result(status.error)
        self._status = status
        message = mission_status_to_ros(status, self._stamp)
        message.title, message.subgoals = self._texts
        self._publisher.publish(message)

    async def _load(
        self, request: LoadService.Request, _: LoadService.Response
    ) -> LoadService.Response:
        try:
            document = read_mission(request.mission)
            self._link.open()
        except InputError as error:
            return LoadService.Response(success=False, message=str(error))
        self._loading = Future()
        self.start(LoadMission(document))
        problem = await self._loading
        return LoadService.Response(success=not problem, message=problem or briefing(document))


if __name__ == "__main__":
    run_node("arena_bridge", wire)
