"""Scores a detector's boxes on labelled photos."""

import io
import json
import time
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from pydantic import BaseModel, FiniteFloat

from embodied_dialog.core.files import InputError, read_text, validated
from embodied_dialog.perception.detectors.boxes import Detector
from embodied_dialog.tools.bench.image_files import read_colour
from embodied_dialog.tools.bench.results import Line
from embodied_dialog.tools.bench.vision.precision import Instance, Precision, mean_average_precision

LABELS = "labels.jsonl"
_MOST_BOXES = 100
"""Of one photo, as in COCO's rules."""
_MAX_LABEL_BYTES = 200_000_000


class _Object(BaseModel):
    label: str
    box: tuple[FiniteFloat, FiniteFloat, FiniteFloat, FiniteFloat]
    crowd: bool = False


class Photo(BaseModel):
    file: str
    objects: list[_Object]


@dataclass(frozen=True)
class Result:
    id: str
    prediction: list[dict[str, object]] = field(default_factory=list)
    """In the shape of a photo's `objects`, with scores."""
    cpu_s: float = 0.0
    reason: str = ""


def read_photos(folder: Path) -> list[Photo]:
    path, photos = folder / LABELS, dict[str, Photo]()
    for number, row in enumerate(io.StringIO(read_text(path, _MAX_LABEL_BYTES), newline=None), 1):
        if not row.strip():
            continue
        where = f"{path}, line {number}"
        try:
            document = json.loads(row)
        except (ValueError, RecursionError):
            raise InputError(
                f"{where}: not valid JSON: each photo needs a line of its own"
            ) from None
        photo = validated(Photo, document, where)
        if photos.setdefault(photo.file, photo) is not photo:
            raise InputError(f"{where}: '{photo.file}' is listed twice")
    if not any(photo.objects for photo in photos.values()):
        raise InputError(f"{path}: no object is labelled")
    return list(photos.values())


def names_in(photos: Sequence[Photo]) -> list[str]:
    """The prompts for every photo alike, so they do not say what is in any one."""
    return sorted({_plain(item.label) for photo in photos for item in photo.objects})


def predict(
    detector: Detector, name: str, folder: Path, photos: Sequence[Photo]
) -> Iterator[Result]:
    for photo in photos:
        case = f"{name}/{photo.file}"
        try:
            colour = read_colour(folder / photo.file)
        except InputError as error:
            yield Result(case, reason=str(error))
            continue
        start = time.process_time()
        detected = sorted(detector.detect(colour), key=lambda found: -found.score)
        seconds = time.process_time() - start
        prediction: list[dict[str, object]] = [
            {"label": x.name, "box": [round(v, 1) for v in x.extent], "score": round(x.score, 4)}
            for x in detected[:_MOST_BOXES]
        ]
        yield Result(case, prediction, seconds)


def score(photos: Sequence[Photo], lines: Sequence[Line]) -> Precision:
    """`lines` are the photos' results, in their order."""
    truths = [
        Instance(image, _plain(item.label), item.box, crowd=item.crowd)
        for image, photo in enumerate(photos)
        for item in photo.objects
    ]
    predictions = [
        Instance(image, _plain(item["label"]), tuple(item["box"]), item["score"])
        for image, line in enumerate(lines)
        for item in line["prediction"]
    ]
    return mean_average_precision(truths, predictions)


def _plain(label: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", label).casefold().replace("_", " ").split())
