"""Turns Whisper as OpenAI publishes it into an 8-bit CTranslate2 model, once and without torch."""

import shutil
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
from safetensors import SafetensorError
from safetensors.numpy import load_file
from tokenizers import Tokenizer

from embodied_dialog.core.files import InputError, read_json, user_path
from embodied_dialog.core.model_files import cached_folder, model_file

_VERSION = 1
"""Of what is written to the cache."""
_Weights = Mapping[str, Any]


def converted(model: str) -> Path:
    """A folder for CTranslate2. `model` is a name on the hub, or a folder in either format."""
    if (given := user_path(model)).joinpath("model.bin").is_file():
        return given
    config, tokenizer, weights = (
        model_file(model, name) for name in ("config.json", "tokenizer.json", "model.safetensors")
    )

    def convert(folder: Path) -> None:
        try:
            spec = _spec(read_json(config), load_file(weights), read_tokenizer(tokenizer))
        except (KeyError, TypeError, SafetensorError):
            raise InputError(f"'{model}' is not a Whisper model: choose another") from None
        spec.save(str(folder))
        shutil.copyfile(tokenizer, folder / "tokenizer.json")

    source = f"{weights.resolve()} {weights.stat().st_mtime_ns}"
    return cached_folder(f"whisper-{_VERSION}", source, convert)


def read_tokenizer(path: Path) -> Tokenizer:
    try:
        return Tokenizer.from_file(str(path))
    except Exception as error:  # The library raises nothing narrower.
        raise InputError(f"{path}: not a tokenizer ({error})") from None


def _spec(config: Mapping[str, Any], weights: _Weights, tokenizer: Tokenizer) -> Any:
    from ctranslate2.specs import WhisperSpec  # which loads torch, wherever that is installed

    sides = ("encoder", "decoder")
    spec = WhisperSpec(*(config[f"{s}_{n}"] for s in sides for n in ("layers", "attention_heads")))
    weights = {k.removeprefix("model."): v.astype(np.float32) for k, v in weights.items()}
    for name in sides:
        side = getattr(spec, name)
        side.position_encodings.encodings = weights[f"{name}.embed_positions.weight"]
        _norm(side.layer_norm, weights, f"{name}.layer_norm")
        for number, layer in enumerate(side.layer):
            _layer(layer, weights, f"{name}.layers.{number}")
    _linear(spec.encoder.conv1, weights, "encoder.conv1")
    _linear(spec.encoder.conv2, weights, "encoder.conv2")
    embeddings = weights["decoder.embed_tokens.weight"]
    spec.decoder.embeddings.weight = spec.decoder.projection.weight = embeddings
    spec.register_vocabulary(
        [tokenizer.id_to_token(token) or f"<|{token}|>" for token in range(len(embeddings))]
    )
    spec.config.suppress_ids = config.get("suppress_tokens") or []
    spec.config.suppress_ids_begin = config.get("begin_suppress_tokens") or []
    spec.config.lang_ids = spec.config.alignment_heads = []
    spec.validate()
    spec.optimize(quantization="int8")
    return spec


def _layer(layer: Any, weights: _Weights, name: str) -> None:
    # CTranslate2 keeps projections that share an input as one matrix.
    blocks = [(layer.self_attention, "self_attn", [["q", "k", "v"], ["out"]])]
    if hasattr(layer, "attention"):
        blocks.append((layer.attention, "encoder_attn", [["q"], ["k", "v"], ["out"]]))
    for attention, kind, groups in blocks:
        _norm(attention.layer_norm, weights, f"{name}.{kind}_layer_norm")
        for linear, group in zip(attention.linear, groups, strict=True):
            _linear(linear, weights, *(f"{name}.{kind}.{part}_proj" for part in group))
    _norm(layer.ffn.layer_norm, weights, f"{name}.final_layer_norm")
    _linear(layer.ffn.linear_0, weights, f"{name}.fc1")
    _linear(layer.ffn.linear_1, weights, f"{name}.fc2")


def _linear(target: Any, weights: _Weights, *names: str) -> None:
    matrices = {name: weights[f"{name}.weight"] for name in names}
    target.weight = np.concatenate(list(matrices.values()))
    target.bias = np.concatenate(
        [weights.get(f"{name}.bias", np.zeros(len(m), np.float32)) for name, m in matrices.items()]
    )


def _norm(target: Any, weights: _Weights, name: str) -> None:
    target.gamma, target.beta = weights[f"{name}.weight"], weights[f"{name}.bias"]
