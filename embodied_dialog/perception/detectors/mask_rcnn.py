"""The Mask R-CNN that Amazon trained on Alexa Arena's images, from its checkpoint."""

import pickle
from argparse import Namespace
from pathlib import Path
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from pydantic import RootModel
from torchvision.models.detection import maskrcnn_resnet50_fpn_v2
from torchvision.models.detection.anchor_utils import AnchorGenerator
from torchvision.models.detection.mask_rcnn import MaskRCNNPredictor
from torchvision.transforms.functional import to_tensor

from embodied_dialog.core.files import InputError, read_yaml, user_path
from embodied_dialog.perception.detectors.boxes import DetectedBox
from embodied_dialog.perception.detectors.devices import torch_device

_CLASSES = Path(__file__).parents[1] / "data" / "arena_classes.yaml"
_ANCHORS = 4, 16, 64, 128, 300
_MASK_WIDTH = 512


def _class_names() -> list[str]:
    return read_yaml(_CLASSES, RootModel[list[str]]).root


def architecture() -> Any:
    """With random weights."""
    classes = len(_class_names())
    model = maskrcnn_resnet50_fpn_v2(
        weights=None, weights_backbone=None, num_classes=classes, min_size=224
    )
    model.rpn.anchor_generator = AnchorGenerator(
        tuple((size,) for size in _ANCHORS), ((0.5, 1.0, 2.0),) * len(_ANCHORS)
    )
    features = model.roi_heads.mask_predictor.conv5_mask.in_channels
    model.roi_heads.mask_predictor = MaskRCNNPredictor(features, _MASK_WIDTH, classes)
    return model.eval()


class MaskRcnn:
    def __init__(self, checkpoint: str, threshold: float, device: str) -> None:
        if not checkpoint:
            raise InputError(
                "the backend mask_rcnn needs Amazon's checkpoint: give its path as --checkpoint, "
                "or as the parameter mask_rcnn.model"
            )
        self._device = torch_device(device)
        weights = _read_weights(user_path(checkpoint))
        self._names, self._model = _class_names(), architecture()
        try:
            self._model.load_state_dict(weights)
        except RuntimeError as error:
            cause = str(error).splitlines()[-1].strip()[:120]
            raise InputError(
                f"{checkpoint}: not Amazon's Mask R-CNN with {len(self._names)} classes ({cause})"
            ) from None
        self._model.roi_heads.score_thresh = threshold
        self._model.to(self._device)

    def detect(self, colour: NDArray[np.uint8]) -> list[DetectedBox]:
        with torch.inference_mode():
            (found,) = self._model([to_tensor(colour.copy()).to(self._device)])
        numbers, scores, boxes = (found[key].tolist() for key in ("labels", "scores", "boxes"))
        masks = (found["masks"][:, 0] > 0.5).cpu().numpy()
        return [
            DetectedBox(self._names[number], score, tuple(box), mask)
            for number, score, box, mask in zip(numbers, scores, boxes, masks, strict=True)
        ]


def _read_weights(path: Path) -> dict[str, Any]:
    """Loads only a checkpoint's data, since a pickle could run any code."""
    try:
        # Amazon's training script saves its command line beside the weights.
        with path.open("rb") as file, torch.serialization.safe_globals([Namespace]):
            saved = torch.load(file, map_location="cpu", weights_only=True)
    except (FileNotFoundError, IsADirectoryError, PermissionError) as error:
        raise InputError(f"{path}: {error.strerror}: give the checkpoint's file") from None
    except pickle.UnpicklingError:
        raise InputError(f"{path}: not a checkpoint that holds only weights and data") from None
    except Exception:  # torch has no one kind of error for a damaged file
        raise InputError(f"{path}: not a checkpoint, or cut short: download it again") from None
    weights = saved.get("model", saved) if isinstance(saved, dict) else None
    if not isinstance(weights, dict):
        raise InputError(f"{path}: the checkpoint has no weights under the key 'model'")
    return {str(name).removeprefix("module."): value for name, value in weights.items()}
