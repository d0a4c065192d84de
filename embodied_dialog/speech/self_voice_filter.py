"""Detects a short echo of the robot's own voice, by correlating it with what was played."""

from collections.abc import Iterable, Iterator

import numpy as np
from scipy.signal import fftconvolve, resample_poly

from embodied_dialog.speech.sound import RATE, Samples, Sound

_WINDOW = RATE // 4
_LOUD = 0.05
"""Of the energy of the loudest window."""
_SAME = 0.3
"""Another voice reaches about 0.2, and an echo 0.3 to 0.8, the less the more the room rings."""


def is_echo(scrap: Sound, played: Iterable[Sound]) -> bool:
    """Whether most of the loud parts of `scrap` match some part of `played`."""
    heard, own = _whitened(scrap), np.concatenate([_whitened(sound) for sound in played])
    if min(len(heard), len(own)) < _WINDOW:
        return False
    energies = _energies(own)
    # The floor keeps a silent stretch from matching anything.
    scales = np.sqrt(np.maximum(energies, 1e-3 * energies.max())) + 1e-12
    matches = [
        (np.abs(fftconvolve(own, part[::-1], "valid")) / scales).max() / np.linalg.norm(part)
        for part in _loud_parts(heard)
    ]
    return bool(matches and np.median(matches) >= _SAME)


def _loud_parts(samples: Samples) -> Iterator[Samples]:
    energies = _energies(samples)
    least = max(_LOUD * float(energies.max()), 1e-9)
    while energies[start := int(energies.argmax())] > least:
        yield samples[start : start + _WINDOW]
        energies[max(start - _WINDOW, 0) : start + _WINDOW] = 0


def _whitened(sound: Sound) -> Samples:
    """Its first difference, which damps the low tones in which two voices are alike."""
    samples: Samples = np.diff(resample_poly(sound.samples, RATE, sound.rate))
    return samples


def _energies(samples: Samples) -> Samples:
    energies: Samples = fftconvolve(np.square(samples), np.ones(_WINDOW, np.float32), "valid")
    return energies
