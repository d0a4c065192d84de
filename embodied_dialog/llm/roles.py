"""Prompts an LLM twice, after OPEx: to summarise the beliefs, and then to write a program."""

import ast
import re
import textwrap
import threading
from collections import Counter
from itertools import islice

from pydantic import BaseModel

from embodied_dialog.core.beliefs import World
from embodied_dialog.core.domain import Domain
from embodied_dialog.core.llm_requests import Fault, LlmRequest
from embodied_dialog.core.program import Program
from embodied_dialog.core.program_text import ACHIEVE, DO, literal
from embodied_dialog.core.traits import COLOUR, FILLED
from embodied_dialog.executive.skill import skills_for
from embodied_dialog.llm.endpoint import Endpoint
from embodied_dialog.llm.examples import Examples
from embodied_dialog.llm.faults import ModelError
from embodied_dialog.llm.grammar import grammar_for
from embodied_dialog.llm.prompt import Prompt
from embodied_dialog.llm.t5_steps import words_of

_TRIES = 2
_MOST_PROBLEMS = 3
_MOST_FACTS = 60
_OBSERVER = (
    "You are a robot's observer. From its beliefs, say in one or two sentences what matters for "
    "the command: where the things are, their states, and what is in the hand. Add nothing."
)
_SUMMARY = {
    "type": "object",
    "properties": {"summary": {"type": "string", "maxLength": 240}},
    "required": ["summary"],
    "additionalProperties": False,
}


class _Summary(BaseModel):
    summary: str


class LlmRoles:
    def __init__(self, domain: Domain, endpoint: Endpoint, examples: int) -> None:
        self._domain, self._endpoint = domain, endpoint
        self._examples, self._shown = Examples(domain), examples
        self._actions = {ACHIEVE, DO, *skills_for(self._domain)}
        self._grammar = grammar_for(skills_for(self._domain), goals=domain.plans)

    def observe(self, request: LlmRequest, cancelled: threading.Event) -> str:
        facts = "\n".join(_facts(self._domain, request.world, request.text))
        asked = f"Beliefs:\n{facts}\n{_request(request.text)}"
        messages = ("system", _OBSERVER), ("user", asked)
        return self._endpoint.ask(messages, _Summary, _SUMMARY, cancelled).summary

    def plan(self, request: LlmRequest, summary: str, cancelled: threading.Event) -> Program:
        """A program that the checker has passed. The model gets one retry, with its errors."""
        prompt = Prompt(self._domain, skills_for(self._domain))  # A tour may have added places.
        messages = [("system", prompt.text(request.verbs))]
        sound = (
            pair for pair in self._examples.like(request.text) if not request.problems(pair[1])
        )
        for said, example in reversed(list(islice(sound, self._shown))):
            messages += [("user", _request(said)), ("assistant", example.text)]
        question = _request(request.text, summary, request.draft.text, request.setback)
        messages.append(("user", question))
        for _ in range(_TRIES):
            program = _program_in(self._endpoint.write(messages, self._grammar, cancelled))
            if not (problems := request.problems(program)[:_MOST_PROBLEMS]):
                if self._actions.isdisjoint(ast.unparse(call.func) for call in program.calls):
                    raise ModelError(Fault.REFUSAL)
                return program
            complaint = prompt.retry(_inert("\n".join(map(literal, problems))))
            messages += [("assistant", program.text), ("user", complaint)]
        raise ModelError(Fault.REJECTED, problems[0])


def _request(command: str, situation: str = "", draft: str = "", setback: str = "") -> str:
    """Each part is one quoted line, so that nothing in it can pass for another."""
    parts = {"Situation": situation, "Draft": draft, "Setback": setback, "Command": command}
    return _inert("\n".join(f"{name}: {literal(text)}" for name, text in parts.items() if text))


def _inert(quoted: str) -> str:
    """Escapes "<", since a server may read the likes of <|im_end|> as the end of the message."""
    return quoted.replace("<", "\\u003c")


def _program_in(answer: str) -> Program:
    """With no grammar, a model may think aloud first, or put the program in a fence."""
    answer = re.sub(r"\A\s*<think>.*?</think>", "", answer, flags=re.DOTALL)
    pieces = re.split(r"(?m)^[ \t]*```.*$", answer)
    return Program(textwrap.dedent(pieces[1] if len(pieces) == 3 else answer).strip())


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
