"""Makes labelled sentences from the templates in `config/training/`."""

import re
from collections.abc import Iterator, Mapping, Sequence
from random import Random

from pydantic import BaseModel, ConfigDict

from embodied_dialog.core.domain import PORTABLE, Domain
from embodied_dialog.core.domain_files import Version
from embodied_dialog.core.files import InputError, read_yaml, share_folder
from embodied_dialog.core.readings import DialogAct
from embodied_dialog.language.learned.examples import ARROW, Example, read_example

FOLDER = share_folder() / "config" / "training"
_CHOICE = re.compile(r"\[([^\[\]]*)\]")
_SLOT = re.compile(r"\{([A-Za-z_]+)(\d?)\}(s\b)?")
_QUOTED_OR_SLOT = re.compile(rf'"[^"]*"|{_SLOT.pattern}')
Phrases = Mapping[str, Sequence[str]]
_Parts = dict[str, tuple[str, str]]


class _Utterances(BaseModel):
    model_config = ConfigDict(extra="forbid")
    act: DialogAct
    share: float
    texts: list[str]


class _Templates(BaseModel):
    model_config = ConfigDict(extra="forbid")
    version: Version
    phrases: dict[str, list[str]]
    utterances: list[_Utterances] = []


def read_names() -> Phrases:
    return read_yaml(FOLDER / "names.yaml", _Templates).phrases


def words_of(domains: Sequence[Domain]) -> Phrases:
    lists: dict[str, list[str]] = {}
    for domain in domains:
        for name, words in _words_of(domain):
            lists.setdefault(name, []).extend(words)
    return lists


class Generator:
    def __init__(self, name: str, more: Phrases) -> None:
        """`more` adds to the lists of the file called `name`."""
        self._path = FOLDER / name
        templates = read_yaml(self._path, _Templates)
        self._utterances, own = templates.utterances, templates.phrases
        self.phrases = {k: [*own.get(k, ()), *more.get(k, ())] for k in (*own, *more)}

    def example(self, random: Random) -> Example:
        (kind,) = random.choices(self._utterances, [kind.share for kind in self._utterances])
        text, outline = self.expand(random.choice(kind.texts), random)
        if kind.act is not DialogAct.DIRECTIVE or not outline:
            return Example(text, kind.act)
        try:
            return read_example(text + ARROW + outline)
        except ValueError as error:
            raise InputError(f"{self._path}: {text}{ARROW}{outline}: {error}") from None

    def expand(
        self, template: str, random: Random, shared: _Parts | None = None
    ) -> tuple[str, str]:
        """Its words and its outline. `shared` has what the slots with a capital stand for."""
        while _CHOICE.search(template):
            template = _CHOICE.sub(lambda match: random.choice(match[1].split("|")), template)
        words, _, outline = template.partition(ARROW)
        own: _Parts = {}
        everywhere = {} if shared is None else shared

        def said(slot: re.Match[str]) -> str:
            if (name := slot[1].lower()) not in self.phrases:
                raise InputError(f"{self._path}: there is no list called '{name}'")
            parts = own if name == slot[1] else everywhere
            if (key := slot[1] + slot[2]) not in parts:
                parts[key] = self.expand(random.choice(self.phrases[name]), random, everywhere)
            return plural(parts[key][0]) if slot[3] else parts[key][0]

        def outlined(part: re.Match[str]) -> str:
            return own.get(part[1] + part[2], ("", ""))[1] if part[1] else _SLOT.sub(said, part[0])

        text = re.sub(r" (?=[,.;:?!]|'[sd]\b)", "", " ".join(_SLOT.sub(said, words).split()))
        whole = " ".join(symbols for _, symbols in own.values() if symbols)
        return text, _QUOTED_OR_SLOT.sub(outlined, outline) if outline else whole


def plural(name: str) -> str:
    head, of, rest = name.partition(" of ")
    return re.sub(r"(?<=[^aeiou])y$", "ie", re.sub(r"(s|x|ch|sh)$", r"\1e", head)) + f"s{of}{rest}"


def _words_of(domain: Domain) -> Iterator[tuple[str, Sequence[str]]]:
    for name, category in domain.categories.items():
        yield "item" if domain.is_a(name, PORTABLE) else "fixture", category.names[:3]
    yield from (("room", room.names) for room in domain.rooms.values())
    yield from (("substance", substance.names) for substance in domain.substances.values())
    yield from (("colour", names) for names in domain.colours.values())
    yield from (("state", (*s.names[:2], *s.opposites[:2])) for s in domain.states.values())
