from dataclasses import replace

import numpy as np
import pytest
from fakes.onlooker import scan_of, seen

from embodied_dialog.core.masks import Mask

OUTBOX = seen("outbox", 1.2, 0.0, size=0.4, score=0.95)
INBOX = seen("inbox", 1.2, 0.4, size=0.25, score=0.95)


def as_one(*items):
    """An outbox, with the outline and the box of all of them."""
    shown = scan_of([item.box for item in items]).depth < scan_of([]).depth
    pixels = np.flatnonzero(shown.repeat(3, axis=0).repeat(3, axis=1))
    sighting = replace(OUTBOX.sighting, mask=Mask.from_indices(300, 300, pixels))
    return replace(OUTBOX, sighting=sighting, box=OUTBOX.box.union(INBOX.box))


@pytest.mark.parametrize("there", [True, False])
def test_a_tray_that_its_neighbours_mask_takes_in_is_in_view_if_it_is_there(robot, there):
    for _ in range(3):
        robot.see(OUTBOX, INBOX)
    present = (OUTBOX, INBOX)[: 1 + there]
    robot.look(as_one(*present), scan=scan_of([item.box for item in present]))
    shown = {b.category: b.sighting.mask for b in robot.world.beliefs if robot.world.in_view(b)}
    assert ("inbox" in shown) == there
    if there:
        assert (shown["inbox"].indices() % 300).max() < np.median(shown["outbox"].indices() % 300)
