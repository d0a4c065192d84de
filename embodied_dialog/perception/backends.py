"""Builds the perception backend of a given name, and imports its libraries only then."""

import logging
import os
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from embodied_dialog.core.domain import Domain
from embodied_dialog.core.extras import require
from embodied_dialog.core.files import InputError, share_folder, user_path
from embodied_dialog.perception.detectors.boxes import Detector
from embodied_dialog.perception.detectors.plugins import InstalledDetector, installed_detectors
from embodied_dialog.perception.hub_models.cache import AUTO, existing_folder, model_folder
from embodied_dialog.perception.people.pose_files import pose_folder
from embodied_dialog.perception.segmenters import OracleSegmenter, Segmenter

if TYPE_CHECKING:
    from embodied_dialog.perception.detectors.class_mapping import ClassMapping
    from embodied_dialog.perception.detectors.instances import Finder
    from embodied_dialog.perception.detectors.onnx_detr import OnnxDetr


class BackendName(StrEnum):
    ORACLE = "oracle"
    PIXELS = "pixels"
    MASK_RCNN = "mask_rcnn"
    MASK2FORMER = "mask2former"
    DETR = "detr"
    OWLVIT = "owlvit"
    ONNX = "onnx"
    ONNX_OWLVIT = "onnx_owlvit"
    EXTERNAL = "external"


DEFAULT_BACKEND = BackendName.PIXELS
WITH_PEOPLE = "with_people"
"""In place of a folder: the shipped networks of `pixels` that know the stand-in's people."""
_ON_TORCH = BackendName.MASK_RCNN, BackendName.MASK2FORMER, BackendName.DETR, BackendName.OWLVIT
_OWLVIT = "google/owlvit-base-patch32"
_NO_MODEL = "none"
_MOST_THREADS = 4


@dataclass(frozen=True)
class Backend:
    name: str
    """A `BackendName`, or an installed detector's."""
    model: str = ""
    """A checkpoint file, a model's folder, or its name on the Hugging Face hub."""
    threshold: float = 0.0
    """The least score of what is reported."""
    device: str = "auto"
    """`auto` takes a GPU when there is one."""
    threads: int = 0
    """With zero, ONNX Runtime takes half of the cores, as the other nodes need the rest."""
    open_vocabulary: "Backend | None" = None
    """What `onnx` turns to for a name that it lacks, if not the usual `onnx_owlvit`."""
    pose_model: str = ""
    """For people on a real camera: a folder, `none`, or empty for the one that is downloaded."""

    def __post_init__(self) -> None:
        if not 0 <= self.threshold <= 1:
            raise InputError(f"{self.name}: threshold is {self.threshold}: give one from 0 to 1")
        if not re.fullmatch(r"auto|cpu|cuda(:\d+)?", self.device, re.ASCII):
            raise InputError(f"{self.name}: device is '{self.device}': use auto, cpu or cuda[:N]")
        if self.threads < 0:
            raise InputError(f"{self.name}: threads is {self.threads}: give 0, or how many to use")

    @classmethod
    def named(cls, name: str = "", model: str = "") -> "Backend":
        """With its usual settings. The empty name is that of the default one."""
        name = name or DEFAULT_BACKEND
        if name in _USUAL:
            return replace(_USUAL[name], model=model or _USUAL[name].model)
        if name not in (own := installed_detectors()):
            known = ", ".join([*_USUAL, *own])
            raise InputError(f"no perception backend '{name}': choose from {known}")
        return cls(name, model, threshold=0.5)


_USUAL: dict[str, Backend] = {
    backend.name: backend
    for backend in (
        Backend(BackendName.ORACLE),
        Backend(BackendName.PIXELS, threshold=0.3),
        Backend(BackendName.MASK_RCNN, threshold=0.5),
        Backend(BackendName.MASK2FORMER, "facebook/mask2former-swin-tiny-coco-instance", 0.7),
        Backend(BackendName.DETR, "facebook/detr-resnet-50", 0.8),
        Backend(BackendName.OWLVIT, _OWLVIT, 0.15),
        Backend(BackendName.ONNX, AUTO, 0.5),
        Backend(BackendName.ONNX_OWLVIT, _OWLVIT, 0.5),
        Backend(BackendName.EXTERNAL, threshold=0.5),
    )
}


def read_backend(parameter: Callable[[str, Any], Any]) -> Backend:
    """`parameter` gives the value for a name and its default."""

    def block(name: str) -> Backend:
        usual = Backend.named(name)
        keys = "model", "threshold", "device"
        own = {key: parameter(f"{usual.name}.{key}", getattr(usual, key)) for key in keys}
        return Backend(usual.name, **own, threads=threads, pose_model=pose_model)

    threads, pose_model = parameter("threads", 0), parameter("pose_model", "")
    backend = block(parameter("backend", DEFAULT_BACKEND.value))
    if backend.name is BackendName.ONNX:
        return replace(backend, open_vocabulary=block(BackendName.ONNX_OWLVIT))
    return backend


def exports_for(backend: Backend) -> dict[str, str]:
    """The name of each model that it runs from an ONNX export, by kind. The first is essential."""
    if backend.name is BackendName.ONNX_OWLVIT:
        return {} if backend.model == _NO_MODEL else {"owlvit": backend.model}
    if backend.name is BackendName.ONNX:
        return {"detector": backend.model} | exports_for(_open_vocabulary(backend))
    return {}


def has_open_vocabulary(backend: Backend) -> bool:
    model = exports_for(backend).get("owlvit")
    return backend.name is BackendName.OWLVIT or bool(model and existing_folder(model, "owlvit"))


