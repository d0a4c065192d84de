import pytest
from perception.scenes import CAMERA, DESK, view_of

pytest.importorskip("torchvision", reason="needs ./run test --all")
baseline = pytest.importorskip("embodied_dialog.tools.bench.vision.baseline")


@pytest.mark.long
def test_random_weights_do_the_work_of_trained_ones():
    timing = baseline.MaskRcnnTimer(threads=1).time(view_of(CAMERA, DESK).colour, objects=7)
    assert (timing.proposals, timing.masks) == (1000, 7)
