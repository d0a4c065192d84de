"""The ALFWorld body: steps become the game's commands, and its text becomes detections."""

from collections.abc import Generator, Mapping
from dataclasses import dataclass, field, replace

from embodied_dialog.bodies.alfworld.engine import GameAnswer
from embodied_dialog.bodies.alfworld.feedback import Feedback, names_in, read_feedback, task_in
from embodied_dialog.bodies.alfworld.room import COLD, DIRTY, HOT, SLICED, GameRoom
from embodied_dialog.bodies.simulators import Disconnected, MissionStatus
from embodied_dialog.core import bodies
from embodied_dialog.core.bodies import BodyInfo, Failure, Step, StepResult
from embodied_dialog.core.domain import Domain
from embodied_dialog.core.traits import ON


@dataclass(frozen=True)
class Command:
    text: str


@dataclass(frozen=True)
class Opened:
    """A game has begun."""

    answer: GameAnswer
    stamp: int


@dataclass(frozen=True)
class Answered:
    answer: GameAnswer
    stamp: int


@dataclass(frozen=True)
class _Wording:
    command: str
    of_held: Mapping[str, bool] = field(default_factory=dict)
    of_target: Mapping[str, bool] = field(default_factory=dict)
    """Like `of_held`, the states that it brings about."""


_WORDINGS = {
    bodies.OPEN_UP: _Wording("open {target}"),
    bodies.CLOSE: _Wording("close {target}"),
    bodies.PICKUP: _Wording("take {target} from {at}"),
    bodies.TOGGLE: _Wording("use {target}"),
    bodies.EXAMINE: _Wording("examine {target}"),
    "heat": _Wording("heat {held} with {target}", {HOT: True, COLD: False}),
    "cool": _Wording("cool {held} with {target}", {COLD: True, HOT: False}),
    "rinse": _Wording("clean {held} with {target}", {DIRTY: False}),
    "slice": _Wording("slice {target} with {held}", of_target={SLICED: True}),
}
_OLD_PUT, _NEW_PUT = "put {held} in/on {target}", "move {held} to {target}"
VERBS = (bodies.GO_TO, bodies.SURVEY, bodies.PLACE, *_WORDINGS)
_Script = Generator[str, Feedback, Failure]
"""It yields commands, and gets what the game says to each."""


