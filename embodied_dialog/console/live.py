"""The live page's state: updated from the graph's events, and rendered by section on request."""

import bisect
from collections.abc import Callable, Iterable, Iterator
from dataclasses import asdict, dataclass
from typing import Any

from embodied_dialog.console.captions import Captions
from embodied_dialog.console.plan import PlanView
from embodied_dialog.console.scene import CameraImages, Content, FloorGrid, ScenePanels
from embodied_dialog.core.beliefs import World
from embodied_dialog.core.bodies import NAME_PLACE, BodyInfo
from embodied_dialog.core.home.home import Home
from embodied_dialog.core.overview import Item, Overview, TranscriptLine
from embodied_dialog.core.stored_records import TRANSCRIPT_LINES
from embodied_dialog.core.task_reports import Mention, Outcome, Progress
from embodied_dialog.core.user_input import MissionSeenDone

_REPORTERS = frozenset({"dialog_manager", "task_planner"})
_ALWAYS_WORK = ("What do you see?", "Look around", "What can you do?")


@dataclass(frozen=True)
class Talk:
    conversation: str = ""
    busy: bool = False
    asking: bool = False
    question: str = ""
    candidates: tuple[Mention, ...] = ()


@dataclass(frozen=True)
class PlannerRestarted:
    pass


@dataclass(frozen=True)
class MissionState:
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
class GraphStatus:
    """Whether the agent is listening, and which of its nodes have problems."""

    name: str = ""
    attentive: bool = False
    """What is said now will be heard."""
    problems: tuple[str, ...] = ()
    silent: tuple[str, ...] = ()
    """The nodes that have stopped reporting."""


def suggestions(mission: MissionState) -> list[str]:
    """Three sentences to try: the subgoals that are left, and then some that suit any robot."""
    left = (text for text, met in zip(mission.subgoals, mission.met, strict=False) if not met)
    return [*dict.fromkeys(filter(None, left)), *_ALWAYS_WORK][:3]


class LiveView:
    def __init__(self, captions: Captions) -> None:
        self.talk = Talk()
        self._captions = captions
        self._scene, self._plan = ScenePanels(captions), PlanView(captions)
        self._lines: list[TranscriptLine] = []
        self._overview = Overview()
        self._episode = 0
        self._can_name_places = False
        self._mission, self._speech, self._condition = MissionState(), Speech(), GraphStatus()
        self._sections: dict[str, Callable[[], Content]] = {
            "condition": lambda: asdict(self._condition),
            "speech": lambda: asdict(self._speech),
            "lines": lambda: {"lines": list(map(_line, self._lines))},
            "talk": self._question,
            "mission": lambda: asdict(self._mission) | {"try": suggestions(self._mission)},
            "plan": self._steps,
            "known": self._known,
            "map": self._scene.map,
            "home": lambda: {"editable": self._can_name_places, "pins": self._scene.pins()},
            "floor": self._scene.floor,
            "camera": self._scene.camera,
        }
        self._stale = set(self._sections)

    def handle(self, event: object) -> list[object]:
        match event:
            case TranscriptLine() if (
                event not in self._lines
            ):  # A restart brings the stored ones again.
                bisect.insort(self._lines, event, key=lambda line: line.time)
                del self._lines[:-TRANSCRIPT_LINES]
                self._stale.add("lines")
            case Talk() if event != self.talk:
                self.talk = event
                self._stale.add("talk")
            case Overview():
                self._overview = event
                self._plan.follow_order(event.order)
                self._stale |= {"talk", "plan", "known"}
            case PlannerRestarted():
                self._plan.lose_the_planner()
                self._stale.add("plan")
            case MissionState():
                before, self._mission = self._mission, event
                self._stale.add("mission")
                if before.met and not all(before.met) and event.met and all(event.met):
                    return [MissionSeenDone()]
            case Speech() if event != self._speech:
                self._speech = event
                self._stale.add("speech")
            case GraphStatus() if event != self._condition:
                self._condition = event
                self._plan.is_reported = _REPORTERS.isdisjoint(event.silent)
                self._stale |= {"condition", "plan"}
            case Progress() | Outcome():
                self._plan.follow(event)
                self._stale.add("plan")
            case CameraImages():
                self._scene.keep(event)
                self._stale.add("camera")
            case FloorGrid():
                self._scene.grid = event
                self._stale.add("floor")
            case BodyInfo():
                if self._episode not in (0, event.episode):
                    self._plan.clear()
                self._episode, self._can_name_places = event.episode, NAME_PLACE in event.verbs
                self._stale |= {"plan", "home"}
            case Home():
                self._stale |= {"home", "map", "plan", "known"}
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
                "description": self._captions.expressions.described(candidate),
                "image": self._scene.portrait(candidate.belief),
            }
            for candidate in self.talk.candidates
        ]
        plain = ("conversation", "busy", "asking", "question")
        answers = {"candidates": candidates, "yes_or_no": self._overview.yes_or_no}
        return {name: getattr(self.talk, name) for name in plain} | answers

    def _steps(self) -> Content:
        plan, whole = self._plan, self._overview
        own = whole if plan.shows_the_order else Overview()
        return {
            "status": plan.status,
            "highlighted": plan.highlighted,
            "steps": _listed(plan.entries(self._scene.world)),
            "program": _listed(own.steps),
            "code": own.order.program if own.order else "",
            "results": _listed(own.results),
            "proposal": _listed(whole.proposal),
            "queue": _listed(whole.queue),
            "held": _listed(whole.held),
        }

    def _known(self) -> Content:
        home, expressions = self._captions.domain.home or Home(), self._captions.expressions
        people = (
            Item(name, name, expressions.at(person.sits) if person.sits else "")
            for name, person in home.people.items()
        )
        return {
            "routines": _listed(self._overview.routines),
            "people": _listed(people),
            "lessons": _listed(self._overview.lessons),
            "things": [
                {"id": name, "name": name, "photos": len(files)}
                for name, files in home.photos.items()
            ],
        }


def _listed(values: Iterable[Any]) -> list[Content]:
    return [asdict(value) for value in values]


def _line(line: TranscriptLine) -> Content:
    plain = {name: getattr(line, name) for name in ("time", "conversation", "text", "person")}
    return plain | {"speaker": "robot" if line.by_robot else "person" if line.person else "user"}
