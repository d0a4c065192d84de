from dataclasses import replace

import numpy as np
import pytest
from sim.graphics.studio import SUBJECT, having, portrait

from embodied_dialog.perception.colours import name_colour
from embodied_dialog.sim.catalog import catalog
from embodied_dialog.sim.graphics import Look
from embodied_dialog.sim.graphics.models import model

STATES = {
    "open": having("OPENABLE"),
    "on": having("TOGGLEABLE"),
    "broken": having("BREAKABLE"),
    "dirty": having("DIRTYABLE"),
    "eaten": having("EATABLE"),
    "hot": having("HEATABLE"),
    "cold": having("CHILLABLE"),
    "infected": having("INFECTABLE"),
    "overloaded": having("INFECTABLE"),
    "sparking": having("POWERABLE"),
}


def changed_pixels(before, after):
    return int((np.abs(before.colour.astype(int) - after.colour).max(axis=2) > 20).sum())


def colour_seen(name, look):
    frame = portrait(name, look)
    return name_colour(frame.colour[frame.instances == SUBJECT])


def test_every_type_has_a_shape_of_its_real_size_standing_on_its_base():
    for name, kind in catalog().items():
        mesh, (width, height, depth) = model(name, Look()), kind.size
        # Cracks stand a little proud of a type that is broken from the start.
        margin = 0.02 if "_Broken" in name else 0.002
        assert mesh.low == pytest.approx([-width / 2, 0, -depth / 2], abs=margin), name
        assert mesh.high == pytest.approx([width / 2, height, depth / 2], abs=margin), name


@pytest.mark.parametrize("state", STATES)
def test_a_state_shows_on_every_type_that_can_have_it(state):
    for name in STATES[state]:
        assert changed_pixels(portrait(name), portrait(name, Look(**{state: True}))) >= 6, name


@pytest.mark.parametrize("name", having("FILLABLE"))
def test_what_a_vessel_holds_shows(name):
    empty, water, coffee = (portrait(name, Look(contents=c)) for c in ((), ("water",), ("coffee",)))
    assert changed_pixels(empty, water) >= 6
    assert changed_pixels(water, coffee) >= 6


def test_cereal_in_milk_differs_from_either_alone():
    both = portrait("Bowl_01", Look(contents=("cereal", "milk")))
    for one in ("cereal", "milk"):
        assert changed_pixels(both, portrait("Bowl_01", Look(contents=(one,)))) >= 6


def test_a_type_with_a_colour_is_seen_as_that_colour():
    for name, kind in catalog().items():
        if kind.colour:
            assert colour_seen(name, Look()) == kind.colour.replace("gray", "grey"), name


@pytest.mark.parametrize("colour", ["red", "green", "blue"])
def test_anything_from_the_colour_changer_is_seen_as_its_new_colour(colour):
    for name in having("PICKUPABLE"):
        assert colour_seen(name, Look(colour=colour)) == colour, name


@pytest.mark.parametrize(
    "look",
    [Look(hot=True), Look(cold=True), Look(broken=True), Look(hot=True, contents=("coffee",))],
    ids=["hot", "cold", "broken", "full"],
)
def test_a_state_does_not_change_an_objects_colour(look):
    for name in ("Bowl_01", "CoffeeMug_Yellow", "CoffeeMug_Boss", "CanSodaNew_01"):
        assert colour_seen(name, replace(look, colour="green")) == "green", name
    assert colour_seen("CoffeeMug_Yellow", look) == "yellow"


@pytest.mark.parametrize(
    ("look", "advice"),
    [(Look(colour="mauve"), "the colours are"), (Look(contents=("soup",)), "contents are")],
)
def test_a_look_that_cannot_be_drawn_says_what_can(look, advice):
    with pytest.raises(ValueError, match=advice):
        model("Bowl_01", look)
