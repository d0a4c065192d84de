"""SigLIP's two towers in ONNX Runtime. Each gives vectors of unit length, in the same space."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from embodied_dialog.core.model_files import model_file
from embodied_dialog.perception.hub_models.cache import model_folder
from embodied_dialog.perception.hub_models.preprocessing import Preprocessing
from embodied_dialog.perception.hub_models.sessions import network_file, open_session

DEFAULT_MODEL = "google/siglip-base-patch16-224"
IMAGE_TOWER, TEXT_TOWER = "siglip_image", "siglip_text"
_TEXT_LENGTH = 64
"""Tokens. It was trained with each text padded to that by its end mark."""
_OUTPUT = ["pooler_output"]


class ImageEncoder:
    def __init__(self, model: str = DEFAULT_MODEL, device: str = "auto") -> None:
        folder = model_folder(model, IMAGE_TOWER)
        self._preprocessing = Preprocessing.read(folder)
        self._session = open_session(network_file(folder, device), device)

    def encode(self, colour: NDArray[np.uint8]) -> NDArray[np.float32]:
        size = self._preprocessing.size_for(colour, None)
        pixels = self._preprocessing.pixels(np.ascontiguousarray(colour), size)
        return unit(self._session.run(_OUTPUT, {"pixel_values": pixels})[0][0])


class TextEncoder:
    def __init__(self, model: str = DEFAULT_MODEL, device: str = "auto") -> None:
        folder = model_folder(model, TEXT_TOWER)
        self._tokenizer = Tokenizer.from_file(str(model_file(str(folder), "tokenizer.json")))
        self._tokenizer.enable_truncation(_TEXT_LENGTH)
        self._tokenizer.enable_padding(
            length=_TEXT_LENGTH, pad_id=self._tokenizer.encode("").ids[-1]
        )
        self._session = open_session(network_file(folder, device), device)

    def encode(self, texts: Sequence[str]) -> NDArray[np.float32]:
        batches = (np.array([self._tokenizer.encode(text).ids], np.int64) for text in texts)
        return unit(np.array([self._session.run(_OUTPUT, {"input_ids": b})[0][0] for b in batches]))


def unit(vectors: NDArray[np.float32]) -> NDArray[np.float32]:
    return np.asarray(vectors / np.linalg.norm(vectors, axis=-1, keepdims=True), np.float32)
