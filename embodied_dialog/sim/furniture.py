"""What `data/furniture.yaml` says that each room holds."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any

from embodied_dialog.sim.building import CEILING
from embodied_dialog.sim.catalog import catalog
from embodied_dialog.sim.data_files import data_file
from embodied_dialog.sim.geometry import UnityBox, UnityPose, Vector

_EYE_LEVEL = 1.3
_SIGN_LEVEL = 2.05
_HIGHEST_TOP = 2.9


@dataclass(frozen=True)
class Piece:
    type: str
    number: int | None = None
    island: bool = False
    near: str | None = None
    height: float | None = None
    at: Vector = (0.0, 0.0, 0.0)
    carries: tuple[Piece, ...] = ()
    fitted: tuple[Piece, ...] = ()
    holds: tuple[str, ...] = ()

    @property
    def hangs(self) -> bool:
        return catalog()[self.type].mount == "wall" or self.height is not None

    @property
    def passive(self) -> bool:
        """Whether looking is all that can be done with it."""
        return self.type != "StickyNote" and catalog()[self.type].properties <= {"DECOR"}

    @property
    def base(self) -> float:
        """How high above the floor it is."""
        kind = catalog()[self.type]
        height = kind.size[1]
        if self.height is not None:
            return self.height
        if kind.mount == "ceiling":
            return CEILING - height
        # What is as tall as a door, is one.
        if not self.hangs or height > 2:
            return 0.0
        return min(
            (_SIGN_LEVEL if self.passive else _EYE_LEVEL) - height / 2, _HIGHEST_TOP - height
        )

    @cached_property
    def size(self) -> Vector:
        """Of the whole assembly, about the middle of its base."""
        parts = (UnityBox.around(UnityPose(*p.at), p.size) for p in (*self.carries, *self.fitted))
        box = UnityBox.enclosing(
            [UnityBox.around(UnityPose(0, 0, 0), catalog()[self.type].size), *parts]
        )
        return 2 * max(box.x1, -box.x0), box.y1, 2 * max(box.z1, -box.z0)


@dataclass(frozen=True)
class Furnishing:
    furniture: tuple[Piece, ...]
    decor: tuple[Piece, ...]
    stock: tuple[str, ...]
    clutter: tuple[str, ...]


@cache
def furnishings() -> Mapping[str, Furnishing]:
    return {
        room: Furnishing(
            _pieces(lists["furniture"]),
            _pieces(lists["decor"]),
            tuple(lists.get("stock", ())),
            tuple(lists.get("clutter", ())),
        )
        for room, lists in data_file("furniture.yaml").items()
    }


def spare(type_name: str) -> Piece:
    """One more of a type, with the buttons and the height that the layout's own has."""
    for furnishing in furnishings().values():
        for piece in furnishing.furniture:
            if piece.type == type_name:
                return Piece(type_name, height=piece.height, fitted=piece.fitted, holds=piece.holds)
    return Piece(type_name, height=_EYE_LEVEL if type_name == "StickyNote" else None)


def _pieces(entries: list[Any]) -> tuple[Piece, ...]:
    return tuple(Piece(entry) if isinstance(entry, str) else _piece(entry) for entry in entries)


def _piece(entry: dict[str, Any]) -> Piece:
    x, y, z = entry.get("at", (0, 0, 0))
    return Piece(
        type=entry["type"],
        number=entry.get("number"),
        island=entry.get("island", False),
        near=entry.get("near"),
        height=entry.get("height"),
        at=(x, y, z),
        carries=_pieces(entry.get("carries", [])),
        fitted=_pieces(entry.get("with", [])),
        holds=tuple(entry.get("holds", ())),
    )
