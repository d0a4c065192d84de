from contextlib import closing

import pytest
from bodies.robot.rig import Rig

from embodied_dialog.bodies.arena.missions import read_mission
from embodied_dialog.planning.pddl.solver import FastDownward


@pytest.fixture(scope="module")
def rig_with():
    with closing(FastDownward()) as solver:
        yield lambda mission="mended-mug", **options: Rig(solver, read_mission(mission), **options)
