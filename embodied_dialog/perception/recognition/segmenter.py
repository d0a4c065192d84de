"""Adds the things that the robot has been shown to whatever a backend finds."""

import math
from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace

import cv2
import numpy as np
from numpy.typing import NDArray

from embodied_dialog.core.domain import PORTABLE, SHOWN, Domain
from embodied_dialog.core.files import InputError
from embodied_dialog.core.home.showing_words import read_showing_words
from embodied_dialog.core.observations import NOTHING, Label, Segmentation, View, Wanted
from embodied_dialog.core.traits import UNSURE, Trait
from embodied_dialog.perception.recognition import regions
from embodied_dialog.perception.recognition.models import PATIENCE, Models
from embodied_dialog.perception.recognition.recogniser import Match, Recogniser
from embodied_dialog.perception.recognition.regions import Region
from embodied_dialog.perception.segmenters import Segmenter

_IN_PASSING, _SOUGHT = 1, 12
"""New close-ups a view: as a rule, and when a task has stopped to look for a shown thing."""
_SCORE = 0.9
_SAME_THING = 0.5
"""The share of a region that makes it part of another."""
_REMEMBERED = 64
_THUMBNAIL, _UNCHANGED = (24, 24), 5.0
"""A close-up is not judged again while its thumbnail differs by less than this, in grey levels."""


@dataclass(frozen=True, eq=False)
class _Judged:
    side: int
    thumbnail: NDArray[np.float32]
    match: Match


class RecognisingSegmenter:
    def __init__(self, backend: Segmenter, domain: Domain, models: Models) -> None:
        self._backend, self._domain, self._models = backend, domain, models
        self._recogniser: Recogniser | None = None
        self._judged: deque[_Judged] = deque(maxlen=_REMEMBERED)

    def segment(self, view: View, wanted: Wanted = NOTHING) -> Segmentation:
        domain, found = self._domain, self._backend.segment(view, wanted)
        if not (domain.home and domain.home.photos):
            return found
        kinds = wanted.categories
        named = [n for n, own in domain.shown.items() if any(domain.is_a(own, k) for k in kinds)]
        sought = [] if wanted.streaming else named
        # Only an order for that very thing is worth a question about an unsure match.
        asked = [
            n
            for n in named
            if domain.needs_photos(own := domain.shown[n])
            and any(kind == own or kind.endswith(SHOWN) for kind in kinds)
        ]
        matches, complete = list[tuple[int, Region, Match]](), False
        with suppress(InputError):  # It has been logged.
            if recogniser := self._models.recogniser(domain.home.photos, PATIENCE * bool(sought)):
                matches, complete = self._examine(recogniser, view, found, sought)
        labels, instances = list(map(self._widened, found.labels)), found.instances.copy()
        for number, region, match in _distinct(
            [m for m in matches if m[2].name or m[2].nearest in asked]
        ):
            if not number:
                labels.append(Label("", judged=()))
                instances[region.mask] = number = len(labels)
            old, doubt = labels[number - 1], () if match.name else (Trait(UNSURE),)
            category = domain.shown[match.nearest]
            labels[number - 1] = replace(
                old, name=category, score=_SCORE, traits=old.traits + doubt
            )
        all_own = tuple(filter(domain.needs_photos, domain.shown.values()))
        unchecked = found.unchecked + all_own * (not complete)
        return replace(found, instances=instances, labels=tuple(labels), unchecked=unchecked)

    def _widened(self, label: Label) -> Label:
        """Widens a taught object's label to its kind: a prompt of "your mug" finds any mug."""
        meaning = self._domain.recognise(label.name)
        if not (meaning and self._domain.needs_photos(meaning[0])):
            return label
        kind = self._domain.categories[meaning[0]].kind or ""
        return replace(label, name=kind if kind in self._domain.kinds_of("") else "")

    def _examine(
        self, recogniser: Recogniser, view: View, found: Segmentation, sought: list[str]
    ) -> tuple[list[tuple[int, Region, Match]], bool]:
        """The matches among the candidate regions, and whether every one was examined."""
        if recogniser is not self._recogniser:
            self._recogniser = recogniser
            self._judged.clear()
        candidates = sorted(self._candidates(view, found), key=lambda each: -each[1].side)
        for box, pixels in recogniser.locate(view.colour, sought) if sought else ():
            hull = cv2.fillConvexPoly(
                np.zeros(view.depth.shape, np.uint8), cv2.convexHull(pixels), (1,)
            )
            candidates.insert(0, (0, replace(Region.of(view, np.asarray(hull > 0)), box=box)))
        matches, left = [], _SOUGHT if sought else _IN_PASSING
        for number, region in candidates:
            close_up = regions.close_up(view.colour, region.box)
            if region.side < regions.LEAST_PIXELS or not close_up.size:
                continue
            thumbnail = np.asarray(
                cv2.resize(close_up, _THUMBNAIL, interpolation=cv2.INTER_AREA), np.float32
            )
            match = self._recall(region.side, thumbnail)
            if match is None and (left := left - 1) >= 0:
                match = recogniser.recognise(close_up, regions.cut_out(view.colour, region))
                self._judged.append(_Judged(region.side, thumbnail, match))
            matches += [(number, region, match)] if match and match.is_near else []
        return matches, left >= 0

    def _recall(self, side: int, thumbnail: NDArray[np.float32]) -> Match | None:
        for old in reversed(self._judged):
            if (
                math.isclose(old.side, side, rel_tol=0.1)
                and np.abs(old.thumbnail - thumbnail).mean() < _UNCHANGED
            ):
                return old.match
        return None

    def _candidates(self, view: View, found: Segmentation) -> Iterator[tuple[int, Region]]:
        """Each with its number among the backend's instances, or zero."""
        taken = np.zeros(len(found.labels) + 1, np.bool_)
        for number, label in enumerate(found.labels, 1):
            meaning = self._domain.recognise(label.name)
            may_be_one = (
                meaning is None
                or self._domain.is_a(meaning[0], PORTABLE)
                or meaning[0] in self._domain.shown.values()
            )
            if may_be_one and (mask := found.instances == number).any():
                region = Region.of(view, mask)
                taken[number] = region.metres < 2 * regions.LARGEST
                yield from [(number, region)] * bool(taken[number])
        for region in regions.standing(view):
            if taken[found.instances[region.mask]].mean() < _SAME_THING:
                yield 0, region


def _distinct(matches: list[tuple[int, Region, Match]]) -> Iterator[tuple[int, Region, Match]]:
    """Drops overlapping matches, named and larger ones winning, and any second "my mug"."""
    kept: list[tuple[int, Region, Match]] = []
    for number, region, match in sorted(
        matches, key=lambda each: (not each[2].name, -each[1].mask.sum())
    ):
        shared = ((region.mask & other.mask).sum() for _, other, _ in kept)
        if max(shared, default=0) < _SAME_THING * region.mask.sum():
            kept.append((number, region, match))
    for each in kept:
        name = each[2].nearest
        best = max((other for other in kept if other[2].nearest == name), key=lambda o: o[2].score)
        if each is best or (each[2].name and not read_showing_words().without_owner(name)):
            yield each
