"""What the phrase model counts in an utterance or a conversation."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations, pairwise

import numpy as np
from numpy.typing import NDArray

from embodied_dialog.core.domain import PORTABLE, Domain
from embodied_dialog.language.cursor import Cursor
from embodied_dialog.language.lexicon import Lexicon
from embodied_dialog.language.mentions import Mention, mentions
from embodied_dialog.language.words import Word, singulars

Turns = Sequence[Sequence[Word]]
GENRES = ("utterance", "monologue", "dialogue")
_LINKS = 4
"""A noun names a category itself, a wider one, a narrower one, or one that it resembles."""
_POSITIONS = 9
CUES = _LINKS * _POSITIONS


@dataclass(frozen=True)
class Evidence:
    genre: int
    """An index into `GENRES`."""
    features: tuple[str, ...]
    cues: Mapping[str, NDArray[np.float32]]
    """For each category that a noun may name, how and where. Their weights suit any category."""


class Witness:
    def __init__(self, domain: Domain, lexicon: Lexicon) -> None:
        self._domain, self._lexicon = domain, lexicon
        self._links: dict[str, list[tuple[str, int]]] = {}

    def evidence(self, turns: Turns, replies: Turns = ()) -> Evidence:
        turns = [[word for word in turn if word.text != ","] for turn in turns]
        genre = 2 if replies else 1 if len(turns) > 1 else 0
        found = [mentions(turn, self._lexicon) for turn in turns]
        each = [list(self._features(*pair)) for pair in zip(turns, found, strict=True)]
        common = [feature for features in each for feature in features]
        named = [mention.category for turn in found for mention in turn]
        common += [f"{category} x{min(named.count(category), 4)}" for category in named]
        features = [f"{GENRES[genre]}:{feature}" for feature in ("", *common)]
        if genre != 2:
            features += [f"first:{feature}" for feature in each[0]]
            kinds = sorted({mention.category for mention in found[0]})
            features += [f"with:{a}+{word.text}" for a in kinds for word in turns[0]]
        if genre == 1:
            features += [f"last:{feature}" for feature in each[-1]]
            features += [f"next to last:{feature}" for feature in each[-2]]
            features.append(f"turns:{len(turns)}")
            # What stands round a "cup", and how it looks, tells a mug from a glass.
            looks = {
                f"{word.text} {m.category}"
                for turn, own in zip(turns, found, strict=True)
                for m in own
                for word in turn[max(0, m.start - 3) : m.end]
            }
            features += [f"looks:{look}" for look in sorted(looks)]
            features += [f"among:{a}+{b}" for a, b in combinations(sorted(set(named)), 2)]
        if genre == 2:
            opening = next((f for f, named in zip(each, found, strict=True) if named), [])
            features += [f"opening:{feature}" for feature in opening]
            features += [f"reply:{_stem(word)}" for turn in replies for word in turn]
        return Evidence(genre, tuple(dict.fromkeys(features)), self._cues(turns, found))

    def links(self, noun: str) -> list[tuple[str, int]]:
        """The categories that people may mean by a name of `noun`, each with how."""
        if noun not in self._links:
            is_a = self._domain.is_a
            ways = {
                name: (
                    name == noun,
                    is_a(name, noun),
                    is_a(noun, name),
                    any(is_a(noun, other) for other in entry.resembles),
                )
                for name, entry in self._domain.categories.items()
            }
            self._links[noun] = [(name, way.index(True)) for name, way in ways.items() if any(way)]
        return self._links[noun]

    def _features(self, words: Sequence[Word], found: Sequence[Mention]) -> Iterator[str]:
        texts = [word.text for word in words]
        yield from texts
        yield from (f"{a} {b}" for a, b in pairwise(texts))
        # The same with categories for nouns and without articles, so that rare names share.
        starts = {mention.start: mention for mention in found}
        cursor, gist, verb = Cursor(words), [], ""
        while not cursor.done:
            if mention := starts.get(cursor.at):
                gist.append(f"<{mention.category}>")
                yield f"{verb}>{mention.category}"
                if mention.plural:
                    yield from ("<plural>", f"<plural {mention.category}>")
                cursor.at = mention.end
                continue
            if meaning := cursor.fork().take(self._lexicon.verbs, lambda _: []):
                verb = meaning.trait.predicate if meaning.trait else meaning.frame
            if cursor.word.text not in ("the", "a", "an"):
                gist.append(_stem(cursor.word))
            cursor.at += 1
        yield from (f"~{word}" for word in gist)
        yield from (f"~{a} {b}" for a, b in pairwise(gist))
        yield from (f"~{a} _ {c}" for a, c in zip(gist, gist[2:], strict=False))
        yield from (f"{a.category}>>{b.category}" for a, b in pairwise(found))

    def _cues(
        self, turns: Turns, found: Sequence[Sequence[Mention]]
    ) -> dict[str, NDArray[np.float32]]:
        cues: dict[str, NDArray[np.float32]] = {}
        opening = next((at for at, named in enumerate(found) if named), 0)
        seen: set[str] = set()
        for number, (words, named) in enumerate(zip(turns, found, strict=True)):
            portable = [m for m in named if self._domain.is_a(m.category, PORTABLE)]
            for mention in named:
                before = {word.text for word in words[max(0, mention.start - 3) : mention.start]}
                placed = not before.isdisjoint(("in", "on", "to", "into", "onto", "inside"))
                told = any(word.text in ("is", "are") for word in words[: mention.start])
                position = (
                    True,
                    mention.category in seen,
                    number == opening,
                    number == opening and mention in portable[:1],
                    number == opening and mention is named[-1],
                    number == len(turns) - 1,
                    placed and not told,
                    placed and number == opening,
                    mention.plural or "all" in before,
                )
                seen.add(mention.category)
                for category, link in self.links(mention.category):
                    row = cues.setdefault(category, np.zeros((_LINKS, _POSITIONS), np.float32))
                    row[link] = np.maximum(row[link], position)
        return {category: row.ravel() for category, row in cues.items()}


def _stem(word: Word) -> str:
    text = next(iter(singulars(word.text)), word.text)
    return text.removesuffix("ing").removesuffix("ed").removesuffix("e") if len(text) > 4 else text
