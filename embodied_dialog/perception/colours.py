"""Names the colour of an object: each pixel votes for its nearest swatch in Lab space."""

import cv2
import numpy as np
from numpy.typing import NDArray
from scipy.special import softmax

# sRGB, as a surface looks in ordinary room light.
_SWATCHES = {
    "red": ("c81e1e", "b43c3c", "8c1414", "c81e46", "d2463c"),
    "orange": ("dc7314", "e6961e", "dc5a14", "eba050"),
    "yellow": ("dcc81e", "c8a528", "e1d76e"),
    "green": ("28a03c", "28642d", "87b437", "82c882", "1e8c6e", "5a7832"),
    "blue": ("2350c8", "1e2d64", "55b4d2", "6496dc", "2328c8", "287896"),
    "purple": ("7832aa", "501e6e", "a078c8", "a028a0"),
    "pink": ("dc69a5", "e6a0b4", "e63296"),
    "brown": ("6e4628", "96693c", "af875a", "462d1e", "824b1e"),
    "white": ("b4b4b4", "d7cdb4"),
    "grey": ("6e6e6e", "46484c", "646e78"),
    "black": ("191919", "202024", "262019"),
}
_LIGHTNESS = 0.55
"""Its weight against hue and saturation, which shading leaves alone."""
_LIT = 190
"""What the brightest tenth of an ordinarily lit image reaches, out of 255."""
_MOST_GAIN = 2.5
_MAX_VOTERS = 400
_BLUR = 0.15


def _features(rgb: NDArray[np.floating]) -> NDArray[np.float32]:
    """Lab features in which dimmer light changes only the first, the log of lightness."""
    lab = cv2.cvtColor(rgb[np.newaxis].astype(np.float32) / 255, cv2.COLOR_RGB2Lab)[0]
    lightness = lab[:, :1].astype(np.float32) + 16
    return np.hstack([_LIGHTNESS * np.log(lightness), lab[:, 1:] / lightness], dtype=np.float32)


_NAMES = tuple(_SWATCHES)
_OWNERS = np.repeat(np.arange(len(_NAMES)), [len(codes) for codes in _SWATCHES.values()])
_POINTS = _features(
    np.array([list(bytes.fromhex(code)) for codes in _SWATCHES.values() for code in codes], float)
)


def exposure_gain(image: NDArray[np.uint8]) -> float:
    """What would bring an image of a dim room up to ordinary light, in which white is not grey."""
    bright = float(np.percentile(image[::8, ::8].max(axis=2), 90))
    return min(max(_LIT / max(bright, 1.0), 1.0), _MOST_GAIN)


def name_colour(pixels: NDArray[np.uint8], gain: float = 1.0) -> str:
    """`pixels` is an array of RGB rows."""
    return _NAMES[int(np.bincount(_OWNERS[_distances(pixels, gain).argmin(axis=1)]).argmax())]


def colour_histogram(pixels: NDArray[np.uint8], gain: float = 1.0) -> NDArray[np.float64]:
    """The share of each swatch. A pixel is spread over the near ones, so light changes little."""
    votes = softmax(_distances(pixels, gain) / (-2 * _BLUR**2), axis=1)
    return np.asarray(votes.mean(axis=0), np.float64)


def _distances(pixels: NDArray[np.uint8], gain: float) -> NDArray[np.float32]:
    voters = pixels[:: 1 + len(pixels) // _MAX_VOTERS] * gain
    # A lamp is bright already, and would lose its hue if each channel were clipped by itself.
    voters *= 255 / np.maximum(voters.max(axis=1, keepdims=True), 255)
    # The squared distance, less the part that is the same for every swatch.
    return np.asarray((_POINTS**2).sum(axis=1) - 2 * _features(voters) @ _POINTS.T)
