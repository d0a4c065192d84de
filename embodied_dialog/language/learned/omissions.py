"""Finds what an outline has passed over, whatever the model thinks of it."""

import re
from collections.abc import Sequence

from embodied_dialog.core.names import stems
from embodied_dialog.language.learned.names import Names
from embodied_dialog.language.orders.wordbook import Wordbook
from embodied_dialog.language.outlines import Outline, Span

_COPIED = "\u2026"


def omits_something(text: str, outline: Outline, book: Wordbook, names: Names) -> bool:
    """A known name, a number, an adjective, or a word such as "unless"."""
    copied, rest = [text[slice(*each)] for each in outline if isinstance(each, Span)], text
    for words in sorted(copied, key=len, reverse=True):
        rest = re.sub(rf"\b{re.escape(words)}(e?s)?\b", _COPIED, rest, flags=re.IGNORECASE)
    said = set(stems(re.sub("|".join(book.pleas), "", rest.lower())))
    return (
        any(
            said.intersection(stems(cue)) and set(symbols).isdisjoint(outline)
            for cue, symbols in book.cues.items()
        )
        or any(map(str.isdigit, rest))
        or _has_an_adjective(rest, book)
        or _has_another_name(rest, copied, names)
    )


def _has_an_adjective(rest: str, book: Wordbook) -> bool:
    articles = "|".join(word for words in (*book.determiners.values(), book.mine) for word in words)
    owned = rf"([\w{_COPIED}]+)['\u2019]s {_COPIED}"
    found = re.findall(rf"\b(?:{articles}) (\w+) {_COPIED}|{owned}", rest.lower())
    idle = {
        *book.idle_adjectives,
        *book.superlatives,
        *book.people["nouns"],
        *book.people["titles"],
    }
    idle |= book.function_words.difference(book.telling)
    return any((adjective or owner) not in idle for adjective, owner in found)


def _has_another_name(rest: str, copied: Sequence[str], names: Names) -> bool:
    (nouns, last), own = names.reader(rest), set(stems(" ".join(copied)))
    return any(not set(stems(nouns.known_name(at))) <= own for at in range(last))
