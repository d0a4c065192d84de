"""The `alfred`, `teach` and `huric` suites: the agent's own reading of each case, translated."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from embodied_dialog.core.domain import Domain
from embodied_dialog.core.files import InputError
from embodied_dialog.core.readings import Reading
from embodied_dialog.language.parser import UtteranceParser
from embodied_dialog.tools.bench.language import huric, language_cases, official_files, predictions
from embodied_dialog.tools.bench.language.language_cases import Case, Fields


@dataclass(frozen=True)
class Suite:
    case: Callable[[object, str], Case]
    translate: Callable[[Reading], Fields]
    whole: bool = False
    """All of a case's turns are read, and not only the first."""
    official: Callable[[Path], Iterator[Case]] | None = None
    ending: str = ""
    """Of the official files' names."""


@dataclass(frozen=True)
class Result:
    id: str
    prediction: Fields
    correct: bool | None
    """None when the case has no labels."""
    confidence: float = 0.0
    reason: str = ""
    """Why nothing was predicted."""


ALFRED = Suite(
    language_cases.alfred_case, predictions.alfred, False, official_files.alfred_cases, ".json"
)
ALFRED_WITH_STEPS = replace(ALFRED, whole=True)
TEACH = Suite(language_cases.teach_case, predictions.teach, whole=True)
HURIC = Suite(language_cases.huric_case, huric.frame, False, official_files.huric_cases, ".hrc")


def read_cases(data: Path, suite: Suite) -> list[Case]:
    """`data` is a case file, an official file, or a folder with official files anywhere in it."""
    if data.is_dir() and suite.official:
        paths = official_files.files_in(data, suite.ending)
        cases = [case for path in paths for case in _official(path, suite.official)]
    elif suite.official and data.suffix.lower() == suite.ending:
        cases = list(_official(data, suite.official))
        # A case file may have been saved as .json.
        if cases[0].problem and data.is_file():
            lines = list(language_cases.read_lines(data, suite.case))
            cases = lines if any(not case.problem for case in lines) else cases
    else:
        cases = list(language_cases.read_lines(data, suite.case))
    if not cases:
        wanted = f"{suite.ending} files" if data.is_dir() else "cases"
        raise InputError(f"{data}: has no {wanted}")
    if all(case.problem for case in cases):
        raise InputError(cases[0].problem)
    return cases


def predict(case: Case, suite: Suite, domain: str, model: Path | None) -> Result:
    if case.problem:
        return failure(case, case.problem)
    understander = load_understander(domain, model)
    if suite.whole:
        reading = understander.read_conversation(case.turns)
    else:
        reading = understander.read(case.turns[0].text)
    prediction = suite.translate(reading)
    gold = case.gold
    correct = all(prediction.get(name) == gold[name] for name in gold) if gold else None
    return Result(case.id, prediction, correct, round(reading.confidence, 3))


def failure(case: Case, reason: str) -> Result:
    return Result(case.id, {}, correct=False, reason=reason)


@cache
def load_understander(domain: str, model: Path | None) -> UtteranceParser:
    return UtteranceParser(Domain.load(domain), model=model)


def _official(path: Path, reader: Callable[[Path], Iterator[Case]]) -> Iterator[Case]:
    try:
        yield from reader(path)
    except InputError as error:
        yield Case(f"{path.parent.name}/{path.name}", problem=str(error))
