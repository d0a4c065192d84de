"""The language part: an utterance in, a reading out. docs/language.md describes the stages."""

import re
from collections import deque
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from embodied_dialog.core.domain import Domain
from embodied_dialog.core.events import Heard, Say
from embodied_dialog.core.home.showing_words import read_showing_words
from embodied_dialog.core.home.tour_words import read_tour_words
from embodied_dialog.core.names import (
    ANY_ROOM,
    EITHER,
    places_called,
    plain_words,
    same_name,
    stems,
)
from embodied_dialog.core.program import Program
from embodied_dialog.core.readings import (
    MAX_UTTERANCE,
    SURE_ENOUGH,
    Definition,
    Definitions,
    DialogAct,
    Reading,
    RunnerUp,
)
from embodied_dialog.executive.skill import Skill, skills_for
from embodied_dialog.language.dialog_acts.tour import TourReader
from embodied_dialog.language.goal_grammar.parser import GoalParser
from embodied_dialog.language.learned.model import CHORE, load_model
from embodied_dialog.language.learned.outlines import conversation_text
from embodied_dialog.language.learned.parser import Candidate, LearnedReader
from embodied_dialog.language.learned.parser_choice import ParserChoice, reading_of
from embodied_dialog.language.order_grammar.parser import OrderReader

_FROM_MEMORY = (
    *(DialogAct.ASK_ABOUT, DialogAct.ASK_COLOUR, DialogAct.ASK_CONTENTS, DialogAct.ASK_COUNT),
    *(DialogAct.ASK_ROOMS, DialogAct.ASK_SEE, DialogAct.ASK_STATE, DialogAct.ASK_WHERE),
)
"""Put as an order ("tell me how many ..."), such a question sends the robot to look."""
_MOST_FRAGMENTS = 4
_OPEN = (
    DialogAct.UNKNOWN,
    DialogAct.IMPOSSIBLE,
    DialogAct.INCOMPLETE,
    DialogAct.OUT_OF_DOMAIN,
    DialogAct.ANSWER,
    DialogAct.STATEMENT,
)
_ABOUT_LESSONS = (
    DialogAct.TEACH_NAME,
    DialogAct.FORGET,
    DialogAct.FORGET_ALL,
    DialogAct.ASK_TAUGHT,
    DialogAct.TOO_LONG,
)


