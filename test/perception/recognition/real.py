"""The real model, real photos and real frames, each of which skips its tests where it is absent."""

from dataclasses import replace
from functools import cache
from pathlib import Path

import pytest

from embodied_dialog.core.files import InputError
from embodied_dialog.perception.hub_models.cache import model_folder
from embodied_dialog.perception.recognition.models import RecognitionSettings
from embodied_dialog.tools.bench.mapping.levelling import find_levelling
from embodied_dialog.tools.bench.mapping.rgbd_files import read_frames

DATA = Path(__file__).resolve().parents[4] / "shared" / "data"
needs_data = pytest.mark.skipif(not DATA.is_dir(), reason=f"needs {DATA}")


def need_model(kind="siglip_image"):
    try:
        model_folder(RecognitionSettings().model, kind)
    except InputError as error:
        pytest.skip(str(error))


@cache
def _frames():
    frames = read_frames(DATA / "rgbd", 525)
    levelled = find_levelling(frame.view() for frame in frames[::8])
    return [replace(frame, pose=levelled(frame.pose)) for frame in frames]


def kitchen(number):
    """One of 50 views of a kitchen."""
    return _frames()[number].view()
