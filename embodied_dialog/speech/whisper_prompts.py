"""Biases Whisper towards the robot's vocabulary, by prompting it and rescoring its transcripts.

A prompt holds about 200 tokens, and a domain has more names than that. So the first prompt has the
rooms and the verbs, and a second one has the names that sound like what was first heard.
"""

import re
from collections.abc import Callable, Sequence

from jellyfish import metaphone
from rapidfuzz import fuzz, process

from embodied_dialog.core.domain import Domain
from embodied_dialog.core.readings import DialogAct, Reading

_MOST_NAMES, _MOST_USUAL = 12, 20
_LEAST_SIMILARITY = 60
"""Of 100."""
_LONG_WORD, _SAME_WORD = 9, 75
"""Letters, and a similarity. Words that long are seldom so alike by chance."""
_UNKNOWN_WORD, _NOT_UNDERSTOOD = 2.0, 3.0
"""What each costs a transcript, in log probability."""
_PUZZLING = (DialogAct.UNKNOWN, DialogAct.IMPOSSIBLE, DialogAct.OUT_OF_DOMAIN)


class WhisperPrompts:
    def __init__(
        self,
        domain: Domain,
        knows: Callable[[str], bool],
        read: Callable[[str], Reading],
        phrases: Sequence[str] = (),
    ) -> None:
        """`knows` and `read` are the language part's. `phrases` are in every prompt."""
        self._names = {name: _sound(name) for name in (*domain.every_name(), *phrases)}
        self._knows, self._read = knows, read
        self._words = {word for name in self._names for word in _words(name)}
        self._long_words = sorted(word for word in self._words if len(word) >= _LONG_WORD)
        rooms = [*(room.names[0] for room in domain.rooms.values()), *domain.people][:_MOST_USUAL]
        verbs = [v[0] for s in domain.states.values() for v in (s.verbs, s.undo_verbs) if v]
        self._usual = [*rooms, *dict.fromkeys(verbs), *domain.colours, *phrases]

    def prompt(self, guesses: Sequence[str] = ()) -> str:
        """`guesses` are what was heard with the plain prompt."""
        names = dict.fromkeys([*self._usual, *self._sounding_like(guesses)])
        return f"Words: {', '.join(names)}. Robot, pick up the thing and put it over there. Stop."

    def tidied(self, text: str) -> str:
        """Corrects misspelt long names, and removes a comma from the middle of a name."""

        def respell(word: re.Match[str]) -> str:
            found = self._unknown(word[0]) and process.extractOne(
                word[0].lower(), self._long_words, scorer=fuzz.ratio, score_cutoff=_SAME_WORD
            )
            return found[0] if found else word[0]

        def join(pair: re.Match[str]) -> str:
            return pair[1] if f"{pair[1]} {pair[2]}".lower() in self._names else pair[0]

        text = re.sub(rf"\w{{{_LONG_WORD},}}", respell, text)
        return re.sub(r"(\w+),(?= (\w+))", join, text)

    def cost(self, text: str) -> float:
        """How much less likely it is to have been said to this robot than Whisper thinks."""
        reading = self._read(text)
        puzzling = reading.act in _PUZZLING or bool(reading.unread)
        return _UNKNOWN_WORD * len(self._unknown(text)) + _NOT_UNDERSTOOD * puzzling

    def best(self, guesses: Sequence[tuple[str, float]]) -> str:
        """Of transcripts with their log probabilities, the one most likely said to this robot.

        None may bring in an unknown word that the likeliest lacks: two such words run together
        would otherwise cost less than the two.
        """
        tidy = [(self.tidied(text), likelihood) for text, likelihood in guesses]
        allowed = {*self._unknown(max(tidy, key=lambda pair: pair[1])[0])}
        fair = (pair for pair in tidy if allowed.issuperset(self._unknown(pair[0])))
        return max(fair, key=lambda pair: pair[1] - self.cost(pair[0]))[0]

    def _unknown(self, text: str) -> list[str]:
        return [
            word
            for word in _words(text)
            if not (word.isdecimal() or word in self._words or self._knows(word))
        ]

    def _sounding_like(self, guesses: Sequence[str]) -> list[str]:
        spans = {
            " ".join(words[at : at + size])
            for words in map(_words, guesses)
            for size in (1, 2, 3)
            for at in range(len(words))
        }
        sounds = [(span, _sound(span)) for span in spans]

        def similarity(name: str) -> float:
            own = self._names[name]
            return max(
                ((fuzz.ratio(name, span) + fuzz.ratio(own, sound)) / 2 for span, sound in sounds),
                default=0.0,
            )

        scores = {name: similarity(name) for name in self._names}
        best = sorted(scores, key=lambda name: -scores[name])[:_MOST_NAMES]
        return [name for name in reversed(best) if scores[name] >= _LEAST_SIMILARITY]


def _words(text: str) -> list[str]:
    return re.findall(r"[a-z0-9]+", text.lower().replace("'s", ""))


def _sound(text: str) -> str:
    return metaphone(text).replace(" ", "")
