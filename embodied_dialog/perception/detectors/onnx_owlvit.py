"""Runs an ONNX export of OWL-ViT: boxes of whatever it is prompted with."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from scipy.special import expit
from tokenizers import Tokenizer

from embodied_dialog.core.files import InputError
from embodied_dialog.core.model_files import cached_folder
from embodied_dialog.perception.detectors.findings import Finding, findings_from
from embodied_dialog.perception.hub_models.preprocessing import Preprocessing
from embodied_dialog.perception.hub_models.sessions import network_file, open_session

TEXT_MODEL, TOKENIZER = "text.onnx", "tokenizer.json"
_EVEN_ODDS = 1.7
"""Added to each logit. OWL-ViT is so unsure of itself that its 0.15 is the others' 0.5."""
_QUERIES = "queries.npy"


class OnnxOwlVit:
    def __init__(
        self, folder: Path, threshold: float, device: str, threads: int, prompts: Sequence[str]
    ) -> None:
        if not (text := folder / TEXT_MODEL).is_file():
            raise InputError(f"{folder}: not an export of OWL-ViT: `export-models` makes one")
        self._prompts, self._threshold = list(prompts), threshold
        self._preprocessing = Preprocessing.read(folder)
        self._session = open_session(network_file(folder, device), device, threads)

        def embed(draft: Path) -> None:
            np.save(draft / _QUERIES, _embedded(folder, self._prompts, threads))

        source = repr((str(text.resolve()), text.stat().st_mtime_ns, self._prompts))
        self._queries = np.load(cached_folder("prompts-1", source, embed) / _QUERIES)

    def detect(self, colour: NDArray[np.uint8]) -> list[Finding]:
        (declared,) = self._session.get_inputs()
        inputs = {declared.name: self._preprocessing.pixels(colour, tuple(declared.shape[2:]))}
        (patches,), (shift,), (scale,), (boxes,) = self._session.run(None, inputs)
        # Not a matrix product: NumPy's idle threads would go on spinning.
        logits = (np.einsum("pe,qe->pq", patches, self._queries) + shift) * scale
        scores = expit(logits + _EVEN_ODDS)
        return findings_from(scores, boxes, self._prompts, colour.shape, self._threshold)


def _embedded(folder: Path, prompts: Sequence[str], threads: int) -> NDArray[np.float32]:
    tokenizer = Tokenizer.from_file(str(folder / TOKENIZER))
    tokens = tokenizer.encode_batch([f"a photo of a {prompt}" for prompt in prompts])
    session = open_session(folder / TEXT_MODEL, "cpu", threads)
    (queries,) = session.run(None, {"tokens": np.array([each.ids for each in tokens], np.int64)})
    return np.asarray(queries)
