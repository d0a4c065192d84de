"""Runs an ONNX export of OWL-ViT: boxes of whatever it is prompted with."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel
from scipy.special import expit
from tokenizers import Tokenizer

from embodied_dialog.core.files import InputError, read_json, validated
from embodied_dialog.core.model_files import cached_folder
from embodied_dialog.perception.detectors.boxes import DetectedBox, boxes_from
from embodied_dialog.perception.hub_models.cache import CONFIG
from embodied_dialog.perception.hub_models.preprocessing import Preprocessing
from embodied_dialog.perception.hub_models.sessions import network_file, open_session

TEXT_MODEL, TOKENIZER = "text.onnx", "tokenizer.json"
_EVEN_ODDS = 1.7
"""Added to each logit. OWL-ViT is so unsure of itself that its 0.15 is the others' 0.5."""
_QUERIES = "queries.npy"


class _Geometry(BaseModel):
    image_size: int = 768
    patch_size: int = 32


class _Config(BaseModel):
    vision_config: _Geometry = _Geometry()


class OnnxOwlVit:
    def __init__(
        self, folder: Path, threshold: float, device: str, threads: int, prompts: Sequence[str]
    ) -> None:
        if not (text := folder / TEXT_MODEL).is_file():
            raise InputError(f"{folder}: not an export of OWL-ViT: `export-models` makes one")
        self._prompts, self._threshold = list(prompts), threshold
        self._preprocessing = Preprocessing.read(folder)
        self._geometry = validated(_Config, read_json(folder / CONFIG), str(folder)).vision_config
        self._session = open_session(network_file(folder, device), device, threads)

        def embed(draft: Path) -> None:
            np.save(draft / _QUERIES, _embedded(folder, self._prompts, threads))

        source = repr((str(text.resolve()), text.stat().st_mtime_ns, self._prompts))
        self._queries = np.load(cached_folder("prompts-1", source, embed) / _QUERIES)

    def detect(self, colour: NDArray[np.uint8]) -> list[DetectedBox]:
        """The image keeps its shape in a corner of the model's square. The rest is left out."""
        size = self._geometry.patch_size
        side = self._geometry.image_size // size
        rows, columns = (max(round(side * n / max(colour.shape[:2])), 1) for n in colour.shape[:2])
        pixels = self._preprocessing.pixels(colour, (rows * size, columns * size))
        cut = pixels.reshape(3, rows, size, columns, size).transpose(1, 3, 0, 2, 4)
        positions = np.arange(side**2).reshape(side, side)[:rows, :columns].ravel()
        inputs = {"patches": cut.reshape(rows * columns, -1), "positions": positions}
        patches, shift, scale, boxes = self._session.run(None, inputs)
        boxes *= np.array([side / columns, side / rows] * 2, np.float32)
        # Not a matrix product: NumPy's idle threads would go on spinning.
        logits = (np.einsum("pe,qe->pq", patches, self._queries) + shift) * scale
        scores = expit(logits + _EVEN_ODDS)
        return boxes_from(scores, boxes, self._prompts, colour.shape, self._threshold)


def _embedded(folder: Path, prompts: Sequence[str], threads: int) -> NDArray[np.float32]:
    tokenizer = Tokenizer.from_file(str(folder / TOKENIZER))
    tokens = tokenizer.encode_batch([f"a photo of a {prompt}" for prompt in prompts])
    session = open_session(folder / TEXT_MODEL, "cpu", threads)
    (queries,) = session.run(None, {"tokens": np.array([each.ids for each in tokens], np.int64)})
    return np.asarray(queries)
