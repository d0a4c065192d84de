"""An LLM as observer, planner and executor, after OPEx."""

import json
import threading
from collections import Counter
from collections.abc import Mapping, Sequence

from pydantic import BaseModel, Field

from embodied_dialog.core.advice import Consult
from embodied_dialog.core.beliefs import World
from embodied_dialog.core.domain import Domain
from embodied_dialog.core.traits import COLOUR, FILLED
from embodied_dialog.llm.check import Check
from embodied_dialog.llm.endpoint import Endpoint
from embodied_dialog.llm.examples import Examples
from embodied_dialog.llm.steps import POUR, PUT, words_of, write_step

DONE = "done"
"""The executor's choice when nothing is left."""
_MOST_STEPS = 12
_MOST_FACTS = 60
_OBSERVER = (
    "You are a robot's observer. From its beliefs, say in one or two sentences what matters for "
    "the command: where the things are, their states, and what is in the hand. Add nothing."
)
_PLANNER = (
    "You are a robot's planner. Break the command into steps. The robot finds things, walks, opens "
    "doors and works machines by itself, so list only what must be achieved. Only put and pour "
    "take a holder. Give no steps if the command is not a job for a robot. The skills: {skills}."
)
_EXECUTOR = (
    "You are a robot's executor. Think briefly, then choose the one next step: mostly the first "
    "of the plan that has not been done, or another way if that failed. Choose done when the "
    "command has been carried out. The skills: {skills}."
)


class _Summary(BaseModel):
    summary: str


class _Step(BaseModel):
    skill: str
    thing: str = ""
    holder: str = ""

    @property
    def text(self) -> str:
        parts = (" ".join(words_of(part).split()) for part in (self.skill, self.thing, self.holder))
        return write_step(*parts)


class _Plan(BaseModel):
    steps: list[_Step] = Field(max_length=_MOST_STEPS)


class _Choice(BaseModel):
    step: _Step


class Roles:
    def __init__(self, domain: Domain, endpoint: Endpoint, examples: int) -> None:
        self._domain, self._endpoint = domain, endpoint
        self._examples, self._shown = Examples(domain), examples

    def observe(self, consult: Consult, cancelled: threading.Event) -> str:
        facts = "\n".join(_facts(self._domain, consult.world, consult.text))
        messages = ("system", _OBSERVER), ("user", f"Beliefs:\n{facts}\nCommand: {consult.text}")
        schema = _object(summary={"type": "string", "maxLength": 240})
        return self._endpoint.ask(messages, _Summary, schema, cancelled).summary

    def plan(
        self, consult: Consult, summary: str, check: Check, cancelled: threading.Event
    ) -> list[str]:
        messages = [("system", _PLANNER.format(skills=", ".join(check.verbs)))]
        for said, plan in self._examples.like(consult.text, self._shown):
            steps = [dict(zip(_Step.model_fields, check.split(s), strict=True)) for s in plan]
            answer = json.dumps({"steps": steps})
            messages += [("user", f"Command: {said}"), ("assistant", answer)]
        setback = f"A first try failed: {consult.setback}\n" if consult.setback else ""
        messages.append(("user", f"Situation: {summary}\n{setback}Command: {consult.text}"))
        schema = _object(steps={"type": "array", "items": _step(check), "maxItems": _MOST_STEPS})
        return [step.text for step in self._endpoint.ask(messages, _Plan, schema, cancelled).steps]

    def choose(
        self,
        consult: Consult,
        summary: str,
        plan: Sequence[str],
        check: Check,
        cancelled: threading.Event,
    ) -> str:
        so_far = "; ".join(f"{a.step} ({a.trouble or 'worked'})" for a in consult.attempts)
        situation = (
            f"Command: {consult.text}\nSituation: {summary}\nPlan: {'; '.join(plan)}\n"
            f"So far: {so_far or 'nothing'}"
        )
        messages = ("system", _EXECUTOR.format(skills=", ".join(check.verbs))), ("user", situation)
        schema = _object(thought={"type": "string", "maxLength": 160}, step=_step(check, DONE))
        step = self._endpoint.ask(messages, _Choice, schema, cancelled).step
        # The schema lets a thing come with it.
        return DONE if step.skill.strip().lower() == DONE else step.text


def _object(**fields: Mapping[str, object]) -> dict[str, object]:
    return {
        "type": "object",
        "properties": fields,
        "required": list(fields),
        "additionalProperties": False,
    }


def _step(check: Check, *more: str) -> dict[str, object]:
    def among(*lists: Sequence[str]) -> dict[str, object]:
        return {"type": "string", "enum": [word for words in lists for word in words]}

    others = [verb for verb in check.verbs if verb not in (PUT, POUR)]
    things, nothing = check.things, [""]
    carrying = _object(skill=among([PUT, POUR]), thing=among(things), holder=among(things))
    plain = _object(
        skill=among(others, more), thing=among(things, check.rooms, nothing), holder=among(nothing)
    )
    return {"anyOf": [carrying, plain]}


def _facts(domain: Domain, world: World, text: str) -> list[str]:
    """One line for each group of like things, those that the command names first."""
    lines = Counter[str]()
    for belief in sorted(
        world.beliefs, key=lambda b: (words_of(b.category) not in text, not b.holder)
    ):
        told = (f for f in belief.facts if f.predicate in (COLOUR, FILLED, *domain.states))
        words = [
            *(f"{f.predicate} {f.value}".strip() + "," for f in told),
            words_of(belief.category),
        ]
        words += [f"in {words_of(holder.category)}" for holder in world.holders(belief)]
        words += [f"in {words_of(belief.room)}"] if len(world.rooms) > 1 else []
        lines[" ".join(words)] += 1
    held = words_of(world.held.category) if world.held else "nothing"
    body = f"The robot is in {words_of(world.moment.body.room)}, holding {held}."
    return [body, *(f"{count} x {line}" for line, count in list(lines.items())[:_MOST_FACTS])]
