"""Turns ALFRED's and TEACh's training cases into examples. Rules find each label in the words."""

import re
import zlib
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from pydantic import BaseModel, ConfigDict

from embodied_dialog.core.domain import Domain
from embodied_dialog.core.domain_files import Version
from embodied_dialog.core.events import Heard
from embodied_dialog.core.files import InputError, read_yaml
from embodied_dialog.language.learned.examples import Example
from embodied_dialog.language.learned.model import CHORE
from embodied_dialog.language.learned.outlines import CATEGORY, Span, conversation_text
from embodied_dialog.tools.bench.language import language_cases, vocabularies
from embodied_dialog.tools.bench.language.language_cases import Case, Fields
from embodied_dialog.tools.train.language.generator import FOLDER, plural

_HELD_OUT = {"alfred": 0.02, "teach": 0.06}
_GUESS = "guess"
_COUNTS = {"2": "two", "3": "three", "4": "four", "5": "five"}
_Noun = tuple[str, Span]
_Symbols = list[str | Span]


class _Chores(BaseModel):
    model_config = ConfigDict(extra="forbid")
    version: Version
    tasks: dict[str, str]
    cues: dict[str, str]
    tools: dict[str, str]


def is_held_out(name: str, case: Case) -> bool:
    """ALFRED's trials of one task in one room stay together, since they look much the same.

    Its case files name no room, but those trials were recorded on one day.
    """
    group = case.id.partition("#")[0]
    if day := re.match(r"trial_T\d{8}", group):
        group = f"{day[0]} {sorted((case.gold or {}).items())}"
    return zlib.crc32(group.encode()) % 1000 < 1000 * _HELD_OUT[name]


def cases_of(
    data: Path, name: str, reader: Callable[[object, str], Case], limit: int | None
) -> Iterator[tuple[Case, bool]]:
    """Each with whether it is held out."""
    cases = list(language_cases.read_lines(data / name / "train.jsonl", reader))
    for case in cases[:: max(1, len(cases) // limit) if limit else 1]:
        if case.problem:
            raise InputError(case.problem)
        yield case, is_held_out(name, case)


class Labeller:
    def __init__(self, domain: Domain) -> None:
        self._domain, self._chores = domain, read_yaml(FOLDER / "chores.yaml", _Chores)
        self._nouns = {
            form.lower(): key
            for key, category in reversed(domain.categories.items())
            for name in category.names
            for form in (name, plural(name), re.sub(r"fe?$", "ves", name), f"{name}es")
        }
        longest_first = sorted(self._nouns, key=len, reverse=True)
        self._noun = re.compile(rf"\b({'|'.join(map(re.escape, longest_first))})\b", re.IGNORECASE)

    def example(self, turns: Sequence[Heard], gold: Fields) -> Example:
        text = conversation_text([turn.text for turn in turns])
        if (task := self._chores.tasks.get(str(gold.get("task")))) is None:
            raise InputError(f"'{gold.get('task')}' is no known task to learn from")
        nouns = [(self._nouns[m[0].lower()], Span(*m.span())) for m in self._noun.finditer(text)]
        # A command ends with the destination. Later turns mostly say where things are now.
        first = [noun for noun in nouns if noun[1].end <= len(turns[0].text)] if turns else []
        backwards = [*first[::-1], *nouns[len(first) :]]
        roles = {
            role: self._name(str(gold[role]), nouns, backwards if role == "destination" else nouns)
            for role in ("object", "container", "destination")
            if gold.get(role)
        }
        outline: _Symbols = []
        for symbol in task.replace("sliced?", "{sliced}" * bool(gold.get("sliced"))).split():
            if (slot := symbol.strip("{}")) in ("count", "two"):
                count = _COUNTS.get(str(gold.get("count", 2)))
                outline += [*self._guess(text, "several"), count] if count else ["a"]
            elif slot == "nested":
                outline += self._guess(text, slot)
            elif slot in roles or slot == symbol:
                outline += roles.get(slot, [symbol])
            else:
                outline += ["wants", slot, self._cue(text, slot, nouns)]
        return Example(text, CHORE, tuple(outline))

    def _name(self, label: str, nouns: list[_Noun], order: Sequence[_Noun]) -> _Symbols:
        """Its own name, or else a wider one, or else a look-alike's. That noun is then taken."""
        domain, types = self._domain, vocabularies.ALFRED_TYPES | vocabularies.TEACH_TYPES
        meant = vocabularies.category_of(label, types)
        if meant not in domain.categories:
            raise InputError(f"'{label}' is no known category to learn from")
        tests: list[Callable[[str], bool]] = [
            lambda said: domain.is_a(meant, said) and bool(domain.categories[said].kind),
            lambda said: domain.may_mean(said, meant),
        ]
        fitting = (noun for test in tests for noun in order if noun in nouns and test(noun[0]))
        if noun := next(fitting, None):
            nouns.remove(noun)
        return [noun[1] if noun else _GUESS, "like", CATEGORY + meant]

    def _guess(self, text: str, cue: str) -> _Symbols:
        return [] if re.search(rf"\b({self._chores.cues[cue]})\b", text, re.I) else [_GUESS]

    def _cue(self, text: str, state: str, nouns: Sequence[_Noun]) -> str | Span:
        """A word for the state, or else its tool where that is not the destination."""
        if word := re.search(rf"\b({self._chores.cues[state]})\b", text, re.IGNORECASE):
            return Span(*word.span())
        tool = self._chores.tools.get(state)
        return next((span for category, span in nouns if category == tool), _GUESS)
