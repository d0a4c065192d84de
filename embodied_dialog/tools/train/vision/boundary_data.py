"""The boundary network's training batches and loss."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import cycle, islice
from pathlib import Path

import cv2
import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor
from torch.nn import functional

from embodied_dialog.core.files import InputError
from embodied_dialog.perception.pixels.features import NEIGHBOURS, Floats, Picture, pixel_features
from embodied_dialog.tools.train.vision.frames import read_frame
from embodied_dialog.tools.train.vision.networks import BoundaryModel
from embodied_dialog.tools.train.vision.vocabulary import TrainingClasses

_FRAMES_MIXED = 60
_COLOUR_ONLY = 0.12
_PASTED = 0.15
_MOST_PASTED = 1200
"""Pixels."""
_NAMED_PIXELS = 1500
"""Of a batch. Naming all of them would cost more than the rest of the network."""


@dataclass(frozen=True, eq=False)
class _Patch:
    picture: Picture
    instances: NDArray[np.uint16]
    classes: NDArray[np.int64]
    """By instance number. The building is the class after the last."""
    areas: NDArray[np.intp]
    """By instance number, in the whole frame."""
    subject: int


def batches(
    frames: Sequence[Path], vocabulary: TrainingClasses, random: np.random.Generator
) -> Iterator[list[Tensor]]:
    """Small patches waste little on bare walls. Large ones show what whole frames are like."""
    small = _batches(frames, vocabulary, random, side=96, size=16, each=8)
    large = _batches(frames, vocabulary, random, side=176, size=5, each=2)
    return map(next, cycle([small, small, large]))


def _batches(
    frames: Sequence[Path],
    vocabulary: TrainingClasses,
    random: np.random.Generator,
    *,
    side: int,
    size: int,
    each: int,
) -> Iterator[list[Tensor]]:
    pool: list[_Patch] = []
    while True:
        for index in random.permutation(len(frames)):
            pool += islice(_patches(frames[index], vocabulary, random, side), each)
            while len(pool) >= _FRAMES_MIXED * each:
                drawn = [pool.pop(random.integers(len(pool))) for _ in range(size)]
                examples = [_example(p, pool[random.integers(len(pool))], random) for p in drawn]
                yield [torch.from_numpy(np.stack(part)) for part in zip(*examples, strict=True)]


def loss(network: BoundaryModel, batch: list[Tensor]) -> Tensor:
    pixels, targets, weights, depths, classes = batch
    logits, log_depths, states = network(pixels.contiguous(memory_format=torch.channels_last))
    outlines = functional.binary_cross_entropy_with_logits(logits, targets, weights)
    # Where depth was an input there is nothing to learn about it.
    estimated = (depths > 0) & (pixels[:, 6, 2::4, 2::4] == 0)
    errors = (log_depths[:, 0].float() - depths.clamp(min=0.1).log()).abs() * estimated
    chosen = torch.multinomial(weights[:, 2, 2::4, 2::4].flatten() ** 2, _NAMED_PIXELS, True)
    names = network.classes(states.permute(0, 2, 3, 1).flatten(0, 2)[chosen]).float()
    naming = functional.cross_entropy(names, classes.flatten()[chosen])
    return 10 * outlines + 2 * errors.mean() + 0.15 * naming


def _relight(colour: NDArray[np.uint8], random: np.random.Generator) -> NDArray[np.uint8]:
    gains = random.uniform(0.85, 1.12) * random.uniform(0.96, 1.04, 3)
    table = (np.arange(256)[:, None] * gains).clip(0, 255).astype(np.uint8)
    return np.asarray(cv2.LUT(np.ascontiguousarray(colour), table[None]), np.uint8)


def _patches(
    path: Path, vocabulary: TrainingClasses, random: np.random.Generator, side: int
) -> Iterator[_Patch]:
    """Each is near an object, and more often near a rare one."""
    view = read_frame(path)
    truth, picture = view.oracle, Picture.of(view)
    assert truth
    if min(picture.depth.shape) < side:
        raise InputError(f"{path}: its images are too small; they need {side} pixels a side")
    names = [label.name for label in truth.labels]
    areas = np.bincount(truth.instances.ravel(), minlength=len(names) + 1)
    classes = np.array([len(vocabulary.classes), *(vocabulary.classes[name] for name in names)])
    weights = np.array([0, *(vocabulary.rarity[name] for name in names)]) * areas**0.3
    weights[0] = (0.03 * weights.sum() or 1) if areas[0] else 0
    while True:
        subject = random.choice(len(areas), p=weights / weights.sum())
        spot = random.choice(np.flatnonzero(truth.instances == subject))
        middle = np.array(divmod(spot, len(picture.across))) + random.integers(-24, 25, 2)
        top, left = (middle - side // 2).clip(0, np.array(picture.depth.shape) - side)
        rows, columns = slice(top, top + side), slice(left, left + side)
        part = replace(
            picture,
            colour=picture.colour[rows, columns].copy(),
            depth=picture.depth[rows, columns].copy(),
            across=picture.across[columns],
            down=picture.down[rows],
        )
        yield _Patch(part, truth.instances[rows, columns].copy(), classes, areas, int(subject))


def _paste(patch: _Patch, donor: _Patch) -> _Patch:
    """Copies a small object in, just in front of what it covers."""
    mask = donor.instances == donor.subject
    if not donor.subject or donor.areas[donor.subject] > _MOST_PASTED or not mask.any():
        return patch
    own, copied = patch.picture.depth, donor.picture.depth[mask]
    own[mask] = copied * (np.median(own[mask]) / max(copied.max(), 1e-3))
    patch.picture.colour[mask] = donor.picture.colour[mask]
    patch.instances[mask] = len(patch.areas)
    return replace(
        patch,
        classes=np.append(patch.classes, donor.classes[donor.subject]),
        areas=np.append(patch.areas, donor.areas[donor.subject]),
    )


def _example(
    patch: _Patch, donor: _Patch, random: np.random.Generator
) -> tuple[Floats, Floats, Floats, Floats, NDArray[np.int64]]:
    if random.random() < _PASTED:
        patch = _paste(patch, donor)
    picture, instances = patch.picture, patch.instances
    picture = replace(picture, colour=_relight(picture.colour, random))
    depths = picture.depth[2::4, 2::4]
    if random.random() < _COLOUR_ONLY:
        picture = replace(picture, depth=np.zeros_like(picture.depth))
    targets, weights = np.zeros((2, 3, *instances.shape), np.float32)
    # A pixel of a small object counts for more, as it does in that object's overlap.
    worth = np.clip(24 / np.sqrt(patch.areas + 1), 1, 4).astype(np.float32)
    worth[0] = 0.5
    weights[2], targets[2] = worth[instances], instances > 0
    for plane, (here, beside) in enumerate(NEIGHBOURS):
        targets[plane][here] = instances[here] != instances[beside]
        weights[plane][here] = np.maximum(weights[2][here], weights[2][beside])
    weights[2] /= 4
    return pixel_features(picture), targets, weights, depths, patch.classes[instances[2::4, 2::4]]
