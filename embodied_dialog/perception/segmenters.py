"""The `Segmenter` interface of a backend, and the oracle that uses a simulator's ground truth."""

from typing import Protocol

from embodied_dialog.core.files import InputError
from embodied_dialog.core.observations import NOTHING, Segmentation, View, Wanted


class Segmenter(Protocol):
    def segment(self, view: View, wanted: Wanted = NOTHING) -> Segmentation:
        """Each label is one that the domain recognises, or is ignored."""


class OracleSegmenter:
    """Returns the simulator's own masks, classes and visible states. It reads no pixels."""

    def segment(self, view: View, wanted: Wanted = NOTHING) -> Segmentation:
        if view.oracle is None:
            raise InputError(
                "the oracle needs a simulator's masks: set the bridge's oracle to true"
            )
        return view.oracle
