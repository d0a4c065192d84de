"""Recognises people, who are seldom where they were last seen."""

from collections.abc import Sequence

from embodied_dialog.core.domain import MOBILE
from embodied_dialog.core.geometry import floor_distance
from embodied_dialog.core.observations import Detection
from embodied_dialog.core.traits import WEARING
from embodied_dialog.world.association import associate, clashes_in_colour
from embodied_dialog.world.store import Store
from embodied_dialog.world.tracks import Track

_WALKING = 1.5e-9
"""Metres a nanosecond."""
_A_STEP = 1.5
"""Metres within which it is the same person, whatever colour this view makes of their clothes."""


def recognise_movers(
    store: Store, items: Sequence[Detection], view: Sequence[int]
) -> dict[int, Track]:
    """Each is the nearest who is dressed alike, and who could have walked there in the time."""
    domain = store.domain
    movers = [index for index in view if domain.is_a(items[index].category, MOBILE)]
    known = [track for track in store if domain.is_a(track.category, MOBILE)] if movers else []
    pairs = associate(items, dict.fromkeys(movers, known), _likeness)
    # The store publishes changes only to the tracks that it has handed out for writing.
    return {index: store.get(track.id) or track for index, track in pairs.items()}


def _likeness(detection: Detection, track: Track) -> float:
    if not (detection.box and track.box and track.sighting) or detection.category != track.category:
        return 0.0
    worn = {trait.value for trait in detection.traits if trait.predicate == WEARING}
    if worn and track.facts.value(WEARING) not in ("", *worn):
        return 0.0
    distance = floor_distance(detection.box.centre, track.box.centre)
    alike = not clashes_in_colour(detection, track)
    walked = _WALKING * (detection.sighting.stamp - track.sighting.stamp) * alike
    return (1 + alike) / (1 + distance) if distance < _A_STEP + walked else 0.0
