"""Reads the questions, the teaching and the other talk that `config/patterns.yaml` describes."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from embodied_dialog.core.patterns import Pattern
from embodied_dialog.core.readings import DialogAct
from embodied_dialog.core.tasks import Reference
from embodied_dialog.core.traits import FILLED, Trait
from embodied_dialog.language.dialog_acts.patterns_file import Patterns, Spans, any_words
from embodied_dialog.language.goal_grammar.composer import Composer
from embodied_dialog.language.goal_grammar.lexicon import Lexicon
from embodied_dialog.language.goal_grammar.parses import Alternative, Parse
from embodied_dialog.language.text.phrase_lookup import Cursor, Table
from embodied_dialog.language.text.words import Said, Word

_MOST_WORDS = 60
_LONGEST_NAME = 6
_MAY_BE_UNKNOWN = (
    DialogAct.ASK_WHERE,
    DialogAct.ASK_SEE,
    DialogAct.ASK_ABOUT,
    DialogAct.ASK_COUNT,
    DialogAct.ASK_STATE,
)
_MINE = ("my", "our", "mine", "me")


@dataclass(frozen=True)
class _Placed:
    word: Word
    sentence: str
    after_pause: bool


_Words = Sequence[_Placed]


class SetPhrases:
    def __init__(self, lexicon: Lexicon, composer: Composer, patterns: Patterns) -> None:
        self._lexicon, self._composer, self._patterns = lexicon, composer, patterns
        self._lead_ins, self._tails = (
            Table((lexicon.phrase(text), True) for text in texts)
            for texts in (patterns.lead_ins, patterns.tails)
        )

    def command(self, said: Sequence[Said]) -> str:
        """The plain command that the words stand for, if any."""
        listed, versions = self._patterns.commands.items(), self._versions(said)
        return next((plain for plain, ways in listed for _ in self._matches(ways, versions)), "")

    def read(self, text: str, said: Sequence[Said], *, lenient: bool = False) -> Parse | None:
        """`lenient` lets a thing or a command be one that is not known."""
        versions = self._versions(said)
        for act, ways in self._patterns.patterns.items():
            matches = list(self._matches(ways, versions))
            # A pause shows best where a routine's name ends.
            matches.sort(key=lambda m: "command" in m and not m["command"][0].after_pause)
            if act is DialogAct.TEACH_NAME:  # "Call this mug Bob" is not about "this".
                matches.sort(key=lambda m: -len(m.get("thing", ())))
            for slots in matches:
                if reading := self._filled(Parse(text, act), slots, lenient):
                    return reading
        return None

    def _versions(self, said: Sequence[Said]) -> list[_Words]:
        """With the courtesies first, since "what now" is more than "what"."""
        whole = [Said(each.text, self._lexicon.every_word(each.text)) for each in said]
        versions = map(_without_commas, [said] if whole == list(said) else [whole, said])
        return [version for version in versions if len(version) <= _MOST_WORDS]

    def _matches(
        self, ways: Sequence[Pattern], versions: Sequence[_Words]
    ) -> Iterator[dict[str, _Words]]:
        for placed in versions:
            words, texts = _bare(placed), _texts(placed)
            for start in self._starts(words):
                found = (
                    match for way in ways for match in way.matches(texts, start, any_words(texts))
                )
                # A tail is no part of a name.
                for end, spans in sorted(found, key=lambda match: match[0]):
                    if self._is_tail(words, end):
                        yield _taken(placed, spans)

    def _starts(self, words: Sequence[Word]) -> Iterator[int]:
        cursor = Cursor(words)
        yield 0
        while cursor.take(self._lead_ins) and not cursor.done:
            yield cursor.at

    def _is_tail(self, words: Sequence[Word], at: int) -> bool:
        cursor = Cursor(words, at)
        while cursor.take(self._tails):
            pass
        return cursor.done

    def _filled(self, reading: Parse, slots: dict[str, _Words], lenient: bool) -> Parse | None:
        """None when a slot's words are not what the slot calls for."""
        if "name" in slots:
            if len(slots["name"]) > _LONGEST_NAME or not self._is_name(reading.act, slots["name"]):
                return None
            reading = replace(reading, name=_as_said(slots["name"]))
        if words := slots.get("thing") or slots.get("room"):
            thing = self._thing(words)
            unknown = lenient and reading.act in _MAY_BE_UNKNOWN and len(words) <= 3
            unknown = unknown and not words[0].word.text.endswith("thing")
            if not (thing or unknown) or ("room" in slots and not (thing and thing[0].room)):
                return None
            name = reading.name or _as_said(words)
            reading = replace(reading, references=thing, name=name)
        fillers = (
            ("state", self._state),
            ("place", self._place),
            ("owner", self._owner),
            ("owned", self._owned),
        )
        for slot, fill in fillers:
            if slot in slots:
                if not (filled := fill(reading, slots[slot])):
                    return None
                reading = filled
        return self._command(reading, slots["command"], lenient) if "command" in slots else reading

    def _is_name(self, act: DialogAct, words: _Words) -> bool:
        """ "Forget it" is a stop, and "it is usually in the drawer" an answer."""
        cursor = Cursor(_bare(words))
        lexicon = self._lexicon
        cursor.at += cursor.word.text == "about"
        vague = cursor.take(lexicon.pronouns) or cursor.take(lexicon.plural_pronouns)
        return act is DialogAct.TEACH_ROUTINE or not (
            (vague and cursor.done) or _texts(words) == ["they"]
        )

    def _thing(self, words: _Words) -> tuple[Reference, ...]:
        cursor = Cursor(_bare(words))
        phrase = self._composer.phrases.read(cursor)
        if phrase is None:
            return ()
        adjuncts = []
        while more := self._composer.clauses.adjunct(cursor):
            adjuncts += more
        return self._composer.answers.references(phrase, adjuncts) if cursor.done else ()

    def _state(self, reading: Parse, words: _Words) -> Parse | None:
        cursor = Cursor(_bare(words))
        cursor.at += cursor.word.text == "turned"
        trait = Trait(FILLED, holds=False) if _texts(words) == ["empty"] else None
        if not trait and not ((trait := cursor.take(self._lexicon.adjectives)) and cursor.done):
            return None
        if not reading.references:
            return reading
        first, *rest = reading.references
        return replace(reading, references=(replace(first, traits=(*first.traits, trait)), *rest))

    def _place(self, reading: Parse, words: _Words) -> Parse | None:
        if not Cursor(_bare(words)).span(self._lexicon.prepositions):
            return None
        if not (place := self._composer.answers.read(_bare(words))):
            return None
        if reading.act is DialogAct.ASK_WHERE:
            return reading  # "Is it in the fridge?" is answered with where it is.
        named = reading.references or self._thing(_without_commas(self._said(reading.name)))
        thing = named[0] if named else Reference()
        first = replace(thing, room=place[0].room, relations=place[0].relations)
        return replace(reading, references=(first, *place[1:]))

    def _owner(self, reading: Parse, words: _Words) -> Parse | None:
        """The dialog adds the noun to a name that ends in a space."""
        owner = "my" if _texts(words)[0] in _MINE else f"{_as_said(words)}'s"
        return replace(reading, name=f"{owner} ") if len(words) <= 2 else None

    def _owned(self, reading: Parse, words: _Words) -> Parse | None:
        owners = [at for at, each in enumerate(words[:3]) if each.word.owner]
        if not (owners or _texts(words)[0] in _MINE) or len(words) > _LONGEST_NAME:
            return None
        if Cursor(_bare(words)).span(self._lexicon.prepositions):
            return None  # "It is in Priya's office" says where it is.
        rest = words[owners[0] + 1 if owners else 1 :]
        if not rest:
            return replace(reading, name=f"{_as_said(words) if owners else 'my'} ")
        first, *others = reading.references or [Reference()]
        noun = self._thing(_without_commas(self._said(f"the {_as_said(rest)}")))
        if not (noun and noun[0].category) and not first.category:
            return None
        first = first if first.category else replace(first, category=noun[0].category)
        return replace(reading, references=(first, *others), name=_as_said(words))

    def _command(self, reading: Parse, words: _Words, lenient: bool) -> Parse | None:
        text = _as_said(words)
        asked = self._composer.read(text, self._said(text))
        if asked.goals and not asked.unread:
            return replace(
                reading, runners_up=(Alternative(asked.references, asked.goals, 0.0, text),)
            )
        if lenient and reading.act is DialogAct.TEACH_ROUTINE:
            return replace(reading, runners_up=(Alternative((), (), 0.0, text),))
        return replace(reading, objections=asked.objections) if lenient else None

    def _said(self, text: str) -> list[Said]:
        return self._lexicon.sentences(text)


def _taken(placed: _Words, spans: Spans) -> dict[str, _Words]:
    return {slot: placed[span] for slot, span in spans.items()}


def _without_commas(said: Sequence[Said]) -> list[_Placed]:
    return [
        _Placed(word, text, at == 0 or words[at - 1].text == ",")
        for text, words in said
        for at, word in enumerate(words)
        if word.text != ","
    ]


def _bare(words: _Words) -> list[Word]:
    return [each.word for each in words]


def _texts(words: _Words) -> list[str]:
    return [each.word.text for each in words]


def _as_said(words: _Words) -> str:
    parts = (list(group) for _, group in groupby(words, key=lambda each: each.sentence))
    return ". ".join(part[0].sentence[part[0].word.start : part[-1].word.end] for part in parts)
