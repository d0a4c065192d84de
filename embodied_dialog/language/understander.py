"""The language part: an utterance in, a reading out. docs/language.md describes the stages."""

import ast
import re
from collections import deque
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from embodied_dialog.core.bodies import APPROACH, GO_TO, PICKUP
from embodied_dialog.core.domain import Domain
from embodied_dialog.core.events import Heard, Say
from embodied_dialog.core.names import ANY_ROOM, EITHER, places_called, plain_words, same_name
from embodied_dialog.core.program import Program
from embodied_dialog.core.readings import (
    MAX_UTTERANCE,
    Act,
    Definition,
    Definitions,
    Reading,
    RunnerUp,
)
from embodied_dialog.core.tasks import Reference
from embodied_dialog.core.traits import HOLDING, NAME, Trait
from embodied_dialog.executive.skill import Skill, installed_skills
from embodied_dialog.language.goal_parser import GoalParser
from embodied_dialog.language.learned.reader import GUESSED, Candidate, LearnedReader
from embodied_dialog.language.model import CHORE, load_model
from embodied_dialog.language.orders.reader import OrderReader
from embodied_dialog.language.outlines import conversation_text

_FROM_MEMORY = (
    *(Act.ASK_ABOUT, Act.ASK_COLOUR, Act.ASK_CONTENTS, Act.ASK_COUNT),
    *(Act.ASK_ROOMS, Act.ASK_SEE, Act.ASK_STATE, Act.ASK_WHERE),
)
"""Put as an order ("tell me how many ..."), such a question sends the robot to look."""
_MOST_FRAGMENTS, _MOST_RUNNERS_UP = 4, 3
_SURE = 0.8
"""That what reads as an answer is an order."""
_OVERRULES = 0.7
_SHIPPED = "embodied_dialog.skills."
_DEEDS = ("give", "put", "guide", "follow", "tell", "ask", "answer", "count", "compare")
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
        self._model = load_model(model)
        self._goals = goals = GoalParser(domain, self._model)
        self._orders = OrderReader(
            domain,
            goals.lexicon.grammar,
            skills or installed_skills(),
            goals.lexicon.verbs.first_words if domain.plans else (),
            goals.description,
            goals.command,
        )
        self._learned = LearnedReader(self._orders.vocabulary, goals.lexicon)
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
        """The one household task that a conversation is about. Its text is the user's turns."""
        texts = [turn.text for turn in turns if isinstance(turn, Heard)]
        text = "\n".join(texts)
        if any(len(turn.text) > MAX_UTTERANCE for turn in turns):
            return Reading(text[:MAX_UTTERANCE], Act.TOO_LONG, confidence=0.0)
        # A turn that would be refused by itself counts for nothing.
        words = conversation_text([each for each in texts if not self._goals.refuses(each)])
        found = self._learned.read_chore(words, self._model.predict(words)) if words else []
        return _reading(text, found) if found else Reading(text, Act.UNKNOWN, confidence=0.0)

    def _with_earlier_turns(self, reading: Reading) -> Reading:
        """A task may be spread over several turns, none of which is a command by itself."""
        if reading.program or reading.act not in _OPEN or reading.act is Act.IMPOSSIBLE:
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
        """A grammar's reading stands if it is whole. Everything else is the model's."""
        plain, plans = self._with_a_choice_of_rooms(text), self._domain.plans
        sure, spoken = not plain.unread and plain.confidence == 1, self._goals.spoken(text)
        if plain.act in (Act.TOO_LONG, Act.BRIEFING):
            return plain
        if (plain.program or plain.objections) and not plans:
            plain = Reading(text, Act.UNKNOWN, unread=(text,), confidence=0.0)
        elif plain.act is Act.INCOMPLETE and not plans:
            plain = Reading(text, Act.INCOMPLETE)
        elif plain.program and not plain.unread and not _is_a_guess(plain):
            return self._or_a_chore(plain, spoken)
        elif sure and not plain.program and plain.act not in (*_FROM_MEMORY, *_OPEN):
            return plain
        remembers = plans and plain.act in _FROM_MEMORY
        order = self._orders.read(spoken, questions=not (remembers and sure))
        if order and not order.unread:
            literal = Reading(text, Act.DIRECTIVE, order.program)
            return self._overruling(literal, spoken) or self._or_a_chore(literal, spoken)
        if order and not plain.program and plain.unread and plain.act is not Act.STOP:
            plain = Reading(text, Act.DIRECTIVE, order.program, unread=order.unread)
        if remembers or plain.act in (Act.STOP, Act.REFUSED):
            return plain
        return self._by_the_model(plain, spoken) or plain

    def _overruling(self, literal: Reading, spoken: str) -> Reading | None:
        """The patterns take any unknown words for a name or a message, and are often wrong then.

        The model has never met a skill of the user's own.
        """
        own = [self._orders.vocabulary.skills.get(name) for name in _calls(literal.program)]
        if not all(skill is None or skill.run.__module__.startswith(_SHIPPED) for skill in own):
            return None
        learned = self._by_the_model(literal, spoken)
        sure = learned and learned.confidence >= _OVERRULES and not learned.unread
        return (
            learned
            if learned and sure and _outline(learned.program) != _outline(literal.program)
            else None
        )

    def _by_the_model(self, plain: Reading, spoken: str) -> Reading | None:
        """None where `plain`, which is the grammars' best, is the better answer."""
        found = self._candidates(spoken)
        is_an_answer = (
            plain.act in (Act.ANSWER, Act.STATEMENT) and plain.references and not plain.unread
        )
        if not found or (is_an_answer and found[0].confidence < _SURE):
            return None
        reading = _reading(plain.text, found)
        if not reading.program:
            return None if plain.program or plain.objections else replace(reading, act=Act.UNKNOWN)
        if self._domain.plans:
            if reading.program.is_plain and not reading.unread:
                reading = replace(reading, unread=self._goals.left_out(spoken, reading.program))
            words = (word for name in found[0].copied for word in plain_words(name))
            grave = any(map(self._domain.is_irreversible, reading.program.goals))
            if grave and not all(map(self._goals.lexicon.knows, words)):
                reading = replace(reading, confidence=min(reading.confidence, GUESSED))
            known = all(
                self._domain.is_tag(r.category) for r in reading.program.references if r.category
            )
            if not known and (reading.confidence < _SURE or plain.program):
                return None
            settled = plain.act in (Act.IMPOSSIBLE, Act.INCOMPLETE) and plain.runners_up
            doubted = reading.unread or reading.confidence <= GUESSED
            if settled or (
                doubted and not found[0].is_a_chore and (plain.program or plain.references)
            ):
                return None
        return reading

    def _or_a_chore(self, literal: Reading, spoken: str) -> Reading:
        """The model knows household tasks better than the grammar, if it accounts for each word.

        Where the grammar's reading stands, the model adds which kind of table "the table" is.
        """
        domain, program = self._domain, literal.program
        found = self._candidates(spoken) if domain.has_look_alikes else []
        if not (chores := [each for each in found if each.is_a_chore]):
            return literal
        chore = _reading(literal.text, chores)
        differs = _demands(chore.program) != _demands(program) and chore.confidence > GUESSED
        if (
            differs
            and _is_akin(chore.program, program, domain)
            and not self._goals.left_out(spoken, chore.program)
        ):
            return chore
        meant = [said.likely or said.category for said in chore.program.references]
        meant = [kind for kind in meant if kind in domain.categories]

        def preferring(said: Reference) -> Reference:
            likely = next((kind for kind in meant if domain.may_mean(said.category, kind)), "")
            return said if said.category in ("", *meant) else replace(said, likely=likely)

        program = program.with_references(list(map(preferring, program.references)))
        return replace(literal, program=program, runners_up=literal.runners_up or chore.runners_up)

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


