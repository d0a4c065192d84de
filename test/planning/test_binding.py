from dataclasses import replace
from types import SimpleNamespace

import pytest

from embodied_dialog.core.beliefs import Belief, Fact, Source, World
from embodied_dialog.core.bodies import SightingRef
from embodied_dialog.core.geometry import Box
from embodied_dialog.core.tasks import Reference, Task
from embodied_dialog.planning.grounding.binding import Binder
from embodied_dialog.planning.task_context import TaskContext


@pytest.mark.parametrize(
    ("first_seen", "metres", "taken"), [(6, 0.1, True), (2, 0.1, False), (6, 1.0, False)]
)
def test_a_look_alike_is_the_lost_one_only_if_it_turned_up_where_that_was_put(
    domain, first_seen, metres, taken
):
    box, on_the_desk = Box((0, 0, 0), (0.1, 0.1, 0.1)), Fact("in", "desk_1", Source.EFFECT, 5)
    mug = Belief("mug_2", "mug", "Lab1", box, (on_the_desk,), SightingRef(7))
    beside = Box((metres, 0, 0), (metres + 0.1, 0.1, 0.1))
    other = replace(mug, id="mug_3", box=beside, first_seen=first_seen)
    link = SimpleNamespace(world=World(1, beliefs=(mug, other)))
    binder = Binder(TaskContext(domain, None, link, Task("", (Reference("mug"),), ()), [], None))
    binder.assign(0, mug)
    link.world = World(2, beliefs=(other,))
    binder.refresh()
    assert binder.candidates(0) == [other] * taken
