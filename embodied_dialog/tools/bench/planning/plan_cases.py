"""Reads the `plan` of ALFRED's and TEACh's cases as the steps that a model would write."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from pydantic import BaseModel

from embodied_dialog.core.domain import Domain
from embodied_dialog.core.events import Heard
from embodied_dialog.core.files import InputError, validated
from embodied_dialog.llm.t5_prompts import task_text
from embodied_dialog.llm.t5_steps import GO_TO, HELD, PICK_UP, POUR, PUT, words_of, write_step
from embodied_dialog.tools.bench.language import language_cases
from embodied_dialog.tools.bench.language.language_cases import Case

_VERBS = {
    "GotoLocation": GO_TO,
    "PickupObject": PICK_UP,
    "PutObject": PUT,
    "SliceObject": "slice",
    "CoolObject": "chill",
    "HeatObject": "heat",
    "CleanObject": "clean",
    "ToggleObject": "turn on",
    # TEACh
    "Pickup": PICK_UP,
    "Place": PUT,
    "Pour": POUR,
    "Open": "open",
    "Close": "close",
    "ToggleOn": "turn on",
    "ToggleOff": "turn off",
    "Slice": "slice",
}


@dataclass(frozen=True)
class PlanCase(Case):
    dialogue: bool = False
    plan: tuple[str, ...] | None = None

    @property
    def said(self) -> list[str]:
        """The user's turns of a dialogue, or ALFRED's goal without its steps."""
        turns = [turn.text for turn in self.turns if isinstance(turn, Heard)]
        return turns if self.dialogue else turns[:1]

    @property
    def task(self) -> str:
        return task_text(self.said, dialogue=self.dialogue)


class _Planned(BaseModel):
    plan: list[tuple[str, str] | tuple[str, str, str]] | None = None


def read_cases(path: Path, domain: Domain) -> list[PlanCase]:
    labels = (label for category in domain.categories.values() for label in category.labels)
    spaced = {label.lower(): words_of(label) for label in labels}

    def steps(plan: Sequence[Sequence[str]], origin: str) -> Iterator[str]:
        for action, *things in plan:
            if action not in _VERBS:
                raise InputError(f"{origin}: plan: '{action}' is not an action of ALFRED or TEACh")
            names = [spaced.get(thing.lower()) or words_of(thing) for thing in things]
            held = [HELD] if _VERBS[action] in (PUT, POUR) and len(names) == 1 else []
            yield write_step(_VERBS[action], *held, *names)

    def case(document: object, origin: str) -> PlanCase:
        dialogue = isinstance(document, dict) and "dialog" in document
        reader = language_cases.teach_case if dialogue else language_cases.alfred_case
        read, plan = reader(document, origin), validated(_Planned, document, origin).plan
        known = None if plan is None else tuple(steps(plan, origin))
        return PlanCase(read.id, read.turns, dialogue=dialogue, plan=known)

    cases = [
        each if isinstance(each, PlanCase) else PlanCase(each.id, problem=each.problem)
        for each in language_cases.read_lines(path, case)
    ]
    if all(each.problem for each in cases):
        raise InputError(cases[0].problem if cases else f"{path}: has no cases")
    return cases
