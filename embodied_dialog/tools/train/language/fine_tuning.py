"""Trains the network, and exports it as int8 ONNX."""

import json
import tempfile
import warnings
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random

import onnx
import torch
from onnxruntime.quantization import QuantType, quantize_dynamic
from torch import Tensor, nn
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence

from embodied_dialog.core.files import InputError
from embodied_dialog.language.learned.examples import Example
from embodied_dialog.language.learned.model import ACT, EDGE, MOST_SYMBOLS
from embodied_dialog.language.learned.outlines import Span
from embodied_dialog.language.learned.tokenizer import Pieces
from embodied_dialog.tools.train.half_precision import in_halves
from embodied_dialog.tools.train.language.network import Decoder, Encoder, padding_of

_PIECES_A_BATCH = 260
_BATCHES_A_STEP = 4
"""A batch holds one length, and so mostly one source. Several in a step mix them."""
_RATES = (2.5e-4, 1.2e-3)
"""For the pretrained layers, and for the new ones."""
_WARM_UP, _COOL_DOWN = 0.02, 0.6
_SECOND_RATE = 0.7
"""Of the first stage's."""
_UNLABELLED = -100
_Pair = tuple[Sequence[int], Sequence[int | tuple[int, int]]]
"""The pieces, and the rows to be written: a symbol, or (0 for a start or 1 for an end, a piece)."""


