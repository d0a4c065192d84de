"""observation -> detections. The backend works in a thread, so the node goes on listening."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from copy import copy
from dataclasses import dataclass
from functools import lru_cache, partial

from embodied_dialog.core.observations import Detections, Observation
from embodied_dialog.perception.backends import DEFAULT_BACKEND, Backend, make_segmenter
from embodied_dialog.perception.backlog import LONGEST, Backlog, Overflow, Perceive, Perceived
from embodied_dialog.perception.perceiver import Perceiver
from embodied_dialog.ros import topics
from embodied_dialog.ros.convert import vision
from embodied_dialog.ros.convert.observations import detections_to_ros, observation_from_ros
from embodied_dialog.ros.displays import Display
from embodied_dialog.ros.host import Host
from embodied_dialog.ros.program import run_node

_DISPLAYS = topics.DETECTIONS_3D, topics.DETECTIONS_2D, topics.ANNOTATED
_OVERFLOW = (
    f"{LONGEST} observations are waiting, so the oldest was dropped: "
    "a camera that streams should set moment.streaming"
)


@dataclass(frozen=True)
class _Finished(Perceived):
    observation: Observation
    detections: Future[Detections]


def wire(host: Host) -> None:
    domain, backend = host.domain(), _backend(host)

    # A detector is told the names of things once, and only a hand edit of the home changes them.
    @lru_cache(maxsize=1)
    def made(_: tuple[tuple[str, ...], ...]) -> Perceiver:
        known = copy(domain)
        return Perceiver(known, make_segmenter(backend, known))

    def current() -> Perceiver:
        return made(tuple(category.names for category in domain.categories.values()))

    serve(host, current(), current)


def serve(host: Host, perceiver: Perceiver, renewed: Callable[[], Perceiver] | None = None) -> None:
    """`renewed` is asked, in the worker's thread, for the one to use from then on."""
    publisher = host.publisher(topics.DETECTIONS)
    boxes, rectangles, picture = (Display(host, topic) for topic in _DISPLAYS)
    worker = ThreadPoolExecutor(1)
    host.cleanup.callback(worker.shutdown)

    def perceive(observation: Observation) -> Detections:
        return (renewed() if renewed else perceiver).perceive(observation)

    def start(request: Perceive) -> None:
        work = worker.submit(perceive, request.observation)
        work.add_done_callback(lambda done: host.post(_Finished(request.observation, done)))

    def publish(event: object) -> None:
        if isinstance(event, _Finished):
            # Raises, in the node's own thread, whatever the backend raised.
            detections, views = event.detections.result(), event.observation.views
            publisher.publish(detections_to_ros(detections))
            boxes.show(partial(vision.detections_3d_to_ros, detections))
            rectangles.show(partial(vision.detections_2d_to_ros, detections))
            if views:
                picture.show(partial(vision.annotated_to_ros, views[0], detections))

    host.run(Backlog())
    host.route(Perceive, start)
    host.route(Overflow, lambda _: host.log.warning(_OVERFLOW, throttle_duration_sec=10))
    host.after_each(publish)
    host.subscribe(topics.OBSERVATION, observation_from_ros)


def _backend(host: Host) -> Backend:
    name = host.parameter("backend", DEFAULT_BACKEND.value, "Where masks and classes come from.")
    usual = Backend.named(name)
    name = usual.name
    return Backend(
        usual.name,
        host.parameter(f"{name}.model", usual.model, "A file, a folder or a name on the hub."),
        host.parameter(f"{name}.threshold", usual.threshold, "The least score that is reported."),
        host.parameter(f"{name}.device", usual.device, "auto, cpu, cuda or cuda:N."),
    )


if __name__ == "__main__":
    run_node("perception", wire)
