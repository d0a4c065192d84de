import numpy as np
import pytest

from embodied_dialog.bodies.robot.floor import Floor, Grid
from embodied_dialog.bodies.robot.places import Places
from embodied_dialog.core.geometry import Pose


@pytest.mark.parametrize("fading", [0, 1, 6])
def test_floor_that_fades_into_the_unknown_is_a_frontier_and_a_grey_patch_is_not(fading):
    cells = np.full((160, 240), -1, np.int8)
    cells[20:140, 20:142], cells[58:102, 140:190] = 100, 100
    cells[22:138, 22:140], cells[60:100, 140:190] = 0, 0
    cells[60:100, 190 - fading : 190] = np.linspace(26, 49, fading)
    cells[30:45, 30:45] = 40
    places = Places({}, {})
    places.update(Floor(Grid(cells, 0.05, Pose((0.0, 0.0, 0.0))), 0.25), (4.0, 4.0, 0.0))
    (frontier,) = (place for place in places.all if place.id.startswith("frontier"))
    assert frontier.position[:2] == pytest.approx((9.3, 4), abs=0.3)
