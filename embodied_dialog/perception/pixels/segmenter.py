"""The `pixels` backend: segments a view with the boundary network, and classifies each segment."""

import logging
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from embodied_dialog.core.domain import Domain
from embodied_dialog.core.files import share_folder
from embodied_dialog.core.observations import NOTHING, Label, Segmentation, View, Wanted
from embodied_dialog.core.traits import GESTURE, LYING, POSTURE, Trait
from embodied_dialog.perception.people.silhouette import gesture_in
from embodied_dialog.perception.pixels.features import Picture
from embodied_dialog.perception.pixels.grouping import find_segments
from embodied_dialog.perception.pixels.labels import LabelMapping
from embodied_dialog.perception.pixels.model import BoundaryNetwork, Classifier, Labels
from embodied_dialog.perception.pixels.occlusion_merging import join_pieces

_FLAT_SHARE = 0.7
"""Of pixels equal to their neighbours: over 0.8 in the stand-in, and 0.47 in a frame of Arena."""
_FOREIGN = (
    "these images are not the stand-in's, and the weights of the backend 'pixels' know nothing "
    "else: use 'mask_rcnn' for Alexa Arena, and 'onnx' for a camera"
)
_MOST_SEGMENTS = 300
"""An image unlike any that the networks know can fall into thousands."""


class PixelSegmenter:
    def __init__(
        self,
        domain: Domain,
        folder: Path | None = None,
        threshold: float = 0.0,
        device: str = "cpu",
    ) -> None:
        self._expects_stand_in = folder is None
        folder = folder or share_folder() / "resource" / "vision"
        self._meanings = LabelMapping(domain, Labels.read(folder))
        self._outline, self._name = BoundaryNetwork(folder, device), Classifier(folder, device)
        self._threshold = threshold

    def segment(self, view: View, wanted: Wanted = NOTHING) -> Segmentation:
        if self._expects_stand_in and not _resembles_stand_in(view):
            self._expects_stand_in = False
            logging.getLogger(__name__).warning(_FOREIGN)
        picture = Picture.of(view)
        outlines, estimate = self._outline(picture)
        name = partial(self._name, picture)
        measured = bool(picture.depth.any())
        segments = sorted(find_segments(outlines), key=len)[-_MOST_SEGMENTS:]
        placed = picture if measured else replace(picture, depth=estimate)
        instances = np.zeros(picture.depth.shape, np.uint16)
        labels: list[Label] = []
        for guess in join_pieces(placed, name(segments), name):
            label = self._meanings.label(guess, wanted.categories)
            if label and label.score >= self._threshold:
                labels.append(_with_gesture(label, view, guess.pixels))
                instances.flat[guess.pixels] = len(labels)
        return Segmentation(instances, tuple(labels), None if measured else estimate)


def _with_gesture(label: Label, view: View, pixels: NDArray[np.intp]) -> Label:
    """Takes an upright person's gesture from the silhouette, which beats the classifier."""
    upright = any(t.predicate == POSTURE and t.value != LYING for t in label.traits)
    if not upright or (gesture := gesture_in(view, pixels)) is None:
        return label
    traits = [trait for trait in label.traits if trait.predicate != GESTURE]
    traits += [Trait(GESTURE, gesture)] * bool(gesture)
    return replace(label, traits=tuple(traits), judged=(*(label.judged or ()), GESTURE))


def _resembles_stand_in(view: View) -> bool:
    """Whether the image seems to be one of the stand-in's.

    The stand-in's faces are of one flat colour. Arena's are shaded, and a camera adds noise.
    """
    rows = view.colour[::4]
    return bool((rows[:, 1:] == rows[:, :-1]).all(axis=2).mean() > _FLAT_SHARE)
