"""The examples of each round of training, from every source."""

import zlib
from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random

from embodied_dialog.core.domain import Domain
from embodied_dialog.core.events import Heard
from embodied_dialog.core.files import InputError
from embodied_dialog.core.readings import DialogAct
from embodied_dialog.language.learned.examples import Example, read_examples
from embodied_dialog.language.learned.model import ACT, CHORE, EDGE
from embodied_dialog.language.learned.outlines import CATEGORY, plain_symbols
from embodied_dialog.tools.bench.language import language_cases
from embodied_dialog.tools.bench.language.language_cases import Case
from embodied_dialog.tools.train.language.corpora import Labeller, cases_of
from embodied_dialog.tools.train.language.generator import FOLDER, Generator, read_names, words_of
from embodied_dialog.tools.train.language.variation import (
    joined,
    qualified,
    renamed,
    reworded,
    roughened,
)

DOMAIN = "household"
"""The one whose categories and tasks the data sets' labels are."""
# How many of each a round has.
_GOALS, _STEPWISE, _DIALOGUES, _TALK, _JOINED = 700, 105, 75, 330, 25
_OPENINGS = 400
"""Of dialogues. One is kept if it has all of the task."""
_QUALIFIED, _SHORT = 130, 60
"""Of orders with up to that many characters."""
_GENERATED, _WRITTEN, _ERRANDS, _LONG = 380, 700, 560, 100
_TEMPLATES_FIRST = 0.2
"""For this part of the first stage, generated orders stand in for the written ones."""
_MANY_STEPS = 5
_HELD_OUT = 0.05
_LINKS = (". Then ", ". ", ", and then ", ". After that, ", ". Also, ", " and ")
_SCOPES = frozenset({"if", "every", "and", "everyone", "repeat", "until"})


class Mixture:
    def __init__(self, data: Path, limit: int | None) -> None:
        """`limit` is about how many cases of each set to use."""
        domain = Domain.load(DOMAIN)
        self.symbols = [
            EDGE,
            *(ACT + act for act in (CHORE, *DialogAct)),
            *plain_symbols(),
            *(CATEGORY + category for category in sorted(domain.categories)),
        ]
        self._labeller, self.part = Labeller(domain), min(1, (limit or _GOALS) / _GOALS)
        self._alfred, self._teach = (
            [case for case, held in cases_of(data, name, reader, limit) if not held]
            for name, reader in (
                ("alfred", language_cases.alfred_case),
                ("teach", language_cases.teach_case),
            )
        )
        if not (self._alfred and self._teach):
            raise InputError(f"{data}: has no cases to learn from")
        self._orders = Generator("orders.yaml", read_names())
        self._errands = Generator("errands.yaml", self._orders.phrases)
        self._talk = Generator("talk.yaml", words_of([domain, Domain.load("arena")]))
        self._written = [example for example, held in written_examples() if not held]
        self._plain = [e for e in self._written if e.outline and _SCOPES.isdisjoint(e.outline)]
        self._long = [e for e in self._written if e.outline.count(";") + 1 >= _MANY_STEPS]

    def generated(self, count: int, random: Random) -> list[Example]:
        return [self._orders.example(random) for _ in range(count)]

    def add(self, written: Sequence[Example]) -> None:
        self._written += written

    def round(self, number: int, rounds: int, random: Random) -> list[Example]:
        """`rounds` is the length of the first stage. Long errands join after it."""

        def share(cases: Sequence[Case], count: int) -> Iterator[Case]:
            """The next few, in an order that has each once before any comes again."""
            order = Random(count).sample(cases, len(cases))
            return (order[(number * count + at) % len(order)] for at in some(count))

        def some(count: int) -> range:
            return range(int(count * self.part))

        early = number < _TEMPLATES_FIRST * rounds
        orders = self.generated(len(some(_GENERATED + early * _WRITTEN)), random)
        written = random.choices(self._written, k=len(some(0 if early else _WRITTEN)))
        written += (
            joined(random.choice(self._plain), random.choice(_LINKS), random.choice(self._plain))
            for _ in some(0 if early else _JOINED)
        )
        written += random.choices(self._long, k=len(some(0 if early else _LONG)))
        written = [reworded(example, self._errands, random) for example in written]
        orders += (renamed(example, self._orders, random) for example in written)
        orders += (self._errands.example(random) for _ in some(_ERRANDS * (number >= rounds)))
        short = [each for each in orders if each.outline and len(each.text) <= _SHORT]
        short = random.sample(short, min(len(short), len(some(_QUALIFIED))))
        orders += [qualified(example, self._orders, random) for example in short]
        openings = (
            self._chore(case, random.randint(2, 6)) for case in share(self._teach, _OPENINGS)
        )
        examples = [
            *(each for each in openings if {"guess", "task"}.isdisjoint(each.outline)),
            *orders,
            *(self._talk.example(random) for _ in some(_TALK)),
            *(self._chore(case, 1) for case in share(self._alfred, _GOALS)),
            *(self._chore(case) for case in share(self._alfred, _STEPWISE)),
            *(self._chore(case) for case in share(self._teach, _DIALOGUES)),
        ]
        return [roughened(example, random) for example in examples]

    def _chore(self, case: Case, most: int | None = None) -> Example:
        turns = [turn for turn in case.turns[:most] if isinstance(turn, Heard)]
        return self._labeller.example(turns, case.gold or {})


def written_examples() -> Iterator[tuple[Example, bool]]:
    """Each with whether it is held out."""
    for path in sorted((FOLDER / "orders").glob("*.txt")):
        for example in read_examples(path):
            yield example, zlib.crc32(example.text.encode()) % 1000 < 1000 * _HELD_OUT
