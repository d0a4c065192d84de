"""Splits a mask that covers two objects, when the map already knows them to be separate.

From close by, one tray may stand behind another, and a detector outlines the two as one.
"""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from embodied_dialog.core.geometry import Box
from embodied_dialog.core.masks import Mask
from embodied_dialog.core.observations import Detection, Detections, Scan
from embodied_dialog.mapping.store import TrackStore
from embodied_dialog.mapping.tracking.box_estimation import SAME_OBJECT, share_inside
from embodied_dialog.mapping.tracking.tracks import Track

_TRUSTED = 0.6
"""Of a track. Less may be a piece of the other object, which is best left to be forgotten."""
_LEAST_PIXELS, _MOST_SHARE = 30, 0.4
_SCORE = 0.4
"""Of the part. The detector has not said so, and so it must not add to the trust."""


def split_merged(store: TrackStore, detections: Detections) -> tuple[Detection, ...]:
    """The detections, with split-off parts last so that each index of a support still holds."""
    items = list(detections.items)
    for index, item in enumerate(detections.items):
        scans, view = detections.scans, item.sighting.view
        if item.score >= 1 or not (item.box and item.sighting.mask) or view >= len(scans):
            continue
        for track in _swallowed(store, item, item.box, detections.items):
            if parts := _cut(items[index], track, scans[view]):
                items[index] = parts[0]
                items.append(parts[1])
    return tuple(items)


def _swallowed(
    store: TrackStore, item: Detection, box: Box, items: tuple[Detection, ...]
) -> Iterator[Track]:
    """Those of a related kind that it takes in, and that one view has shown apart from it."""
    relatives = store.domain.relatives(item.category)
    (near,) = store.touching([box]) if relatives else ([],)
    owners = {track.id for track in near if track.category == item.category}
    for track in near:
        if (
            track.category in relatives
            and track.looks > 1
            and track.trust > _TRUSTED
            and not (owners.isdisjoint(track.apart) or track.whereabouts or track.rumoured)
            and track.box
            and share_inside(track.box, box) > SAME_OBJECT
            and not any(
                other.category == track.category and other.box and not other.box.gap(track.box)
                for other in items
            )
        ):
            yield track


def _cut(item: Detection, track: Track, scan: Scan) -> tuple[Detection, Detection] | None:
    """The rest of the detection, and the part of it that lies in the track's box."""
    mask, box = item.sighting.mask, track.box
    assert mask and box
    pixels = mask.indices()
    points = _points(scan, *np.divmod(pixels, mask.width))
    known = np.isfinite(points).all(axis=1)
    inside = ((points >= box.low) & (points <= box.high)).all(axis=1)
    if not _LEAST_PIXELS <= inside.sum() <= _MOST_SHARE * known.sum():
        return None

    rest, part = (
        replace(item.sighting, mask=Mask.from_indices(mask.height, mask.width, pixels[chosen]))
        for chosen in (~inside, inside)
    )
    return replace(item, sighting=rest), Detection(track.category, part, box=box, score=_SCORE)


def _points(scan: Scan, rows: NDArray[np.intp], columns: NDArray[np.intp]) -> NDArray[np.float64]:
    """In `map`, for pixels of the view. NaN where the depth is unknown."""
    camera, (height, width) = scan.intrinsics, scan.depth.shape
    rows = np.minimum(rows // scan.stride, height - 1)
    columns = np.minimum(columns // scan.stride, width - 1)
    depth = scan.depth[rows, columns]
    depth = np.where(np.isfinite(depth) & (depth > 0), depth, np.nan)
    rays = (columns - camera.cx) / camera.fx, (rows - camera.cy) / camera.fy, np.ones_like(depth)
    return np.asarray((np.stack(rays) * depth).T @ scan.pose.rotation.T + scan.pose.position)
