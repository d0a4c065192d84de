"""Scores the recogniser of known objects on a folder of photos."""

import json
import random
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from pydantic import BaseModel

from embodied_dialog.core.files import InputError, read_text, validated
from embodied_dialog.core.home.known_objects import photos_under
from embodied_dialog.perception.recognition.photos import middle, read_photo
from embodied_dialog.perception.recognition.recogniser import Recogniser

KNOWN, QUERIES, LABELS = "known", "queries", "labels.jsonl"
NOT_SURE = "not sure"
_SPLITS = 100


class _Label(BaseModel):
    id: str
    gold: str | None = None


@dataclass(frozen=True)
class Recognition:
    id: str
    prediction: str = NOT_SURE
    nearest: str = ""
    """The likeliest name, sure or not."""
    scores: Mapping[str, float] = field(default_factory=dict)
    cpu_s: float = 0.0
    reason: str = ""


@dataclass(frozen=True)
class OpenSet:
    """Shares, over random halves of the names."""

    strangers_refused: float
    right: float
    refused: float
    """With `right`, of the queries of taught things."""
    right_if_forced: float


def read_folder(folder: Path) -> tuple[dict[str, list[Path]], list[Path]]:
    """The photos of each name, and the queries."""
    known: dict[str, list[Path]] = {}
    for path in photos_under(folder / KNOWN):
        first, *rest = path.relative_to(folder / KNOWN).parts
        known.setdefault(first if rest else path.stem, []).append(path)
    if not known:
        raise InputError(f"{folder / KNOWN}: has no photos: give a folder of a few for each name")
    queries = sorted(path for path in (folder / QUERIES).glob("[!.]*") if path.is_file())
    if not queries:
        raise InputError(f"{folder / QUERIES}: has no photos to recognise")
    return known, queries


def read_labels(path: Path) -> dict[str, str]:
    """By id. Empty without the file."""
    labels = {}
    for number, row in enumerate(read_text(path).splitlines() if path.exists() else (), 1):
        where = f"{path}, line {number}"
        try:
            label = validated(_Label, json.loads(row), where) if row.strip() else None
        except json.JSONDecodeError:
            raise InputError(f"{where}: not JSON") from None
        if label and label.gold:
            labels[label.id] = label.gold
    return labels


def recognise_file(recogniser: Recogniser, path: Path) -> Recognition:
    """As the robot does with what is held up to a camera that has no depth."""
    start = time.process_time()
    try:
        scores = recogniser.scores(middle(read_photo(path)))
    except InputError as error:
        return Recognition(path.name, reason=str(error))
    match, seconds = recogniser.choose(scores), round(time.process_time() - start, 3)
    return Recognition(path.name, match.name or NOT_SURE, match.nearest, scores, seconds)


def with_half_untaught(
    recogniser: Recogniser, names: Sequence[str], cases: Sequence[tuple[str, Mapping[str, float]]]
) -> OpenSet | None:
    """Each case is a true name and its scores. One name's score does not depend on another's."""
    strangers, taught, chance = list[bool](), list[tuple[bool, bool, bool]](), random.Random(0)
    for _ in range(_SPLITS):
        half = set(chance.sample(sorted(names), len(names) // 2))
        for gold, scores in cases:
            match = recogniser.choose({name: scores[name] for name in half & scores.keys()})
            if gold in half:
                taught.append((match.name == gold, not match.name, match.nearest == gold))
            else:
                strangers.append(not match.name)
    if not (strangers and taught):
        return None
    shares = (sum(each) / len(each) for each in (strangers, *zip(*taught, strict=True)))
    return OpenSet(*shares)
