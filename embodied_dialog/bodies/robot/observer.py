"""Publishes the robot's observations, and keeps the last few so that a step can name a target."""

from collections import deque
from collections.abc import Sequence

from embodied_dialog.bodies.robot.approach import Target
from embodied_dialog.bodies.robot.camera import CameraError, Shot
from embodied_dialog.bodies.robot.controls import Controls, Script, StepError
from embodied_dialog.bodies.robot.places import Places
from embodied_dialog.bodies.robot.robot_state import RobotState, Tick
from embodied_dialog.bodies.robot.settings import RobotSettings
from embodied_dialog.bodies.robot.transforms import REWIND
from embodied_dialog.core.bodies import (
    APPROACH,
    CLOSE_UP,
    DOCK,
    BodyInfo,
    BodyState,
    Failure,
    SightingRef,
)
from embodied_dialog.core.geometry import Point
from embodied_dialog.core.home.map_fingerprint import Fingerprint
from embodied_dialog.core.observations import Moment, Observation, View

EPISODE = 1
"""A robot's world never starts anew, so the map outlasts a restart of the bridge."""
_REMEMBERED = 24
"""Observations. A slow detector reports on one of a stream long after newer ones have gone out."""


class Observer:
    def __init__(
        self, settings: RobotSettings, state: RobotState, controls: Controls, places: Places
    ):
        self._settings, self._state, self._controls = settings, state, controls
        self._places = places
        self._recent: deque[Observation] = deque(maxlen=_REMEMBERED)
        self._info: BodyInfo | None = None
        self._fingerprint: Fingerprint | None = None
        self.holding = ""
        self.stamp = 0
        """Of the latest observation."""
        self._shot_at = 0
        """The same on the robot's clock."""
        self._offset = 0
        """The map needs stamps that rise, even when a simulator or a bag starts again."""
        self.published_at = 0.0
        self.garbled = ""
        """Why the last frame that was tried could not be read."""

    def is_new(self, shot: Shot) -> bool:
        return not self._shot_at - REWIND <= shot.stamp <= self._shot_at

    def fresh_view(self) -> Script[tuple[int, View]]:
        """Waits for a view taken after this call, and returns it with its stamp."""
        state, shots = self._state, list[Shot]()
        located = state.stamp
        after = max(located, state.shot.stamp if state.shot else 0)

        def arrived(event: object) -> bool:
            nonlocal after
            shot = state.shot
            if state.stamp < located - REWIND:
                after = min(after, state.stamp)
            if isinstance(event, Tick) and shot and min(shot.stamp, shot.depth.stamp) > after:
                shots.append(shot)
            return bool(shots or state.blindness)

        yield from self._controls.wait(arrived, 2 * self._settings.timeouts.camera)
        if not shots:
            raise StepError(Failure.UNAVAILABLE, state.blindness or "the camera is stale")
        return shots[0].stamp, self.read(shots[0])

    def read(self, shot: Shot) -> View:
        try:
            view, self.garbled = self._state.camera.view(shot), ""
        except CameraError as error:
            self.garbled = str(error)
            raise StepError(Failure.UNAVAILABLE, self.garbled) from None
        return view

    def declare(self, robot: Point) -> None:
        """Tells of the body's places and of Nav2's map, if either has changed."""
        places, outbox = self._places, self._controls.outbox
        if self._state.floor:
            places.update(self._state.floor, robot)
        # Without `approach` the planner would take all to be in reach. Better that it is refused.
        verbs = tuple(dict.fromkeys((*self._settings.verbs, APPROACH, CLOSE_UP)))
        info = BodyInfo(EPISODE, verbs, places.all, self._settings.reach)
        if info != self._info:
            self._info = info
            outbox.append(info)
        if places.fingerprint != self._fingerprint:
            self._fingerprint = places.fingerprint
            outbox.append(places.fingerprint)

    def publish(
        self, stamp: int, views: Sequence[View], *, survey: bool = False, streaming: bool = False
    ) -> None:
        state, places = self._state, self._places
        pose = state.pose_near(stamp)
        self.declare(here := pose.position)
        place = DOCK if state.power.docked else places.place_at(here)
        body = BodyState(places.room_at(here), place, pose, self.holding)
        if stamp < self._shot_at - REWIND:
            self._offset = self.stamp + REWIND - stamp
        self.stamp, self._shot_at = max(stamp + self._offset, self.stamp + 2), stamp
        self.published_at = state.clock
        moment = Moment(self.stamp, EPISODE, body, survey, streaming)
        self._recent.append(Observation(moment, tuple(views)))
        self._controls.outbox.append(self._recent[-1])

    def target(self, sighting: SightingRef | None) -> Target:
        if sighting is None or sighting.mask is None:
            raise StepError(Failure.INVALID, "the step needs a target with a mask")
        for observation in self._recent:
            views = observation.views
            if observation.moment.stamp == sighting.stamp and sighting.view in range(len(views)):
                if target := Target.under(sighting.mask, views[sighting.view]):
                    return target
                raise StepError(Failure.STALE_TARGET, "the camera has no depth under the mask")
        raise StepError(Failure.STALE_TARGET, "the sighting is not of a recent observation")
