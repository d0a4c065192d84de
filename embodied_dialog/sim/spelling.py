"""Rejects misspelt keys, rooms and states in a mission file, which would otherwise be ignored."""

import re
from collections.abc import Collection, Iterable
from difflib import get_close_matches

from embodied_dialog.sim import conditions
from embodied_dialog.sim.building import ROOMS

_NO_ROOM = "blankroom"
_SET_UP = ("unique", "removed", "blacklist", "removeinitialcontaineditems", "circuitid")
_CONTENTS = ("isfilled", "isempty")
_WITHOUT_EFFECT = ("text", "ispickedup", "iscut", "isused", "isembiggenated")
"""Arena has these states, and the stand-in needs none of them."""
_NEAR = 0.8


def refuse_near_misses(given: Iterable[str], keys: Collection[str]) -> None:
    """The stand-in reads only some of Arena's keys, so any other is let through."""
    by_letters = {_letters(key): key for key in keys}
    for key in given:
        if key not in keys and (near := get_close_matches(_letters(key), by_letters, 1, _NEAR)):
            raise ValueError(f"unknown key {key!r}: write {by_letters[near[0]]!r}")


def rooms_called(names: Iterable[str]) -> tuple[str, ...]:
    """Real files hold `Breakroom` and `BlankRoom`."""
    wanted = {_letters(name): name for name in names}
    for key in sorted(wanted.keys() - {"", _NO_ROOM, *map(_letters, ROOMS)}):
        raise ValueError(f"unknown room {wanted[key]!r}: use {', '.join(ROOMS)}")
    return tuple(room for room in ROOMS if _letters(room) in wanted)


def state_called(name: str) -> str:
    """In lower case, and with the "is" that "broken" lacks."""
    known, key = (*conditions.FLAGS, *_SET_UP, *_CONTENTS, *_WITHOUT_EFFECT), _letters(name)
    if found := next((each for each in (key, f"is{key}") if each in known), ""):
        return found
    if not conditions.mechanic_of(key):
        raise ValueError(f"unknown state {name!r}: Arena's are named like isBroken and isOpen")
    return key


def _letters(name: object) -> str:
    return re.sub(r"[\W_]", "", str(name).lower())
