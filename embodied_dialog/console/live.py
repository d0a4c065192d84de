"""The live page's state. It follows the graph, and renders a section only when asked to."""

import bisect
from collections.abc import Callable, Iterator
from dataclasses import asdict, dataclass, field

from embodied_dialog.console.captions import Captions
from embodied_dialog.console.plan import PlanView
from embodied_dialog.console.scene import Content, Frames, Grid, Scene
from embodied_dialog.core.beliefs import World
from embodied_dialog.core.bodies import NAME_PLACE, BodyInfo
from embodied_dialog.core.home import Home
from embodied_dialog.core.reports import Mention, OrderState, Outcome, Progress

_MOST_LINES = 200
_ALWAYS_WORK = ("What do you see?", "Look around", "What can you do?")


@dataclass(frozen=True, order=True)
class Line:
    time: float
    """Seconds since 1970. Lines come on different topics, so not always in order."""
    speaker: str = field(compare=False)
    text: str = field(compare=False)


@dataclass(frozen=True)
class Talk:
    conversation: str = ""
    busy: bool = False
    asking: bool = False
    question: str = ""
    candidates: tuple[Mention, ...] = ()
    orders: tuple[OrderState, ...] = ()


@dataclass(frozen=True)
class Mission:
    title: str = ""
    subgoals: tuple[str, ...] = ()
    met: tuple[bool, ...] = ()
    steps: int = 0


@dataclass(frozen=True)
class Speech:
    running: bool = False
    listening: bool = False
    hearing: bool = False
    transcribing: bool = False
    speaking: bool = False
    loudspeaker: bool = False
    missed: int = 0
    problem: str = ""


@dataclass(frozen=True)
class Condition:
    """Of the graph."""

    name: str = ""
    attentive: bool = False
    """What is said now will be heard."""
    problems: tuple[str, ...] = ()


def suggestions(mission: Mission) -> list[str]:
    """Three sentences to try: the subgoals that are left, and then some that suit any robot."""
    left = (text for text, met in zip(mission.subgoals, mission.met, strict=False) if not met)
    return [*dict.fromkeys(filter(None, left)), *_ALWAYS_WORK][:3]


class LiveView:
    def __init__(self, captions: Captions) -> None:
        self.talk = Talk()
        self._captions = captions
        self._scene, self._plan = Scene(captions), PlanView(captions)
        self._lines: list[Line] = []
        self._episode = 0
        self._can_name_places = False
        self._mission, self._speech, self._condition = Mission(), Speech(), Condition()
        self._sections: dict[str, Callable[[], Content]] = {
            "condition": lambda: asdict(self._condition),
            "speech": lambda: asdict(self._speech),
            "lines": lambda: {"lines": [asdict(line) for line in self._lines]},
            "talk": self._question,
            "mission": lambda: asdict(self._mission) | {"try": suggestions(self._mission)},
            "plan": self._steps,
            "map": self._scene.map,
            "home": lambda: {"editable": self._can_name_places, "pins": self._scene.pins()},
            "floor": self._scene.floor,
            "camera": self._scene.camera,
        }
        self._stale = set(self._sections)

    def handle(self, event: object) -> list[object]:
        match event:
            case Line():
                bisect.insort(self._lines, event)
                del self._lines[:-_MOST_LINES]
                self._stale.add("lines")
            case Talk() if event != self.talk:
                self.talk = event
                self._plan.follow_orders(event.conversation, event.orders)
                self._stale |= {"talk", "plan"}
            case Mission():
                self._mission = event
                self._stale.add("mission")
            case Speech() if event != self._speech:
                self._speech = event
                self._stale.add("speech")
            case Condition() if event != self._condition:
                self._condition = event
                self._stale.add("condition")
            case Progress() | Outcome():
                self._plan.follow(event)
                self._stale.add("plan")
            case Frames():
                self._scene.keep(event)
                self._stale.add("camera")
            case Grid():
                self._scene.grid = event
                self._stale.add("floor")
            case BodyInfo():
                if self._episode not in (0, event.episode):
                    self._plan.clear()
                self._episode, self._can_name_places = event.episode, NAME_PLACE in event.verbs
                self._stale |= {"plan", "home"}
            case Home():
                self._stale |= {"home", "map", "plan"}
            case World():
                self._scene.see(event)
                self._stale |= {"map", "camera", "plan", "talk"}
        return []

    def changes(self) -> Iterator[tuple[str, Content]]:
        stale, self._stale = self._stale, set()
        return ((name, render()) for name, render in self._sections.items() if name in stale)

    def _question(self) -> Content:
        candidates = [
            {
                "id": candidate.belief,
                "description": self._captions.namer.described(candidate),
                "image": self._scene.portrait(candidate.belief),
            }
            for candidate in self.talk.candidates
        ]
        plain = ("conversation", "busy", "asking", "question")
        return {name: getattr(self.talk, name) for name in plain} | {"candidates": candidates}

    def _steps(self) -> Content:
        plan, order = self._plan, self._plan.order
        return {
            "status": plan.status,
            "highlighted": plan.highlighted,
            "steps": [asdict(entry) for entry in plan.entries(self._scene.world)],
            # Not `splitlines`, which would also break at characters inside a quoted text.
            "program": order.program.split("\n") if order else [],
            "line": order.line if order else 0,
            "queue": [next(iter(each.utterances), each.program) for each in plan.queue],
        }
