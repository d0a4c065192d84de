"""Finds the first field in which a live message differs from a recorded one."""

import math
from collections.abc import Collection, Iterator
from itertools import zip_longest
from typing import Any

import numpy as np

from embodied_dialog.ros.convert.bodies import sighting_from_ros

_TOLERANCE = 1e-3
"""Of a number. Processors round differently."""
_SAME_MASK = 0.95
"""The share of their pixels that two masks have in common."""
_LONGEST = 120


class DifferenceError(Exception):
    """The live nodes have done something else than the recorded ones."""


def require_same(what: str, recorded: Any, live: Any, ignoring: Collection[str] = ()) -> None:
    """`ignoring` names fields, at any depth."""
    for path, was, now in _differences("", recorded, live, ignoring):
        field = f"{path.removeprefix('.')} " if path else ""
        raise DifferenceError(f"{what}: {field}was {was}, and is now {now}")


def _differences(
    path: str, was: Any, now: Any, ignoring: Collection[str]
) -> Iterator[tuple[str, str, str]]:
    if was is now:
        return
    if hasattr(was, "get_fields_and_field_types"):
        for name in was.get_fields_and_field_types():
            old, new = getattr(was, name), getattr(now, name)
            if name == "mask_runs":
                yield from _mask_differences(path, was, now) if old != new else ()
            elif name == "data" and not isinstance(old, str):
                yield from [(path, "one image", "another")] if old != new else ()
            elif name not in ignoring:
                old, new = (_named(was, name, value) for value in (old, new))
                yield from _differences(f"{path}.{name}", old, new, ignoring)
    elif isinstance(was, list):
        if len(was) != len(now):
            yield path, _listed(was, now), _listed(now, was)
        for index, (old, new) in enumerate(zip(was, now, strict=False)):
            label = getattr(old, "id", "") or getattr(old, "category", "")
            where = f"{path}[{index}{f' {label}' if label else ''}]"
            yield from _differences(where, old, new, ignoring)
    elif isinstance(was, float):
        if not (math.isclose(was, now, abs_tol=_TOLERANCE) or (was != was and now != now)):
            yield path, f"{was:.4g}", f"{now:.4g}"
    elif was != now and isinstance(was, str) and "\n" in was + now:
        lines = zip_longest(was.split("\n"), now.split("\n"))
        number, (old, new) = next(pair for pair in enumerate(lines, 1) if len(set(pair[1])) > 1)
        yield f"{path} line {number}", _shown(old or ""), _shown(new or "")
    elif was != now:
        yield path, _shown(was), _shown(now)


def _named(message: Any, field: str, value: Any) -> Any:
    """A task's status by its name, and any other value as it is."""
    names = ("DONE", "FAILED", "CANCELLED", "NEEDS_INPUT") if field == "status" else ()
    return next((name.lower() for name in names if getattr(message, name) == value), value)


def _mask_differences(path: str, *sightings: Any) -> Iterator[tuple[str, str, str]]:
    masks = (sighting_from_ros(sighting).mask for sighting in sightings)
    old, new = (mask.indices() if mask else np.zeros(0, np.intp) for mask in masks)
    shared = len(np.intersect1d(old, new))
    if shared < _SAME_MASK * (len(old) + len(new) - shared):
        yield f"{path}.mask", f"{len(old)} pixels", f"{len(new)}, {shared} of them the same"


def _listed(items: list[Any], others: list[Any]) -> str:
    """Its length, and what only it has."""

    def name(item: Any) -> str:
        names = (getattr(item, key, "") for key in ("id", "category", "predicate", "verb"))
        return item if isinstance(item, str) else next(filter(None, names), "")

    own = sorted({*map(name, items)} - {*map(name, others), ""})
    return f"{len(items)} long" + (f" (with {', '.join(own[:5])})" if own else "")


def _shown(value: Any) -> str:
    text = repr(value.tolist() if hasattr(value, "tolist") else value)
    return text if len(text) <= _LONGEST else f"{text[:_LONGEST]}..."
