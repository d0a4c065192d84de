"""The classifier's training examples and loss."""

import math
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace

import cv2
import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor
from torch.nn import functional

from embodied_dialog.core.observations import Segmentation, View
from embodied_dialog.perception.pixels.crops import CHANNELS, METRIC, SIDE, close_up
from embodied_dialog.perception.pixels.features import Floats, Picture
from embodied_dialog.perception.pixels.grouping import LEAST_PIXELS
from embodied_dialog.tools.train.vision.networks import ClassifierModel
from embodied_dialog.tools.train.vision.vocabulary import TrainingClasses

_BATCH = 160
_COLOUR_ONLY = 0.06
_MAGNIFIED, _MAGNIFICATION = 0.1, (1.3, 3.0)
"""Some things are shown larger, as a machine can make them, so size alone decides nothing."""
_FOR_STATES = 0.4
"""The share of each batch that is chosen to teach states. The rest is chosen to teach classes."""
_PLAIN = 60
"""Pixels from which an object's states may show."""
_FAITHFUL = 0.92
"""The overlap from which a segment teaches nothing that the true mask does not."""
_Pixels = NDArray[np.intp]


@dataclass(frozen=True, eq=False)
class ClassifierExample:
    close_up: NDArray[np.uint8]
    measures: Floats
    class_number: int
    """The building is the class after the last."""
    states: list[float]
    overlap: float
    area: int
    rarity: float


def examples(
    view: View, segments: list[_Pixels], vocabulary: TrainingClasses, random: np.random.Generator
) -> Iterator[ClassifierExample]:
    """Of each true mask, of some spoilt ones, and of those `segments` that are wrong."""
    truth, picture = view.oracle, Picture.of(view)
    assert truth
    if random.random() < _COLOUR_ONLY:
        picture = replace(picture, depth=np.zeros_like(picture.depth))
    flat = truth.instances.ravel()
    areas = np.bincount(flat, minlength=len(truth.labels) + 1)
    masks = [mask for number in range(1, len(areas)) if len(mask := np.flatnonzero(flat == number))]
    doubtful = [*segments, *_spoilt(masks, truth, random)]
    for index, pixels in enumerate([*masks, *doubtful]):
        shared = np.bincount(flat[pixels], minlength=len(areas))
        number = int(shared.argmax())
        overlap = shared[number] / (areas[number] + len(pixels) - shared[number]) if number else 0
        if len(pixels) < LEAST_PIXELS or (index >= len(masks) and overlap > _FAITHFUL):
            continue
        class_number, states = len(vocabulary.classes), [-1.0] * len(vocabulary.states)
        rarity = float(np.median(list(vocabulary.rarity.values())))
        if number:
            label = truth.labels[number - 1]
            class_number, rarity = vocabulary.classes[label.name], vocabulary.rarity[label.name]
            states = vocabulary.state_targets(label)
        small = number and vocabulary.is_portable(label.name) and len(pixels) >= _PLAIN
        size = random.uniform(*_MAGNIFICATION) if small and random.random() < _MAGNIFIED else 1
        image, measures = close_up(picture, pixels)
        measures[METRIC] += math.log(size) * picture.depth.any()
        yield ClassifierExample(
            image, measures, class_number, states, float(overlap), len(pixels), rarity
        )


def _spoilt(
    masks: list[_Pixels], truth: Segmentation, random: np.random.Generator
) -> Iterator[_Pixels]:
    """A piece of an object that something cuts in two, and two neighbours taken for one."""
    if len(masks) < 2:
        return
    first = masks[random.integers(len(masks))]
    canvas = np.zeros(truth.instances.shape, np.uint8)
    canvas.flat[first] = 1
    count, pieces = cv2.connectedComponents(canvas, connectivity=4)
    if count > 2:
        yield np.flatnonzero(pieces == random.integers(1, count))
    middles = np.array([divmod(mask[len(mask) // 2], len(canvas[0])) for mask in masks])
    sizes = np.sqrt([len(mask) for mask in masks])
    one = random.integers(len(masks))
    remoteness = np.hypot(*(middles - middles[one]).T) + 3 * np.abs(sizes - sizes[one])
    yield np.union1d(masks[one], masks[np.argsort(remoteness)[1]])


def _chances(pool: list[ClassifierExample]) -> NDArray[np.float64]:
    """Evens out the classes, and each class's states, part of the way."""
    # Specks are most of what is in view, and the least of what can be learnt.
    classes = np.array([one.rarity * min(one.area / 150, 1) ** 0.45 for one in pool])
    changeable = {one.class_number for one in pool if 1 in one.states}
    looks = [(one.class_number, *one.states) if one.area >= _PLAIN else () for one in pool]
    counts = Counter(look for look in looks if look and look[0] in changeable)
    states = np.array([(counts[look] + 30) ** -0.5 * (look in counts) for look in looks])
    for_states = _FOR_STATES * states / (states.sum() or 1)
    return np.asarray((1 - _FOR_STATES) * classes / classes.sum() + for_states)


def batches(
    pool: list[ClassifierExample], vocabulary: TrainingClasses, random: np.random.Generator
) -> Iterator[list[Tensor]]:
    """Half of each batch is mirrored."""
    ends, mirrored, half = np.cumsum(_chances(pool)), vocabulary.mirrored, _BATCH // 2
    while True:
        drawn = [
            pool[index] for index in np.searchsorted(ends, random.uniform(0, ends[-1], _BATCH))
        ]
        close_ups = np.stack([example.close_up for example in drawn])
        rows = close_ups[:half].reshape(-1, SIDE, CHANNELS)
        rows[:] = cv2.flip(rows, 1)
        states = np.array([example.states for example in drawn], np.float32)
        states[:half] = states[:half, mirrored]
        gains = random.uniform(0.85, 1.12, (_BATCH, 1)) * random.uniform(0.97, 1.03, (_BATCH, 3))
        gains = np.pad(gains, ((0, 0), (0, 2)), constant_values=1)
        # A gain for each value of a row, since torch is slow over a last axis as short as five.
        lights = torch.from_numpy(np.tile(gains, SIDE)).float()[:, None]
        lit = torch.from_numpy(close_ups).flatten(2).float().mul_(lights).clamp_(max=255)
        yield [
            lit.view(close_ups.shape),
            torch.from_numpy(np.stack([example.measures for example in drawn])),
            torch.tensor([example.class_number for example in drawn]),
            torch.from_numpy(states),
            torch.tensor([example.overlap for example in drawn]),
        ]


def loss(network: ClassifierModel, batch: list[Tensor]) -> Tensor:
    close_ups, measures, classes, states, overlaps = batch
    names, shown, quality = (logits.float() for logits in network(close_ups, measures))
    known = (states >= 0).float()
    stating = functional.binary_cross_entropy_with_logits(shown, states * known, known)
    return (
        functional.cross_entropy(names, classes)
        + 1.5 * states.shape[1] * stating
        + 2 * functional.binary_cross_entropy_with_logits(quality[:, 0], overlaps)
    )
