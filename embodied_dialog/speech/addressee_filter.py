"""Filters a transcript: removes the robot's own words, and checks for the wake word."""

import re
from difflib import SequenceMatcher

from jellyfish import metaphone
from rapidfuzz import fuzz

_WORD = re.compile(r"[\w']+")
_SAME = 75
"""Of 100, in the similarity of two spellings."""
_ECHO_BEFORE, _ECHO_AFTER = 3, 5
"""The fewest words, before and after a user's own, that are an echo and not a phrase in common."""
_GREETINGS = ("hey", "hi", "ok", "okay", "hello")


def without_echo(heard: str, said: str) -> str:
    """What is left of `heard` without the stretches of it that the robot `said`."""
    found, own = list(_WORD.finditer(heard)), _WORD.findall(said.lower())
    words = [match[0].lower() for match in found]
    if not own or not words:
        return heard
    blocks = SequenceMatcher(None, words, own, autojunk=False).get_matching_blocks()
    echoed = [block for block in blocks if block.size >= min(2, len(words))]
    if not echoed:
        alike = fuzz.partial_ratio(" ".join(words), " ".join(own)) >= _SAME
        return "" if alike and len(words) > 1 else heard
    # Whatever lies between two stretches of the echo, or has a place beside it, is a mishearing.
    first, last = echoed[0], echoed[-1]
    start, end = first.a, last.a + last.size
    before, after = words[:start], words[end:]
    earlier, later = own[: first.b], own[last.b + last.size :]
    leads = before and not any(_alike(before, earlier[-len(before) - n :]) for n in (0, 1))
    trails = after and not any(_alike(after, later[: len(after) + n]) for n in (0, 1))
    shared = sum(block.size for block in echoed)
    if (leads and shared < _ECHO_AFTER) or (trails and shared < _ECHO_BEFORE):
        return heard
    rest = (
        heard[: found[start].start()] if leads else "",
        heard[found[end].start() :] if trails else "",
    )
    return " ".join(part.strip() for part in rest if part)


def after_wake_word(text: str, wake_word: str) -> str | None:
    """None unless `text` begins with it, or with a greeting and then it."""
    wanted = [w for w in _WORD.findall(wake_word.lower()) if w not in _GREETINGS] or [wake_word]
    found = list(_WORD.finditer(text))
    found = found[1:] if len(found) > 1 and found[0][0].lower() in _GREETINGS else found
    name = "".join(wanted).lower()
    for count in range(1, min(len(wanted) + 1, len(found)) + 1):
        spelt = "".join(match[0].lower() for match in found[:count])
        if spelt == name or (metaphone(spelt) == metaphone(name) and _alike([spelt], [name])):
            return text[found[count - 1].end() :].lstrip(" ,.!?:;-")
    return None


def _alike(words: list[str], others: list[str]) -> bool:
    return fuzz.ratio(" ".join(words), " ".join(others)) >= _SAME * 0.7
