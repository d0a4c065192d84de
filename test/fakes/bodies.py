"""Two bodies that are nothing like Arena: one has no positions, and one takes its time."""

from dataclasses import dataclass, field

from embodied_dialog.core.bodies import (
    BodyInfo,
    BodyState,
    Failure,
    Place,
    SightingRef,
    Step,
    StepResult,
)
from embodied_dialog.core.events import CancelStep
from embodied_dialog.core.observations import Detection, Detections, Moment
from embodied_dialog.core.traits import Trait

VERBS = ("go_to", "survey", "open", "close", "pickup", "place", "toggle")
JUDGED = ("open", "on", "hot", "broken", "colour")


@dataclass
class Thing:
    category: str
    at: str
    """A room for a fixture, and otherwise the name of a fixture, or "hand"."""
    traits: set = field(default_factory=set)
    door: bool = False

    @property
    def closed(self):
        return self.door and "open" not in self.traits


def kitchen(**more):
    return {
        "counter": Thing("counter", "BreakRoom"),
        "fridge": Thing("fridge", "BreakRoom", door=True),
        "microwave": Thing("microwave", "BreakRoom", door=True),
        "desk": Thing("desk", "MainOffice"),
        "shelving": Thing("shelving", "Warehouse"),
        "apple": Thing("apple", "fridge"),
        "mug": Thing("mug", "shelving"),
    } | more


class PlacelessBody:
    """Its places are its fixtures. It has no camera, and sees only the one that it stands at."""

    def __init__(self, things):
        self.things = things
        self.steps = []
        self.answers = {}
        """For a verb, the failures that its next tries end in. None is no answer at all."""
        self._fixtures = {name: t for name, t in things.items() if t.at not in things}
        self._at, self._stamp = next(iter(self._fixtures)), 0
        places = tuple(Place(name, thing.at) for name, thing in self._fixtures.items())
        self._outbox = [BodyInfo(1, VERBS, places), self._observe()]

    def handle(self, event):
        if isinstance(event, Step):
            self.steps.append((event.verb, event.target.handle if event.target else event.place))
            self._start(event)
        return []

    def wait(self):
        outputs, self._outbox = self._outbox, []
        return outputs

    def _start(self, step):
        scripted = self.answers.get(step.verb)
        failure = scripted.pop(0) if scripted else Failure.NONE
        if not failure:
            done = self._do(step)
            if failure is None:
                return
            failure = done
        self._end(step, failure)

    def _end(self, step, failure):
        self._outbox += [self._observe(), StepResult(step.id, failure, "", self._stamp)]

    def _do(self, step):
        if step.verb == "go_to":
            self._at = step.place
        if step.target is None:
            return Failure.NONE
        if step.target.stamp != self._stamp:
            return Failure.STALE_TARGET
        name, held = step.target.handle, self._held()
        thing = self.things[name]
        match step.verb:
            case "open":
                thing.traits.add("open")
            case "close":
                thing.traits.discard("open")
            case "pickup" if not held:
                thing.at = "hand"
            case "place" if held and not thing.closed:
                held.at = name
            case "toggle" if thing.category == "microwave" and thing.closed:
                for item in self.things.values():
                    item.traits |= {"hot"} if item.at == name else set()
            case _:
                return Failure.UNSUPPORTED
        return Failure.NONE

    def _held(self):
        return next((thing for thing in self.things.values() if thing.at == "hand"), None)

    def _observe(self):
        self._stamp += 1
        fixture, held = self._fixtures[self._at], self._held()
        inside = [n for n, t in self.things.items() if t.at == self._at and not fixture.closed]
        items = tuple(
            Detection(
                self.things[name].category,
                SightingRef(self._stamp, handle=name),
                tuple(Trait.parse(text) for text in sorted(self.things[name].traits)),
                JUDGED,
                support=0 if number else None,
            )
            for number, name in enumerate([self._at, *inside])
        )
        body = BodyState(fixture.at, self._at, holding=held.category if held else "")
        return Detections(Moment(self._stamp, 1, body, survey=True), items)


@dataclass(frozen=True)
class Tick:
    """Time passing on a journey."""

    left: int


class SlowBody(PlacelessBody):
    """A journey takes several ticks, and a cancel leaves the body where it set out from."""

    TICKS = 5

    def __init__(self, things):
        super().__init__(things)
        self._journey, self._left = None, 0

    def handle(self, event):
        if isinstance(event, CancelStep) and self._journey and self._journey.id == event.id:
            self._end(self._journey, Failure.CANCELLED)
            self._journey = None
        return super().handle(event)

    def wait(self):
        if self._journey and self._left:
            self._left -= 1
            return [Tick(self._left)]
        if self._journey:
            super()._start(self._journey)
            self._journey = None
        return super().wait()

    def _start(self, step):
        assert self._journey is None, "a step came while the body was still moving"
        if step.verb == "go_to":
            self._journey, self._left = step, self.TICKS
        else:
            super()._start(step)
