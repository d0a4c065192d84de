import math

import pytest

from embodied_dialog.bodies.arena.commands import VERBS, needs_target, to_command
from embodied_dialog.core.bodies import Step


def command(verb, held=None, **fields):
    return to_command(Step("s", verb, **fields), "Bowl_1" if needs_target(verb) else None, held)


@pytest.mark.parametrize(
    ("verb", "amount", "kind", "magnitude"),
    [
        ("move", 2, "MoveForward", 2),
        ("move", -0.5, "MoveBackward", 0.5),
        ("turn", math.pi / 2, "Rotate", -90),
        ("turn", -math.pi / 4, "Rotate", 45),
        ("look", 0, "Rotate", 0),
        ("tilt", math.pi / 6, "LookDown", 30),
        ("tilt", -math.pi / 2, "LookUp", 60),
    ],
)
def test_amounts_become_arenas_units_and_signs(verb, amount, kind, magnitude):
    sent = command(verb, amount=amount)
    assert sent["commandType"] == kind
    assert sent.get("panAndLookCommand", sent)["magnitude"] == pytest.approx(magnitude)


@pytest.mark.parametrize(
    ("verb", "destination"),
    [("go_to", {"goToPoint": "Lab1_4"}), ("approach", {"instanceIdOfObject": "Bowl_1"})],
)
def test_going_somewhere_sets_one_destination_and_nulls_the_other_four(verb, destination):
    fields = command(verb, place="Lab1_4")["goToCommand"]
    assert len(fields) == 5
    assert {key: value for key, value in fields.items() if value is not None} == destination


@pytest.mark.parametrize(
    ("verb", "held", "source", "destination"),
    [
        *((v, "Mug_1", "TAM_1", "Bowl_1") for v in ("open", "close", "toggle", "scan", "examine")),
        *((v, "Mug_1", "Mug_1", "Bowl_1") for v in ("break", "pour", "throw", "clean")),
        ("pour", None, "TAM_1", "Bowl_1"),
        ("fill", "Mug_1", "Bowl_1", "Mug_1"),
        ("fill", None, "Bowl_1", None),
    ],
)
def test_an_interaction_names_what_acts_and_what_is_acted_on(verb, held, source, destination):
    assert command(verb, held)["interactCommand"] == {
        "sourceObjectID": source,
        "destinationObjectID": destination,
        "verb": verb.upper(),
    }


@pytest.mark.parametrize(("verb", "kind"), [("pickup", "PickUp"), ("place", "Place")])
def test_picking_and_placing_use_the_right_hand(verb, kind):
    assert command(verb) == {
        "commandType": kind,
        "pickUpOrPlaceCommand": {"destinationObjectID": "Bowl_1", "useLeftHand": "false"},
    }


def test_every_declared_verb_has_a_command():
    assert all(command(verb)["commandType"] for verb in VERBS)
