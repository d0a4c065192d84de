"""The robot stands at the origin and looks along x, so its left is positive y."""

import pytest

from embodied_dialog.core.beliefs import Belief, Fact, World
from embodied_dialog.core.bodies import BodyState
from embodied_dialog.core.geometry import Box, Pose
from embodied_dialog.core.observations import Moment
from embodied_dialog.core.spatial_relations import singled_out
from embodied_dialog.core.tasks import (
    Quantifier,
    Reference,
    Relation,
    RelationKind,
    Side,
    SortOrder,
)


def at(name, x, y, z, size=0.1, facts=()):
    box = Box((x - size, y - size, z - size), (x + size, y + size, z + size))
    return Belief(name, "mug", "Kitchen", box, facts)


MUGS = [at("a", 2, 1, 1), at("b", 1, 0.1, 0.3, size=0.2), at("c", 3, -1, 2)]


def picked(reference, landmark=None, yaw=0.0):
    body = BodyState("Kitchen", pose=Pose.facing((0, 0, 0), yaw))
    world = World(moment=Moment(1, 1, body), beliefs=tuple(MUGS))
    return "".join(b.id for b in singled_out(MUGS, reference, lambda _: [landmark], world))


@pytest.mark.parametrize(
    ("order", "rank", "meant"),
    [
        (SortOrder.LEFTMOST, 1, "a"),
        (SortOrder.RIGHTMOST, 1, "c"),
        (SortOrder.MIDDLE, 1, "b"),
        (SortOrder.NEAREST, 2, "a"),
        (SortOrder.FARTHEST, 1, "c"),
        (SortOrder.HIGHEST, 3, "b"),
        (SortOrder.LARGEST, 1, "b"),
        (SortOrder.NEAREST, 4, "abc"),
    ],
)
def test_look_alikes_are_counted_off(order, rank, meant):
    assert picked(Reference(order=order, rank=rank)) == meant


def test_the_left_one_is_the_same_with_the_robots_back_to_them():
    assert picked(Reference(order=SortOrder.LEFTMOST), yaw=3.1) == "a"


def test_the_first_on_the_right_is_not_just_the_first():
    assert picked(Reference(side=Side.RIGHT, order=SortOrder.NEAREST)) == "c"


@pytest.mark.parametrize(
    ("side", "landmark", "meant"),
    [
        (Side.LEFT, at("x", 2, 0.5, 1), "a"),
        (Side.RIGHT, at("x", 2, 0, 1), "c"),
        (Side.FRONT, at("x", 2, 0, 1), "b"),
        (Side.BEHIND, at("x", 2.5, 0, 1), "c"),
        (Side.ABOVE, at("x", 3, -1, 1), "c"),
        (Side.BELOW, at("x", 1, 0, 1), "b"),
        (Side.AROUND, at("x", 2, 1, 1, facts=(Fact("in", "a"),)), "a"),
    ],
)
def test_a_landmark_picks_out_what_is_on_that_side_of_it(side, landmark, meant):
    assert picked(Reference(relations=(Relation(RelationKind.NEAR, 1, side),)), landmark) == meant


def test_a_wrong_side_is_forgiven_for_one_thing_but_not_for_all():
    relations, landmark = (Relation(RelationKind.NEAR, 1, Side.LEFT),), at("x", 1, 3, 1)
    assert picked(Reference(relations=relations), landmark) == "abc"
    assert picked(Reference(relations=relations, quantifier=Quantifier.ALL), landmark) == ""
