"""Backends that find the instances in a view, chosen by name."""

from collections.abc import Callable
from typing import Protocol

from embodied_dialog.core.files import InputError
from embodied_dialog.core.observations import Segmentation, View


class Segmenter(Protocol):
    def segment(self, view: View) -> Segmentation: ...


class OracleSegmenter:
    """Not perception from pixels: the simulator's own masks, classes and visible states."""

    def segment(self, view: View) -> Segmentation:
        if view.oracle is None:
            raise InputError("oracle perception needs a simulator that sends its masks")
        return view.oracle


_BACKENDS: dict[str, Callable[[], Segmenter]] = {"oracle": OracleSegmenter}


def make_segmenter(backend: str) -> Segmenter:
    if backend not in _BACKENDS:
        raise InputError(f"no perception backend '{backend}': choose from {', '.join(_BACKENDS)}")
    return _BACKENDS[backend]()
