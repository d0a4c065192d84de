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
    tower, head, config = model.owlvit.vision_model, model.class_head, model.config

    def see(patches: Tensor, positions: Tensor) -> tuple[Tensor, ...]:
        """Only the patches that the image covers, each with its number in the square grid."""
        table, weights = (
            tower.embeddings.position_embedding,
            tower.embeddings.patch_embedding.weight,
        )
        first = tower.embeddings.class_embedding + table.weight[0]
        tokens = patches @ weights.flatten(1).T + table(positions + 1)
        tokens = tower.pre_layernorm(torch.cat([first[None], tokens])[None])
        (tokens,) = tower.post_layernorm(tower.encoder(inputs_embeds=tokens).last_hidden_state)
        features = model.layer_norm(tokens[1:] * tokens[:1])
        embedded = torch.nn.functional.normalize(head.dense0(features), dim=-1)
        boxes = (model.box_head(features) + model.box_bias[positions]).sigmoid()
        return embedded, head.logit_shift(features), head.elu(head.logit_scale(features)) + 1, boxes

    def read(tokens: Tensor) -> Tensor:
        text = model.owlvit.text_model(tokens).pooler_output
        return torch.nn.functional.normalize(model.owlvit.text_projection(text), dim=-1)

    size, length = config.vision_config.patch_size, config.text_config.max_position_embeddings
    inputs = {"patches": torch.zeros(4, 3 * size**2), "positions": torch.arange(4)}
    outputs = ["embeddings", "shift", "scale", "boxes"]
    trace(model, see, inputs, outputs, folder / MODEL, {0: "count"})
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
