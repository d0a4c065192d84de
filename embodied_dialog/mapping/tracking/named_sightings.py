"""Updates the map for a body with no camera, which names each place and each thing it sees.

A detection with no handle stands for no object. It says that the others are all there is of its
category at this place, where the empty category is anything. The hand's label is a handle too.
"""

from embodied_dialog.core.names import same_name
from embodied_dialog.core.observations import Detection, Detections
from embodied_dialog.core.traits import HOLDING
from embodied_dialog.mapping.store import TrackStore


def reconcile_place(store: TrackStore, detections: Detections) -> tuple[Detection, ...]:
    """Notes what has been moved here, and forgets what is missing. Returns the objects seen."""
    moment = detections.moment
    seen = [item for item in detections.items if item.sighting.handle]
    handles = {item.sighting.handle for item in seen}
    for track in filter(None, map(store.with_handle, handles)):
        if track.seen_from != moment.body.place:
            track.forget_views()
    for kind in (item.category for item in detections.items if not item.sighting.handle):
        for track in [each for each in store if each.seen_from == moment.body.place]:
            sought = store.domain.is_a(track.category, kind) or same_name(track.category, kind)
            missing = track.handle and track.handle not in handles
            if sought and missing and HOLDING not in track.facts.held:
                store.lost[track.category] = store.belief(track)
                store.give_up(track, moment.stamp)
    return tuple(seen)
