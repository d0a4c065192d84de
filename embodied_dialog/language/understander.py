"""The language part: an utterance in, a reading out. docs/language.md describes the stages."""

import ast
import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from embodied_dialog.core.domain import Domain
from embodied_dialog.core.events import Heard, Say
from embodied_dialog.core.names import ANY_ROOM, EITHER, places_called, plain_words, same_name
from embodied_dialog.core.program import Program
from embodied_dialog.core.program_text import goal_call
from embodied_dialog.core.readings import MAX_UTTERANCE, Act, Definition, Definitions, Reading
from embodied_dialog.executive.skill import Skill, installed_skills
from embodied_dialog.language.goal_parser import GoalParser
from embodied_dialog.language.orders.reader import OrderReader

_FROM_MEMORY = (
    *(Act.ASK_ABOUT, Act.ASK_COLOUR, Act.ASK_CONTENTS, Act.ASK_COUNT),
    *(Act.ASK_ROOMS, Act.ASK_SEE, Act.ASK_STATE, Act.ASK_WHERE),
)
"""Put as an order ("tell me how many ..."), such a question sends the robot to look."""
_SURE_OF_AN_ERRAND = 0.9
_OPEN = (Act.UNKNOWN, Act.IMPOSSIBLE, Act.INCOMPLETE, Act.OUT_OF_DOMAIN, Act.ANSWER, Act.STATEMENT)
_ABOUT_LESSONS = (Act.TEACH_NAME, Act.FORGET, Act.FORGET_ALL, Act.ASK_TAUGHT, Act.TOO_LONG)


class Understander:
    def __init__(
        self,
        domain: Domain,
        *,
        model: Path | None = None,
        skills: Mapping[str, Skill] | None = None,
    ) -> None:
        """`model` is a folder that `train language` wrote, in place of the shipped one."""
        self._domain = domain
        self._goals = goals = GoalParser(domain, model=model)
        self._orders = OrderReader(
            domain,
            goals.lexicon.grammar,
            skills or installed_skills(),
            goals.lexicon.verbs.first_words if domain.plans else (),
            goals.description,
            goals.command,
        )
        self._definitions: Sequence[Definition] = ()

    def handle(self, event: object) -> list[Reading]:
        match event:
            case Definitions(items):
                self._definitions = items
            case Heard(text):
                reading = self.read(text)
                errand = self._goals.errand_so_far(reading.text, reading.act, bool(reading.program))
                return [
                    replace(reading, runners_up=(errand.as_runner_up(),)) if errand else reading
                ]
        return []

    def read(self, text: str) -> Reading:
        reading = self._with_lessons(self._read(text))
        if reading.act is Act.TEACH_ROUTINE and reading.runners_up:
            (command,) = reading.runners_up
            meant = self._with_lessons(self._read(command.understood_as))
            whole = meant.act is Act.DIRECTIVE and not meant.unread and meant.confidence > 0.5
            spelt_out, _ = self._defined(command.understood_as, meant.lessons)
            program = meant.program if whole else Program()
            command = replace(command, program=program, understood_as=spelt_out)
            return replace(reading, runners_up=(command,))
        return replace(reading, urgent=bool(reading.program) and self._orders.is_urgent(text))

    def read_conversation(self, turns: Sequence[Heard | Say]) -> Reading:
        """The one errand that a whole conversation is about. Its text is the user's turns."""
        return self._goals.read_conversation(turns).as_reading()

    def _with_lessons(self, plain: Reading) -> Reading:
        if plain.act in (*_ABOUT_LESSONS, Act.TEACH_ROUTINE):
            return plain
        text, used = self._defined(plain.text)
        return replace(self._read(text), text=plain.text, lessons=used) if used else plain

    def _defined(self, text: str, only: Sequence[str] | None = None) -> tuple[str, tuple[str, ...]]:
        """With what each taught name or routine stands for, and the ids of those lessons."""
        used: list[str] = []
        for definition in self._definitions:
            wanted = only is None or definition.lesson in only
            matches = list(re.finditer(definition.pattern, text, re.IGNORECASE)) if wanted else []
            for match in reversed(matches):
                text = text[: match.start("name")] + definition.meaning + text[match.end("name") :]
            text = text[: MAX_UTTERANCE + 1]
            used += [definition.lesson] * bool(matches)
        return text, tuple(used)

    def _read(self, text: str) -> Reading:
        """The goal grammar's reading stands if it is whole. If not, the skills have their turn."""
        plain, plans = self._with_a_choice_of_rooms(text), self._domain.plans
        sure = not plain.unread and plain.confidence == 1
        if plain.act is Act.TOO_LONG:
            return plain
        if (plain.program or plain.objections) and not plans:
            plain = Reading(text, Act.UNKNOWN, unread=(text,), confidence=0.0)
        elif plain.act is Act.INCOMPLETE and not plans:
            plain = Reading(text, Act.INCOMPLETE)
        elif (
            plain.act is Act.BRIEFING
            or (plain.program and not plain.unread and not _is_a_guess(plain))
            or (sure and not plain.program and plain.act not in (*_FROM_MEMORY, *_OPEN))
        ):
            return plain
        remembers = plans and sure and plain.act in _FROM_MEMORY
        order = self._orders.read(self._goals.spoken(text), questions=not remembers)
        if order is None or (
            order.unread and (plain.program or not plain.unread or plain.act is Act.STOP)
        ):
            return plain
        # Where the model is sure of an errand, a word for word reading is the likelier mistake.
        errand = self._domain.errands and plain.program and plain.confidence >= _SURE_OF_AN_ERRAND
        if errand and all(map(_is_a_plain_step, order.program.statements)):
            return plain
        return Reading(
            text,
            Act.DIRECTIVE,
            order.program,
            unread=order.unread,
            requests=plain.requests,
        )

    def _with_a_choice_of_rooms(self, text: str) -> Reading:
        """ "The lab", where there are two, is read as either. The dialog asks which."""
        parse = self._goals.read(text)
        open_to_it = parse.act is not Act.BRIEFING and (parse.unread or parse.act in _OPEN)
        named = {reference.room for reference in parse.references} | {g.room for g in parse.goals}
        for match in (
            re.finditer(r"(?<=\bthe )\w+|^\w+$", text, re.IGNORECASE) if open_to_it else ()
        ):
            rooms = [] if same_name(match[0], ANY_ROOM) else places_called(match[0], self._domain)
            spare = next((room for room in rooms if room not in named), None)
            if len(rooms) < 2 or spare is None or plain_words(match[0])[-1].endswith("s"):
                continue
            name, either = self._domain.rooms[spare].names[0], EITHER.join(rooms)
            other = self._goals.read(text[: match.start()] + name + text[match.end() :])
            if other.references or other.goals:
                return replace(other.as_reading().with_place(spare, either), text=text)
        return parse.as_reading()


def _is_a_plain_step(statement: ast.stmt) -> bool:
    return bool(goal_call(statement)) or ast.unparse(statement).startswith("fetch(")


def _is_a_guess(reading: Reading) -> bool:
    """A skill's own example outranks words that the model has only guessed at."""
    return bool(reading.understood_as) and reading.confidence < 0.5
