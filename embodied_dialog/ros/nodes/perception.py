"""observation -> detections."""

from embodied_dialog.core.observations import Detections
from embodied_dialog.perception.perceiver import Perceiver
from embodied_dialog.ros import topics
from embodied_dialog.ros.convert.observations import detections_to_ros, observation_from_ros
from embodied_dialog.ros.host import Host
from embodied_dialog.ros.program import run_node


def wire(host: Host) -> None:
    backend = host.parameter("backend", "oracle", "Where masks and classes come from.")
    host.run(Perceiver(host.domain(), backend))
    host.publish(Detections, topics.DETECTIONS, detections_to_ros)
    host.subscribe(topics.OBSERVATION, observation_from_ros)


if __name__ == "__main__":
    run_node("perception", wire)
