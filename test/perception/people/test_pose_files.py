"""pip is given a folder of the test's own, in place of an index."""

import os
import zipfile

import pytest

from embodied_dialog.core.files import InputError
from embodied_dialog.perception.backends import Backend, pose_files
from embodied_dialog.perception.people.pose import PoseEstimator
from embodied_dialog.perception.people.pose_files import DETECTOR, LANDMARKS, pose_folder


@pytest.fixture
def wheels(tmp_path, monkeypatch):
    (folder := tmp_path / "wheels").mkdir()
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.setenv("PIP_CONFIG_FILE", os.devnull)
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", str(folder))
    return folder


def test_other_models_than_googles_are_refused_and_not_kept(wheels, tmp_path):
    with zipfile.ZipFile(wheels / "mediapipe-0.10.21-py3-none-any.whl", "w") as wheel:
        about = "mediapipe-0.10.21.dist-info"
        wheel.writestr(
            f"{about}/METADATA", "Metadata-Version: 2.1\nName: mediapipe\nVersion: 0.10.21"
        )
        wheel.writestr(f"{about}/WHEEL", "Wheel-Version: 1.0")
        wheel.writestr(f"mediapipe/{DETECTOR}", "something else")
    with pytest.raises(InputError, match="is not Google's"):
        pose_folder()
    assert not list((tmp_path / "cache").rglob("*.tflite"))


def test_a_robot_with_no_network_starts_and_says_what_it_lacks(wheels, caplog):
    assert pose_files(Backend("onnx")) is None
    assert "no gesture can be seen: pip cannot download mediapipe" in caplog.text


def test_a_folder_that_the_user_gives_must_hold_the_models(tmp_path):
    backend = Backend("onnx", pose_model=str(tmp_path))
    with pytest.raises(InputError, match=f"{DETECTOR} is missing"):
        pose_files(backend)
    for name in (DETECTOR, LANDMARKS):
        (tmp_path / name).write_text("version https://git-lfs")
    with pytest.raises(InputError, match="not a model that LiteRT can run"):
        PoseEstimator(pose_files(backend))
