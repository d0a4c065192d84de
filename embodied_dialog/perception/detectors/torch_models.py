"""Detectors for real cameras, from `transformers`: by a name on the hub, or from a folder."""

from collections.abc import Sequence
from typing import Any

import cv2
import numpy as np
import torch
import transformers
from numpy.typing import NDArray
from torchvision.ops import box_convert

from embodied_dialog.core.files import InputError, user_path
from embodied_dialog.perception.detectors.boxes import DetectedBox
from embodied_dialog.perception.detectors.devices import torch_device


class _HubModel:
    def __init__(self, model_class: Any, name: str, threshold: float, device: str) -> None:
        self._threshold = threshold
        self._device = torch_device(device)
        # The library would fill the terminal with progress bars and tables of weights.
        transformers.logging.set_verbosity_error()
        transformers.logging.disable_progress_bar()
        model, report = _load(model_class, name, output_loading_info=True)
        if report["missing_keys"]:  # they would be left random, without a word
            raise InputError(f"the model '{name}' does not suit this backend: choose another")
        self._model = model.to(self._device).eval()
        self._processor = _load(transformers.AutoImageProcessor, name)

    def _inputs(self, colour: NDArray[np.uint8]) -> Any:
        inputs = self._processor(
            images=colour.copy(), input_data_format="channels_last", return_tensors="pt"
        )
        return inputs.to(self._device)


class Detr(_HubModel):
    """Boxes of a fixed set of classes."""

    def __init__(self, name: str, threshold: float, device: str) -> None:
        super().__init__(transformers.AutoModelForObjectDetection, name, threshold, device)

    def detect(self, colour: NDArray[np.uint8]) -> list[DetectedBox]:
        with torch.inference_mode():
            (found,) = self._processor.post_process_object_detection(
                self._model(**self._inputs(colour)), self._threshold, [colour.shape[:2]]
            )
        rows = zip(*(found[key].tolist() for key in ("labels", "scores", "boxes")), strict=True)
        names = self._model.config.id2label
        return [DetectedBox(names[number], score, tuple(box)) for number, score, box in rows]


class Mask2Former(_HubModel):
    """Masks of a fixed set of classes."""

    def __init__(self, name: str, threshold: float, device: str) -> None:
        super().__init__(transformers.Mask2FormerForUniversalSegmentation, name, threshold, device)

    def detect(self, colour: NDArray[np.uint8]) -> list[DetectedBox]:
        with torch.inference_mode():
            outputs = self._model(**self._inputs(colour))
            # The library paints the masks onto a tensor that is always on the CPU.
            outputs.class_queries_logits = outputs.class_queries_logits.cpu()
            outputs.masks_queries_logits = outputs.masks_queries_logits.cpu()
            (found,) = self._processor.post_process_instance_segmentation(
                outputs, self._threshold, target_sizes=[colour.shape[:2]], return_binary_maps=True
            )
        detected = []
        for segment in found["segments_info"]:
            mask = found["segmentation"][segment["id"]].bool().numpy()
            left, top, width, height = cv2.boundingRect(mask.astype(np.uint8))
            name = self._model.config.id2label[segment["label_id"]]
            box = left, top, left + width, top + height
            detected.append(DetectedBox(name, segment["score"], box, mask))
        return detected


class OwlVit(_HubModel):
    """Boxes of whatever it is prompted with."""

    def __init__(self, name: str, threshold: float, device: str, prompts: Sequence[str]) -> None:
        super().__init__(transformers.OwlViTForObjectDetection, name, threshold, device)
        self._prompts = prompts
        tokens = _load(transformers.AutoTokenizer, name)(
            [f"a photo of a {prompt}" for prompt in prompts],
            padding=True,
            truncation=True,
            max_length=self._model.config.text_config.max_position_embeddings,
            return_tensors="pt",
        ).to(self._device)
        # Once, where the model's own forward pass would read every prompt again for each frame.
        with torch.inference_mode():
            text = self._model.owlvit.text_model(tokens["input_ids"], tokens["attention_mask"])
            self._queries = self._model.owlvit.text_projection(text.pooler_output)[None]

    def detect(self, colour: NDArray[np.uint8]) -> list[DetectedBox]:
        height, width = colour.shape[:2]
        with torch.inference_mode():
            grid, _ = self._model.image_embedder(self._inputs(colour)["pixel_values"])
            patches = grid.flatten(1, 2)
            logits, _ = self._model.class_predictor(patches, self._queries)
            shares = box_convert(self._model.box_predictor(patches, grid)[0], "cxcywh", "xyxy")
            scores, numbers = logits[0].sigmoid().max(dim=1)
            boxes = shares.cpu() * torch.tensor([width, height, width, height])
        return [
            DetectedBox(self._prompts[number], score, tuple(box))
            for number, score, box in zip(
                *(x.tolist() for x in (numbers, scores, boxes)), strict=True
            )
            if score >= self._threshold
        ]


def _load(kind: Any, name: str, **options: object) -> Any:
    folder = user_path(name)
    try:
        return kind.from_pretrained(folder if name and folder.is_dir() else name, **options)
    except ModuleNotFoundError:
        raise
    except Exception as error:  # the hub, its HTTP client and the readers each have their own
        cause = str(error).strip().partition("\n")[0][:160]
        raise InputError(
            f"cannot load the model '{name}' ({cause}): check its name and the network, "
            "or give a folder that holds it"
        ) from None
