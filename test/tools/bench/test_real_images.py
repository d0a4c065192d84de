"""The photo and RGB-D suites, on files made here, with a detector that is told what to find."""

import json
from dataclasses import replace
from types import SimpleNamespace

import cv2
import numpy as np
import pytest
from perception.scenes import DESK, on_desk, view_of
from scipy.spatial.transform import Rotation
from typer.testing import CliRunner

from embodied_dialog.cli.bench import vision
from embodied_dialog.cli.bench.main import bench
from embodied_dialog.core.files import InputError
from embodied_dialog.perception.detectors.boxes import DetectedBox
from embodied_dialog.sim.graphics import PinholeCamera
from embodied_dialog.tools.bench.image_files import read_colour, write_png
from embodied_dialog.tools.bench.mapping.rgbd_files import read_frames
from embodied_dialog.tools.bench.vision.photos import names_in, read_photos


def run(*arguments):
    return CliRunner().invoke(bench, list(map(str, arguments)), catch_exceptions=False).stdout


def lines_of(path):
    return [json.loads(line) for line in path.read_text().splitlines()]


@pytest.fixture
def photos(tmp_path, monkeypatch):
    cup = DetectedBox("Coffee_Cup", 0.3, (10, 20, 30, 50))
    detector = SimpleNamespace(detect=lambda colour: [cup])
    monkeypatch.setattr(vision, "make_detector", lambda backend, prompts: detector)
    write_png(tmp_path / "a.png", np.zeros((60, 60, 3), np.uint8))
    objects = [{"label": "coffee cup", "box": [10, 20, 20, 30]}]
    rows = [json.dumps({"file": name, "objects": objects}) for name in ("a.png", "absent.png")]
    (tmp_path / "labels.jsonl").write_text("\r\n\r\n".join(rows), "utf-16")
    return tmp_path


def test_all_detectors_are_scored_and_a_missing_photo_counts_against_them(photos):
    printed = run("vision", photos, "--out", photos / "out.jsonl")
    assert printed.count("box mAP 0.505") == 4
    found, absent, other, *_ = lines_of(photos / "out.jsonl")
    assert (found["id"], other["id"]) == ("detr/a.png", "onnx/a.png")
    assert found["prediction"][0]["box"] == [10, 20, 20, 30] and "No such" in absent["reason"]


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ('{"file": "a.png"', "line 1: not valid JSON"),
        ('\n{"file": "a.png", "objects": [{"label": "cup", "box": [1]}]}', "line 2: objects.0.box"),
        ('{"file": "a.png", "objects": []}', "no object is labelled"),
        ('{"file": "a.png", "objects": []}\n' * 2, "listed twice"),
    ],
)
def test_wrong_labels_say_where(photos, text, complaint):
    (photos / "labels.jsonl").write_text(text)
    with pytest.raises(InputError, match=complaint):
        run("vision", photos, "--out", photos / "out.jsonl")


@pytest.fixture
def scan(tmp_path, monkeypatch):
    """A desk with a box on it, from three sides, in a frame that is tilted and off the floor."""
    cameras = (
        PinholeCamera((0, 1.42, -0.4), 0, 25),
        PinholeCamera((1, 1.4, 0), 330, 30),
        PinholeCamera((-1, 1, 0), 30, 15),
    )
    views = [view_of(camera, DESK, on_desk("Cereal_Box_01")) for camera in cameras]
    skew = np.eye(4)
    skew[:3] = np.c_[Rotation.from_euler("xyz", [70, 20, 10], degrees=True).as_matrix(), [1, 2, 3]]
    np.savetxt(tmp_path / "camera-intrinsics.txt", [[150, 0, 149.5], [0, 150, 149.5], [0, 0, 1]])
    for number, view in zip((8, 9, 10), views, strict=True):
        stem = tmp_path / f"frame-{number}"
        write_png(stem.with_suffix(".color.png"), view.colour)
        millimetres = np.where(view.depth < 5, np.rint(view.depth * 1000), 65535)
        cv2.imwrite(f"{stem}.depth.png", millimetres.astype(np.uint16))
        pose = np.r_[np.c_[view.pose.rotation, view.pose.position], [[0, 0, 0, 1]]]
        np.savetxt(f"{stem}.pose.txt", skew @ pose)
    masks = (replace(view.oracle) for view in views)
    model = SimpleNamespace(segment=lambda view, _: next(masks))
    monkeypatch.setattr(vision, "make_segmenter", lambda backend, domain: model)
    return tmp_path


def test_a_scan_is_levelled_mapped_and_drawn(scan):
    printed = run("rgbd", scan, "--out", scan / "map.jsonl", "--domain", "arena")
    desk, cereal = sorted(lines_of(scan / "map.jsonl"), key=lambda line: line["centre"][2])
    assert "2 confirmed objects" in printed and cereal["on"] == desk["id"]
    assert cereal["centre"][2] == pytest.approx(0.975, abs=0.03)
    assert sorted(cereal["size"]) == pytest.approx([0.15, 0.27, 0.45], abs=0.06)
    assert read_colour(scan / "map.png").std() > 10


@pytest.mark.parametrize(
    ("name", "text", "complaint"),
    [
        ("camera-intrinsics.txt", "585 585 320 240", "3 rows of 3 numbers"),
        ("camera-intrinsics.txt", "585 0 0\n0 585 0\n320 240 1", "fx 0 cx"),
        ("frame-9.pose.txt", "nan " * 16, "4 rows of 4 numbers"),
        ("frame-9.pose.txt", "1 0 0 0\n0 1 0 0\n0 0 1 0\n3 2 1 1", "not a camera-to-world pose"),
        ("frame-9.depth.png", "", "not an image"),
    ],
)
def test_a_wrong_file_in_a_scan_is_named(scan, name, text, complaint):
    (scan / name).write_text(text)
    with pytest.raises(InputError, match=f"{name}: .*{complaint}"):
        [frame.view() for frame in read_frames(scan)]


def test_a_label_is_the_same_however_its_letters_are_encoded(tmp_path):
    labels = ["caf\u00e9 cup", "cafe\u0301 cup", " Caf\u00e9_Cup"]
    objects = [{"label": label, "box": [0, 0, 1, 1]} for label in labels]
    (tmp_path / "labels.jsonl").write_text(json.dumps({"file": "a.png", "objects": objects}))
    assert names_in(read_photos(tmp_path)) == labels[:1]
