"""Answers close-up requests about one object in view: its photo and name, or one of its states."""

from collections import deque
from collections.abc import Iterator
from contextlib import suppress

import numpy as np
from numpy.typing import NDArray

from embodied_dialog.core.close_ups import (
    PhotoProblem,
    PhotoRequest,
    PhotoResult,
    StateRequest,
    StateResult,
)
from embodied_dialog.core.domain import MOBILE, Domain
from embodied_dialog.core.files import InputError
from embodied_dialog.core.observations import Detection, Detections, Observation, View
from embodied_dialog.perception.point_cloud import known_depth
from embodied_dialog.perception.recognition import regions
from embodied_dialog.perception.recognition.models import PATIENCE, Models
from embodied_dialog.perception.recognition.photos import as_jpeg, middle
from embodied_dialog.perception.recognition.regions import Region
from embodied_dialog.perception.recognition.states import captions_for

_REMEMBERED = 3


class Examiner:
    def __init__(self, domain: Domain, models: Models | None = None) -> None:
        """Without `models`, it has only the states that the backend has judged."""
        self._domain, self._models = domain, models
        self._observations: deque[Observation] = deque(maxlen=_REMEMBERED)
        self._seen: deque[tuple[Observation, Detections]] = deque(maxlen=_REMEMBERED)

    def handle(self, event: object) -> list[object]:
        match event:
            case Observation():
                self._observations.append(event)
            case Detections():
                self._seen += [(o, event) for o in self._observations if o.moment == event.moment]
            case StateRequest():
                return [StateResult(event.id, self._state(event))]
            case PhotoRequest():
                return [self._photo(event)]
        return []

    def _state(self, request: StateRequest) -> bool | None:
        for observation, detections in self._seen:
            if observation.moment.stamp == request.stamp and request.view < len(observation.views):
                view = observation.views[request.view]
                for item, region in _outlined(view, detections, request.view):
                    if region.box == request.box and request.predicate in item.judged:
                        return any(
                            t.predicate == request.predicate and t.holds for t in item.traits
                        )
                captions = captions_for(
                    request.predicate, self._domain.tags(request.category), request.box
                )
                with suppress(InputError):  # It has been logged.
                    if captions and self._models and (judge := self._models.judge(PATIENCE)):
                        name = self._plain_name(request.category)
                        return judge.judge(view.colour, request.box, name, captions)
        return None

    def _plain_name(self, category: str) -> str:
        entry = self._domain.categories.get(category)
        if (
            entry
            and self._domain.needs_photos(category)
            and entry.kind in self._domain.kinds_of("")
        ):
            entry = self._domain.categories[entry.kind]
        return entry.names[0] if entry else category

    def _photo(self, request: PhotoRequest) -> PhotoResult:
        if not (self._seen and self._seen[-1][0].views):
            return PhotoResult(request.id, problem=PhotoProblem.NO_VIEW)
        view, detections = self._seen[-1][0].views[0], self._seen[-1][1]
        outlined = list(_outlined(view, detections, 0))
        if isinstance(shown := self._shown(request, view, outlined), PhotoProblem):
            return PhotoResult(request.id, problem=shown)
        close_up, cut_out, category = shown
        try:
            if self._models is None:
                raise InputError("I have no model for it")
            photos = self._domain.home.photos if self._domain.home else {}
            recogniser = self._models.recogniser(photos, PATIENCE, retry=True)
        except InputError as error:
            return PhotoResult(request.id, problem=PhotoProblem.NO_MODEL, detail=f"{error}.")
        jpeg = as_jpeg(close_up if cut_out is None else cut_out) if request.to_learn else b""
        if recogniser is None:
            return PhotoResult(request.id, jpeg, problem=PhotoProblem.NOT_READY)
        return PhotoResult(request.id, jpeg, recogniser.recognise(close_up, cut_out).name, category)

    def _shown(
        self, request: PhotoRequest, view: View, outlined: list[tuple[Detection, Region]]
    ) -> tuple[NDArray[np.uint8], NDArray[np.uint8] | None, str] | PhotoProblem:
        """The shown object's crop, its cut-out if it has a mask, and any detected category."""
        domain, held, colour = self._domain, regions.held_up(view), view.colour
        people = [region for item, region in outlined if domain.is_a(item.category, MOBILE)]
        things = [(item, region) for item, region in outlined if region not in people]
        if request.pixel:
            column, row = (
                int(np.clip(np.nan_to_num(share) * side, 0, side - 1))
                for share, side in zip(request.pixel, view.depth.shape[::-1], strict=True)
            )
            small = (
                region
                for _, region in things
                if region.metres < regions.LARGEST and region.side < min(colour.shape[:2])
            )
            options = (*filter(None, [held]), *small, *people, *regions.standing(view))
            region = next((r for r in options if r.mask[row, column]), None)
            if region is None:
                return regions.close_up(colour, regions.around(view, column, row)), None, ""
        elif held:
            region = held
        elif (
            len(
                named := [
                    r
                    for i, r in things
                    if request.category and domain.is_a(i.category, request.category)
                ]
            )
            == 1
        ):
            region = named[0]
        elif np.isnan(known_depth(view.depth)).all():
            return middle(colour), None, ""
        else:
            return PhotoProblem.NOTHING_SHOWN
        if region in people:
            return PhotoProblem.A_PERSON
        if region.side < regions.LEAST_PIXELS:
            return PhotoProblem.TOO_SMALL
        same = (
            i.category
            for i, r in things
            if (r.mask & region.mask).sum() > (r.mask | region.mask).sum() / 3
        )
        category = next((each for each in same if not domain.needs_photos(each)), "")
        return regions.close_up(colour, region.box), regions.cut_out(colour, region), category


def _outlined(view: View, detections: Detections, index: int) -> Iterator[tuple[Detection, Region]]:
    for item in detections.items:
        if item.sighting.view == index and item.sighting.mask:
            mask = np.zeros(view.depth.shape, np.bool_)
            mask.flat[item.sighting.mask.indices()] = True
            yield item, Region.of(view, mask)
