"""The Arena body: steps become command batches, and replies become observations."""

import math
from collections import deque
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from embodied_dialog.bodies.arena import commands
from embodied_dialog.bodies.arena.camera import FIELD_OF_VIEW, InstanceImage, decode_view
from embodied_dialog.bodies.arena.connection import ArenaError
from embodied_dialog.bodies.arena.notes import note_texts
from embodied_dialog.bodies.arena.replies import ArenaReply
from embodied_dialog.bodies.simulators import Disconnected, MissionStatus
from embodied_dialog.core import bodies
from embodied_dialog.core.bodies import BodyInfo, BodyState, Failure, Place, Step, StepResult
from embodied_dialog.core.events import Alarm, CancelStep, Timeout
from embodied_dialog.core.files import InputError, validated
from embodied_dialog.core.geometry import Pose, floor_distance
from embodied_dialog.core.observations import Moment, Observation

LOADING_TIME = 10.0
"""Seconds that Amazon's client leaves the real simulator alone after it sends a mission."""
_REACH = 1.7
_AT_PLACE = 0.75
"""Metres from a viewpoint that count as being at it."""
_LOADING_PAUSE = 0.5
_LOADING_TRIES = 120


@dataclass(frozen=True)
class LoadMission:
    document: Mapping[str, Any] | None
    """None joins the game that is already running."""
    resumed: int = 0
    """An episode of this mission to go on with, if the simulator still has a game running."""


@dataclass(frozen=True)
class Send:
    document: object


@dataclass(frozen=True)
class Reply:
    document: Mapping[str, Any]
    stamp: int


@dataclass(frozen=True)
class Reconnected:
    """The simulator may be the same one, or one that was started again."""


@dataclass(frozen=True)
class _Batch:
    """One that awaits its reply."""

    step: Step | None = None
    loading: int = 0
    """Which load of a mission it is checking on, if any."""
    text: str = ""
    """What the robot reads if the step succeeds."""


