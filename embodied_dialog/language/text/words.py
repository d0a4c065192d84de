"""Cuts text into sentences and words, whatever its case, punctuation and markup."""

import html
import re
import unicodedata
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

from embodied_dialog.language.goal_grammar.grammar_file import Grammar

_MARKUP = re.compile(r"</?[a-zA-Z][^<>]*>|[*`]")
_HESITATION = re.compile(r"\.{2,}")
_SENTENCE_END = re.compile(r"[!?;:\n]+|\.+(?!\d)")
_WORD = re.compile(r"(?:(?<!\S)-)?\d*\.?\d+(?!d\b)|[^\W_]+(?:'[a-z]{1,2}\b)?|[,&°]", re.IGNORECASE)
_HYPHENED = re.compile(r"[^\W_]+-$")
_APOSTROPHES = str.maketrans("\u2018\u2019\u02bc\u00b4", "''''")
_INVISIBLE = ("Mn", "Cf")
"""Unicode's categories for accents, and for joiners and their like."""
_PLURAL_ENDINGS = (("s", ""), ("es", ""), ("ies", "y"), ("ves", "f"), ("ves", "fe"))


@dataclass(frozen=True)
class Word:
    text: str
    start: int = 0
    end: int = 0
    """With `start`, where it stands in its sentence."""
    owner: bool = False
    """It had a possessive ending."""
    respelt: bool = False
    retracts: bool = False
    """It is the "not" that a second thought puts before the command that it takes back."""
    said: str = ""
    """Before any respelling, and with whatever is hyphened to it."""


class Said(NamedTuple):
    """A sentence."""

    text: str
    words: Sequence[Word]


def words_in(said: Sequence[Said]) -> list[Word]:
    return [word for sentence in said for word in sentence.words]


def plain_text(words: Sequence[Word]) -> str:
    return " ".join(word.text + "'s" * word.owner for word in words).replace(" ,", ",")


def sentences(text: str) -> list[str]:
    plain = unaccented(html.unescape(_MARKUP.sub("", text)))
    parts = _SENTENCE_END.split(_HESITATION.sub(" ", plain))
    return [" ".join(part.split()) for part in parts if re.search(r"[^\W_]", part)]


def split_words(sentence: str, grammar: Grammar) -> Iterator[Word]:
    sentence = unaccented(sentence)
    for match in _WORD.finditer(sentence):
        text = grammar.contractions.get(match[0].lower(), match[0].lower())
        for ending, word in grammar.endings.items():
            if text.endswith(ending):
                text = f"{text.removesuffix(ending)} {word}"
        joined = _HYPHENED.search(sentence, max(0, match.start() - 20), match.start())
        said = (joined[0].lower() if joined else "") + match[0].lower()
        for part in text.split():
            owner = part.endswith("'s")
            bare = part.removesuffix("'s")
            yield Word(bare, *match.span(), owner=owner, said=bare if " " in text else said)


def unaccented(text: str) -> str:
    if text.isascii():
        return text
    letters = unicodedata.normalize("NFKD", text.translate(_APOSTROPHES))
    kept = (letter for letter in letters if unicodedata.category(letter) not in _INVISIBLE)
    # A lone surrogate is not text, and the tokenizer refuses it.
    return "".join(kept).encode(errors="replace").decode()


@lru_cache(maxsize=10_000)
def singulars(word: str) -> Sequence[str]:
    """What `word` may be the plural of. The vocabulary decides which is real."""
    if len(word) < 4:
        return []
    return [word.removesuffix(old) + new for old, new in _PLURAL_ENDINGS if word.endswith(old)]


def uninflected(word: str) -> list[str]:
    """For a look-up that takes no other form: "opens" and "opening" are not commands."""
    return []


def infinitives(word: str) -> list[str]:
    """What `word` may be the -ing form of."""
    stem = word.removesuffix("ing")
    return [stem, stem + "e", stem[:-1]] if stem != word and len(stem) > 1 else []


def base_forms(word: str) -> list[str]:
    past = [word[:-2], word[:-1]] if word.endswith("ed") else []
    return [*past, *infinitives(word), *singulars(word)]


def respelling(word: str, vocabulary: Collection[str]) -> str | None:
    """The one known word that `word` is a slip for.

    A changed letter turns a short word into another real one ("plane", "plate"), and a changed
    start reverses a meaning ("unplug"), so neither counts as a slip.
    """
    if len(word) < 3 or not word.isalpha():
        return None
    near = process.extract(
        word, vocabulary, scorer=OSA.distance, score_cutoff=1 if len(word) < 9 else 2, limit=None
    )
    slips = [
        (distance, sorted(known) != sorted(word), known)
        for known, distance, _ in near
        if known[0] == word[0]
        and (
            sorted(known) == sorted(word)
            or len(word) > 5
            or (len(known) != len(word) and min(len(known), len(word)) > 3)
        )
    ]
    slips.sort()
    if not slips or (len(slips) > 1 and slips[0][:2] == slips[1][:2]):
        return None
    return slips[0][2]
