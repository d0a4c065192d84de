"""Publishes a simulated body's front camera and its TF, for standard tools such as RViz."""

from functools import cache, partial

from embodied_dialog.core.geometry import Pose
from embodied_dialog.core.observations import Observation
from embodied_dialog.ros import topics
from embodied_dialog.ros.convert.camera import camera_to_ros, transforms_to_ros
from embodied_dialog.ros.runtime.displays import Display
from embodied_dialog.ros.runtime.host import Host


class CameraFeed:
    def __init__(self, host: Host) -> None:
        self._clock = host.node.get_clock()
        self._colour, self._depth = Display(host, topics.COLOUR), Display(host, topics.DEPTH)
        self._infos = Display(host, topics.COLOUR_INFO), Display(host, topics.DEPTH_INFO)
        self._tf = host.publisher(topics.TF)
        self._poses: tuple[Pose, Pose] | None = None
        host.route(Observation, self._show)
        # TF is not latched, and listeners forget a transform after some seconds.
        host.each_tick(self._repeat)

    def _repeat(self) -> None:
        if self._tf.get_subscription_count():
            self._locate(self._clock.now().nanoseconds)

    def _show(self, observation: Observation) -> None:
        moment = observation.moment
        if not observation.views or moment.body.pose is None:
            return
        front = observation.views[0]
        self._poses = moment.body.pose, front.pose
        self._locate(moment.stamp)
        messages = cache(partial(camera_to_ros, front, moment.stamp))
        self._colour.show(lambda: messages()[0])
        self._depth.show(lambda: messages()[1])
        for display in self._infos:
            display.show(lambda: messages()[2])

    def _locate(self, stamp: int) -> None:
        if self._poses:
            self._tf.publish(transforms_to_ros(*self._poses, stamp))
