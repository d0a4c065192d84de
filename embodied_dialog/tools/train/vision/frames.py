"""Labelled frames on disk, in the layout of Arena's vision data.

A frame is `<n>_color.png`, `<n>_seg.png` and `<n>_metadata_*.json`. Rendered frames add
`<n>_depth.png` in millimetres, and a `rendered` entry with the camera and the states.
"""

import json
import math
from pathlib import Path
from typing import Annotated, Any, Literal

import cv2
import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel, Field

from embodied_dialog.bodies.arena.camera import CAMERA_HEIGHT, FIELD_OF_VIEW, intrinsics
from embodied_dialog.bodies.arena.replies import SceneObject
from embodied_dialog.core.files import InputError, read_json, validated
from embodied_dialog.core.geometry import Pose
from embodied_dialog.core.observations import Label, Segmentation, View
from embodied_dialog.core.traits import Trait
from embodied_dialog.sim.things import type_of
from embodied_dialog.tools.bench.image_files import read_colour, read_depth

_METADATA_BYTES = 64 * 2**20
"""Arena's files hold the whole reply, images included."""
_Byte = Annotated[int, Field(ge=0, le=255)]


class _Annotation(BaseModel):
    rgb: list[_Byte] = Field(min_length=3, max_length=4)
    object_id: str
    object_type: str = ""


class _Response(BaseModel):
    objects: list[SceneObject] = []


class _Rendered(BaseModel):
    version: Literal[1]
    field_of_view: float = Field(gt=0, lt=180)
    pitch: float
    traits: dict[str, list[tuple[str, str]]]


class _Metadata(BaseModel):
    image_annotations: list[_Annotation]
    response: _Response | None = None
    rendered: _Rendered | None = None


def find_frames(folder: Path) -> list[Path]:
    """The metadata files under `folder`, but for those that Arena keeps for validation."""
    found = sorted(
        path
        for path in folder.rglob("[0-9]*_metadata*.json")
        if "validation" not in path.relative_to(folder).parts
    )
    if not found:
        raise InputError(f"{folder}: no file named like 1_metadata_*.json, here or below")
    return found


def read_frame(path: Path) -> View:
    """Arena's frames come with no usable depth, so theirs is zero."""
    metadata = _read_metadata(path)
    colour = read_colour(_image(path, "color"))
    painted = read_colour(_image(path, "seg"))
    height, width = colour.shape[:2]
    depth, field_of_view, pitch = np.zeros((height, width), np.float32), FIELD_OF_VIEW, 0.0
    if rendered := metadata.rendered:
        depth = read_depth(_image(path, "depth"))
        field_of_view, pitch = rendered.field_of_view, rendered.pitch
    if not colour.shape[:2] == painted.shape[:2] == depth.shape:
        raise InputError(f"{path}: its images differ in size")
    return View(
        colour,
        depth,
        intrinsics(height, width, field_of_view),
        Pose.optical((0.0, 0.0, CAMERA_HEIGHT), 0.0, pitch),
        Segmentation(_number(painted, metadata.image_annotations), _labels(metadata)),
    )


def read_labels(path: Path) -> tuple[Label, ...]:
    return _labels(_read_metadata(path))


def write_frame(folder: Path, number: int, view: View, truth: Segmentation) -> None:
    names = [f"{label.name}_{index}" for index, label in enumerate(truth.labels, 1)]
    painted = np.zeros_like(view.colour)
    painted[..., 0], painted[..., 1] = truth.instances & 255, truth.instances >> 8
    images: dict[str, NDArray[Any]] = {
        "color": view.colour[..., ::-1],
        "seg": painted[..., ::-1],
        "depth": np.rint(np.minimum(view.depth * 1000, 65535)).astype(np.uint16),
    }
    for kind, image in images.items():
        cv2.imencode(".png", image)[1].tofile(folder / f"{number}_{kind}.png")
    metadata = {
        "image_annotations": [
            {"rgb": [index & 255, index >> 8, 0], "object_id": name, "object_type": label.name}
            for index, (name, label) in enumerate(zip(names, truth.labels, strict=True), 1)
        ],
        "rendered": {
            "version": 1,
            "field_of_view": math.degrees(2 * math.atan2(len(view.depth) / 2, view.intrinsics.fy)),
            "pitch": -math.asin(view.pose.rotation[2, 2]),
            "traits": {
                name: [(trait.predicate, trait.value) for trait in label.traits]
                for name, label in zip(names, truth.labels, strict=True)
            },
        },
    }
    (folder / f"{number}_metadata_0.json").write_text(json.dumps(metadata), encoding="utf-8")


def _read_metadata(path: Path) -> _Metadata:
    return validated(_Metadata, read_json(path, _METADATA_BYTES), str(path))


def _image(metadata: Path, kind: str) -> Path:
    return metadata.with_name(f"{metadata.name.partition('_')[0]}_{kind}.png")


def _number(painted: NDArray[np.uint8], annotations: list[_Annotation]) -> NDArray[np.uint16]:
    keys = cv2.cvtColor(painted, cv2.COLOR_RGB2RGBA).view("<u4").ravel() & 0xFFFFFF
    numbers = {a.rgb[0] | a.rgb[1] << 8 | a.rgb[2] << 16: n for n, a in enumerate(annotations, 1)}
    firsts = np.flatnonzero(np.append(True, keys[1:] != keys[:-1]))
    runs = np.array([numbers.get(key, 0) for key in keys[firsts].tolist()], np.uint16)
    return runs.repeat(np.diff(firsts, append=keys.size)).reshape(painted.shape[:2])


def _labels(metadata: _Metadata) -> tuple[Label, ...]:
    """States that the file does not give are not judged, and so not trained on."""
    objects = metadata.response.objects if metadata.response else []
    traits = {thing.id: thing.label.traits for thing in objects}
    if metadata.rendered:
        for name, pairs in metadata.rendered.traits.items():
            traits[name] = tuple(Trait(*pair) for pair in pairs)
    return tuple(
        Label(
            type_of(annotation.object_id) or annotation.object_type,
            traits.get(annotation.object_id, ()),
            judged=None if annotation.object_id in traits else (),
        )
        for annotation in metadata.image_annotations
    )
