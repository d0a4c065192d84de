"""Run-length masks, small enough to travel with every belief."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray


@dataclass(frozen=True)
class Mask:
    height: int
    width: int
    runs: tuple[int, ...]
    """Start and length of each run, in turn, over the pixels in row-major order."""

    @classmethod
    def from_indices(cls, height: int, width: int, indices: NDArray[np.intp]) -> "Mask":
        """`indices` are the flat positions of the pixels, ascending."""
        firsts = np.flatnonzero(np.diff(indices, prepend=-2) != 1)
        lengths = np.diff(firsts, append=len(indices))
        return cls(height, width, tuple(np.stack([indices[firsts], lengths], 1).ravel().tolist()))

    @property
    def area(self) -> int:
        return sum(self.runs[1::2])

    def fits(self, shape: tuple[int, ...]) -> bool:
        """Whether it is a mask of such an image. One from another program can hold anything."""
        size = self.height * self.width
        if (self.height, self.width) != shape or len(self.runs) % 2 or self.area > size:
            return False
        runs = zip(self.runs[::2], self.runs[1::2], strict=True)
        return all(0 <= start <= start + length <= size for start, length in runs)

    def indices(self) -> NDArray[np.intp]:
        starts = np.array(self.runs[::2], dtype=np.intp)
        lengths = np.array(self.runs[1::2], dtype=np.intp)
        before = np.cumsum(lengths) - lengths
        pixels = np.arange(self.area, dtype=np.intp)
        pixels += np.repeat(starts - before, lengths)
        return pixels
