import numpy as np
import pytest

from embodied_dialog.core.masks import Mask


def test_runs_are_starts_and_lengths_that_carry_on_across_rows():
    assert Mask.from_indices(3, 4, np.array([0, 3, 4, 5, 11])).runs == (0, 1, 3, 3, 11, 1)


@pytest.mark.parametrize("share", [0, 0.02, 0.5, 0.98, 1])
def test_a_mask_gives_back_its_pixels(share):
    pixels = np.flatnonzero(np.random.default_rng(0).random((30, 40)) < share)
    mask = Mask.from_indices(30, 40, pixels)
    assert mask.area == len(pixels)
    assert mask.indices().tolist() == pixels.tolist()
