"""Exports a model to ONNX. It is run as a program, with a kind, a model and a folder to fill."""

import sys
from collections.abc import Callable
from pathlib import Path

import torch
import transformers
from torch import Tensor

from embodied_dialog.perception.detectors.onnx_owlvit import TEXT_MODEL, TOKENIZER
from embodied_dialog.perception.hub_models.cache import MODEL, QUANTISED
from embodied_dialog.perception.hub_models.quantisation import quantise, quantise_backbone
from embodied_dialog.perception.hub_models.tracing import load, trace


def detector(name: str, folder: Path) -> None:
    """DETR, RT-DETR or D-FINE, with the inputs and outputs of the hub's own exports."""
    model = load(transformers.AutoModelForObjectDetection, name)

    def run(pixels: Tensor) -> tuple[Tensor, Tensor]:
        found = model(pixel_values=pixels)
        return found.logits, found.pred_boxes

    inputs, outputs = {"pixel_values": torch.zeros(1, 3, 640, 640)}, ["logits", "pred_boxes"]
    if model.config.model_type != "detr":  # The others are made for one size, and light enough.
        trace(model, run, inputs, outputs, folder / MODEL)
        return
    trace(model, run, inputs, outputs, folder / MODEL, {2: "rows", 3: "columns"})
    quantise_backbone(folder / MODEL, folder / QUANTISED)


def owlvit(name: str, folder: Path) -> None:
    """Its two towers apart, so that the prompts are read once and not with each frame."""
    model = load(transformers.OwlViTForObjectDetection, name)
    head, config = model.class_head, model.config

    def see(pixels: Tensor) -> tuple[Tensor, ...]:
        grid, _ = model.image_embedder(pixels, interpolate_pos_encoding=True)
        patches = grid.flatten(1, 2)
        embedded = torch.nn.functional.normalize(head.dense0(patches), dim=-1)
        scale = head.elu(head.logit_scale(patches)) + 1
        boxes = model.box_predictor(patches, grid, interpolate_pos_encoding=True)
        return embedded, head.logit_shift(patches), scale, boxes

    def read(tokens: Tensor) -> Tensor:
        text = model.owlvit.text_model(tokens).pooler_output
        return torch.nn.functional.normalize(model.owlvit.text_projection(text), dim=-1)

    # Two patches fewer along each side save a fifth of the time, and cost little precision.
    side = config.vision_config.image_size - 2 * config.vision_config.patch_size
    length = config.text_config.max_position_embeddings
    inputs = {"pixel_values": torch.zeros(1, 3, side, side)}
    trace(model, see, inputs, ["patches", "shift", "scale", "boxes"], folder / MODEL)
    quantise(folder / MODEL, folder / QUANTISED)
    inputs = {"tokens": torch.ones(2, length, dtype=torch.int64)}
    trace(model, read, inputs, ["queries"], folder / TEXT_MODEL, {0: "prompts"})
    tokenizer = transformers.AutoTokenizer.from_pretrained(name).backend_tokenizer
    tokenizer.enable_padding(length=length)
    tokenizer.enable_truncation(length)
    tokenizer.save(str(folder / TOKENIZER))


def siglip_image(name: str, folder: Path) -> None:
    model = load(transformers.SiglipVisionModel, name)
    inputs = {"pixel_values": torch.zeros(1, 3, model.config.image_size, model.config.image_size)}
    _siglip_tower(model, inputs, folder)


def siglip_text(name: str, folder: Path) -> None:
    model = load(transformers.SiglipTextModel, name)
    length = model.config.max_position_embeddings
    _siglip_tower(model, {"input_ids": torch.ones(1, length, dtype=torch.int64)}, folder)


def _siglip_tower(model: torch.nn.Module, inputs: dict[str, Tensor], folder: Path) -> None:
    """With the input and output of the hub's own exports."""
    trace(model, lambda x: model(x).pooler_output, inputs, ["pooler_output"], folder / MODEL)
    quantise(folder / MODEL, folder / QUANTISED)


EXPORTERS: dict[str, Callable[[str, Path], None]] = {
    "detector": detector,
    "owlvit": owlvit,
    "siglip_image": siglip_image,
    "siglip_text": siglip_text,
}

if __name__ == "__main__":
    kind, model_name, target = sys.argv[1:]
    EXPORTERS[kind](model_name, Path(target))
