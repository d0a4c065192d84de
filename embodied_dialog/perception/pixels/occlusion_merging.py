"""Merges the segments of an object that an occluder has cut apart."""

from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import NDArray
from scipy.spatial.distance import cdist

from embodied_dialog.perception.pixels.features import Floats, Picture
from embodied_dialog.perception.pixels.model import Guess

_Name = Callable[[Sequence[NDArray[np.intp]]], list[Guess]]

_WHOLE = 0.8
"""The expected overlap from which a segment does not look for a larger piece."""
_GAP = 1.0
"""Metres."""
_ALIKE = 0.08
"""The least chance that a piece is of its host's class."""
_UNLIKE = 0.3
"""What it costs a host to be of quite another class, against 1 for being `_GAP` away."""
_SCRAP = 0.15
"""The expected overlap below which a piece looks like nothing.

It is then tried on any small neighbour, whose name it may change.
"""
_LEAST_SCRAP = 20
"""Pixels."""
_SCRAP_HOST = 8
"""The most that a scrap's host may measure, against the scrap."""
_TOUCHING = 0.05
"""Metres."""
_TOLERANCE = 0.04
_ROUNDS = 2
_SAMPLES = 40


def join_pieces(picture: Picture, guesses: list[Guess], name: _Name) -> list[Guess]:
    """A piece joins the nearest larger one of its class, if the two look more whole together."""
    refused: set[tuple[int, int]] = set()
    for _ in range(_ROUNDS):
        guesses = sorted(guesses, key=lambda guess: -len(guess.pixels))
        offers = _offers(picture, guesses, refused)
        unions = name([_union(guesses[host], guesses[piece]) for piece, host in offers.items()])
        taken: dict[int, list[tuple[int, Guess]]] = {}
        for (piece, host), union in zip(offers.items(), unions, strict=True):
            if union.overlap >= max(guesses[host].overlap, guesses[piece].overlap) - _TOLERANCE:
                taken.setdefault(host, []).append((piece, union))
            else:
                refused.add((guesses[piece].pixels[0], guesses[host].pixels[0]))
        if not taken:
            break
        guesses = _absorb(guesses, taken, name)
    return guesses


def _offers(
    picture: Picture, guesses: list[Guess], refused: set[tuple[int, int]]
) -> dict[int, int]:
    """For each piece, the segment that it may belong to. `guesses` come largest first."""
    classes = np.array([guess.classes.argmax() for guess in guesses], np.intp)
    points: dict[int, Floats] = {}

    def gap(*pair: int) -> float:
        for index in set(pair) - points.keys():
            points[index] = _points(picture, guesses[index].pixels)
        return float(cdist(*(points[index] for index in pair)).min())

    def cheapest(piece: int, penalties: dict[int, float], reach: float) -> int | None:
        costs = {
            host: apart / reach + penalty
            for host, penalty in penalties.items()
            if (guesses[piece].pixels[0], guesses[host].pixels[0]) not in refused
            and (apart := gap(piece, host)) < reach
        }
        return min(costs, key=costs.__getitem__, default=None)

    offers = {}
    for piece, guess in enumerate(guesses):
        if guess.overlap >= _WHOLE:
            continue
        chances, size = guess.classes[classes[:piece]], len(guess.pixels)
        alike = np.flatnonzero(chances > _ALIKE).tolist()
        host = cheapest(piece, {i: _UNLIKE * (1 - chances[i]) for i in alike}, _GAP)
        if host is None and guess.overlap < _SCRAP and size >= _LEAST_SCRAP:
            small = (i for i in range(piece) if len(guesses[i].pixels) < _SCRAP_HOST * size)
            host = cheapest(piece, dict.fromkeys(small, 0.0), _TOUCHING)
        if host is not None:
            offers[piece] = host
    return offers


def _absorb(
    guesses: list[Guess], taken: dict[int, list[tuple[int, Guess]]], name: _Name
) -> list[Guess]:
    hosts = {piece: host for host, pieces in taken.items() for piece, _ in pieces}
    groups: dict[int, list[int]] = {}
    for index in range(len(guesses)):
        root = index
        while root in hosts:
            root = hosts[root]
        groups.setdefault(root, []).append(index)
    alone = [guesses[root] for root, group in groups.items() if len(group) == 1]
    pairs = [taken[root][0][1] for root, group in groups.items() if len(group) == 2]
    crowds = [_union(*(guesses[i] for i in group)) for group in groups.values() if len(group) > 2]
    return alone + pairs + name(crowds)


def _union(*guesses: Guess) -> NDArray[np.intp]:
    return np.sort(np.concatenate([guess.pixels for guess in guesses]), kind="stable")


def _points(picture: Picture, pixels: NDArray[np.intp]) -> Floats:
    rows, columns = np.divmod(pixels[:: 1 + len(pixels) // _SAMPLES], len(picture.across))
    depths = picture.depth[rows, columns]
    return np.stack([picture.across[columns] * depths, picture.down[rows] * depths, depths], 1)
