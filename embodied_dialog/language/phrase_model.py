"""A linear model of an errand's fields, over words, word pairs and the lexicon's links.

It sees every word of a long conversation, and knows which fields go together. The encoder does
neither, and the two err in different places.
"""

import json
import zipfile
import zlib
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from embodied_dialog.core.files import InputError
from embodied_dialog.language.evidence import CUES, Evidence

FIELDS = ("errand", "object", "container", "destination", "sliced", "count")
"""In the order in which they are chosen. Each depends on those before."""
Floats = NDArray[np.float32]


def hashed(features: Iterable[str]) -> NDArray[np.uint32]:
    return np.array([zlib.crc32(feature.encode()) for feature in features], np.uint32)


def context(field: str, chosen: Mapping[str, str], genre: int) -> list[str]:
    """The features that the earlier choices give to `field`."""
    earlier = [f"{name}={chosen[name]}" for name in FIELDS[: FIELDS.index(field)] if name in chosen]
    runs = ["&".join(earlier[:length]) for length in range(2, len(earlier) + 1)]
    return [f"{field}|{genre}|{text}" for text in (*earlier, *runs)]


def cue_rows(evidence: Evidence, labels: Sequence[str]) -> Floats:
    none = np.zeros(CUES, np.float32)
    return np.array([evidence.cues.get(label, none) for label in labels])


@dataclass(frozen=True)
class PhraseModel:
    labels: Mapping[str, Sequence[str]]
    keys: NDArray[np.uint32]
    """The features' hashes, sorted."""
    weights: NDArray[np.int16]
    """A row for each key, and a column for each label of each field."""
    scale: float
    cue_weights: Floats
    """By genre and field."""

    @classmethod
    def load(cls, path: Path) -> "PhraseModel":
        try:
            with np.load(path) as file:
                labels, scale = json.loads(str(file["labels"])), float(file["scale"])
                return cls(labels, file["keys"], file["weights"], scale, file["cue_weights"])
        except (OSError, ValueError, KeyError, EOFError, zipfile.BadZipFile, zlib.error):
            raise InputError(f"{path}: not a phrase model; install the package again") from None

    def save(self, path: Path) -> None:
        np.savez_compressed(
            path,
            labels=json.dumps(self.labels),
            keys=self.keys,
            weights=self.weights,
            scale=self.scale,
            cue_weights=self.cue_weights,
        )

    def scores(self, evidence: Evidence) -> dict[str, Floats]:
        """For each field's labels, before `given` is added."""
        total = self._sum(evidence.features)
        return {
            field: total[self.columns(field)]
            + cue_rows(evidence, self.labels[field]) @ self.cue_weights[evidence.genre, at]
            for at, field in enumerate(FIELDS)
        }

    def given(self, field: str, chosen: Mapping[str, str], genre: int) -> Floats:
        return self._sum(context(field, chosen, genre))[self.columns(field)]

    def columns(self, field: str) -> slice:
        start = sum(len(self.labels[name]) for name in FIELDS[: FIELDS.index(field)])
        return slice(start, start + len(self.labels[field]))

    def _sum(self, features: Iterable[str]) -> Floats:
        keys = hashed(features)
        rows = np.minimum(self.keys.searchsorted(keys), len(self.keys) - 1)
        total: Floats = self.weights[rows[self.keys[rows] == keys]].sum(0, dtype=np.float32)
        return total * np.float32(self.scale)
