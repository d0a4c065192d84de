"""Scores what perception says of people: in labelled photos, and in frames of the stand-in."""

import time
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import combinations, groupby
from pathlib import Path
from typing import Literal

import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel, ConfigDict, Field, FiniteFloat

from embodied_dialog.core.appearance import SAME, similarity
from embodied_dialog.core.domain import Domain
from embodied_dialog.core.domain_files import Version
from embodied_dialog.core.files import InputError, read_yaml
from embodied_dialog.core.geometry import Pose
from embodied_dialog.core.observations import (
    NOTHING,
    Detection,
    Intrinsics,
    Label,
    Moment,
    Observation,
    Segmentation,
    View,
    Wanted,
)
from embodied_dialog.core.traits import GESTURE, LYING, OF_A_PERSON, PERSON, POSTURE, TOP, WEARING
from embodied_dialog.perception.perceiver import Perceiver
from embodied_dialog.perception.segmenters import OracleSegmenter, Segmenter
from embodied_dialog.tools.bench.image_files import read_colour
from embodied_dialog.tools.bench.results import Line
from embodied_dialog.tools.bench.vision.stand_in_frames import Tally

_CLEAR_PIXELS, _UNHIDDEN = 150, 0.8
"""What must show of a stand-in's person to be clearly visible: the pixels, and the share."""
_FOUND = 0.5
"""The overlap of two boxes from which they are of the same person."""
_Box = tuple[float, float, float, float]


class _Person(BaseModel):
    model_config = ConfigDict(extra="forbid")

    file: str
    box: tuple[FiniteFloat, FiniteFloat, FiniteFloat, FiniteFloat]
    posture: Literal["standing", "sitting", "lying"]
    clear: bool = True
    gesture: str = ""
    top: str = ""


class _Labels(BaseModel):
    model_config = ConfigDict(extra="forbid")

    version: Version
    people: list[_Person] = Field(min_length=1)


@dataclass(frozen=True)
class Result:
    id: str
    gold: dict[str, str]
    clear: bool
    found: bool = False
    prediction: dict[str, str] = field(default_factory=dict)
    """What was not judged is left out."""
    appearance: tuple[float, ...] = ()
    cpu_s: float = 0.0
    """Of the whole image."""
    reason: str = ""


class TruePeople:
    """Stands in for a detector: it gives where the people are, and nothing about them."""

    def segment(self, view: View, wanted: Wanted = NOTHING) -> Segmentation:
        truth = OracleSegmenter().segment(view)
        return Segmentation(truth.instances, tuple(replace(x, traits=()) for x in truth.labels))


def read_people(path: Path) -> list[_Person]:
    return sorted(read_yaml(path, _Labels).people, key=lambda person: person.file)


def in_photos(
    folder: Path, people: Sequence[_Person], domain: Domain, segmenter: Segmenter
) -> Iterator[Result]:
    """The camera is taken to be level, and there is no depth."""
    perceiver = Perceiver(domain, segmenter)
    for name, group in groupby(people, key=lambda person: person.file):
        for number, person in enumerate(group, 1):
            gold = {POSTURE: person.posture, GESTURE: person.gesture}
            gold |= {WEARING: f"{person.top} {TOP}"} if person.top else {}
            case = Result(f"{name}/{number}", gold, person.clear)
            left, top, width, height = person.box
            box = left, top, left + width, top + height
            try:
                yield from _judge(perceiver, _photo(read_colour(folder / name), box), [(case, box)])
            except InputError as error:
                yield replace(case, reason=str(error))


