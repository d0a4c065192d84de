"""Reads what is said on a tour: the names of rooms and places, and who sits where.

A new name may be any words, so this works on the text as it was said, by `config/tour.yaml`.
"""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from embodied_dialog.core.domain import MOBILE, PORTABLE, Domain
from embodied_dialog.core.home.edits import IN_DOUBT, ON_A_TOUR, Change, HomeEdit
from embodied_dialog.core.home.home import Home
from embodied_dialog.core.home.tour_words import Remark, owner_in, read_tour_words
from embodied_dialog.core.names import (
    EITHER,
    HERE,
    category_of,
    place_named,
    places_called,
    same_name,
)
from embodied_dialog.core.patterns import after
from embodied_dialog.core.readings import SURE_ENOUGH, DialogAct, Reading
from embodied_dialog.executive.people_directory import person_named, seat_of
from embodied_dialog.language.dialog_acts.patterns_file import any_words

_TOKEN = re.compile(r"[^\W_]+(?:['.&/+-][^\W_]+)*(?:(?<=s)'(?= \w))?|[&,;:.!?\u2013\u2014]| - ")
_MOST_WORDS, _LONGEST_NAME, _LONGEST_PERSON = 40, 6, 3
_OPEN = (
    DialogAct.UNKNOWN,
    DialogAct.OUT_OF_DOMAIN,
    DialogAct.STATEMENT,
    DialogAct.ANSWER,
    DialogAct.INCOMPLETE,
    DialogAct.IMPOSSIBLE,
)
_NEVER = (DialogAct.REFUSED, DialogAct.TOO_LONG, DialogAct.BRIEFING, DialogAct.TEACH_ROUTINE)
_BARE = {
    Remark.DOCK: Change.DOCK,
    Remark.FORGET_PLACES: Change.FORGET_PLACES,
    Remark.KEEP_MAP: Change.KEEP_MAP,
}


@dataclass(frozen=True)
class _Word:
    text: str
    start: int
    end: int
    after_pause: bool


@dataclass(frozen=True)
class _Clause:
    edits: tuple[HomeEdit, ...]
    confidence: float = 1.0
    asks: bool = False


