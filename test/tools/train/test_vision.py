"""Reading frames, and training on a few of them."""

import json
from importlib.util import find_spec
from itertools import chain

import cv2
import numpy as np
import pytest
from typer.testing import CliRunner

from embodied_dialog.cli.main import app
from embodied_dialog.core.domain import Domain
from embodied_dialog.core.files import InputError, share_folder
from embodied_dialog.core.observations import Label
from embodied_dialog.core.traits import Trait
from embodied_dialog.perception.pixels.model import Labels
from embodied_dialog.perception.pixels.segmenter import PixelSegmenter
from embodied_dialog.sim.building import layout_names
from embodied_dialog.tools.bench.vision.studio_views import (
    TEST_LAYOUTS,
    training_layouts,
    unseen_people,
    unseen_views,
)
from embodied_dialog.tools.train.vision.frames import find_frames, read_frame, write_frame

needs_torch = pytest.mark.skipif(not find_spec("torch"), reason="needs ./run test --all")


@pytest.fixture
def arena_data(tmp_path):
    """One frame as Amazon lays them out, with images that have an alpha channel."""
    folder = tmp_path / "data v1" / "images_run1_OfficeLayout1" / "train"
    folder.mkdir(parents=True)
    painted = np.full((300, 300, 4), 255, np.uint8)
    painted[100:120, 50:60, :3] = 30, 20, 10
    painted[200:205, 200:210, :3] = 0, 0, 99
    for kind in ("color", "seg"):
        cv2.imwrite(str(folder / f"7_{kind}.png"), painted)
    metadata = {
        "image_annotations": [
            {"rgb": [10, 20, 30], "object_id": "Bowl_01_10002", "object_type": "Bowl"},
            {"rgb": [99, 0, 0], "object_id": "Gizmo (3)", "object_type": "Gizmo"},
        ],
        "response": {"objects": [{"objectID": "Bowl_01_10002", "currentStates": {"BROKEN": True}}]},
    }
    (folder / "7_metadata_Bowl_01_10002.json").write_text(json.dumps(metadata))
    (folder.parent / "validation").mkdir()
    (folder.parent / "validation" / "8_metadata_None.json").write_text("{}")
    return tmp_path / "data v1"


def train(*arguments):
    return CliRunner().invoke(
        app, ["train", "vision", *map(str, arguments)], catch_exceptions=False
    )


def test_the_layouts_that_are_tested_on_are_never_trained_on():
    assert sorted([*TEST_LAYOUTS, *training_layouts()]) == sorted(layout_names())


def test_arenas_training_frames_are_read(arena_data):
    [path] = find_frames(arena_data)
    view = read_frame(path)
    assert view.oracle.labels == (Label("Bowl_01", (Trait("broken"),)), Label("Gizmo", judged=()))
    assert np.bincount(view.oracle.instances.ravel())[1:].tolist() == [200, 50]
    assert view.colour[100, 50].tolist() == [10, 20, 30]
    assert not view.depth.any()


def test_a_missing_image_is_named(arena_data):
    next(arena_data.rglob("7_seg.png")).unlink()
    with pytest.raises(InputError, match=r"7_seg\.png: No such file"):
        read_frame(find_frames(arena_data)[0])


def test_a_folder_without_frames_is_refused(tmp_path):
    with pytest.raises(InputError, match="no file named like"):
        find_frames(tmp_path)


def test_a_rendered_frame_reads_back_as_it_was(tmp_path):
    view = next(view for view, people in unseen_people(10, 1000) if people)
    write_frame(tmp_path, 0, view, view.oracle)
    back = read_frame(*find_frames(tmp_path))
    assert np.array_equal(back.colour, view.colour)
    assert np.array_equal(back.oracle.instances, view.oracle.instances)
    assert back.oracle.labels == view.oracle.labels
    assert np.abs(back.depth - view.depth).max() < 0.001
    assert back.intrinsics.fx == pytest.approx(view.intrinsics.fx)
    assert np.allclose(back.pose.rotation, view.pose.rotation)


def test_a_short_run_does_not_replace_the_shipped_networks(tmp_path):
    with pytest.raises(InputError, match="give --out"):
        train("--steps", 5, "--work", tmp_path)


@pytest.mark.long
@needs_torch
def test_training_makes_networks_that_run_and_a_second_run_resumes(arena_data, tmp_path):
    work, out = tmp_path / "work", tmp_path / "model"
    arguments = ["--work", work, "--out", out, "--data", arena_data, "--steps", 3]
    assert train(*arguments, "--frames", 6).exit_code == 0
    assert "Gizmo" in Labels.read(out).classes
    [view] = unseen_views(1)
    assert PixelSegmenter(Domain.load("arena"), out).segment(view).instances.shape == (300, 300)

    trained = (work / "namer.pt").stat().st_mtime_ns
    assert train(*arguments, "--frames", 6).exit_code == 0
    assert (work / "namer.pt").stat().st_mtime_ns == trained
    with pytest.raises(InputError, match="a run on other frames"):
        train(*arguments, "--frames", 0)


@pytest.mark.long
@needs_torch
def test_training_from_the_shipped_networks_keeps_what_they_know(arena_data, tmp_path):
    shipped, out = share_folder() / "resource" / "vision", tmp_path / "model"
    options = {"--work": tmp_path / "work", "--out": out, "--start": shipped, "--data": arena_data}
    assert train(*chain(*options.items()), "--frames", 16, "--steps", 1).exit_code == 0
    assert set(Labels.read(out).classes) >= {"Gizmo", *Labels.read(shipped).classes}
    [view] = unseen_views(1)
    before, after = (
        PixelSegmenter(Domain.load("arena"), f, 0.9).segment(view) for f in (None, out)
    )
    assert {label.name for label in before.labels} & {label.name for label in after.labels}
    assert ((before.instances > 0) == (after.instances > 0)).mean() > 0.9


@needs_torch
@pytest.mark.parametrize(("size", "stride", "side"), [(3, 1, 5), (3, 2, 10), (1, 1, 5)])
def test_images_that_are_laid_side_by_side_do_not_mix(size, stride, side):
    import torch

    from embodied_dialog.tools.train.vision.networks import _Convolution

    layer, images = _Convolution(2, 3, size, stride, size // 2), torch.randn(32, 2, side, side)
    assert torch.allclose(layer.train()(images), layer.eval()(images), atol=1e-5)
