"""Gives each thing that a home has photos of a category in the domain."""

from collections.abc import Callable, Iterable

from embodied_dialog.core.domain import PORTABLE, SHOWN
from embodied_dialog.core.domain_files import Category
from embodied_dialog.core.home.showing_words import read_showing_words
from embodied_dialog.core.names import ANY_THING, same_name


def with_shown(
    categories: dict[str, Category], names: Iterable[str], key_for: Callable[[str], str]
) -> tuple[dict[str, Category], dict[str, str]]:
    """Also the category of each name. "My mug" is a mug, and no other mug is "my mug"."""
    words, categories, shown = read_showing_words(), dict(categories), dict[str, str]()
    widest = ANY_THING if ANY_THING in categories else None

    def find(name: str) -> str:
        same = (key for key, c in categories.items() if any(same_name(name, n) for n in c.names))
        return next(same, "")

    def add(name: str, kind: str | None, *, detected: bool) -> str:
        key = key_for(name) + SHOWN
        while key in categories:
            key = f"x{key}"
        categories[key] = Category.model_construct(
            names=(name,), kind=kind, labels=(key,) * detected, affordances=frozenset({PORTABLE})
        )
        return key

    # "Medicine" comes before "my medicine", which is one.
    for name in sorted(names, key=lambda name: bool(words.without_owner(name))):
        if not (key := find(name)):
            bare = words.without_owner(name)
            kind = (find(bare) or add(bare, widest, detected=False)) if bare else widest
            key = add(name, kind, detected=True)
        if len(forms := words.forms(name)) > 1:
            said = tuple(dict.fromkeys((*forms, *categories[key].names)))
            categories[key] = categories[key].model_copy(update={"names": said})
        shown[name] = key
    return categories, shown


def forgotten(before: Iterable[str], now: dict[str, Category]) -> dict[str, Category]:
    """Stand-ins for those that have gone, which a running task or the hand may still have."""
    names, tags = (read_showing_words().forgotten,), frozenset({PORTABLE})
    gone = (key for key in before if key.endswith(SHOWN) and key not in now)
    return dict.fromkeys(gone, Category.model_construct(names=names, affordances=tags))