class TourReader:
    def __init__(self, domain: Domain, read: Callable[[str], Reading]) -> None:
        """`read` is the rest of the language part."""
        self._domain, self._read, self._words = domain, read, read_tour_words()

    def read(self, text: str) -> Reading:
        """What `read` makes of it, unless it is about the home."""
        usual, spelt = self._read(text), text.replace("\u2019", "'")
        words = list(self._split(spelt)) if usual.act not in _NEVER else []
        clauses, at = list[_Clause](), 0
        while len(words) <= _MOST_WORDS and (found := self._first(spelt, words[at:], usual)):
            clauses.append(found[0])
            at += found[1]
        edits = [edit for clause in clauses for edit in clause.edits]
        if not edits:
            return usual
        if clauses[0].asks:
            asked = Reading(text, DialogAct.ASK_SEAT, name=edits[0].name)
            return asked if at == len(words) and len(edits) == 1 else usual
        if text.rstrip().endswith("?") and at == len(words) and words[0].text not in self._openers:
            return usual
        said = tuple(edit.as_reference() for edit in edits)
        confidence = min(clause.confidence for clause in clauses)
        reading = Reading(text, DialogAct.EDIT_HOME, references=said, confidence=confidence)
        if at == len(words):
            return reading
        opener = words[at + (words[at].text in self._words.joiners) * (at + 1 < len(words))]
        rest = text[opener.start :]
        order = self._read(rest)
        if order.act is DialogAct.STOP:
            return replace(order, text=text)
        if (
            order.act is DialogAct.DIRECTIVE
            and opener.text not in self._words.describing
            and not order.unread
            and order.confidence >= SURE_ENOUGH
        ):
            return replace(reading, program=order.program, lessons=order.lessons)
        return replace(reading, unread=(rest,)) if confidence == 1 else usual

    @property
    def _openers(self) -> set[str]:
        """Of a request that is put as a question."""
        return {phrase.split()[0] for phrase in self._words.lead_ins if phrase.endswith(" you")}

    def _split(self, text: str) -> Iterator[_Word]:
        paused, last = True, ""
        for match in _TOKEN.finditer(text):
            said = match[0].lower()
            if said == "&" or said[0].isalnum():
                for part in self._words.contractions.get(said, said).split():
                    yield _Word(part, match.start(), match.end(), paused)
                    paused, last = False, part
            elif not (said == "." and last in self._words.titles):
                paused = True

    def _first(
        self, text: str, words: Sequence[_Word], usual: Reading
    ) -> tuple[_Clause, int] | None:
        """The clause at the start, and its length. An "and" ends it only before another clause."""

        def ends_at(at: int) -> bool:
            if at == len(words) or words[at].after_pause:
                return True
            rest = words[at + 1 :]
            if not (words[at].text in self._words.joiners and rest):
                return False
            return bool(self._first(text, rest, usual) or self._read(text[rest[0].start :]).program)

        texts = [word.text for word in words]
        for remark, patterns in self._words.patterns.items():
            for start in after(self._words.lead_ins, texts, 0):
                found = (m for way in patterns for m in way.matches(texts, start, any_words(texts)))
                for end, spans in sorted(found, key=lambda match: match[0]):
                    slots = {slot: words[span.start : span.stop] for slot, span in spans.items()}
                    if any(word.after_pause for each in slots.values() for word in each[1:]):
                        continue
                    said = {s: text[each[0].start : each[-1].end] for s, each in slots.items()}
                    if clause := self._clause(remark, said, usual):
                        ends = [at for at in after(self._words.tails, texts, end) if ends_at(at)]
                        if ends:
                            return clause, ends[-1]
        return None

    def _clause(self, remark: Remark, said: Mapping[str, str], usual: Reading) -> _Clause | None:
        if any(len(each.split()) > _LONGEST_NAME for each in said.values()):
            return None
        if remark in _BARE:
            return _Clause((HomeEdit(_BARE[remark]),))
        if "person" in said:
            return self._seats(remark, said["person"], said.get("other", ""))
        if "other" not in said:
            return self._naming(remark, said["name"], usual)
        old = self._words.without_article(said["other"])
        known = self._known(old)
        if remark is Remark.REMOVE:
            known = known or person_named(self._domain.home or Home(), old)
            return _Clause((HomeEdit(Change.REMOVE, target=known),)) if known else None
        name = self._name(said["name"])
        if remark is Remark.KNOWN_RENAME and not (known and self._is_a_name(name)):
            return None
        if remark is Remark.KNOWN_RENAME and not self._words.kind_of(name) and name.islower():
            return None  # "The kitchen is now clean."
        return _Clause((HomeEdit(Change.RENAME, name, known or old),))

    def _seats(self, remark: Remark, who: str, where: str) -> _Clause | None:
        joiners = "|".join(map(re.escape, (*self._words.joiners, "&")))
        names = [_capitalised(name) for name in re.split(f" (?:{joiners}) ", who, flags=re.I)]
        if not all(map(self._is_a_person, names)):
            return None
        if remark is Remark.SPEAKER:
            known = self._domain.plans and len(names) == 1 and seat_of(names[0], self._domain)
            return _Clause((HomeEdit(Change.SPEAKER, names[0]),)) if known else None
        place = self._words.without_article(where)
        target = {Remark.SEAT_IN_ROOM: HERE}.get(remark) or self._known(place)
        if remark is Remark.KNOWN_SEAT and not target:
            return None
        if place and not (target or self._is_a_name(place)):
            return None
        edits = tuple(HomeEdit(Change.SEAT, name, target or place) for name in names)
        return _Clause(edits, asks=remark is Remark.ASK_SEAT)

    def _naming(self, remark: Remark, said: str, usual: Reading) -> _Clause | None:
        domain, name = self._domain, self._name(said)
        kind = self._words.kind_of(name)
        if known := place_named(name, domain):
            within = known in (domain.home.places if domain.home else ())
            kind = Change.PLACE if within else Change.ROOM
        if remark is Remark.ROOM or remark is Remark.CALLED:
            if not self._is_a_name(name) or (
                said == name == name.lower()
                and not kind
                and usual.act in (DialogAct.COMPLAINT, DialogAct.PRAISE)
            ):
                return None
            kind = Change.ROOM if remark is Remark.ROOM else kind or Change.ROOM
            return _Clause((HomeEdit(kind, name),))
        # In a mission there is no tour, and "this is Ana's desk" names a thing.
        if not self._is_a_name(name) or (domain.home is None and kind is not Change.ROOM):
            return None
        if kind:
            return _Clause((HomeEdit(kind, name),))
        words = name.split()
        things = (category_of(" ".join(words[at:]), domain) for at in range(len(words)))
        category = next(filter(None, things), "")
        if remark is Remark.POINTED or any(same_name(name, each) for each in domain.people):
            return None
        if category:
            fixed = domain.tags(category).isdisjoint((PORTABLE, MOBILE))
            free = fixed and usual.act is not DialogAct.TEACH_NAME
            return _Clause((HomeEdit(Change.PLACE, name),), ON_A_TOUR) if free else None
        marked = said != name or owner_in(name) or any(letter.isdigit() for letter in name)
        if not marked and name.islower() and usual.act not in _OPEN:
            return None
        return _Clause((HomeEdit(Change.ROOM, name),), ON_A_TOUR if marked else IN_DOUBT)

    def _name(self, said: str) -> str:
        """As the robot is to say it."""
        name = self._words.without_article(said)
        if name.isupper() and any(len(word) > 4 for word in name.split()):
            name = name.lower()  # It was typed in capitals.
        kind, _, last = name.rpartition(" ")
        if last.lower() in self._words.numbers and self._words.kind_of(kind):
            name = f"{kind} {self._words.numbers.index(last.lower())}"
        if said.split()[0].lower() in self._words.indefinite and self._words.kind_of(name):
            numbered = (f"{name} {count}" for count in range(1, len(self._domain.rooms) + 2))
            return next(each for each in numbered if not place_named(each, self._domain))
        owner, mark, rest = name.partition("'s ")
        bare = len(name) == len(said) and self._is_a_person(owner)
        return f"{_capitalised(owner)}{mark}{rest}" if mark and bare else name

    def _known(self, name: str) -> str:
        return EITHER.join(places_called(name, self._domain))

    def _is_a_name(self, name: str) -> bool:
        words = name.lower().split()
        edges = {words[0], words[-1]} & {*self._words.joiners}
        return not edges and self._words.not_in_names.isdisjoint(words)

    def _is_a_person(self, name: str) -> bool:
        return (
            len(name.split()) <= _LONGEST_PERSON
            and self._words.without_article(name) == name
            and self._is_a_name(name)
            and name.split()[0].lower() not in (*self._words.lead_ins, "my")
            and not category_of(name, self._domain)
        )


def _capitalised(name: str) -> str:
    return " ".join(word.capitalize() if word.islower() else word for word in name.split())