class FineTuner:
    def __init__(self, symbols: Sequence[str], pieces: Pieces, threads: int) -> None:
        self._symbols, self._pieces = {name: at for at, name in enumerate(symbols)}, pieces
        self._device = "cuda" if torch.cuda.is_available() else "cpu"
        self._encoder, self._decoder = Encoder(len(symbols)), Decoder()
        self._network = nn.ModuleList([self._encoder, self._decoder]).to(self._device)
        self._weights = [weight for weight in self._network.parameters() if weight.requires_grad]
        known = set(self._encoder.layers.parameters())
        groups = ([w for w in self._weights if (w in known) == old] for old in (True, False))
        self._optimiser = torch.optim.AdamW(
            [{"params": group} for group in groups], betas=(0.9, 0.98), fused=True
        )
        # A batch to each core is faster than all cores on each batch.
        self._pool = ThreadPoolExecutor(threads, initializer=_use_one_core)
        self.rounds = 0
        """How many it has learnt."""

    def learn(self, examples: Sequence[Example], stage: range, random: Random) -> float:
        """One of the stage's rounds, over which the rate rises and falls. Returns the mean loss."""
        batches, loss = self._batches(examples, random), 0.0
        for at in range(0, len(batches), _BATCHES_A_STEP):
            loss += sum(self._pool.map(self._backward, batches[at : at + _BATCHES_A_STEP]))
            done = (self.rounds - stage.start + (at + 1) / len(batches)) / len(stage)
            part = min(done / _WARM_UP, 1, (1 - done) / _COOL_DOWN)
            for group, rate in zip(self._optimiser.param_groups, _RATES, strict=True):
                group["lr"] = rate * part * (_SECOND_RATE if stage.start else 1)
            nn.utils.clip_grad_norm_(self._weights, 1.0, foreach=True)
            self._optimiser.step()
            self._optimiser.zero_grad()
        self.rounds += 1
        return loss / len(examples)

    def save(self, path: Path) -> None:
        with path.open("wb") as file:
            torch.save(
                (self.rounds, self._network.state_dict(), self._optimiser.state_dict()), file
            )

    def load(self, path: Path) -> None:
        try:
            self.rounds, network, optimiser = torch.load(path, self._device, weights_only=True)
            self._network.load_state_dict(network)
            self._optimiser.load_state_dict(optimiser)
        except Exception:  # The library's errors share no narrower base.
            raise InputError(f"{path}: not a checkpoint; delete it to start again") from None

    def export_encoder(self, path: Path) -> None:
        inputs = {"ids": torch.ones(1, 8, dtype=torch.long)}
        self._export(self._encoder.cpu(), inputs, ("table", "memory"), path)

    def export_decoder(self, path: Path) -> None:
        table, memory = self._encoder.cpu()(torch.ones(1, 8, dtype=torch.long))
        rows = torch.ones(1, 1, dtype=torch.long)
        inputs = {"rows": rows, "table": table, "memory": memory, "past": memory[:, :3].clone()}
        self._export(self._decoder.cpu(), inputs, ("scores", "present"), path)

    def _export(
        self, part: nn.Module, inputs: Mapping[str, Tensor], outputs: Sequence[str], path: Path
    ) -> None:
        """The symbols travel in the file, so that they cannot part from their weights."""
        with tempfile.TemporaryDirectory() as folder, warnings.catch_warnings():
            warnings.simplefilter("ignore")
            full = Path(folder, "full.onnx")
            torch.onnx.export(
                part,
                tuple(inputs.values()),
                full,
                input_names=list(inputs),
                output_names=list(outputs),
                dynamic_axes={name: {1: f"{name}_length"} for name in (*inputs, *outputs)},
                opset_version=17,
                dynamo=False,
            )
            model = onnx.load(full)
            onnx.helper.set_model_props(model, {"symbols": json.dumps(list(self._symbols))})
            # Seven bits a weight cannot overflow on processors without VNNI.
            quantize_dynamic(
                model,
                path,
                ["MatMul", "Gather"],
                per_channel=True,
                reduce_range=True,
                weight_type=QuantType.QInt8,
            )

    def _batches(self, examples: Sequence[Example], random: Random) -> list[list[_Pair]]:
        """Of one length each, so that little is padding."""
        pairs = [pair for example in examples for pair in self._targets(example)]
        pairs.sort(key=lambda pair: (len(pair[0]) // 2, len(pair[1])))
        batches: list[list[_Pair]] = [[]]
        for pair in pairs:
            if batches[-1] and len(pair[0]) * (len(batches[-1]) + 0.5) > _PIECES_A_BATCH:
                batches.append([])
            batches[-1].append(pair)
        random.shuffle(batches)
        return batches

    def _targets(self, example: Example) -> Iterator[_Pair]:
        """None if what it copies is cut off."""
        encoded, rows = self._pieces.encode(example.text), list[int | tuple[int, int]]()
        for symbol in (EDGE, ACT + example.act, *example.outline, *[EDGE] * bool(example.outline)):
            if not isinstance(symbol, Span):
                rows.append(self._symbols[symbol])
                continue
            words = enumerate(encoded.words)
            own = [at for at, word in words if word.start < symbol.end and word.end > symbol.start]
            if not own:
                return
            rows += [(0, own[0]), (1, own[-1])]
        yield from [(encoded.ids, rows)] * (len(rows) <= MOST_SYMBOLS)

    def _backward(self, batch: Sequence[_Pair]) -> float:
        ids = pad_sequence([torch.tensor(ids) for ids, _ in batch], True).to(self._device)
        first, count = len(self._symbols), ids.shape[1]
        written = (
            [row if isinstance(row, int) else first + row[0] * count + row[1] for row in rows]
            for _, rows in batch
        )
        rows = pad_sequence(list(map(torch.tensor, written)), True, _UNLABELLED).to(self._device)
        with in_halves(self._device):
            table, memory = self._encoder(ids)
            padding = padding_of(ids)
            scores, _ = self._decoder(rows[:, :-1].clamp(0), table, memory, memory[:, :0], padding)
        scores = scores.float() + functional.pad(padding[:, 0].repeat(1, 1, 2), (first, 0))
        loss = functional.cross_entropy(scores.transpose(1, 2), rows[:, 1:], reduction="sum")
        loss.backward()
        return float(loss.detach())


def _use_one_core() -> None:
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)  # Tiny gradients would slow the processor.
