import numpy as np
import pytest

from embodied_dialog.core.domain import Domain
from embodied_dialog.core.traits import Trait
from embodied_dialog.perception.pixels.labels import LabelMapping
from embodied_dialog.perception.pixels.model import Guess, Labels

CLASSES = ["Printer_Cartridge_Mug", "Printer_Cartridge_Hammer", "Toast_01", "Toast_02", "Hammer"]
STATES = ["broken", "filled milk", "filled cereal"]


def label(classes, states=(0, 0, 0), overlap=1.0):
    meanings = LabelMapping(Domain.load("arena"), Labels(classes=CLASSES, states=STATES))
    chances = np.array([*classes, 1 - sum(classes)], np.float32)
    return meanings.label(Guess(np.arange(9), chances, np.array(states, np.float32), overlap))


def test_a_clear_view_gives_the_fine_class():
    assert label([0.95, 0.05, 0, 0, 0]).name == "mug_cartridge"


def test_doubt_between_two_kinds_gives_their_coarse_class():
    doubtful = label([0.5, 0.45, 0, 0, 0])
    assert (doubtful.name, doubtful.score) == ("cartridge", pytest.approx(0.95))


def test_doubt_between_strangers_gives_a_low_score_and_not_item():
    doubtful = label([0.4, 0, 0, 0, 0.6])
    assert (doubtful.name, doubtful.score) == ("hammer", pytest.approx(0.6))


def test_types_of_one_category_pool_their_chances():
    toast = label([0, 0, 0.3, 0.3, 0.4], overlap=0.5)
    assert (toast.name, toast.score) == ("toast", pytest.approx(0.3))


def test_a_doubtful_state_is_left_unjudged():
    seen = label([1, 0, 0, 0, 0], states=[0.97, 0.99, 0.5])
    assert (seen.traits, seen.judged) == ((Trait("broken"),), ("broken",))


@pytest.mark.parametrize(
    ("chance", "pixels", "name"), [(0.3, 500, "hammer"), (0.02, 500, "toast"), (0.3, 20, "toast")]
)
def test_a_close_call_in_a_plain_view_goes_to_what_the_task_names(chance, pixels, name):
    meanings = LabelMapping(Domain.load("arena"), Labels(classes=CLASSES, states=[]))
    chances = np.array([0, 0, 1 - chance, 0, chance, 0], np.float32)
    guess = Guess(np.arange(pixels), chances, np.zeros(0, np.float32), 1.0)
    assert meanings.label(guess, ["hammer"]).name == name


def test_a_person_has_one_posture_and_a_gesture_in_doubt_is_left_unjudged():
    states = ["posture lying", "posture sitting", "gesture waving", "wearing red", "broken"]
    meanings = LabelMapping(
        Domain.load("arena"), Labels(classes=["Person", "Hammer"], states=states)
    )
    chances = np.array([0.2, 0.9, 0.5, 0.9, 0.9], np.float32)
    person, hammer = (meanings.label(Guess(np.arange(9), c, chances, 1.0)) for c in np.eye(3)[:2])
    assert list(map(str, person.traits)) == ["posture sitting", "wearing red top"]
    assert (person.judged, hammer.traits) == (("posture", "wearing"), (Trait("broken"),))
