"""The shipped networks, on scenes that they were not trained on."""

import logging
import shutil
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from embodied_dialog.core.domain import Domain
from embodied_dialog.core.files import InputError, share_folder
from embodied_dialog.perception.backends import Backend, make_segmenter
from embodied_dialog.perception.segmenters import OracleSegmenter
from embodied_dialog.tools.bench.image_files import read_colour
from embodied_dialog.tools.bench.vision.stand_in_frames import VisionRun
from embodied_dialog.tools.bench.vision.studio_views import unseen_views

ARENA_FRAME = Path(__file__).parents[4] / "shared/data/arena/recorded/ColorImage.png"


@pytest.fixture(scope="module")
def arena():
    return Domain.load("arena")


@pytest.fixture(scope="module")
def views():
    return list(unseen_views(20, first_seed=700))


@pytest.fixture
def segmenter(arena):
    return make_segmenter(Backend.named("pixels"), arena)


class Blindfolded:
    def __init__(self, segmenter):
        self.segment = lambda view, _: segmenter.segment(replace(view, oracle=None))


def run(arena, segmenter, views, **options):
    session = VisionRun(arena, segmenter, **options)
    results = [session.see(view) for view in views]
    return results, session.scores()


@pytest.mark.long
def test_it_finds_and_names_what_is_in_view(arena, segmenter, views):
    _, scores = run(arena, Blindfolded(segmenter), views)
    assert scores.fine.overall > 0.6
    for tally in (scores.found, scores.classes, scores.states):
        assert tally.right > 0.85 * tally.cases > 50


def test_the_oracle_gets_full_marks(arena, views):
    _, scores = run(arena, OracleSegmenter(), views[:3])
    assert scores.fine.overall == pytest.approx(1)
    assert scores.states.right == scores.states.cases > 0


@pytest.mark.long
def test_colour_alone_gives_masks_and_a_depth(arena, segmenter, views):
    results, scores = run(arena, segmenter, views[:8], with_depth=False)
    assert scores.found.right > scores.found.cases / 2
    assert np.median([result.depth_error for result in results]) < 0.25


def test_holes_in_the_depth_and_another_size_are_taken(segmenter, views):
    depth = views[0].depth[:203, :287].copy()
    depth[:20], depth[20:30] = np.nan, np.inf
    found = segmenter.segment(replace(views[0], colour=views[0].colour[:203, :287], depth=depth))
    assert found.instances.shape == (203, 287)
    assert found.labels
    assert found.depth is None


def test_the_stand_ins_frames_bring_no_warning(segmenter, views, caplog):
    segmenter.segment(views[0])
    assert not caplog.records


def test_a_cameras_frames_bring_one_warning(segmenter, views, caplog):
    noise = np.random.default_rng(0).integers(0, 4, views[0].colour.shape, np.uint8)
    for view in views[:2]:
        segmenter.segment(replace(view, colour=view.colour ^ noise))
    [record] = caplog.records
    assert record.levelno == logging.WARNING
    assert "not the stand-in's" in record.message


@pytest.mark.skipif(not ARENA_FRAME.exists(), reason="needs ../shared/data")
def test_a_frame_of_the_real_arena_brings_the_warning(segmenter, views, caplog):
    segmenter.segment(replace(views[0], colour=read_colour(ARENA_FRAME)))
    assert "mask_rcnn" in caplog.text


def test_a_damaged_model_is_named(arena, tmp_path):
    shutil.copytree(share_folder() / "resource" / "vision", tmp_path / "model")
    (tmp_path / "model" / "namer.onnx").write_bytes(b"not a network")
    with pytest.raises(InputError, match=r"namer\.onnx: not a model"):
        make_segmenter(Backend.named("pixels", str(tmp_path / "model")), arena)
