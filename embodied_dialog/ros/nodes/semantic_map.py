"""detections, body_info and tell -> world and its markers."""

import embodied_dialog.srv as srv
from embodied_dialog.core.beliefs import Told, World
from embodied_dialog.ros import topics
from embodied_dialog.ros.convert.beliefs import tell_from_ros, world_to_ros
from embodied_dialog.ros.convert.bodies import body_info_from_ros
from embodied_dialog.ros.convert.markers import MapMarkers
from embodied_dialog.ros.convert.observations import detections_from_ros
from embodied_dialog.ros.host import Host
from embodied_dialog.ros.program import run_node
from embodied_dialog.world.semantic_map import SemanticMap


def wire(host: Host) -> None:
    domain = host.domain()
    host.run(SemanticMap(domain))
    host.publish(World, topics.WORLD, world_to_ros)
    host.publish(World, topics.MARKERS, MapMarkers(domain).to_ros)
    host.subscribe(topics.BODY_INFO, body_info_from_ros)
    host.subscribe(topics.DETECTIONS, detections_from_ros)
    answers: list[Told] = []
    host.route(Told, answers.append)

    def tell(request: srv.Tell.Request, response: srv.Tell.Response) -> srv.Tell.Response:
        try:
            statements = tell_from_ros("", request)
        except ValueError as error:
            response.error = str(error)
        else:
            host.handle(statements)
            response.revision = answers.pop().revision
        return response

    host.node.create_service(srv.Tell, "tell", tell)


if __name__ == "__main__":
    run_node("semantic_map", wire)
