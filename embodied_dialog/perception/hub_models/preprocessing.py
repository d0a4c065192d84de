"""Resizes and normalises an image as a model's `preprocessor_config.json` says."""

import math
from pathlib import Path
from typing import Self

import cv2
import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel

from embodied_dialog.core.files import read_json, validated
from embodied_dialog.perception.hub_models.cache import PREPROCESSING


class Preprocessing(BaseModel):
    size: dict[str, int | None] | list[int] | int = 800
    do_normalize: bool = True
    image_mean: tuple[float, float, float] = 0.485, 0.456, 0.406
    image_std: tuple[float, float, float] = 0.229, 0.224, 0.225

    @classmethod
    def read(cls, folder: Path) -> Self:
        return validated(cls, read_json(folder / PREPROCESSING), str(folder / PREPROCESSING))

    def size_for(self, colour: NDArray[np.uint8], most_pixels: int | None) -> tuple[int, int]:
        """Rows and columns. `most_pixels` limits only a model that takes any size."""
        size = self.size if isinstance(self.size, dict) else {}
        if (rows := size.get("height")) and (columns := size.get("width")):
            return rows, columns
        rows, columns = colour.shape[:2]
        shortest = self.size if isinstance(self.size, int) else size.get("shortest_edge") or 800
        scale = min(
            shortest / min(rows, columns),
            (size.get("longest_edge") or 1333) / max(rows, columns),
            math.sqrt((most_pixels or math.inf) / (rows * columns)),
        )
        return max(round(rows * scale), 1), max(round(columns * scale), 1)

    def pixels(self, colour: NDArray[np.uint8], size: tuple[int, ...]) -> NDArray[np.float32]:
        """A batch of one, with the channels first."""
        how = cv2.INTER_AREA if size[0] < colour.shape[0] else cv2.INTER_CUBIC
        resized = cv2.resize(colour, size[::-1], interpolation=how)
        planes = resized.transpose(2, 0, 1).astype(np.float32, order="C") / np.float32(255)
        if self.do_normalize:
            planes -= np.array(self.image_mean, np.float32)[:, None, None]
            planes /= np.array(self.image_std, np.float32)[:, None, None]
        return planes[None]
