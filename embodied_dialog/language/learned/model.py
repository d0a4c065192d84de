"""Runs the shipped model, which gives an utterance's act and writes a command's outline."""

import heapq
import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from embodied_dialog.core.files import InputError, share_folder
from embodied_dialog.core.readings import DialogAct
from embodied_dialog.language.learned.outlines import CATEGORY, Outline, Span
from embodied_dialog.language.learned.tokenizer import Encoded, Pieces

ENCODER, DECODER, TOKENIZER = "encoder.onnx", "decoder.onnx", "tokenizer.json"
"""The files of a model's folder."""
MOST_SYMBOLS = 140
EDGE = "."
"""The symbol before an outline's first, and after its last."""
ACT = "!"
"""An outline's first symbol is this and its act."""
CHORE = "chore"
"""In place of an act: a household task, put as ALFRED's and TEACh's are."""
_LEAST_CHANCE = 0.01
_MOST_OUTLINES = 5
Floats = NDArray[np.float32]


@dataclass(order=True, frozen=True)
class _Branch:
    cost: float
    rows: tuple[int, ...]
    past: Floats = field(compare=False)
    chance: float = 1.0
    """It leaves out the doubt about a copied name's category, which is only a preference."""


class Model:
    def __init__(self, folder: Path) -> None:
        self.pieces = Pieces(folder / TOKENIZER)
        self.encoder, own = _session(folder / ENCODER)
        self.decoder, self.symbols = _session(folder / DECODER)
        if own != self.symbols:
            raise InputError(f"{folder}: its files are from different training runs")
        self.predict = lru_cache(maxsize=8)(self._predict)

    def _predict(self, text: str) -> "Prediction":
        return Prediction(self, self.pieces.encode(text))


class Prediction:
    def __init__(self, model: Model, encoded: Encoded) -> None:
        self._model, self._encoded = model, encoded
        ids = np.array([encoded.ids], np.int64)
        self._table, self._memory = model.encoder.run(None, {"ids": ids})
        chances, self._past = self._next(model.symbols.index(EDGE), self._memory[:, :0])
        named = zip(model.symbols, chances.tolist(), strict=False)
        self.genres = {name[1:]: chance for name, chance in named if name.startswith(ACT)}
        self.acts: Mapping[DialogAct, float] = {
            act: self.genres.get(act, 0.0) for act in DialogAct
        } | {DialogAct.DIRECTIVE: self.genres[DialogAct.DIRECTIVE] + self.genres[CHORE]}
        self.is_whole = encoded.is_whole

    @property
    def act(self) -> DialogAct:
        return max(self.acts, key=self.acts.__getitem__)

    def outlines(self, genre: str) -> Iterator[tuple[Outline, float]]:
        """Each with its chance. After the first, it goes back to the likeliest turn not taken."""
        symbols = self._model.symbols
        branches, end = (
            [_Branch(0.0, (symbols.index(ACT + genre),), self._past)],
            symbols.index(EDGE),
        )
        for _ in range(_MOST_OUTLINES):
            if not branches:
                return
            branch = heapq.heappop(branches)
            while branch.rows[-1] != end and len(branch.rows) < MOST_SYMBOLS - 1:
                chances, past = self._next(branch.rows[-1], branch.past)
                branch, *others = (
                    self._grown(branch, row, float(chances[row]), past)
                    for row in np.argsort(-chances)[:3].tolist()
                )
                for other in (other for other in others if np.exp(-other.cost) >= _LEAST_CHANCE):
                    heapq.heappush(branches, other)
            if branch.rows[-1] == end:
                yield list(self._written(branch.rows[1:-1])), branch.chance

    def _grown(self, branch: _Branch, row: int, chance: float, past: Floats) -> _Branch:
        symbols = self._model.symbols
        category = row < len(symbols) and symbols[row].startswith(CATEGORY)
        counted = 1.0 if category and max(branch.rows[-2:]) >= len(symbols) else chance
        cost = branch.cost - np.log(chance + 1e-30)
        return _Branch(cost, (*branch.rows, row), past, branch.chance * counted)

    def _next(self, row: int, past: Floats) -> tuple[Floats, Floats]:
        """The chance of each row. A span's start is followed by its end, which is no earlier."""
        given = {"table": self._table, "memory": self._memory, "past": past}
        scores, past = self._model.decoder.run(None, {"rows": np.array([[row]], np.int64), **given})
        scores, pieces = scores[0, 0], len(self._encoded.ids)
        ends = len(self._model.symbols) + pieces
        scores[slice(row + pieces) if ends - pieces <= row < ends else slice(ends, None)] = -np.inf
        chances = np.exp(scores - scores.max())
        return chances / chances.sum(), past

    def _written(self, rows: tuple[int, ...]) -> Iterator[str | Span]:
        symbols, words, left = self._model.symbols, self._encoded.words, iter(rows)
        for row in left:
            if (first := row - len(symbols)) < 0:
                yield symbols[row]
            else:
                yield Span(words[first].start, words[next(left) - len(symbols) - len(words)].end)


@cache
def load_model(folder: Path | None = None) -> Model:
    """The shipped one by default. A process loads each only once."""
    return Model(folder or share_folder() / "resource" / "language")


def _session(path: Path) -> tuple[Any, list[str]]:
    import onnxruntime  # Slow to import, and most commands never read a sentence.

    options = onnxruntime.SessionOptions()
    # A sentence is too little work to share, and idle threads would spin.
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    try:
        session = onnxruntime.InferenceSession(path, options, ["CPUExecutionProvider"])
        return session, json.loads(session.get_modelmeta().custom_metadata_map["symbols"])
    except Exception:  # The library's errors share no narrower base.
        raise InputError(
            f"{path}: not a language model of this version; train it, or install the package again"
        ) from None
