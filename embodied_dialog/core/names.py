"""Compares the names that people say with those of a domain, and links a place's name."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from embodied_dialog.core.domain import Domain

HERE = "here"
"""As a place in a program: where the program last sent the robot."""
ANY_ROOM = "room"
"""The kind of place that every room is."""
ANY_THING = "item"
"""The widest category, on a body of named places."""
EITHER = "|"
"""Joins the rooms that a name may mean, until the speaker has said which."""
_ENDINGS = ((r"(?<=..[^s])s$", ""), (r"(?<=...)e$", ""), (r"(?<=..)i$", "y"), (r"v$", "f"))


def folded(text: str) -> str:
    """Without case and accents."""
    letters = unicodedata.normalize("NFKD", text.replace("\u2019", "'").casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def plain_words(text: str) -> list[str]:
    return re.findall(r"\d+|[^\W\d_]+", re.sub(r"'s\b", "", folded(text)))


@lru_cache(maxsize=20_000)
def stem(word: str) -> str:
    """The same for a word's singular and plural. It need not be a word."""
    for ending, new in _ENDINGS:
        word = re.sub(ending, new, word)
    return word


@lru_cache(maxsize=20_000)
def stems(text: str) -> tuple[str, ...]:
    """An owner's name is kept whole, so that Jane's office is not Jan's."""
    owners = re.findall(r"([^\W\d_]+)'s\b", folded(text))
    return tuple(word if word in owners else stem(word) for word in plain_words(text))


@lru_cache(maxsize=20_000)
def spellings(text: str) -> frozenset[str]:
    """Two names are the same if they share one: "trash cans" and "Trashcan" do."""
    return frozenset({"".join(stems(text)), stem("".join(plain_words(text)))} - {""})


def same_name(one: str, other: str) -> bool:
    return not spellings(one).isdisjoint(spellings(other))


def category_of(name: str, domain: Domain) -> str:
    """Empty for a thing that the domain lacks."""
    if name in domain.categories:
        return name
    return next((key for key, each in domain.categories.items() if _any_same(name, each.names)), "")


def places_called(name: str, domain: Domain) -> list[str]:
    """The one place of that name, or else all of that kind: "the lab" may be one of two."""
    exact = (key for key, room in domain.rooms.items() if _any_same(name, room.names))
    return [*exact][:1] or places_of_kind(name, domain)


def place_named(name: str, domain: Domain) -> str:
    """The place of just that name. A shipped domain's other names for a room do not count."""
    if name in domain.rooms:
        return name
    for key, room in domain.rooms.items():
        borrowed = domain.shipped and key in domain.written.rooms
        if _any_same(name, room.names[:1] if borrowed else room.names):
            return key
    return ""


def places_of_kind(kind: str, domain: Domain) -> list[str]:
    return [
        key
        for key, room in domain.rooms.items()
        if any(is_of_kind(name, kind) for name in room.names)
    ]


def is_of_kind(name: str, kind: str) -> bool:
    """ "Tom's office" and "office 2" are offices. "Office chair" is not."""
    wanted, words = stems(kind), stems(name)
    numbered = len(words) > 1 and (words[-1].isdigit() or len(words[-1]) == 1)
    endings = words[-len(wanted) :], words[-len(wanted) - numbered : -numbered or None]
    return bool(wanted) and wanted in endings


def _any_same(name: str, others: Iterable[str]) -> bool:
    return any(same_name(name, other) for other in others)
