import math

import pytest
from bodies.arena.simulator_replies import robot

from embodied_dialog.bodies.arena.replies import ArenaReply, SceneObject
from embodied_dialog.core.traits import Trait


def traits(**states):
    return SceneObject.model_validate({"objectID": "A_1", "currentStates": states}).label.traits


def test_unitys_axes_become_forward_left_and_up():
    pose = SceneObject.model_validate(robot(x=2, z=5, yaw=90)).pose
    assert pose.position == (5, -2, 0)
    assert pose.yaw == pytest.approx(-math.pi / 2)


@pytest.mark.parametrize(("state", "trait"), [("OPENED", "open"), ("HOT", "hot"), ("COLD", "cold")])
def test_a_visible_state_is_read_however_its_value_is_spelt(state, trait):
    for true in (True, "True", 1):
        assert traits(**{state: true}) == (Trait(trait),)
    for false in (False, "false", 0, None):
        assert traits(**{state: false}) == ()


def test_what_a_camera_could_not_tell_is_dropped():
    assert traits(POWERED=True, LOCKED=True) == ()


def test_contents_are_named_only_when_the_simulator_names_them():
    assert traits(FILLED="Cereal, Milk") == (Trait("filled", "cereal"), Trait("filled", "milk"))
    assert traits(FILLED="None") == traits(FILLED=True) == traits(FILLED="true") == ()


def test_the_prototypes_head_is_not_taken_for_the_robot():
    objects = [{"objectID": "TAMPrototypeHead_01_1"}, robot()]
    assert ArenaReply(lastActionSuccess="", objects=objects).robot.id == "TAM_1"


def test_a_held_object_that_is_not_listed_is_still_known_by_type():
    reply = ArenaReply(lastActionSuccess="", agent={"rightHandHeldObject": "Bowl_01_2"})
    assert reply.held.label.name == "Bowl_01"


def test_null_stands_for_nothing_as_it_may_while_a_mission_loads():
    nulls = dict.fromkeys(["colorImage", "depthImage", "objects", "agent", "challengeProgress"])
    reply = ArenaReply(lastActionSuccess="", sceneMetadata={"GoToPoints": None}, **nulls)
    assert (reply.robot, reply.held, reply.color_image) == (None, None, [])