def prepare_backend(backend: Backend) -> None:
    """Installs, downloads and exports what it needs, which may take minutes."""
    if backend.name in _ON_TORCH:
        require("detectors", f"the backend {backend.name}")
    for number, (kind, name) in enumerate(exports_for(backend).items()):
        try:
            model_folder(name, kind)
        except InputError as error:
            if not number:
                raise
            logging.getLogger(__name__).warning("perception starts without %s: %s", kind, error)
    if backend.name not in (BackendName.ORACLE, BackendName.PIXELS, BackendName.MASK_RCNN):
        pose_files(backend)


def pose_files(backend: Backend) -> Path | None:
    """The folder of the pose model, or None if there is none.

    A robot with no network starts without them. A folder that the user gave must be right.
    """
    try:
        return None if backend.pose_model == _NO_MODEL else pose_folder(backend.pose_model)
    except InputError as error:
        if backend.pose_model:
            raise
        logging.getLogger(__name__).warning("no gesture can be seen: %s", error)
        return None


def make_segmenter(backend: Backend, domain: Domain, external: "Finder | None" = None) -> Segmenter:
    """`external` asks the user's node, for the backend of that name."""
    if backend.name is BackendName.ORACLE:
        return OracleSegmenter()
    if backend.name is BackendName.PIXELS:
        from embodied_dialog.perception.pixels.segmenter import PixelSegmenter

        folder = user_path(backend.model) if backend.model else None
        if backend.model == WITH_PEOPLE:
            folder = share_folder() / "resource" / "vision" / WITH_PEOPLE
        return PixelSegmenter(domain, folder, backend.threshold, backend.device)
    from embodied_dialog.perception.detectors.class_mapping import ClassMapping
    from embodied_dialog.perception.detectors.instances import DetectorSegmenter

    vocabulary = ClassMapping(domain)
    segmenter = DetectorSegmenter(external or _finder(backend, vocabulary), vocabulary)
    return _with_people(segmenter, backend, domain)


def make_detector(backend: Backend, prompts: Sequence[str]) -> Detector:
    """`prompts` are what a detector with an open vocabulary looks for."""
    if backend.name not in _USUAL:
        own = {"model": backend.model, "device": backend.device, "prompts": list(prompts)}
        return InstalledDetector(backend.name, backend.threshold, **own)
    if backend.name is BackendName.ONNX:
        return _onnx_detr(backend)
    if backend.name is BackendName.ONNX_OWLVIT:
        from embodied_dialog.perception.detectors.onnx_owlvit import OnnxOwlVit

        folder = model_folder(backend.model, "owlvit")
        return OnnxOwlVit(folder, backend.threshold, backend.device, _threads(backend), prompts)
    if backend.name is BackendName.EXTERNAL:
        raise InputError("the backend external works only in the ROS graph: use `up`")
    if backend.name not in _ON_TORCH:
        raise InputError(f"the backend {backend.name} is for a simulator's frames, not for photos")
    require("detectors", f"the backend {backend.name}")
    if backend.threads:
        import torch

        torch.set_num_threads(backend.threads)
    settings = backend.model, backend.threshold, backend.device
    if backend.name is BackendName.MASK_RCNN:
        from embodied_dialog.perception.detectors.mask_rcnn import MaskRcnn

        return MaskRcnn(*settings)
    from embodied_dialog.perception.detectors import torch_models

    if backend.name is BackendName.OWLVIT:
        return torch_models.OwlVit(*settings, prompts)
    return (torch_models.Detr if backend.name is BackendName.DETR else torch_models.Mask2Former)(
        *settings
    )


def _with_people(segmenter: Segmenter, backend: Backend, domain: Domain) -> Segmenter:
    from embodied_dialog.perception.people.pose import PoseEstimator
    from embodied_dialog.perception.people.segmenter import PeopleSegmenter

    if backend.name is BackendName.MASK_RCNN:  # Alexa Arena has none.
        return segmenter
    folder = pose_files(backend)
    return PeopleSegmenter(segmenter, domain, PoseEstimator(folder) if folder else None)


def _finder(backend: Backend, vocabulary: "ClassMapping") -> "Finder":
    from embodied_dialog.perception.detectors.camera import CameraDetector
    from embodied_dialog.perception.detectors.instances import in_every_view

    if backend.name is not BackendName.ONNX:
        return in_every_view(make_detector(backend, vocabulary.prompts))

    @cache
    def open_detector() -> Detector | None:
        """The open-vocabulary detector, if already exported: an export takes minutes."""
        if has_open_vocabulary(backend):
            return make_detector(_open_vocabulary(backend), vocabulary.prompts)
        logging.getLogger(__name__).warning(
            "only the fast detector's classes can be found: `export-models` adds OWL-ViT"
        )
        return None

    fast = _onnx_detr(backend)
    return CameraDetector(fast, fast.names, open_detector, vocabulary).find


def _onnx_detr(backend: Backend) -> "OnnxDetr":
    from embodied_dialog.perception.detectors.onnx_detr import OnnxDetr

    folder = model_folder(backend.model, "detector")
    return OnnxDetr(folder, backend.threshold, backend.device, _threads(backend))


def _open_vocabulary(backend: Backend) -> Backend:
    return backend.open_vocabulary or Backend.named(BackendName.ONNX_OWLVIT)


def _threads(backend: Backend) -> int:
    return backend.threads or min(max(len(os.sched_getaffinity(0)) // 2, 1), _MOST_THREADS)
