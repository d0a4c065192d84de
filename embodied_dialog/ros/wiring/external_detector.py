"""The backend `external`: offers each view to a user's detector node, and waits for its boxes."""

import threading
from functools import partial

from vision_msgs.msg import Detection2DArray, Detection3DArray

from embodied_dialog.bodies.robot.robot_state import TfLinks
from embodied_dialog.bodies.robot.settings import Topics
from embodied_dialog.bodies.robot.transforms import SECOND, TransformError, Transforms
from embodied_dialog.core.geometry import Pose
from embodied_dialog.core.observations import View, Wanted
from embodied_dialog.perception.detectors.boxes import DetectedBoxes
from embodied_dialog.perception.detectors.external import OWN_FRAME, Report, Reports, boxes_in
from embodied_dialog.ros import topics
from embodied_dialog.ros.convert.camera import MAP_FRAME, camera_to_ros
from embodied_dialog.ros.convert.sensors import Sensor, sensors
from embodied_dialog.ros.convert.vision import report_from_ros
from embodied_dialog.ros.robot.adaptive_subscription import AdaptiveSubscription
from embodied_dialog.ros.runtime.host import Host

_OFFERED = topics.DETECTOR_COLOUR, topics.DETECTOR_DEPTH, topics.DETECTOR_INFO
_OFFERING_AGAIN = 1.0
"""Seconds, until the node has first answered. It may still be starting."""
_TF_MEMORY, _TF_LAG = 120.0, 1.0


class NoReport(Exception):
    """The view has not been looked at, which is not the same as showing nothing."""


class ExternalDetector:
    def __init__(self, host: Host, threshold: float) -> None:
        topic = host.parameter("external.topic", "detector/detections", "In 2D or 3D.")
        classes = host.parameter("external.classes", "", "Names of numbered classes, with commas.")
        skew = host.parameter("external.max_skew", 0.1, "Seconds between a frame and its boxes.")
        self._timeout = host.parameter("external.timeout", 10.0, "Seconds that a view may take.")
        self._map = host.parameter("external.map_frame", MAP_FRAME, "The TF frame of the map.")
        self._topic, self._threshold = host.node.resolve_topic_name(topic), threshold
        self._reports, self._transforms = Reports(round(skew * SECOND)), Transforms(_TF_MEMORY)
        self._news, self._ended, self._problem = threading.Condition(), False, ""
        self._offers = [host.publisher(each) for each in _OFFERED]
        names = {str(n): name.strip() for n, name in enumerate(classes.split(",")) if name.strip()}
        read = partial(report_from_ros, names=names)
        own = AdaptiveSubscription(
            host, Sensor(topic, (Detection2DArray, Detection3DArray), read, 100)
        )
        for sensor in sensors(usual := Topics()):
            if sensor.topic in (usual.tf, usual.tf_static):
                AdaptiveSubscription(host, sensor)
        host.after_each(self._note)
        host.health.warn_if(lambda: own.problem or self._problem)
        host.health.warn_if(lambda: "" if self._reports else f"nothing has come on {self._topic}")

    def close(self) -> None:
        with self._news:
            self._ended = True
            self._news.notify_all()

    def find(self, view: View, wanted: Wanted) -> DetectedBoxes:
        """It blocks, so it is for the worker's thread."""
        with self._news:
            try:
                found = boxes_in(self._report(view), view, self._locate)
            except (NoReport, TransformError) as error:
                self._problem = f"{self._topic}: {error}"
                raise NoReport(self._problem) from None
            self._problem = ""
        return DetectedBoxes([each for each in found if each.score >= self._threshold])

    def _report(self, view: View) -> Report:
        reports, stamp = self._reports, view.stamp
        while not (self._ended or reports.exactly(stamp)):
            self._offer(view)
            if reports or self._news.wait_for(lambda: reports or self._ended, _OFFERING_AGAIN):
                break

        def settled() -> bool:
            nearest = reports.have_passed(stamp) and reports.nearest(stamp)
            return bool(self._ended or reports.exactly(stamp) or nearest)

        self._news.wait_for(settled, self._timeout)
        if report := reports.exactly(stamp) or reports.nearest(stamp):
            return report
        raise NoReport(
            f"no detections had a frame's stamp within {self._timeout:g} s: the detector must "
            "copy each image's header, and answer also when it finds nothing"
        )

    def _offer(self, view: View) -> None:
        if any(each.get_subscription_count() for each in self._offers):
            for publisher, message in zip(
                self._offers, camera_to_ros(view, view.stamp), strict=True
            ):
                message.header.frame_id = OWN_FRAME
                publisher.publish(message)

    def _locate(self, frame: str, stamp: int) -> Pose:
        latest = partial(self._transforms.latest, self._map, frame)
        self._news.wait_for(lambda: (latest() or stamp) >= stamp, _TF_LAG)
        return self._transforms.lookup(self._map, frame, stamp)

    def _note(self, event: object) -> None:
        with self._news:
            if isinstance(event, Report):
                self._reports.add(event)
            elif isinstance(event, TfLinks):
                for link in event.links:
                    self._transforms.add(link)
            self._news.notify_all()
