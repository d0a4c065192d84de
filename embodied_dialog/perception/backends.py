"""The backends, chosen by name. Each imports its libraries only once it has been chosen."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from embodied_dialog.core.domain import Domain
from embodied_dialog.core.extras import needing
from embodied_dialog.core.files import InputError, user_path
from embodied_dialog.perception.detectors.findings import Detector
from embodied_dialog.perception.detectors.installed import InstalledDetector, installed_detectors
from embodied_dialog.perception.segmenters import OracleSegmenter, Segmenter


class BackendName(StrEnum):
    ORACLE = "oracle"
    PIXELS = "pixels"
    MASK_RCNN = "mask_rcnn"
    MASK2FORMER = "mask2former"
    DETR = "detr"
    OWLVIT = "owlvit"


DEFAULT_BACKEND = BackendName.PIXELS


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

    def __post_init__(self) -> None:
        if not 0 <= self.threshold <= 1:
            raise InputError(f"{self.name}: threshold is {self.threshold}: give one from 0 to 1")
        if not re.fullmatch(r"auto|cpu|cuda(:\d+)?", self.device, re.ASCII):
            raise InputError(f"{self.name}: device is '{self.device}': use auto, cpu or cuda[:N]")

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
        Backend(BackendName.OWLVIT, "google/owlvit-base-patch32", 0.15),
    )
}


def make_segmenter(backend: Backend, domain: Domain) -> Segmenter:
    if backend.name is BackendName.ORACLE:
        return OracleSegmenter()
    if backend.name is BackendName.PIXELS:
        from embodied_dialog.perception.pixels.segmenter import PixelSegmenter

        folder = user_path(backend.model) if backend.model else None
        return PixelSegmenter(domain, folder, backend.threshold, backend.device)
    from embodied_dialog.perception.detectors.instances import DetectorSegmenter
    from embodied_dialog.perception.detectors.naming import Vocabulary

    vocabulary = Vocabulary(domain)
    return DetectorSegmenter(make_detector(backend, vocabulary.prompts), vocabulary)


def make_detector(backend: Backend, prompts: Sequence[str]) -> Detector:
    """`prompts` are what a detector with an open vocabulary looks for."""
    if backend.name not in _USUAL:
        own = {"model": backend.model, "device": backend.device, "prompts": list(prompts)}
        return InstalledDetector(backend.name, backend.threshold, **own)
    settings = backend.model, backend.threshold, backend.device
    with needing("detectors"):
        if backend.name is BackendName.MASK_RCNN:
            from embodied_dialog.perception.detectors.mask_rcnn import MaskRcnn

            return MaskRcnn(*settings)
        from embodied_dialog.perception.detectors import hub

        if backend.name is BackendName.OWLVIT:
            return hub.OwlVit(*settings, prompts)
        if backend.name is BackendName.DETR:
            return hub.Detr(*settings)
        if backend.name is BackendName.MASK2FORMER:
            return hub.Mask2Former(*settings)
    raise InputError(f"the backend {backend.name} is for a simulator's frames, not for photos")
