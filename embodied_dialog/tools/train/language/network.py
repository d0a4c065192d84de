"""all-MiniLM-L6-v2 reads the words, and a small decoder writes their outline.

At each step the decoder picks a row of one table: a symbol, a piece that a copied span starts at,
or a piece that it ends at. The row that it picked is its next input.
"""

import torch
from torch import Tensor, nn
from torch.nn import functional
from transformers import AutoModel

from embodied_dialog.language.learned.model import MOST_SYMBOLS
from embodied_dialog.language.learned.tokenizer import MOST_PIECES

BASE = "sentence-transformers/all-MiniLM-L6-v2"
WIDTH, LAYERS, HEADS = 256, 3, 8
_MASKED = -1e4
_FROZEN_LAYERS = 1


class Encoder(nn.Module):  # type: ignore[misc]
    def __init__(self, symbols: int) -> None:
        super().__init__()
        base = AutoModel.from_pretrained(BASE)
        # Words that training never meets must stay where their neighbours are.
        self.embeddings = base.embeddings.requires_grad_(False)
        self.layers = base.encoder.layer
        self.layers[:_FROZEN_LAYERS].requires_grad_(False)
        self._heads = base.config.num_attention_heads
        self.narrow = nn.Sequential(nn.Linear(base.config.hidden_size, WIDTH), nn.LayerNorm(WIDTH))
        self.positions = nn.Parameter(_waves(MOST_PIECES) / 2)
        self.symbols = nn.Parameter(torch.randn(symbols, WIDTH) / 2)
        self.spans = nn.Linear(WIDTH, 2 * WIDTH)
        self.memory = nn.Linear(WIDTH, 2 * LAYERS * WIDTH)

    def forward(self, ids: Tensor) -> tuple[Tensor, Tensor]:
        """The decoder's table, and the keys and values that it attends to. Zero is padding.

        The layers are run here and not by their library, whose dropout is slow on a CPU and whose
        masks do not export.
        """
        embeddings, padding = self.embeddings, padding_of(ids)
        states = embeddings.LayerNorm(
            embeddings.word_embeddings(ids)
            + embeddings.position_embeddings.weight[: ids.shape[1]]
            + embeddings.token_type_embeddings.weight[0]
        )
        for layer in self.layers:
            own, output = layer.attention.self, layer.attention.output
            parts = [part(states) for part in (own.query, own.key, own.value)]
            states = output.LayerNorm(states + output.dense(_attend(parts, padding, self._heads)))
            wide = functional.gelu(layer.intermediate.dense(states))
            states = layer.output.LayerNorm(states + layer.output.dense(wide))
        states = self.narrow(states) + self.positions[: ids.shape[1]]
        symbols = self.symbols.expand(ids.shape[0], -1, -1)
        return torch.cat([symbols, *self.spans(states).split(WIDTH, -1)], 1), self.memory(states)


class Decoder(nn.Module):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__()
        self.positions = nn.Parameter(_waves(MOST_SYMBOLS) / 2)
        self.layers = nn.ModuleList(_Layer() for _ in range(LAYERS))
        self.query = nn.Sequential(nn.LayerNorm(WIDTH), nn.Linear(WIDTH, WIDTH))

    def forward(
        self,
        rows: Tensor,
        table: Tensor,
        memory: Tensor,
        past: Tensor,
        padding: Tensor | None = None,
    ) -> tuple[Tensor, Tensor]:
        """Scores for the row after each of `rows`, and their keys and values after `past`'s."""
        at = torch.arange(past.shape[1] + rows.shape[1], device=rows.device)
        new, kept = at[past.shape[1] :], []
        padding = torch.zeros(1) if padding is None else padding
        ahead = (at > new[:, None]).float() * _MASKED
        states = table.gather(1, rows[..., None].expand(-1, -1, WIDTH)) + self.positions[new]
        each = zip(memory.split(2 * WIDTH, -1), past.split(2 * WIDTH, -1), strict=True)
        for layer, (read, written) in zip(self.layers, each, strict=True):
            states, own = layer(states, read, written, padding, ahead)
            kept.append(own)
        return self.query(states) @ table.transpose(1, 2) * WIDTH**-0.5 * 2, torch.cat(kept, -1)


class _Layer(nn.Module):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__()
        self.own = nn.Sequential(nn.LayerNorm(WIDTH), nn.Linear(WIDTH, 3 * WIDTH))
        self.question = nn.Sequential(nn.LayerNorm(WIDTH), nn.Linear(WIDTH, WIDTH))
        self.from_own, self.from_words = nn.Linear(WIDTH, WIDTH), nn.Linear(WIDTH, WIDTH)
        wide = (nn.Linear(WIDTH, 2 * WIDTH), nn.GELU(), nn.Linear(2 * WIDTH, WIDTH))
        self.feed = nn.Sequential(nn.LayerNorm(WIDTH), *wide)

    def forward(
        self, states: Tensor, read: Tensor, written: Tensor, padding: Tensor, ahead: Tensor
    ) -> tuple[Tensor, Tensor]:
        query, own = self.own(states).split([WIDTH, 2 * WIDTH], -1)
        own = torch.cat([written, own], 1)
        states = states + self.from_own(_attend([query, *own.split(WIDTH, -1)], ahead, HEADS))
        words = _attend([self.question(states), *read.split(WIDTH, -1)], padding, HEADS)
        states = states + self.from_words(words)
        return states + self.feed(states), own


def padding_of(ids: Tensor) -> Tensor:
    return (ids == 0).float()[:, None, None] * _MASKED


def _attend(parts: list[Tensor], mask: Tensor, heads: int) -> Tensor:
    size = int(parts[0].shape[-1]) // heads
    query, key, value = (
        part.reshape(part.shape[0], -1, heads, size).transpose(1, 2) for part in parts
    )
    weights = (query * size**-0.5 @ key.transpose(2, 3) + mask).softmax(-1)
    return (weights @ value).transpose(1, 2).flatten(2)


def _waves(length: int) -> Tensor:
    angles = torch.arange(length)[:, None] * 300.0 ** -torch.linspace(0, 1, WIDTH // 2)
    return torch.cat([angles.sin(), angles.cos()], 1)