def _reading(text: str, found: Sequence[Candidate]) -> Reading:
    best, *others = found
    whole = [
        RunnerUp(each.program, each.confidence)
        for each in others
        if each.program and not each.unread
    ]
    return Reading(
        text,
        Act.DIRECTIVE,
        best.program,
        unread=best.unread,
        confidence=best.confidence,
        runners_up=tuple(whole[:_MOST_RUNNERS_UP]),
    )


def _calls(program: Program) -> list[str]:
    calls = sorted(program.calls, key=lambda call: (call.lineno, call.col_offset))
    return [ast.unparse(call.func) for call in calls]


def _outline(program: Program) -> object:
    """Two readings that agree in this are alike."""
    things = {
        (said.category, *(t for t in said.traits if t.predicate == NAME))
        for said in program.references
    }
    return things, [name for name in _calls(program) if name in _DEEDS]


def _is_akin(chore: Program, literal: Program, domain: Domain) -> bool:
    """ "Grab the phone on the table" puts it nowhere, and "go to the lamp" examines nothing."""

    def puts(program: Program) -> bool:
        return any(c.other is not None for goal in program.goals for c in goal.conditions)

    verbs = {goal.verb for goal in literal.goals}
    if puts(chore):
        return puts(literal) or not verbs.isdisjoint(domain.macros)
    return literal.is_plain and not puts(literal) and verbs != {PICKUP}


def _demands(program: Program) -> set[object]:
    """What is to hold in the end, whichever objects it is of."""
    kinds = [said.category for said in program.references]
    macros = {goal.verb for goal in program.goals if not goal.conditions} - {APPROACH, GO_TO}
    conditions = (c for goal in program.goals for c in goal.conditions if c.trait != Trait(HOLDING))
    return macros | {
        (kinds[c.subject], c.trait, None if c.other is None else kinds[c.other]) for c in conditions
    }


def _is_a_guess(reading: Reading) -> bool:
    """A skill's own example outranks words that the model has only guessed at."""
    return bool(reading.understood_as) and reading.confidence < 0.5