class UtteranceParser:
    def __init__(
        self,
        domain: Domain,
        *,
        model: Path | None = None,
        skills: Mapping[str, Skill] | None = None,
    ) -> None:
        """`model` is a folder that `train language` wrote, in place of the shipped one."""
        self._domain = domain
        self._model = load_model(model)
        self._goals = goals = GoalParser(domain, self._model)
        self._orders = OrderReader(
            domain,
            goals.lexicon.grammar,
            skills or skills_for(domain),
            goals.lexicon.verbs.first_words if domain.plans else (),
            goals.description,
            goals.command,
        )
        self._learned = LearnedReader(self._orders.vocabulary, goals.lexicon)
        self._parser_choice = ParserChoice(domain, goals, self._orders.vocabulary.skills)
        self._fragments: deque[Heard] = deque(maxlen=_MOST_FRAGMENTS)
        self._definitions: Sequence[Definition] = ()

    def handle(self, event: object) -> list[Reading]:
        match event:
            case Definitions(items):
                self._definitions = items
            case Heard(text):
                return [self._with_earlier_turns(self.read(text))]
        return []

    def read(self, text: str) -> Reading:
        return TourReader(self._domain, self._read_any).read(text)

    def _read_any(self, text: str) -> Reading:
        reading = self._with_lessons(self._read(text))
        if reading.act is DialogAct.TEACH_ROUTINE and reading.runners_up:
            (command,) = reading.runners_up
            meant = self._with_lessons(self._read(command.understood_as))
            whole = (
                meant.act is DialogAct.DIRECTIVE
                and not meant.unread
                and meant.confidence >= SURE_ENOUGH
            )
            spelt_out, _ = self._defined(command.understood_as, meant.lessons)
            program = meant.program if whole else Program()
            command = replace(command, program=program, understood_as=spelt_out)
            return replace(reading, runners_up=(command,))
        return replace(reading, urgent=bool(reading.program) and self._orders.is_urgent(text))

    def read_conversation(self, turns: Sequence[Heard | Say]) -> Reading:
        """The one household task that a conversation is about. Its text is the user's turns."""
        texts = [turn.text for turn in turns if isinstance(turn, Heard)]
        text = "\n".join(texts)
        if any(len(turn.text) > MAX_UTTERANCE for turn in turns):
            return Reading(text[:MAX_UTTERANCE], DialogAct.TOO_LONG, confidence=0.0)
        if len(texts) == 1 and (alone := self.read(text)).program.goals:
            return alone
        # A turn that would be refused by itself counts for nothing.
        words = conversation_text([each for each in texts if not self._goals.refuses(each)])
        is_a_task = self._goals.names_a_thing(words)
        found = self._learned.read_chore(words, self._model.predict(words)) if is_a_task else []
        return (
            reading_of(text, found) if found else Reading(text, DialogAct.UNKNOWN, confidence=0.0)
        )

    def _with_earlier_turns(self, reading: Reading) -> Reading:
        """A task may be spread over several turns, none of which is a command by itself."""
        if reading.program or reading.act not in _OPEN or reading.act is DialogAct.IMPOSSIBLE:
            self._fragments.clear()
            return reading
        self._fragments.append(Heard(reading.text))
        if len(self._fragments) < 2 or not self._domain.has_look_alikes or reading.runners_up:
            return reading
        words = conversation_text([turn.text for turn in self._fragments])
        if self._model.predict(words).genres[CHORE] < 0.5:
            return reading
        whole = self.read_conversation(list(self._fragments))
        others = (RunnerUp(whole.program, whole.confidence),) if whole.program else ()
        return replace(reading, runners_up=others)

    def _with_lessons(self, plain: Reading) -> Reading:
        if plain.act in (*_ABOUT_LESSONS, DialogAct.TEACH_ROUTINE):
            return plain
        text, used = self._defined(self._with_owners(plain.text))
        changed = used or text != plain.text
        return replace(self._read(text), text=plain.text, lessons=used) if changed else plain

    def _with_owners(self, text: str) -> str:
        """The grammars read "my mug" as any mug, although the robot has been shown which."""
        for name in sorted(self._domain.shown, key=len, reverse=True):
            if len(forms := read_showing_words().forms(name)) > 1:
                said = r"\s+".join(map(re.escape, name.split()))
                meant = f"{read_tour_words().definite[0]} {forms[-1]}".replace("\\", r"\\")
                text = re.sub(rf"\b{said}(?!\w)", meant, text, flags=re.IGNORECASE)
        return text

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
        """The grammars read it first. `ParserChoice` says when the model knows better."""
        plain, plans = self._with_a_choice_of_rooms(text), self._domain.plans
        sure, spoken = not plain.unread and plain.confidence == 1, self._goals.spoken(text)
        if plain.act in (DialogAct.TOO_LONG, DialogAct.BRIEFING):
            return plain
        if (plain.program or plain.objections) and not plans:
            plain = Reading(text, DialogAct.UNKNOWN, unread=(text,), confidence=0.0)
        elif plain.act is DialogAct.INCOMPLETE and not plans:
            plain = Reading(text, DialogAct.INCOMPLETE)
        elif plain.program and not (plain.unread or _is_a_guess(plain) or self._has_a_spot(spoken)):
            if plain.understood_as and (
                heard := self._parser_choice.as_heard(text, self._candidates(spoken))
            ):
                return heard
            found = self._candidates(spoken) if self._domain.has_look_alikes else []
            return self._parser_choice.for_goals(plain, found)
        elif sure and not plain.program and plain.act not in (*_FROM_MEMORY, *_OPEN):
            return plain
        remembers = plans and plain.act in _FROM_MEMORY
        order = self._orders.read(spoken, questions=not (remembers and sure))
        if order and not order.unread:
            literal = Reading(text, DialogAct.DIRECTIVE, order.program)
            return self._parser_choice.for_an_order(literal, self._candidates(spoken))
        if order and not plain.program and plain.unread and plain.act is not DialogAct.STOP:
            plain = Reading(text, DialogAct.DIRECTIVE, order.program, unread=order.unread)
        if remembers or plain.act in (DialogAct.STOP, DialogAct.REFUSED):
            return plain
        return self._parser_choice.for_a_part(plain, self._candidates(spoken))

    def _has_a_spot(self, text: str) -> bool:
        """The goal grammar would take a home's "coffee table" for furniture to be searched for."""
        said, domain = f" {' '.join(stems(text))} ", self._domain
        names = (name for place in domain.room_of for name in domain.rooms[place].names)
        return any(f" {' '.join(stems(name))} " in said for name in names)

    def _candidates(self, spoken: str) -> list[Candidate]:
        text = self._goals.lexicon.trimmed(spoken)
        return (
            self._learned.read(text, self._model.predict(text))
            if self._goals.is_english(text)
            else []
        )

    def _with_a_choice_of_rooms(self, text: str) -> Reading:
        """ "The lab", where there are two, is read as either. The dialog asks which."""
        parse = self._goals.read(text)
        open_to_it = parse.act is not DialogAct.BRIEFING and (parse.unread or parse.act in _OPEN)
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


def _is_a_guess(reading: Reading) -> bool:
    """A skill's own example outranks words that the model has only guessed at."""
    return bool(reading.understood_as) and reading.confidence < 0.5
