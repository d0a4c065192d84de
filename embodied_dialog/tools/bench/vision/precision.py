"""COCO's mean average precision, of boxes or of masks, computed by pycocotools."""

import io
from collections.abc import Iterable, Sequence
from contextlib import redirect_stdout
from dataclasses import astuple, dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray
from pycocotools import mask as rle
from pycocotools.coco import COCO
from pycocotools.cocoeval import COCOeval


@dataclass(frozen=True)
class Instance:
    """A true object, or a predicted one."""

    image: int
    name: str
    box: tuple[float, float, float, float]
    """Left, top, width and height."""
    score: float = 1.0
    crowd: bool = False
    """A true region in which predictions count neither for nor against."""
    runs: dict[str, Any] | None = None
    """Its mask, as pycocotools encodes it."""

    @classmethod
    def of_mask(
        cls, image: int, name: str, mask: NDArray[np.bool_], score: float = 1.0, crowd: bool = False
    ) -> "Instance":
        runs = rle.encode(np.asfortranarray(mask, np.uint8))
        return cls(image, name, tuple(rle.toBbox(runs).tolist()), score, crowd, runs)


@dataclass(frozen=True)
class Precision:
    """Over overlaps from 0.5 to 0.95, except `at_50`. None where there is no such true object."""

    overall: float | None
    at_50: float | None
    small: float | None
    medium: float | None
    large: float | None

    def __str__(self) -> str:
        figures = ("none" if value is None else f"{value:.3f}" for value in astuple(self))
        return "mAP {}, at 0.5 overlap {}; small {}, medium {}, large {}".format(*figures)


def mean_average_precision(
    truths: Sequence[Instance], predictions: Sequence[Instance], sides: tuple[int, int] = (32, 96)
) -> Precision:
    """Of masks, if the instances have them. The squares of `sides` part the three sizes."""
    everything = [*truths, *predictions]
    numbers = {name: n for n, name in enumerate(sorted({item.name for item in everything}))}
    sizes = {item.image: item.runs["size"] if item.runs else (0, 0) for item in everything}
    kind = "segm" if any(item.runs for item in everything) else "bbox"

    def data_set(instances: Iterable[Instance]) -> Any:
        coco = COCO()
        coco.dataset = {
            "images": [{"id": n, "height": h, "width": w} for n, (h, w) in sizes.items()],
            "categories": [{"id": number} for number in numbers.values()],
            "annotations": [_entry(n, x, numbers[x.name]) for n, x in enumerate(instances, 1)],
        }
        coco.createIndex()
        return coco

    if not truths:
        return Precision(None, None, None, None, None)
    small, large = (side**2 for side in sides)
    with redirect_stdout(io.StringIO()):
        judge = COCOeval(data_set(truths), data_set(predictions), kind)
        judge.params.areaRng = [[0, 1e10], [0, small], [small, large], [large, 1e10]]
        judge.evaluate()
        judge.accumulate()
        judge.summarize()
    return Precision(*(float(x) if x >= 0 else None for x in judge.stats[[0, 1, 3, 4, 5]]))


def _entry(number: int, instance: Instance, category: int) -> dict[str, Any]:
    _, _, width, height = instance.box
    return {
        "id": number,
        "image_id": instance.image,
        "category_id": category,
        "bbox": list(instance.box),
        "segmentation": instance.runs,
        "area": float(rle.area(instance.runs)) if instance.runs else width * height,
        "score": instance.score,
        "iscrowd": int(instance.crowd),
    }
