import numpy as np

from embodied_dialog.perception.pixels.features import Picture
from embodied_dialog.perception.pixels.model import Guess
from embodied_dialog.perception.pixels.occlusion_merging import join_pieces

SIDE = 100
RAYS = np.linspace(-0.5, 0.5, SIDE, dtype=np.float32)
WALL = Picture(
    np.zeros((SIDE, SIDE, 3), np.uint8), np.full((SIDE, SIDE), 2.0), RAYS, RAYS, (0, -1, 0), 1.0
)
DESK, MUG = np.eye(2, dtype=np.float32)


def strip(left, right, kind, overlap):
    pixels = np.arange(SIDE * SIDE).reshape(SIDE, SIDE)[40:44, left:right].ravel()
    return Guess(pixels, kind, np.zeros(1, np.float32), overlap)


def widths(*pieces, together=0.9):
    def name(unions):
        return [Guess(pixels, DESK, np.zeros(1, np.float32), together) for pixels in unions]

    return sorted(len(guess.pixels) // 4 for guess in join_pieces(WALL, list(pieces), name))


def test_the_two_ends_of_a_half_hidden_desk_are_one():
    assert widths(strip(10, 30, DESK, 0.6), strip(40, 50, DESK, 0.3)) == [30]


def test_they_stay_two_if_they_look_less_whole_together():
    assert widths(strip(10, 30, DESK, 0.6), strip(40, 50, DESK, 0.3), together=0.4) == [10, 20]


def test_a_piece_joins_nothing_far_away_or_of_another_class():
    assert widths(strip(0, 20, DESK, 0.6), strip(90, 100, DESK, 0.3)) == [10, 20]
    assert widths(strip(10, 30, DESK, 0.6), strip(30, 40, MUG, 0.3)) == [10, 20]


def test_a_scrap_joins_what_it_touches_whatever_its_class():
    assert widths(strip(10, 20, DESK, 0.6), strip(20, 26, MUG, 0.1)) == [16]
    assert widths(strip(10, 20, DESK, 0.6), strip(30, 36, MUG, 0.1)) == [6, 10]
