"""observation -> detections. The backend works in a thread, so the node goes on listening."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from copy import copy
from dataclasses import dataclass
from functools import lru_cache, partial
from pathlib import Path

from std_msgs.msg import Bool

from embodied_dialog.core.close_ups import PhotoRequest, StateRequest
from embodied_dialog.core.domain import SHOWN
from embodied_dialog.core.home.domain_merge import with_home
from embodied_dialog.core.home.known_objects import KNOWN_OBJECTS
from embodied_dialog.core.observations import Detections, Observation
from embodied_dialog.perception.backends import (
    BackendName,
    has_open_vocabulary,
    make_segmenter,
    read_backend,
)
from embodied_dialog.perception.frame_queue import (
    LONGEST,
    FrameQueue,
    Overflow,
    Perceive,
    Perceived,
)
from embodied_dialog.perception.perceiver import Perceiver
from embodied_dialog.perception.recognition.examiner import Examiner
from embodied_dialog.perception.recognition.models import Models, read_settings
from embodied_dialog.perception.recognition.segmenter import RecognisingSegmenter
from embodied_dialog.perception.segmenters import Segmenter
from embodied_dialog.ros import topics
from embodied_dialog.ros.convert import vision
from embodied_dialog.ros.convert.close_ups import close_up_from_ros, close_up_to_ros
from embodied_dialog.ros.convert.observations import (
    detections_to_ros,
    observation_from_ros,
    wanted_from_ros,
)
from embodied_dialog.ros.runtime.displays import Display
from embodied_dialog.ros.runtime.host import Host
from embodied_dialog.ros.runtime.main import run_node
from embodied_dialog.ros.wiring.external_detector import ExternalDetector, NoReport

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
    domain = host.domain()
    backend = read_backend(partial(host.parameter, description="See docs/perception.md."))
    own = backend.name is BackendName.EXTERNAL
    external = ExternalDetector(host, backend.threshold) if own else None

    settings = read_settings(partial(host.parameter, description="See docs/teaching-things.md."))
    models = Models(settings, (host.home_folder() or Path()) / KNOWN_OBJECTS, host.log.warning)

    # A detector is told the names of things once. It need not know what only photos tell apart.
    @lru_cache(maxsize=1)
    def segmenter(_: tuple[tuple[str, ...], ...]) -> Segmenter:
        known = (
            with_home(domain, domain.home.model_copy(update={"photos": {}}))
            if domain.home
            else copy(domain)
        )
        return make_segmenter(backend, known, external.find if external else None)

    @lru_cache(maxsize=1)
    def made(names: tuple[tuple[str, ...], ...], _: str) -> Perceiver:
        known = copy(domain)
        return Perceiver(known, RecognisingSegmenter(segmenter(names), known, models))

    def current() -> Perceiver:
        names = tuple(c.names for key, c in domain.categories.items() if not key.endswith(SHOWN))
        return made(names, repr(domain.home and domain.home.photos))

    host.publisher(topics.OPEN_VOCABULARY).publish(Bool(data=has_open_vocabulary(backend)))
    serve(host, current(), current, Examiner(domain, models))
    if external:  # Before the worker is waited for.
        host.cleanup.callback(external.close)


def serve(
    host: Host,
    perceiver: Perceiver,
    renewed: Callable[[], Perceiver] | None = None,
    examiner: Examiner | None = None,
) -> None:
    """`renewed` is asked, in the worker's thread, for the one to use from then on."""
    publisher = host.publisher(topics.DETECTIONS)
    results = host.publisher(topics.CLOSE_UP_RESULTS)
    boxes, rectangles, picture = (Display(host, topic) for topic in _DISPLAYS)
    worker = ThreadPoolExecutor(1)
    host.cleanup.callback(worker.shutdown)

    def perceive(request: Perceive) -> Detections:
        found = (renewed() if renewed else perceiver).perceive(request.observation, request.wanted)
        if examiner:
            examiner.handle(request.observation)
            examiner.handle(found)
        return found

    def examine(event: object) -> None:
        if examiner and isinstance(event, PhotoRequest | StateRequest):
            worker.submit(examiner.handle, event).add_done_callback(host.post)
        elif isinstance(event, Future):
            for result in event.result():
                results.publish(close_up_to_ros(result))

    def start(request: Perceive) -> None:
        work = worker.submit(perceive, request)
        work.add_done_callback(lambda done: host.post(_Finished(request.observation, done)))

    def publish(event: object) -> None:
        if not isinstance(event, _Finished):
            return
        if isinstance(error := event.detections.exception(), NoReport):
            host.log.warning(str(error), throttle_duration_sec=10)
        else:
            # Raises, in the node's own thread, whatever the backend raised.
            detections, views = event.detections.result(), event.observation.views
            publisher.publish(detections_to_ros(detections))
            boxes.show(partial(vision.detections_3d_to_ros, detections))
            rectangles.show(partial(vision.detections_2d_to_ros, detections))
            if views:
                picture.show(partial(vision.annotated_to_ros, views[0], detections))

    host.run(FrameQueue())
    host.route(Perceive, start)
    host.route(Overflow, lambda _: host.log.warning(_OVERFLOW, throttle_duration_sec=10))
    host.after_each(publish)
    if examiner:
        host.after_each(examine)
        host.subscribe(topics.CLOSE_UP_REQUESTS, close_up_from_ros, required=False)
    host.subscribe(topics.WANTED, wanted_from_ros, required=False)
    host.subscribe(topics.OBSERVATION, observation_from_ros)


if __name__ == "__main__":
    run_node("perception", wire)
