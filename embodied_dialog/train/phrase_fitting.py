"""Fits the phrase model: one softmax a field, by AdaGrad with features dropped at random."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

import numpy as np

from embodied_dialog.language.evidence import CUES, GENRES, Evidence
from embodied_dialog.language.phrase_model import FIELDS, PhraseModel, context, cue_rows, hashed

Labelled = tuple[Evidence, Mapping[str, str]]
_RATES = (0.1, 0.05, 0.1)
"""By genre. The more features a case has, the smaller each one's step."""
_CUE_RATE = 0.3
_CONTEXT_RATE = 0.8
_DAMPING = 1.0
"""Keeps a rare feature's first steps small."""
_DROPPED = 0.4
_RAREST = (2, 5, 2)
"""For each genre, how often a feature must occur to be kept."""
_STEP = 0.015
"""Between the values that a stored weight can take. Most weights round to nothing."""


class PhraseFitter:
    def __init__(self, labels: Mapping[str, Sequence[str]], cases: Sequence[Labelled]) -> None:
        self._labels = {field: labels[field] for field in FIELDS}
        self._cases = cases
        said = [hashed(evidence.features) for evidence, _ in cases]
        given = [
            {field: hashed(context(field, fields, evidence.genre)) for field in fields}
            for evidence, fields in cases
        ]
        keys, rows = np.unique(np.concatenate(said), return_inverse=True)
        worth = np.repeat([1 / _RAREST[e.genre] for e, _ in cases], [len(own) for own in said])
        common = keys[np.bincount(rows, worth) > 0.99]
        self._keys = np.union1d(common, np.concatenate([k for own in given for k in own.values()]))
        self._said = [self._rows(own) for own in said]
        self._given = [{field: self._rows(keys) for field, keys in own.items()} for own in given]
        width = sum(len(values) for values in self._labels.values())
        self._weights = np.zeros((len(self._keys), width), np.float32)
        self._squares = np.full(len(self._keys), _DAMPING, np.float32)
        self._cue_weights = np.zeros((len(GENRES), len(FIELDS), CUES), np.float32)
        self._cue_squares = np.full_like(self._cue_weights, _DAMPING)
        self._shape = PhraseModel(
            self._labels, self._keys, np.zeros((0, 0), np.int16), _STEP, self._cue_weights
        )
        self._columns = {field: self._shape.columns(field) for field in FIELDS}

    def fit(self, passes: Sequence[int], seed: int) -> Iterator[None]:
        """`passes` is by genre. Yields after each case."""
        random = np.random.default_rng(seed)
        order = np.repeat(np.arange(len(self._cases)), [passes[e.genre] for e, _ in self._cases])
        for done, number in enumerate(random.permutation(order)):
            self._learn(number, random, min(1.0, 2 * (1 - done / len(order))))
            yield None

    def model(self) -> PhraseModel:
        weights = np.rint(self._weights / _STEP).astype(np.int16)
        used = weights.any(1)
        return replace(self._shape, keys=self._keys[used], weights=weights[used])

    def _rows(self, keys: np.ndarray) -> np.ndarray:
        rows = np.minimum(self._keys.searchsorted(keys), len(self._keys) - 1)
        return np.asarray(rows[self._keys[rows] == keys])

    def _learn(self, number: int, random: np.random.Generator, pace: float) -> None:
        (evidence, fields), rows = self._cases[number], self._said[number]
        rows = rows[random.random(len(rows)) > _DROPPED]
        weights = self._weights[rows]
        total = weights.sum(0) / (1 - _DROPPED)
        errors = np.zeros_like(total)
        for field, label in fields.items():
            columns, given = self._columns[field], self._given[number][field]
            labels, where = self._labels[field], (evidence.genre, FIELDS.index(field))
            cues = cue_rows(evidence, labels)
            scores = total[columns] + self._weights[given, columns].sum(0)
            scores += cues @ self._cue_weights[where]
            error = np.exp(scores - scores.max())
            error /= error.sum()
            error[labels.index(label)] -= 1
            errors[columns] = error
            slope = error @ cues
            self._cue_squares[where] += slope**2
            self._cue_weights[where] -= pace * _CUE_RATE * slope / np.sqrt(self._cue_squares[where])
            self._squares[given] += error @ error
            rates = pace * _CONTEXT_RATE / np.sqrt(self._squares[given])
            self._weights[given, columns] -= rates[:, None] * error
        self._squares[rows] += errors @ errors
        rates = pace * _RATES[evidence.genre] / np.sqrt(self._squares[rows])
        self._weights[rows] = weights - rates[:, None] * errors
