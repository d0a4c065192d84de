"""Finds the words of an utterance that the model's outline leaves out."""

import re
from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise

from embodied_dialog.core.names import stems
from embodied_dialog.language.learned.name_linking import Names
from embodied_dialog.language.learned.outlines import Outline, Span
from embodied_dialog.language.order_grammar.words_file import OrderWords

_COPIED = "\u2026"
_NUMBER_OR_NAME = re.compile(r"\d|\b[a-z]+ ([A-Z][a-z]+)")


def omits_something(text: str, outline: Outline, book: OrderWords, names: Names) -> bool:
    """A name, a number, a step, an adjective, one of several things, or a word such as "unless"."""
    copied, rest = [text[slice(*each)] for each in outline if isinstance(each, Span)], text
    for symbol, amount in pairwise(outline):  # It stands where an article would.
        if symbol == "number" and isinstance(amount, Span):
            rest = rest.replace(text[slice(*amount)], book.determiners["any"][0], 1)
    for words in sorted(copied, key=len, reverse=True):
        rest = re.sub(rf"\b{re.escape(words)}(e?s)?\b", _COPIED, rest, flags=re.IGNORECASE)
    said = re.sub("|".join(book.pleas), "", rest.lower())
    written = f" {' '.join(map(str, outline))} "
    return (
        _misses_a_cue(said, outline, book.cues)
        or any(
            len(re.findall(rf"\b(?:{cue})(?!\w)", said)) > sum(s in symbols for s in outline)
            for cue, symbols in book.step_cues.items()
        )
        or any(
            re.search(rf" {s}(?!\w)", written) and not re.search(words, text.lower())
            for s, words in book.required_words.items()
        )
        or any(word.lower() not in book.people["titles"] for word in _NUMBER_OR_NAME.findall(rest))
        or bool(re.search(rf"{_COPIED},? and (?:{_articles(book)}) \w", rest.lower()))
        or _has_an_adjective(rest, book, book.occupied if "someone" in outline else ())
        or _has_another_name(rest, copied, names)
    )


def omits_an_exception(text: str, outline: Outline, book: OrderWords) -> bool:
    cues = {cue: symbols for cue, symbols in book.cues.items() if "except" in symbols}
    return _misses_a_cue(text.lower(), outline, cues)


def _misses_a_cue(said: str, outline: Outline, cues: Mapping[str, Sequence[str]]) -> bool:
    return any(
        re.search(rf"(?<!\w)(?:{cue})(?!\w)", said) and set(symbols).isdisjoint(outline)
        for cue, symbols in cues.items()
    )


def _articles(book: OrderWords) -> str:
    return "|".join(word for words in (*book.determiners.values(), book.mine) for word in words)


def _has_an_adjective(rest: str, book: OrderWords, meant: Iterable[str]) -> bool:
    owned = rf"([\w{_COPIED}]+)['\u2019]s {_COPIED}"
    leads = "|".join([_articles(book), *book.numbers])
    found = re.findall(rf"\b(?:{leads}) (\w+(?: \w+)?) {_COPIED}|{owned}", rest.lower())
    idle = {
        *meant,
        *book.idle_adjectives,
        *book.superlatives,
        *book.people["nouns"],
        *book.people["roles"],
        *book.people["titles"],
    }
    idle |= book.function_words.difference(book.telling)
    return any(idle.isdisjoint((adjectives or owner).split()) for adjectives, owner in found)


def _has_another_name(rest: str, copied: Sequence[str], names: Names) -> bool:
    (nouns, last), own = names.reader(rest), set(stems(" ".join(copied)))
    return any(not set(stems(nouns.known_name(at))) <= own for at in range(last))
