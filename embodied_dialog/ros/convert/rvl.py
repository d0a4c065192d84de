"""Decodes RVL, the run-length and variable-length depth format of `compressedDepth` (Wilson, 2017).

The stream is a count of unknown pixels, a count of known ones, and each known one's difference
from the one before, over and over.
"""

import struct

import numpy as np
from numpy.typing import NDArray

from embodied_dialog.core.images import check_size

_SIZE = struct.Struct("<II")
_MOST_NIBBLES = 9
"""Of one number: enough for the pixel count of the largest image."""


def decode_rvl(data: bytes) -> NDArray[np.uint16]:
    if len(data) < _SIZE.size + 4:
        raise ValueError("an RVL image is cut short")
    width, height = _SIZE.unpack_from(data)
    check_size(width, height, "an RVL image")
    numbers, size = _numbers(data[_SIZE.size :]), width * height
    known, is_change = np.zeros(size, np.bool_), np.zeros(len(numbers), np.bool_)
    pixel = at = 0
    while pixel < size and at + 2 <= len(numbers):
        start, count = pixel + int(numbers[at]), int(numbers[at + 1])
        known[start : start + count] = is_change[at + 2 : at + 2 + count] = True
        pixel, at = start + count, at + 2 + count
    if not size or pixel != size or at > len(numbers):
        raise ValueError(f"an RVL image does not hold {width} x {height} pixels")
    zigzag, depth = numbers[is_change], np.zeros(size, np.uint16)
    depth[known] = np.cumsum((zigzag >> 1) ^ -(zigzag & 1)).astype(np.uint16)
    return depth.reshape(height, width)


def _numbers(data: bytes) -> NDArray[np.int64]:
    """Each nibble has three bits of a number, lowest first, and a top bit if more follow."""
    # Nibbles fill each little-endian word from its top.
    octets = np.frombuffer(data, np.uint8, len(data) // 4 * 4).reshape(-1, 4)[:, ::-1].ravel()
    nibbles = np.column_stack([octets >> 4, octets & 15]).ravel()
    ends = np.flatnonzero(nibbles < 8)
    lengths = np.diff(ends, prepend=-1)
    if not len(ends) or lengths.max() > _MOST_NIBBLES:
        raise ValueError("an RVL image is garbled")
    starts = ends - lengths + 1
    shifts = 3 * (np.arange(ends[-1] + 1) - np.repeat(starts, lengths))
    return np.add.reduceat((nibbles[: ends[-1] + 1] & 7).astype(np.int64) << shifts, starts)
