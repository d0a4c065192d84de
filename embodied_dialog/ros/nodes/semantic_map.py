"""detections, body_info and tell -> world, its markers and its grid. Queries, saves and loads."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Any

import embodied_dialog.msg as msg
import embodied_dialog.srv as srv
from embodied_dialog.core.beliefs import Told, World
from embodied_dialog.core.domain import Domain
from embodied_dialog.core.files import InputError, user_path
from embodied_dialog.core.task_reports import Progress
from embodied_dialog.mapping.queries import Query, answer
from embodied_dialog.mapping.saving.autosave import Autosave
from embodied_dialog.mapping.saving.map_file import read_map, write_map
from embodied_dialog.mapping.semantic_map import SemanticMap
from embodied_dialog.ros import topics
from embodied_dialog.ros.convert.beliefs import belief_to_ros, tell_from_ros
from embodied_dialog.ros.convert.bodies import body_info_from_ros
from embodied_dialog.ros.convert.fields import stamp_to_ros
from embodied_dialog.ros.convert.grids import grid_to_ros
from embodied_dialog.ros.convert.markers import MapMarkers
from embodied_dialog.ros.convert.observations import detections_from_ros
from embodied_dialog.ros.convert.reports import progress_from_ros
from embodied_dialog.ros.runtime.displays import Display
from embodied_dialog.ros.runtime.host import Host
from embodied_dialog.ros.runtime.main import run_node
from embodied_dialog.ros.startup.restarts import handover_file
from embodied_dialog.ros.wiring.world_sync import WorldPublisher


class _Viewer:
    """Draws on a timer, so that a fast camera does not make the map wait for its picture."""

    def __init__(self, host: Host, domain: Domain, semantic_map: SemanticMap) -> None:
        self._map, self._markers = semantic_map, MapMarkers(domain)
        self._displays = Display(host, topics.MARKERS), Display(host, topics.GRID)
        self._progress: Progress | None = None
        self._drawn: tuple[int, Progress | None] = 0, None
        host.subscribe(topics.TASK_STATE, self._follow, required=False)
        host.route(World, self._markers.follow)
        host.each_tick(self._draw)

    def _follow(self, state: msg.TaskState) -> None:
        self._progress = progress_from_ros(state) if state.status == state.RUNNING else None

    def _draw(self) -> None:
        world, (markers, grid) = self._map.world, self._displays
        if self._drawn != (world.revision, self._progress):
            markers.show(lambda: self._markers.to_ros(self._map.world, self._progress))
        if self._drawn[0] != world.revision:
            grid.show(lambda: grid_to_ros(self._map.grid, world.moment.stamp))
        self._drawn = world.revision, self._progress


def _keep(host: Host, semantic_map: SemanticMap, *, at_home: bool) -> bool:
    """Sets up autosave, and restores any saved map.

    Returns whether there was one. With no home, it is that of the node before a restart.
    """
    folder = host.home_folder() if at_home else None
    # A simulated body that is given a real robot's home must not fill that one's map.
    name = ".".join(filter(None, ["map", host.default_home, "json"]))
    if (path := folder / name if folder else handover_file(name)) is None:
        return False
    autosave = Autosave(semantic_map, path, host.log.error)
    restored = autosave.restore(host.domain())

    def follow_walls(fingerprint: Any) -> None:
        for world in autosave.follow_walls(fingerprint.data):
            host.send(world)

    topics.MAP_FINGERPRINT.subscription(host.node, follow_walls)
    host.route(World, autosave.note)
    host.each_tick(autosave.tick)
    host.cleanup.callback(autosave.close)
    return restored


def wire(host: Host) -> None:
    domain = host.domain()
    about = "Loaded at start if it exists, and the usual path for save_map and load_map."
    usual = host.parameter("map_file", "", about)
    semantic_map, given = SemanticMap(domain), bool(usual) and _exists(usual)
    host.run(semantic_map)
    host.on_home(lambda _: list(map(host.send, semantic_map.follow_domain())))
    restored = _keep(host, semantic_map, at_home=not given)
    WorldPublisher(host)
    answers: list[Told] = []
    host.route(Told, answers.append)
    log = host.publisher(topics.TELL_LOG)

    def serve(kind: Any, name: str, respond: Callable[[Any], dict[str, object]], why: str) -> None:
        """A refusal goes in the response's field `why`."""

        def callback(request: object, _: object) -> object:
            try:
                return kind.Response(**respond(request))
            except ValueError as error:
                return kind.Response(**{why: str(error)})

        host.node.create_service(kind, name, callback)

    def tell(request: srv.Tell.Request) -> dict[str, object]:
        host.handle(tell_from_ros("", request))
        told = answers.pop()
        if not told.error:
            said = {name: getattr(request, name) for name in request.get_fields_and_field_types()}
            after = stamp_to_ros(semantic_map.world.moment.stamp)
            log.publish(msg.TellLog(revision=told.revision, after=after, **said))
        return {"revision": told.revision, "ids": list(told.ids), "error": told.error}

    def query(asked: srv.QueryMap.Request) -> dict[str, object]:
        wanted = Query(asked.what, asked.room, asked.relation, asked.landmark, asked.order)
        return {"beliefs": list(map(belief_to_ros, answer(wanted, domain, semantic_map.world)))}

    def save(request: srv.MapFile.Request) -> dict[str, object]:
        write_map(path := _path(request.path or usual), semantic_map.snapshot())
        count = len(semantic_map.world.beliefs)
        return {"success": True, "message": f"saved {count} objects to {path}"}

    def load(request: srv.MapFile.Request) -> dict[str, object]:
        snapshot = read_map(path := _path(request.path or usual), domain)
        host.send(semantic_map.restore(snapshot))
        return {"success": True, "message": f"loaded {len(snapshot.tracks)} objects from {path}"}

    if given and not restored:
        host.log.info(str(load(srv.MapFile.Request())["message"]))
    _Viewer(host, domain, semantic_map)
    host.subscribe(topics.BODY_INFO, body_info_from_ros)
    host.subscribe(topics.DETECTIONS, detections_from_ros)
    serve(srv.Tell, "tell", tell, "error")
    serve(srv.QueryMap, "query_map", query, "error")
    serve(srv.MapFile, "save_map", save, "message")
    serve(srv.MapFile, "load_map", load, "message")


def _exists(text: str) -> bool:
    return os.path.lexists(_path(text))


def _path(text: str) -> Path:
    if not text:
        raise InputError("give a path, or set the parameter map_file")
    return user_path(text).absolute()


if __name__ == "__main__":
    run_node("semantic_map", wire)
