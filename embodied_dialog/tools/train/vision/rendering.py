"""Renders the frames that the networks are trained on."""

import math
from pathlib import Path

from embodied_dialog.tools.bench.vision.studio_views import (
    FIRST_TEST_SEED,
    scene_views,
    training_layouts,
)
from embodied_dialog.tools.train.vision.frames import write_frame

_VIEWS_A_SCENE = 16
"""Few, since an object has one state in all of them, which a network would learn by heart."""
_PEOPLED = 0.2


def scene_sizes(frames: int) -> list[int]:
    """A scene's seed is its place in the list, and stays below those kept for testing."""
    each = max(_VIEWS_A_SCENE, math.ceil(frames / FIRST_TEST_SEED))
    return [min(each, frames - done) for done in range(0, frames, each)]


def render_scene(folder: Path, seed: int, frames: int) -> Path:
    """The folder of the scene's frames. One that is there already is kept."""
    scene = folder / f"scene-{seed:03}-{frames}"
    if not scene.is_dir():
        unfinished = scene.with_suffix(".part")
        unfinished.mkdir(parents=True, exist_ok=True)
        for number, view in enumerate(scene_views(training_layouts(), seed, frames, _PEOPLED)):
            assert view.oracle
            write_frame(unfinished, number, view, view.oracle)
        unfinished.rename(scene)
    return scene
