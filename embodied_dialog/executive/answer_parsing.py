"""Parses a person's answer, by the words in `config/answers.yaml`."""

import re
from collections.abc import Sequence
from functools import cache

from pydantic import BaseModel, ConfigDict, Field

from embodied_dialog.core.domain_files import Version, Words
from embodied_dialog.core.files import read_yaml, share_folder
from embodied_dialog.core.names import plain_words, stems

_LONGEST_NAME = 3
"""Words."""


class _Answers(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    version: Version
    yes: Words = Field(min_length=1)
    no: Words = Field(min_length=1)
    unsure: Words
    negations: Words
    before_a_name: Words
    no_name: Words
    numbers: Words
    minor: Words
    seconds: dict[str, int]


@cache
def _answers() -> _Answers:
    return read_yaml(share_folder() / "config" / "answers.yaml", _Answers)


def yes_or_no() -> tuple[str, str]:
    return _answers().yes[0], _answers().no[0]


def option_in(reply: str, options: Sequence[str]) -> str | None:
    """None unless the reply plainly takes one."""
    known, said = _answers(), stems(reply)
    if exact := [option for option in options if stems(option) == said]:
        return exact[0]
    if _has(said, known.unsure):
        return None
    if {option.lower() for option in options} == set(yes_or_no()):
        # "Yes, why not" agrees, and "I would not" does not.
        ways = ((known.yes, 0), (known.no, 1))
        opening = (at for words, at in ways for word in words if _starts(said, stems(word)))
        at = next(opening, 1 if _has(said, (*known.no, *known.negations)) else None)
        at = 0 if at is None and _has(said, known.yes) else at
        return None if at is None else next(o for o in options if o.lower() == yes_or_no()[at])
    if is_negated(reply):
        return None
    if all(option.isdigit() for option in options):
        return None if (number := number_in(reply)) is None else str(number)
    minor = {word for text in known.minor for word in stems(text)}
    shared = [len((set(stems(option)) & set(said)) - minor) for option in options]
    best = max(shared)
    return options[shared.index(best)] if best and shared.count(best) == 1 else None


def is_negated(reply: str) -> bool:
    return _has(stems(reply), (*_answers().negations, *_answers().no))


def number_in(reply: str) -> int | None:
    spelt = _answers().numbers
    words = (word for word in plain_words(reply) if word.isdecimal() or word in spelt)
    numbers = {spelt.index(word) if word in spelt else int(word[:9]) for word in words}
    return numbers.pop() if len(numbers) == 1 else None


def seconds_in(reply: str) -> int:
    """A bare number is of minutes. Negative if there is none."""
    amount, units = number_in(reply), _answers().seconds
    return (
        -1 if amount is None else amount * next((units[w] for w in stems(reply) if w in units), 60)
    )


def name_in(reply: str) -> str:
    """ "Hello, my name is Tom." gives "Tom"."""
    leads = "|".join(map(re.escape, _answers().before_a_name))
    rest = re.split(rf"\b(?:{leads})\s", reply.replace("\u2019", "'"), flags=re.IGNORECASE)[-1]
    return re.split(r"[,.!?;]", rest.strip())[0].strip()


def is_a_name(text: str) -> bool:
    """Whether what `name_in` gave can be somebody's name."""
    words = plain_words(text)
    return len(words) <= _LONGEST_NAME and not {*words} <= {*_answers().no_name}


def _starts(said: tuple[str, ...], phrase: tuple[str, ...]) -> bool:
    return said[: len(phrase)] == phrase


def _has(said: tuple[str, ...], phrases: Sequence[str]) -> bool:
    return any(_starts(said[at:], stems(phrase)) for phrase in phrases for at in range(len(said)))
