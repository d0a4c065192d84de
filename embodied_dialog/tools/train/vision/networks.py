"""The boundary network and the classifier, sized to train in about an hour on one core."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from embodied_dialog.perception.pixels import crops, features

_NARROW, _ABREAST = 6, 16
"""The width up to which outputs are computed side by side, and how many of them."""


class _Convolution(nn.Conv2d):  # type: ignore[misc]
    """In training it lays narrow images side by side, which a CPU does five times as fast."""

    def forward(self, states: Tensor) -> Tensor:
        count, channels, rows, columns = states.shape
        stride = self.stride[0]
        if not self.training or columns > _NARROW * stride or count % _ABREAST:
            return super().forward(states)
        # The columns of zeros between them stand for the padding of both.
        parted = functional.pad(states.permute(0, 2, 3, 1), (0, 0, 0, stride * self.padding[0]))
        strips = parted.unflatten(0, (-1, _ABREAST)).transpose(1, 2)
        strips = strips.reshape(count // _ABREAST, rows, -1, channels).permute(0, 3, 1, 2)
        results = super().forward(strips).permute(0, 2, 3, 1).unflatten(2, (_ABREAST, -1))
        images = results[..., : columns // stride, :].transpose(1, 2).flatten(0, 1)
        return images.permute(0, 3, 1, 2)


def _layer(inputs: int, outputs: int, stride: int = 1, size: int = 3) -> nn.Module:
    convolution = _Convolution(inputs, outputs, size, stride, (size - 1) // 2, bias=False)
    return nn.Sequential(convolution, nn.BatchNorm2d(outputs), nn.ReLU(inplace=True))


class _Residual(nn.Module):  # type: ignore[misc]
    def __init__(self, width: int) -> None:
        super().__init__()
        self.layer = _layer(width, width)

    def forward(self, states: Tensor) -> Tensor:
        return states + self.layer(states)


class BoundaryModel(nn.Module):  # type: ignore[misc]
    """A U-shaped network. Its sides must be multiples of 16."""

    def __init__(self, classes: int) -> None:
        super().__init__()
        self.down = nn.ModuleList(
            [
                nn.Sequential(_layer(features.CHANNELS, 32, 2, 4), _layer(32, 32, size=1)),
                nn.Sequential(_layer(32, 48, 2), _Residual(48)),
                nn.Sequential(_layer(48, 80, 2), _Residual(80), _Residual(80)),
                nn.Sequential(_layer(80, 128, 2), _Residual(128), _Residual(128)),
            ]
        )
        self.narrow = nn.ModuleList(nn.Conv2d(a, b, 1) for a, b in ((128, 80), (80, 48), (48, 32)))
        self.up = nn.ModuleList(_layer(width, width) for width in (80, 48, 32))
        self.outlines = nn.Sequential(_layer(32, 32, size=1), nn.Conv2d(32, 16, 1))
        self.depth = nn.Conv2d(48, 1, 1)
        self.classes = nn.Linear(48, classes)
        """Used only in training: knowing what a pixel shows helps to tell where an object ends."""

    def forward(self, pixels: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """The outlines' logits; then log depth and the hidden states, at a quarter of the size."""
        levels = [pixels]
        for stage in self.down:
            levels.append(stage(levels[-1]))
        decoded = [levels.pop()]
        for narrow, up in zip(self.narrow, self.up, strict=True):
            coarse = functional.interpolate(narrow(decoded[-1]), scale_factor=2.0)
            decoded.append(up(levels.pop() + coarse))
        logits = functional.pixel_shuffle(self.outlines(decoded[3]), 2).float()
        # An outline is likelier where the colour changes, by as much as the network sees fit.
        edges = logits[:, :2] + (logits[:, 3:] + 1) * pixels[:, 3:5] - 3
        return torch.cat([edges, logits[:, 2:3]], 1), self.depth(decoded[2]) + 1, decoded[2]


class ClassifierModel(nn.Module):  # type: ignore[misc]
    """From close-ups to logits: of each class, of each state, and of the mask's overlap."""

    def __init__(self, classes: int, states: int) -> None:
        super().__init__()
        self.stem = _layer(crops.CHANNELS + 3, 32, 2, 4)
        self.early = nn.Sequential(_layer(32, 32), _layer(32, 64, 2))
        self.scale = nn.Sequential(nn.Linear(crops.MEASURES, 64), nn.ReLU(), nn.Linear(64, 64))
        self.late = nn.Sequential(
            _Residual(64), _layer(64, 128, 2), _Residual(128), _layer(128, 256, size=1)
        )
        self.mix = nn.Sequential(
            nn.Linear(2 * 256 + 64 + 64, 512, bias=False), nn.BatchNorm1d(512), nn.ReLU()
        )
        self.heads = nn.ModuleList(nn.Linear(512, size) for size in (classes, states, 1))

    def forward(self, close_ups: Tensor, measures: Tensor) -> tuple[Tensor, ...]:
        planes = close_ups.float() / 64 - 2
        inside = planes[..., 3:4] / 4 + 0.5
        stem = self.stem(torch.cat([planes, planes[..., :3] * inside], 3).permute(0, 3, 1, 2))
        scale = self.scale(measures)
        early = self.early(stem)
        late = self.late(early + scale[..., None, None])
        # Pooling keeps the channels last in the gradient too, and `mean` does not.
        pooled = [
            functional.avg_pool2d(late, crops.SIDE // 8),
            functional.max_pool2d(late, crops.SIDE // 8),
            functional.avg_pool2d(early, crops.SIDE // 4),
        ]
        mixed = self.mix(torch.cat([*(part.flatten(1) for part in pooled), scale], 1))
        return tuple(head(mixed) for head in self.heads)
