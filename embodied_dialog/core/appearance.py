"""Describes a person by the colours of their clothes, to tell people apart without faces."""

import numpy as np

Appearance = tuple[float, ...]
"""Two histograms of equal length. That of a part that did not show is all zeros. Or empty."""

SAME, DIFFERENT = 0.9, 0.55
"""The similarity from which it is taken for the same clothes, and under which for others."""
_NEWS = 0.3
"""The weight of the latest view."""


def similarity(one: Appearance, other: Appearance) -> float | None:
    """From 0 to 1, by the part that agrees less. None unless both show the top."""
    if not one or len(one) != len(other) or len(one) % 2:
        return None
    first, second = np.reshape([one, other], (2, 2, -1)).clip(0)
    shown = first.any(axis=1) & second.any(axis=1)
    return float(np.sqrt(first * second).sum(axis=1)[shown].min()) if shown[0] else None


def differ(one: Appearance, other: Appearance) -> bool:
    return (alike := similarity(one, other)) is not None and alike < DIFFERENT


def blended(old: Appearance, new: Appearance) -> Appearance:
    """A part that only one of them shows is kept."""
    if similarity(old, new) is None:
        return new or old
    parts = (1 - _NEWS) * np.reshape(old, (2, -1)) + _NEWS * np.reshape(new, (2, -1))
    return tuple((parts / parts.sum(axis=1, keepdims=True).clip(1e-9)).ravel().tolist())