class ArenaBridge:
    def __init__(self, oracle: bool = True, loading_time: float = 0.0) -> None:
        """With `oracle`, views carry the simulator's masks, classes and visible states.

        Nothing follows a mission for `loading_time` seconds. The stand-in loads before it reads on,
        but a real simulator might answer from the old scene, or not at all.
        """
        self._oracle, self._loading_time = oracle, loading_time
        self._pending: deque[_Batch] = deque()
        self._cancelled: set[str] = set()
        self._status = MissionStatus(error="no mission has been loaded")
        self._mission = LoadMission(None)
        self._loads = 0
        self._tries_left = 0
        self._stamp = 0
        self._pitch = 0.0
        self._held: str | None = None
        self._images: list[InstanceImage] = []
        self._places: tuple[Place, ...] = ()
        self._notes: dict[str, str] = {}

    def handle(self, event: object) -> list[object]:
        match event:
            case LoadMission():
                return self._load(event)
            case Reconnected():
                return self._load(self._mission)
            case Timeout(name) if name == f"loading-{self._loads}" and self._tries_left:
                return self._check_loading()
            case Step():
                return self._start(event)
            case CancelStep(step_id):
                return self._interrupt(step_id)
            case Reply(document, stamp) if self._pending:
                return self._receive(self._pending.popleft(), document, stamp)
            case Disconnected(reason):
                return self._give_up(reason)
        return []

    def _load(self, mission: LoadMission) -> list[object]:
        self._mission = mission
        self._loads += 1
        self._notes = note_texts(mission.document)
        self._tries_left = _LOADING_TRIES
        earlier = self._status if mission.resumed else MissionStatus()
        self._status = replace(earlier, error="the mission is still loading")
        if not mission.document or mission.resumed:
            return self._check_loading()
        if self._loading_time > 0:
            return [Send(mission.document), Alarm(f"loading-{self._loads}", self._loading_time)]
        return [Send(mission.document), *self._check_loading()]

    def _check_loading(self) -> list[object]:
        self._pending.append(_Batch(loading=self._loads))
        return [Send([commands.STAND_STILL])]

    def _give_up(self, reason: str) -> list[object]:
        lost = [batch.step for batch in self._pending if batch.step]
        self._pending.clear()
        self._cancelled.clear()
        self._tries_left = 0
        self._status = replace(self._status, error=reason)
        return [*(StepResult(step.id, Failure.UNKNOWN, reason) for step in lost), self._status]

    def _start(self, step: Step) -> list[object]:
        if self._status.error:
            return [StepResult(step.id, Failure.UNAVAILABLE, self._status.error)]
        if step.verb not in commands.VERBS:
            return [StepResult(step.id, Failure.UNSUPPORTED, f"Arena has no verb '{step.verb}'")]
        if not math.isfinite(step.amount):
            return [StepResult(step.id, Failure.INVALID, "the amount is not a number")]
        target = None
        if commands.needs_target(step.verb):
            target = self._identify(step)
            if target is None:
                cause = "the target is not in the latest images"
                return [StepResult(step.id, Failure.STALE_TARGET, cause, self._stamp)]
        text = self._notes.get(target or "", "") if step.verb == bodies.EXAMINE else ""
        self._pending.append(_Batch(step, text=text))
        return [Send([commands.to_command(step, target, self._held)])]

    def _identify(self, step: Step) -> str | None:
        seen = step.target
        if not seen or not seen.mask or seen.stamp != self._stamp or self._pending:
            return None
        if not 0 <= seen.view < len(self._images):
            return None
        return self._images[seen.view].best_overlap(seen.mask)

    def _interrupt(self, step_id: str) -> list[object]:
        """Arena has no command to stop, but a new batch interrupts the one that is running."""
        running = self._pending[-1].step if self._pending else None
        if running is None or running.id != step_id:
            return []
        self._cancelled.add(step_id)
        self._pending.append(_Batch())
        return [Send([commands.STAND_STILL])]

    def _receive(self, batch: _Batch, document: Mapping[str, Any], stamp: int) -> list[object]:
        if batch.loading not in (0, self._loads):
            return []
        try:
            reply = validated(ArenaReply, document, "the simulator's reply")
            if batch.loading:
                return self._loaded(reply, stamp)
            if self._status.error:
                raise ArenaError(self._status.error)
            return self._stepped(batch, reply, stamp)
        except InputError as error:
            if batch.loading:
                return self._give_up(str(error))
            # The robot may have moved, so the last images no longer say what is in view.
            self._images = []
            if batch.step is None:
                return []
            self._cancelled.discard(batch.step.id)
            return [StepResult(batch.step.id, Failure.UNKNOWN, str(error))]

    def _loaded(self, reply: ArenaReply, stamp: int) -> list[object]:
        running = reply.last_action_success == "ActionSuccessful" and reply.robot is not None
        if self._mission.resumed and not running:
            return self._load(LoadMission(self._mission.document))
        if reply.stand_in_error:
            raise ArenaError(reply.stand_in_error)
        if not running:
            self._tries_left -= 1
            if not self._tries_left:
                raise ArenaError("the simulator did not finish loading the mission")
            return [Alarm(f"loading-{self._loads}", _LOADING_PAUSE)]
        self._tries_left = 0
        self._pitch = self._pitch if self._mission.resumed else 0.0
        self._places = tuple(
            Place(name, name.rpartition("_")[0], position.on_floor)
            for name, position in sorted(reply.scene_metadata.viewpoints.items())
        )
        episode = self._mission.resumed or max(stamp, self._stamp + 1)
        self._mission = replace(self._mission, resumed=episode)
        self._status = replace(self._status, episode=episode, error="")
        observation = self._observe(reply, stamp)
        info = BodyInfo(self._status.episode, commands.VERBS, self._places, _REACH)
        return [info, observation, self._status]

    def _stepped(self, batch: _Batch, reply: ArenaReply, stamp: int) -> list[object]:
        step, code = batch.step, reply.last_action_success
        failure = commands.FAILURES.get(code, Failure.UNKNOWN)
        if step and not failure:
            self._track_pitch(step)
        self._status = replace(
            self._status,
            steps=self._status.steps + 1,
            failed_steps=self._status.failed_steps + bool(failure),
        )
        outputs: list[object] = [self._observe(reply, stamp), self._status]
        if step:
            if step.id in self._cancelled and failure is Failure.INTERRUPTED:
                failure = Failure.CANCELLED
            self._cancelled.discard(step.id)
            outputs.append(
                StepResult(step.id, failure, code if failure else batch.text, self._stamp)
            )
        return outputs

    def _track_pitch(self, step: Step) -> None:
        """Tracks the camera's tilt from the steps sent, since replies do not report it."""
        limit = math.radians(commands.MAX_TILT)
        if step.verb == bodies.TILT:
            change = max(-limit, min(limit, step.amount))
            self._pitch = max(-limit, min(limit, self._pitch + change))
        elif step.verb in (bodies.GO_TO, bodies.APPROACH):
            self._pitch = 0.0

    def _observe(self, reply: ArenaReply, stamp: int) -> Observation:
        count = len(reply.color_image)
        if reply.robot is None or not (
            count == len(reply.depth_image) == len(reply.instance_segmentation_image)
        ):
            raise ArenaError("the simulator's reply lacks the robot or some of its images")
        pose, held = reply.robot.pose, reply.held
        objects = [o for o in reply.objects if o is not held and o is not reply.robot]
        images = [InstanceImage(image, objects) for image in reply.instance_segmentation_image]
        survey = count > 1
        views = tuple(
            decode_view(
                reply.color_image[index],
                reply.depth_image[index],
                pose,
                turn=-index * math.tau / count,  # front, right, back, left
                pitch=self._pitch,
                field_of_view=commands.SURVEY_FIELD_OF_VIEW if survey else FIELD_OF_VIEW,
                oracle=images[index].segmentation() if self._oracle else None,
            )
            for index in range(count)
        )
        self._stamp = max(stamp, self._stamp + 1)
        self._images = images
        self._held = held.id if held else None
        goals = tuple(goal.is_finished for goal in reply.challenge_progress.goals)
        self._status = replace(self._status, goals=goals)
        room = reply.robot.current_room or ""
        body = BodyState(room, self._place_at(pose), pose, held.label.name if held else "")
        return Observation(Moment(self._stamp, self._status.episode, body, survey), views)

    def _place_at(self, pose: Pose) -> str:
        distances = (
            (floor_distance(place.position, pose.position), place.id)
            for place in self._places
            if place.position
        )
        distance, nearest = min(distances, default=(math.inf, ""))
        return nearest if distance < _AT_PLACE else ""
