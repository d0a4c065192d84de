"""Finds the pixels of a person's top and legs, and describes their colours."""

from dataclasses import dataclass

import cv2
import numpy as np
from numpy.typing import NDArray

from embodied_dialog.core.appearance import Appearance
from embodied_dialog.core.observations import View
from embodied_dialog.core.traits import SITTING, STANDING
from embodied_dialog.perception.colours import colour_histogram, name_colour
from embodied_dialog.perception.people.skeleton import HIPS, KNEES, SHOULDERS, Skeleton
from embodied_dialog.perception.point_cloud import unproject

_BANDS = {STANDING: ((1.02, 1.3), (0.3, 0.7)), SITTING: ((0.68, 0.92), (0.2, 0.5))}
"""Metres above the floor, of an adult's top and legs."""
_CHEST = 0.15, 0.8
"""From the shoulders to the hips. A collar and a belt are left out."""
_LEAST_PIXELS = 20
_MOST_SAMPLES = 4000


@dataclass(frozen=True, eq=False)
class Clothes:
    """The pixels of a person's top and legs, as rows of RGB."""

    top: NDArray[np.uint8]
    legs: NDArray[np.uint8]

    @classmethod
    def by_height(cls, view: View, pixels: NDArray[np.intp], posture: str) -> "Clothes":
        """`pixels` are the person's, flat. Without depth, or if they lie, nothing is found."""
        pixels = pixels[:: 1 + len(pixels) // _MOST_SAMPLES]
        heights, colours = unproject(view, pixels)[:, 2], view.colour.reshape(-1, 3)[pixels]
        bands = _BANDS.get(posture, ((0, 0), (0, 0)))
        return cls(*(colours[(heights > low) & (heights < high)] for low, high in bands))

    @classmethod
    def by_joints(cls, view: View, mask: NDArray[np.bool_], skeleton: Skeleton) -> "Clothes":
        shoulders, hips, knees = (skeleton.pixels[pair] for pair in (SHOULDERS, HIPS, KNEES))
        # From the side a trunk has no width between its joints, so it is drawn with a thick pen.
        pen = max(round(float(np.linalg.norm((hips - shoulders).mean(axis=0))) / 6), 1)
        top, legs = np.zeros((2, *mask.shape), np.uint8)
        upper, lower = (shoulders + share * (hips - shoulders) for share in _CHEST)
        trunk = np.concatenate([upper, lower[::-1]])
        outline = np.rint(trunk + 0.2 * (trunk.mean(axis=0) - trunk)).astype(np.int32)
        cv2.polylines(cv2.fillPoly(top, [outline], (1,)), [outline], True, (1,), pen)
        thighs = np.rint(np.stack([(2 * hips + knees) / 3, knees], axis=1)).astype(np.int32)
        cv2.polylines(legs, list(thighs[skeleton.visible[KNEES]]), False, (1,), pen)
        return cls(view.colour[mask & (top > 0)], view.colour[mask & (legs > 0)])

    def top_colour(self, gain: float) -> str:
        """Empty if too little of it shows."""
        return name_colour(self.top, gain) if len(self.top) >= _LEAST_PIXELS else ""

    def appearance(self, gain: float) -> Appearance:
        if len(self.top) < _LEAST_PIXELS:
            return ()
        top = colour_histogram(self.top, gain)
        legs = colour_histogram(self.legs, gain) if len(self.legs) >= _LEAST_PIXELS else 0 * top
        # As a message holds them, so that the nodes and one process decide alike.
        return tuple(np.concatenate([top, legs], dtype=np.float32).tolist())
