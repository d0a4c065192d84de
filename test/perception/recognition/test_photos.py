import cv2
import numpy as np
import pytest

from embodied_dialog.core.files import InputError
from embodied_dialog.perception.recognition.photos import read_photo

RED = np.full((60, 80, 3), (0, 0, 200), np.uint8)


@pytest.mark.parametrize(
    ("name", "image", "colour"),
    [
        ("phone.jpg", cv2.resize(RED, (4624, 3468)), (200, 0, 0)),
        ("deep.png", RED.astype(np.uint16) * 257, (200, 0, 0)),
        ("grey.png", RED[..., 2], (200, 200, 200)),
        ("clear.png", np.dstack([RED, RED[..., 0]]), (255, 255, 255)),
        ("small.webp", RED, (200, 0, 0)),
    ],
)
def test_a_photo_is_read_however_it_was_saved(tmp_path, name, image, colour):
    cv2.imwrite(str(tmp_path / name), image)
    photo = read_photo(tmp_path / name)
    assert photo.shape[0] <= 448 and photo.shape[1] / photo.shape[0] == pytest.approx(4 / 3, 0.01)
    assert photo[5, 5] == pytest.approx(colour, abs=3)


def test_what_is_no_photo_is_named(tmp_path):
    (tmp_path / "a.heic").write_bytes(b"\0\0\0\x18ftypheic")
    with pytest.raises(InputError, match=r"a\.heic"):
        read_photo(tmp_path / "a.heic")
