from dataclasses import replace
from types import SimpleNamespace

import numpy as np
import pytest
from perception.scenes import CAMERA, DESK, arena, detect, on_desk, view_of

from embodied_dialog.core.files import InputError
from embodied_dialog.core.observations import Detections, Label, Moment, Observation
from embodied_dialog.core.traits import COLOUR, FILLED, Trait
from embodied_dialog.perception.perceiver import Perceiver
from embodied_dialog.perception.segmenters import OracleSegmenter
from embodied_dialog.sim.graphics import Look, PinholeCamera, Prop


@pytest.mark.parametrize(
    "camera",
    [
        CAMERA,
        PinholeCamera((2, 1.42, 1), yaw=285, pitch=30),
        PinholeCamera((1, 1.42, 3), yaw=200, fov=100),
    ],
    ids=["ahead", "tilted", "wide"],
)
def test_an_objects_box_is_where_the_object_is_from_any_side(camera):
    _, cereal = detect(view_of(camera, DESK, on_desk("Cereal_Box_01", x=0.5)))
    assert cereal.box.centre == pytest.approx((1.5, -0.5, 0.975), abs=0.02)
    assert cereal.box.size == pytest.approx((0.15, 0.27, 0.45), abs=0.04)


def test_a_sighting_is_the_objects_own_pixels_in_its_own_view():
    away = view_of(replace(CAMERA, yaw=180), DESK)
    ahead = view_of(CAMERA, DESK, on_desk("Apple"))
    _, apple = detect(away, ahead)
    assert (apple.category, apple.sighting.stamp, apple.sighting.view) == ("apple", 5, 1)
    own = np.flatnonzero(ahead.oracle.instances == 2)
    assert apple.sighting.mask.indices().tolist() == own.tolist()


def test_each_views_items_point_at_the_holder_in_that_view():
    view = view_of(CAMERA, DESK, on_desk("Apple"))
    assert [item.support for item in detect(view, view)] == [None, 0, None, 2]


def test_look_alikes_are_told_apart_by_colour():
    bowls = on_desk("Bowl_01", -0.4), on_desk("Bowl_01", 0.4, colour="red")
    white, red = detect(view_of(CAMERA, *bowls))
    assert (white.traits, red.traits) == ((Trait(COLOUR, "white"),), (Trait(COLOUR, "red"),))


def test_the_red_computer_is_red_whatever_its_screen_shows():
    (computer,) = detect(view_of(CAMERA, on_desk("V_Monitor_Laser", infected=True)))
    assert Trait(COLOUR, "red") in computer.traits


def test_only_states_that_show_are_reported():
    told = Trait("broken"), Trait("unpowered"), Trait(FILLED, "milk")
    (bowl,) = detect(view_of(CAMERA, on_desk("Bowl_01"), traits=told))
    assert set(bowl.traits) == {Trait("broken"), Trait(FILLED, "milk"), Trait(COLOUR, "white")}
    assert "dirty" in bowl.judged and "unpowered" not in bowl.judged


def test_nothing_is_said_of_what_an_opaque_box_holds():
    (box,) = detect(view_of(CAMERA, on_desk("Cereal_Box_01"), traits=(Trait(FILLED, "cereal"),)))
    assert FILLED not in box.judged and Trait(FILLED, "cereal") not in box.traits


def test_a_type_that_is_always_broken_is_seen_as_the_broken_kind():
    (radio,) = detect(view_of(CAMERA, on_desk("Radio_01_Broken")))
    assert radio.category == "radio" and Trait("broken") in radio.traits


def test_specks_and_things_that_the_domain_does_not_know_are_left_out():
    speck = Prop("Apple", (0, 0, 19), 0, Look(), 1)
    assert detect(view_of(CAMERA, speck, on_desk("SM_Tool_Drill_Chuck_01"))) == ()


@pytest.mark.parametrize("unknown", [0, np.nan, np.inf])
def test_without_depth_an_object_is_still_seen_but_has_no_box(unknown):
    view = view_of(CAMERA, DESK, on_desk("Apple"))
    _, apple = detect(replace(view, depth=np.full_like(view.depth, unknown)))
    assert (apple.category, apple.box, apple.support) == ("apple", None, None)


def test_an_observation_with_no_views_still_gets_an_answer():
    perceiver, moment = Perceiver(arena(), OracleSegmenter()), Moment(stamp=3)
    assert perceiver.handle(Observation(moment)) == [Detections(moment)]
    assert perceiver.handle("anything else") == []


def test_the_oracle_says_so_when_a_camera_sends_no_masks():
    with pytest.raises(InputError, match="needs a simulator"):
        detect(replace(view_of(CAMERA, DESK), oracle=None))


def seen_by_a_model(view, **changes):
    """As if a model had found the oracle's masks, with these changes."""
    found = replace(view.oracle, **changes)
    model = SimpleNamespace(segment=lambda view, _: found)
    return Perceiver(arena(), model).perceive(Observation(Moment(), (view,)))


def test_a_model_is_believed_only_about_the_states_that_it_judged():
    label = Label("Bowl_01", (Trait("broken"), Trait("dirty")), 0.7, judged=("broken", "full"))
    (bowl,) = seen_by_a_model(view_of(CAMERA, on_desk("Bowl_01")), labels=(label,)).items
    assert (bowl.score, bowl.judged) == (0.7, ("broken", COLOUR))
    assert bowl.traits == (Trait("broken"), Trait(COLOUR, "white"))


def test_a_class_that_is_always_broken_says_so_from_a_model_that_judges_nothing():
    label = Label("Radio_01_Broken", judged=())
    (radio,) = seen_by_a_model(view_of(CAMERA, on_desk("Radio_01")), labels=(label,)).items
    assert Trait("broken") in radio.traits and set(radio.judged) == {"broken", COLOUR}


def test_estimated_depth_serves_only_a_view_that_has_none():
    view = view_of(CAMERA, DESK, on_desk("Apple"))
    measured = seen_by_a_model(view, depth=view.depth * 2)
    estimated = seen_by_a_model(replace(view, depth=view.depth * 0), depth=view.depth)
    assert measured.items[1].box.centre[0] == pytest.approx(1.5, abs=0.1)
    assert estimated.items == measured.items and estimated.items[1].support == 0
    np.testing.assert_array_equal(estimated.scans[0].depth, measured.scans[0].depth)
