"""Judges whether a thing is open, on or filled, by comparing its close-up with captions."""

from functools import cache
from string import Template

import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel, ConfigDict, Field

from embodied_dialog.core.domain_files import Version
from embodied_dialog.core.files import read_yaml, share_folder
from embodied_dialog.perception.recognition.regions import close_up
from embodied_dialog.perception.recognition.siglip import ImageEncoder, TextEncoder, unit

_LEAST_PIXELS = 64
_MARGINS = 1.1, 1.4
"""Of two close-ups, which must agree."""
_LEAD = 0.008
"""By which an answer's captions must be nearer than those of the other answer."""
_DARK, _BRIGHT = 110, 170
"""Levels that the brightest fifth of what glows is under when off, and over when on."""
_Box = tuple[int, int, int, int]


class StateCaptions(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    of: frozenset[str]
    holds: tuple[str, ...] = Field(min_length=1)
    fails: tuple[str, ...] = ()
    hidden: tuple[str, ...] = ()
    """How the thing looks when its state does not show."""
    glows: bool = False


class _File(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    version: Version
    states: dict[str, tuple[StateCaptions, ...]]


@cache
def _read_captions() -> dict[str, tuple[StateCaptions, ...]]:
    return read_yaml(share_folder() / "config" / "close_ups.yaml", _File).states


def captions_for(predicate: str, tags: frozenset[str], box: _Box) -> StateCaptions | None:
    """None when no close-up could tell, so that no model need be loaded."""
    fitting = (each for each in _read_captions().get(predicate, ()) if each.of & tags)
    return next(fitting, None) if max(box[2:]) >= _LEAST_PIXELS else None


class StateJudge:
    def __init__(self, images: ImageEncoder, texts: TextEncoder) -> None:
        self._images, self._texts = images, texts
        self._encoded: dict[tuple[str, ...], NDArray[np.float32]] = {}

    def judge(
        self, colour: NDArray[np.uint8], box: _Box, thing: str, captions: StateCaptions
    ) -> bool | None:
        """None for "cannot tell". `thing` is a plain name."""
        views = np.array([self._images.encode(close_up(colour, box, each)) for each in _MARGINS])
        holds, fails, hidden = (
            views @ self._mean(texts, thing) if texts else np.full(len(views), -np.inf)
            for texts in (captions.holds, captions.fails, captions.hidden)
        )
        lit = dark = True
        if captions.glows:
            left, top, width, height = box
            within = colour[
                top + height // 5 : top + height - height // 5,
                left + width // 5 : left + width - width // 5,
            ]
            level = np.percentile(within.max(axis=2), 80)
            lit, dark = level > _BRIGHT, level < _DARK
        if (
            lit
            and (holds > np.maximum((fails if captions.fails else hidden) + _LEAD, hidden)).all()
        ):
            return True
        return False if dark and (fails > np.maximum(holds + _LEAD, hidden)).all() else None

    def _mean(self, templates: tuple[str, ...], thing: str) -> NDArray[np.float32]:
        texts = tuple(Template(each).safe_substitute(thing=thing) for each in templates)
        if texts not in self._encoded:
            self._encoded[texts] = unit(self._texts.encode(texts).mean(axis=0))
        return self._encoded[texts]
