from dataclasses import replace

import numpy as np
import pytest

from embodied_dialog.tools.bench.vision.precision import Instance, mean_average_precision

CUP, TABLE = Instance(0, "cup", (10, 10, 20, 20)), Instance(1, "table", (0, 0, 200, 100))


def test_each_size_is_scored_by_itself():
    precision = mean_average_precision([CUP, TABLE], [TABLE, replace(CUP, name="bowl")])
    assert (precision.small, precision.medium) == (0, None)
    assert (precision.large, precision.overall) == pytest.approx((1, 0.5))


def test_no_predictions_score_nothing():
    assert mean_average_precision([CUP], []).overall == 0


def test_masks_are_scored_by_their_pixels_and_not_by_their_boxes():
    whole = np.ones((40, 40), bool)
    truth = [Instance.of_mask(0, "cup", whole)]
    guess = [Instance.of_mask(0, "cup", np.tri(40, dtype=bool))]
    precision = mean_average_precision(truth, guess)
    assert (precision.at_50, precision.overall) == pytest.approx((1, 0.1))