class AlfworldBridge:
    def __init__(self, domain: Domain) -> None:
        self._domain, self._room = domain, GameRoom(domain)
        self._status = MissionStatus(error="no game has been loaded")
        self._running: tuple[Step, _Script] | None = None
        self._stamp = 0
        self._spots: dict[str, str] = {}
        """Receptacles with the same value share a location."""
        self._puts: tuple[str, ...] = ()
        """The wordings that the game may take, the likelier first."""
        self.task = ""
        """As the game words it. Like the status, it is for whoever runs the agent."""

    def handle(self, event: object) -> list[object]:
        match event:
            case Opened(answer, stamp):
                return [*self._abandon("another game was loaded"), *self._open(answer, stamp)]
            case Step():
                return self._start(event)
            case Answered(answer, stamp) if self._running:
                feedback, status = read_feedback(answer.text), self._status
                self._room.note(feedback)
                self._status = replace(
                    status,
                    goals=(answer.won or status.done,),
                    steps=status.steps + 1,
                    failed_steps=status.failed_steps + feedback.refused,
                )
                return self._resume(*self._running, feedback, stamp)
            case Disconnected(reason):
                self._status = replace(self._status, error=reason)
                return [*self._abandon(reason), self._status]
        return []

    def _open(self, answer: GameAnswer, stamp: int) -> list[object]:
        self._room, self.task = GameRoom(self._domain, names_in(answer.text)), task_in(answer.text)
        self._spots, self._puts = {}, ()
        self._status = MissionStatus(max(stamp, self._stamp + 2), (answer.won,))
        # Closing a door would cost a step, and nothing comes of one left open.
        info = BodyInfo(self._status.episode, VERBS, self._room.places, tidy=False)
        return [info, *self._observe(stamp)]

    def _abandon(self, reason: str) -> list[object]:
        running, self._running = self._running, None
        return [StepResult(running[0].id, Failure.UNKNOWN, reason)] if running else []

    def _start(self, step: Step) -> list[object]:
        """Starts a step. A command takes no time, so a cancel finds nothing to stop."""
        if self._status.error:
            return [StepResult(step.id, Failure.UNAVAILABLE, self._status.error)]
        if step.verb not in VERBS:
            return [StepResult(step.id, Failure.UNSUPPORTED, f"ALFWorld has no verb '{step.verb}'")]
        if self._running:
            return [StepResult(step.id, Failure.INTERRUPTED, "another step is running")]
        return self._resume(step, self._script(step), None, 0)

    def _resume(
        self, step: Step, script: _Script, said: Feedback | None, stamp: int
    ) -> list[object]:
        try:
            command = script.send(said) if said else next(script)
        except StopIteration as end:
            self._running = None
            observed = self._observe(stamp)
            return [
                *observed,
                StepResult(step.id, end.value, said.text if said else "", self._stamp),
            ]
        self._running = step, script
        return [self._status, Command(command)]

    def _observe(self, stamp: int) -> list[object]:
        self._stamp = max(stamp, self._stamp + 2)
        return [self._room.detections(self._stamp, self._status.episode), self._status]

    def _script(self, step: Step) -> _Script:
        room, seen = self._room, step.target
        if step.verb == bodies.GO_TO:
            return (yield from self._go_to(step.place))
        if step.verb == bodies.SURVEY:
            yield f"examine {room.at}" if room.at else "look"
            return Failure.NONE
        if not (seen and seen.stamp == self._stamp and room.shows(seen.handle)):
            return Failure.STALE_TARGET
        if step.verb == bodies.PLACE:
            return (yield from self._put(seen.handle))
        return (yield from self._act(step.verb, seen.handle))

    def _go_to(self, place: str) -> _Script:
        room, spots = self._room, self._spots
        if place not in room.receptacles:
            return Failure.NO_ROUTE
        if place == room.at:
            return Failure.NONE
        here = spots.get(room.at)
        if here is None or spots.get(place) != here:
            said = yield f"go to {place}"
            if not said.refused:
                spots[place] = said.spot or spots.get(place, place)
                self._puts = self._puts or (_OLD_PUT, _NEW_PUT)[:: 1 if said.spot else -1]
                return Failure.NONE
        # The game refuses a move to where the body already stands.
        if here is None or (yield f"examine {place}").refused:
            return Failure.NO_ROUTE
        spots[place] = here
        return Failure.NONE

    def _put(self, target: str) -> _Script:
        room = self._room
        if not room.held:
            return Failure.HAND_EMPTY
        if room.contents is None:
            return Failure.RECEPTACLE_CLOSED
        for wording in self._puts if target == room.at else ():
            if not (yield wording.format(held=room.held, target=target)).refused:
                room.put_down()
                self._puts = (wording,)
                return Failure.NONE
        return Failure.UNSUPPORTED

    def _act(self, verb: str, target: str) -> _Script:
        room, wording = self._room, _WORDINGS[verb]
        if verb == bodies.PICKUP and room.held:
            return Failure.HAND_FULL
        if "{held}" in wording.command and not room.held:
            return Failure.HAND_EMPTY
        if (yield wording.command.format(target=target, held=room.held, at=room.at)).refused:
            return Failure.UNSUPPORTED
        room.states[room.held].update(wording.of_held)
        room.states[target].update(wording.of_target)
        if verb == bodies.TOGGLE:
            room.states[target][ON] = not room.states[target].get(ON)
        if verb == bodies.PICKUP:
            room.take(target)
        return Failure.NONE