def on_the_stand_in(
    views: Iterable[tuple[View, dict[int, float]]], domain: Domain, segmenter: Segmenter
) -> Iterator[Result]:
    """`views` are those of `unseen_people`."""
    perceiver = Perceiver(domain, segmenter)
    for frame, (view, unhidden) in enumerate(views, 1):
        assert view.oracle
        cases: list[tuple[Result, _Box]] = []
        for number, share in unhidden.items():
            rows, columns = np.nonzero(view.oracle.instances == number)
            left, top, right, _ = box = _bounds(rows, columns)
            gold = {GESTURE: ""} | {
                t.predicate: t.value for t in view.oracle.labels[number - 1].traits
            }
            gold[WEARING] += f" {TOP}"
            framed = left > 0 and top > 0 and right < view.depth.shape[1]
            # The arms of somebody who lies are seen edge-on, or are behind them.
            plain = share >= _UNHIDDEN and not (gold[GESTURE] and gold[POSTURE] == LYING)
            clear = framed and plain and len(rows) >= _CLEAR_PIXELS
            cases.append((Result(f"frame-{frame}/{len(cases) + 1}", gold, clear), box))
        yield from _judge(perceiver, view, cases) if cases else ()


def tallies(lines: Sequence[Line], predicate: str, value: str | None = None) -> tuple[Tally, int]:
    """How many are right, and how many of the rest were missed or left unjudged."""
    pairs = [(x["gold"].get(predicate), x["prediction"].get(predicate)) for x in lines]
    pairs = [(gold, said) for gold, said in pairs if gold is not None and value in (None, gold)]
    right = sum(gold == said for gold, said in pairs)
    return Tally(right, len(pairs)), sum(said is None for _, said in pairs)


def confusions(lines: Sequence[Line]) -> Tally:
    """The pairs of different people whom the map would take for one."""
    looks = [line["appearance"] for line in lines if line["appearance"]]
    alike = [(similarity(one, other) or 0) >= SAME for one, other in combinations(looks, 2)]
    return Tally(sum(alike), len(alike))


def _photo(colour: NDArray[np.uint8], box: _Box) -> View:
    height, width = colour.shape[:2]
    instances = np.zeros((height, width), np.uint16)
    left, top, right, bottom = (max(round(edge), 0) for edge in box)
    instances[top:bottom, left:right] = 1
    return View(
        colour,
        np.zeros((height, width), np.float32),
        Intrinsics(width, width, width / 2, height / 2),
        Pose.optical((0.0, 0.0, 0.0), 0.0),
        Segmentation(instances, (Label(PERSON, judged=()),)),
    )


def _judge(perceiver: Perceiver, view: View, cases: list[tuple[Result, _Box]]) -> Iterator[Result]:
    started = time.process_time()
    seen = _people(perceiver, view)
    seconds = time.process_time() - started
    for case, box in cases:
        overlaps = [_overlap(box, _box(item)) for item in seen]
        if max(overlaps, default=0) > _FOUND:
            item = seen[int(np.argmax(overlaps))]
            looks = tuple(round(share, 4) for share in item.appearance)
            case = replace(case, found=True, prediction=_said(item), appearance=looks)
        yield replace(case, cpu_s=seconds)


def _people(perceiver: Perceiver, view: View) -> list[Detection]:
    items = perceiver.perceive(Observation(Moment(), (view,))).items
    return [item for item in items if item.category == PERSON]


def _said(item: Detection) -> dict[str, str]:
    values = {trait.predicate: trait.value for trait in item.traits}
    return {name: values.get(name, "") for name in OF_A_PERSON if name in item.judged}


def _box(item: Detection) -> _Box:
    assert item.sighting.mask
    return _bounds(*np.divmod(item.sighting.mask.indices(), item.sighting.mask.width))


def _bounds(rows: NDArray[np.intp], columns: NDArray[np.intp]) -> _Box:
    return int(columns.min()), int(rows.min()), int(columns.max()) + 1, int(rows.max()) + 1


def _overlap(one: _Box, other: _Box) -> float:
    corners = np.reshape([one, other], (2, 2, 2))
    shared = (corners[:, 1].min(axis=0) - corners[:, 0].max(axis=0)).clip(0).prod()
    return float(shared / (np.diff(corners, axis=1).prod(axis=2).sum() - shared))
