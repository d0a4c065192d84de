"""Matches printed patterns between two images, by RootSIFT and a similarity transform."""

from dataclasses import dataclass
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from embodied_dialog.perception.recognition.photos import middle

_RATIO = 0.85
"""Of the distances to a feature's nearest match and to its next."""
_SLACK, _BEND = 4.0, 0.3
"""A match may be off by so many pixels, and by this share of its distance from another."""
_TWIST = 0.6
"""Radians, or the logarithm of a scale, by which two matches may differ."""
_LEAST_MATCHES = 6
_SIDE, _FINER = 80, 3
"""Pixels at which patterns are compared. One is warped at so many times that."""
_CHANNELS = np.array([1, 4, 4], np.float32)
"""The weights of L, a and b."""
_NOISE, _ALIKE = 10.0, 0.5
"""The variance of a blank patch, and the correlation of two that agree."""


@dataclass(frozen=True, eq=False)
class Keypoints:
    """An image's features. A position is x + iy, and a frame has the feature's size and angle."""

    positions: NDArray[np.complex128]
    frames: NDArray[np.complex128]
    descriptors: NDArray[np.float32]

    @classmethod
    def of(cls, colour: NDArray[np.uint8], most: int = 500) -> "Keypoints":
        grey = cv2.cvtColor(np.ascontiguousarray(colour), cv2.COLOR_RGB2GRAY)
        found, counts = cv2.SIFT.create(most, contrastThreshold=0.02).detectAndCompute(grey, None)  # type: ignore[call-overload]
        counts = counts if found else np.zeros((0, 128), np.float32)
        return cls(
            np.array([complex(*each.pt) for each in found], np.complex128),
            np.array([each.size * np.exp(1j * np.radians(each.angle)) for each in found]),
            np.sqrt(counts / np.maximum(counts.sum(axis=1, keepdims=True), 1)),
        )

    def match(self, known: "Keypoints") -> tuple[NDArray[np.complex128], NDArray[np.complex128]]:
        """The positions, here and there, of the largest set of matches that agree."""
        if min(len(self.positions), len(known.positions)) < 2:
            return self.positions[:0], known.positions[:0]
        alike, rows = self.descriptors @ known.descriptors.T, np.arange(len(self.positions))
        best = alike.argmax(axis=1)
        mutual, first = alike.argmax(axis=0)[best] == rows, alike[rows, best]
        alike[rows, best] = 0
        kept = np.flatnonzero(mutual & (1 - first < _RATIO**2 * (1 - alike.max(axis=1))))
        kept = kept[np.unique(self.positions[kept].round(), return_index=True)[1]]
        here, there = self.positions[kept], known.positions[best[kept]]
        if not len(kept):
            return here, there
        turns = self.frames[kept] / known.frames[best[kept]]
        offsets = here - here[:, None]
        error = np.abs(offsets - turns[:, None] * (there - there[:, None]))
        agree = error < _SLACK + _BEND * np.abs(offsets)
        agree &= np.abs(np.log(turns / turns[:, None])) < _TWIST
        chosen = agree[agree.sum(axis=1).argmax()]
        return here[chosen], there[chosen]


def agreement(
    picture: NDArray[np.uint8],
    known: NDArray[np.uint8],
    here: NDArray[np.complex128],
    there: NDArray[np.complex128],
) -> float:
    """The share of the picture's middle that has the same pattern, once `known` is laid over it.

    Two products of one brand match in their logo, and not in the rest.
    """
    if len(here) < _LEAST_MATCHES:
        return 0.0
    rows, columns = (max(round(side * _SIDE / max(picture.shape)), 1) for side in picture.shape[:2])
    scale = _FINER * _SIDE / max(picture.shape)
    source, target = (
        np.c_[each.real, each.imag].astype(np.float32) for each in (there, here * scale)
    )
    if (warp := cv2.estimateAffine2D(source, target, ransacReprojThreshold=2 * _SLACK)[0]) is None:
        return 0.0
    laid = cv2.warpAffine(known, warp, (_FINER * columns, _FINER * rows))
    one, other = (_pattern(each, rows, columns) for each in (picture, laid))
    both, first, second = (
        _nearby((a * b) @ _CHANNELS) for a, b in ((one, other), (one, one), (other, other))
    )
    return float((middle(both / np.sqrt((first + _NOISE) * (second + _NOISE))) > _ALIKE).mean())


def _pattern(colour: NDArray[Any], rows: int, columns: int) -> NDArray[np.float32]:
    small = cv2.resize(np.ascontiguousarray(colour), (columns, rows), interpolation=cv2.INTER_AREA)
    smooth = cv2.GaussianBlur(
        cv2.cvtColor(small, cv2.COLOR_RGB2LAB).astype(np.float32), (0, 0), 1.2
    )
    return np.asarray(smooth - _nearby(smooth), np.float32)


def _nearby(values: NDArray[Any]) -> NDArray[Any]:
    return np.asarray(cv2.GaussianBlur(values, (0, 0), _SIDE / 20))
