"""Spots what is said about a thing that is being shown, by `config/showing.yaml`.

The words alone do not say whether "this is the stapler" names a thing or a place. The camera does,
so the language part's reading is kept for when nothing is shown.
"""

import re
from collections.abc import Iterator, Sequence

from embodied_dialog.core.home.showing_words import read_showing_words
from embodied_dialog.core.home.tour_words import read_tour_words
from embodied_dialog.core.patterns import Pattern, after

_WORD = re.compile(r"[^\W_]+(?:['.&/+-][^\W_]+)*(?:(?<=s)'(?= \w))?%?|&")
_PAUSE = re.compile(r"[,;:!?]|\.\s")
_MOST_WORDS, _LONGEST_NAME = 24, 7


def names_in(text: str, patterns: Sequence[Pattern]) -> Iterator[str]:
    """For each way in which a pattern fits all of the text, the name, if it has one."""
    tour, text = read_tour_words(), text.replace("\u2019", "'")
    spans = [
        (part, match.span())
        for match in _WORD.finditer(text)
        for part in tour.contractions.get(match[0].lower(), match[0].lower()).split()
    ]
    words = [word for word, _ in spans]

    def fill(_: str, at: int) -> Iterator[tuple[int, str]]:
        for end in range(at + 1, min(at + _LONGEST_NAME, len(words)) + 1):
            if not _PAUSE.search(name := text[spans[at][1][0] : spans[end - 1][1][1]]):
                yield end, name

    for start in reversed(after(tour.lead_ins, words, 0)) if len(words) <= _MOST_WORDS else ():
        for pattern in patterns:
            for end, slots in pattern.matches(words, start, fill):
                if len(words) in after(tour.tails, words, end):
                    yield as_kept(slots.get("name", ""))


def as_kept(name: str) -> str:
    """Without an article, and with "my" in lower case."""
    name = read_tour_words().without_article(" ".join(name.replace("\u2019", "'").split()))
    first, _, rest = name.partition(" ")
    if name.isupper() and any(len(word) > 4 for word in name.split()):
        return name.lower()  # It was typed in capitals.
    return (
        f"{first.lower()} {rest}" if rest and first.lower() in read_showing_words().owners else name
    )


def may_name_a_thing(name: str) -> bool:
    tour, words = read_tour_words(), name.lower().split()
    ruled_out = tour.not_in_names | read_showing_words().not_things
    dangling = not words or words[-1] in (*read_showing_words().owners, *tour.joiners)
    return not dangling and ruled_out.isdisjoint(words)
