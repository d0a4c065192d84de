"""all-MiniLM-L6-v2 with heads for the act, each word's tag and the fields of an errand."""

from collections.abc import Mapping, Sequence

import torch
from torch import Tensor, nn
from torch.nn import functional
from transformers import AutoModel

BASE = "sentence-transformers/all-MiniLM-L6-v2"
_MASKED = -1e4
_FROZEN_LAYERS = 2
"""Of the six. Leaving the lowest alone saves a fifth of the time."""


class Network(nn.Module):  # type: ignore[misc]
    def __init__(self, tags: int, heads: Mapping[str, Sequence[str]]) -> None:
        super().__init__()
        base = AutoModel.from_pretrained(BASE)
        # Words that training never meets must stay where their neighbours are.
        self.embeddings = base.embeddings.requires_grad_(False)
        self.layers = base.encoder.layer
        self.layers[:_FROZEN_LAYERS].requires_grad_(False)
        self._attention_heads = base.config.num_attention_heads
        width = base.config.hidden_size
        self.tagger = nn.Linear(width, tags)
        self.attention = nn.Linear(width, len(heads))
        self.heads = nn.ModuleList(nn.Linear(width, len(labels)) for labels in heads.values())

    def forward(self, ids: Tensor) -> tuple[Tensor, ...]:
        """Scores for each piece's tag, then for each head. Zero is padding.

        The layers are run here and not by their library, whose dropout is slow on a CPU and whose
        masks do not export.
        """
        padding = (ids == 0).float() * _MASKED
        embeddings = self.embeddings
        states = embeddings.LayerNorm(
            embeddings.word_embeddings(ids)
            + embeddings.position_embeddings.weight[: ids.shape[1]]
            + embeddings.token_type_embeddings.weight[0]
        )
        for layer in self.layers:
            own, output = layer.attention.self, layer.attention.output
            query, key, value = (
                part(states).reshape(*ids.shape, self._attention_heads, -1).transpose(1, 2)
                for part in (own.query, own.key, own.value)
            )
            scores = query @ key.transpose(2, 3) * own.attention_head_size**-0.5
            mixed = (scores + padding[:, None, None]).softmax(-1) @ value
            states = output.LayerNorm(states + output.dense(mixed.transpose(1, 2).flatten(2)))
            wide = functional.gelu(layer.intermediate.dense(states))
            states = layer.output.LayerNorm(states + layer.output.dense(wide))
        weights = (self.attention(states) + padding[..., None]).softmax(1)
        pooled = torch.matmul(weights.transpose(1, 2), states)
        return self.tagger(states), *(head(pooled[:, at]) for at, head in enumerate(self.heads))
