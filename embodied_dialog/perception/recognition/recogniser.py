"""Says which known object a close-up is of, from a few photos of each and with no training.

A name's score is the similarity of the two embeddings, and more if the print on the two agrees.
"""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray

from embodied_dialog.perception.recognition.keypoints import Keypoints, agreement
from embodied_dialog.perception.recognition.photos import is_cut_out, middle, shrunk
from embodied_dialog.perception.recognition.siglip import ImageEncoder

THRESHOLD = 0.86
_WORTH_ASKING = 0.08
_BEST = 0.7
"""The weight of a name's best photo. Its second best has the rest."""
_PRINT = 0.1
"""The most that agreeing print adds."""
_FAR = 96
"""Pixels of a photo as the thing would look from a few steps away."""
_SIDES = 32, 64, 128, 240
"""Pixels of a close-up, from blurred to sharp. The next two have a value for each."""
_DOUBT = 0.06, 0.04, 0.04, 0.0
"""Taken off without print, since all plain things look more alike in a small close-up."""
_SOME_PRINT = 0.05, 0.05, 0.05, 0.25
"""The share that must agree before it counts. In a sharp one, a shared brand would reach less."""
_ALL_PRINT = 0.3
"""The further share at which it counts in full."""
_ENOUGH_TO_LOCATE = 8
_Image = NDArray[np.uint8]


@dataclass(frozen=True, eq=False)
class KnownPhoto:
    """What is kept in memory of one photo."""

    vectors: NDArray[np.float32]
    """Of all of it, of its middle, and of the thing from afar."""
    is_cut_out: bool
    middle: _Image
    keypoints: Keypoints
    """Of its middle."""

    @classmethod
    def of(cls, photo: _Image, encoder: ImageEncoder) -> "KnownPhoto":
        centre, cut_out = np.ascontiguousarray(middle(photo)), is_cut_out(photo)
        near = photo if cut_out else centre
        views = [photo, centre, *([shrunk(near, _FAR)] if min(near.shape[:2]) > _FAR else [])]
        vectors = np.array([encoder.encode(view) for view in views])
        return cls(vectors, cut_out, centre, Keypoints.of(centre))


@dataclass(frozen=True)
class Match:
    name: str = ""
    """Empty for "not sure"."""
    nearest: str = ""
    score: float = 0.0
    is_near: bool = False
    """Whether `nearest` is likely enough to ask about."""


class Recogniser:
    def __init__(
        self,
        encoder: ImageEncoder,
        examples: Mapping[str, Sequence[KnownPhoto]],
        threshold: float = THRESHOLD,
    ) -> None:
        self._encoder, self._threshold = encoder, threshold
        self._examples = {name: each for name, each in examples.items() if each}

    def recognise(self, close_up: _Image, cut_out: _Image | None = None) -> Match:
        return self.choose(self.scores(close_up, cut_out))

    def choose(self, scores: Mapping[str, float]) -> Match:
        nearest = max(scores, key=scores.__getitem__, default="")
        score = scores.get(nearest, 0.0)
        is_near = score >= self._threshold - _WORTH_ASKING
        return Match(nearest if score >= self._threshold else "", nearest, score, is_near)

    def scores(self, close_up: _Image, cut_out: _Image | None = None) -> dict[str, float]:
        """`cut_out` is the same without its background, for the photos that have none."""
        side, sharp = max(close_up.shape[:2]), shrunk(close_up, 2 * _SIDES[-1])
        doubt, least = (float(np.interp(side, _SIDES, each)) for each in (_DOUBT, _SOME_PRINT))
        vector = cache(
            lambda cut: self._encoder.encode(cut_out if cut and cut_out is not None else close_up)
        )
        keypoints, scores = cache(lambda: Keypoints.of(sharp)), dict[str, float]()
        for name, examples in self._examples.items():
            alike = (e.vectors @ vector(e.is_cut_out and cut_out is not None) for e in examples)
            best = sorted(float(each.max()) for each in alike)[-2:]
            similarity, share = _BEST * best[-1] + (1 - _BEST) * best[0], 0.0
            if similarity > self._threshold - _PRINT:
                share = max(
                    agreement(sharp, e.middle, *keypoints().match(e.keypoints)) for e in examples
                )
            support = min(max(share - least, 0) / _ALL_PRINT, 1)
            scores[name] = similarity + support * _PRINT - (1 - support) * doubt
        return scores

    def locate(
        self, colour: _Image, names: Collection[str]
    ) -> Iterator[tuple[tuple[int, int, int, int], NDArray[np.int32]]]:
        """Where in a whole view the print of each of those shows: a box, and the matched pixels."""
        keypoints = Keypoints.of(colour, 3000)
        for examples in (self._examples[name] for name in names if name in self._examples):
            matches = ((*keypoints.match(each.keypoints), each.middle.shape) for each in examples)
            here, there, (rows, columns, _) = max(matches, key=lambda match: len(match[0]))
            if len(here) >= _ENOUGH_TO_LOCATE:
                turn, shift = np.linalg.lstsq(np.c_[there, np.ones(len(there))], here, rcond=None)[
                    0
                ]
                centre, side = (
                    turn * complex(columns, rows) / 2 + shift,
                    abs(turn) * max(rows, columns),
                )
                box = round(centre.real - side / 2), round(centre.imag - side / 2)
                yield (*box, round(side), round(side)), np.c_[here.real, here.imag].astype(np.int32)
