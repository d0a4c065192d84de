import pytest

from embodied_dialog.core.domain import Domain
from embodied_dialog.core.traits import Trait
from embodied_dialog.executive.sighting_matching import agrees


@pytest.mark.parametrize(
    ("said", "seen", "fits"),
    [
        ("red shirt", "red top", True),
        ("gray t-shirt", "grey top", True),
        ("red", "red top", True),
        ("red top", "red coat", True),
        ("blue shirt", "red top", False),
        ("red hat", "red top", False),
        ("red trousers", "red top", False),
        ("jacket", "red top", False),
        ("red shirt", "red coat", False),
    ],
)
def test_a_camera_tells_the_colour_of_a_top_and_not_the_garment(said, seen, fits):
    assert agrees(Trait("wearing", said), seen, Domain.load("household")) == fits
