"""Keeps the names, usual places and routines that the user has taught, and spots them."""

import re
from collections.abc import Iterable, Sequence

from embodied_dialog.core.domain import Domain
from embodied_dialog.core.stored_records import Lesson, LessonKind
from embodied_dialog.core.tasks import Reference
from embodied_dialog.dialog.generation.replies import Cues
from embodied_dialog.dialog.stop_words import words

_PAUSE = "[,.;:!?]"


class Lessons:
    def __init__(self, domain: Domain, cues: Cues) -> None:
        self._domain, self._cues = domain, cues
        self.all: list[Lesson] = []
        """The oldest first."""
        self._learnt: list[Lesson] = []
        self._forgotten: list[str] = []

    @property
    def current(self) -> list[Lesson]:
        """Without those that a later one hides."""
        return list({(each.kind, self._subject(each)): each for each in self.all}.values())

    def recall(self, stored: Sequence[Lesson]) -> None:
        known = {lesson.id for lesson in self.all}
        self.all[:0] = (lesson for lesson in stored if lesson.id not in known)

    def learn(self, lesson: Lesson) -> None:
        self.all.append(lesson)
        self._learnt.append(lesson)

    def forget(self, lessons: Iterable[Lesson]) -> None:
        for lesson in list(lessons):
            self.all.remove(lesson)
            self._forgotten.append(lesson.id)

    def changes(self) -> tuple[tuple[Lesson, ...], tuple[str, ...]]:
        """Since the last call."""
        changes = tuple(self._learnt), tuple(self._forgotten)
        self._learnt, self._forgotten = [], []
        return changes

    def about(self, name: str) -> list[Lesson]:
        return [lesson for lesson in self.all if self._key(lesson.name) == self._key(name)]

    def versions_of(self, lesson: Lesson) -> list[Lesson]:
        """It, and those that it hides or that hide it."""
        own = lesson.kind, self._subject(lesson)
        return [each for each in self.all if (each.kind, self._subject(each)) == own]

    def mentioned(self, text: str, kind: LessonKind) -> list[Lesson]:
        said = f" {self._key(text)} "
        return [x for x in self.current if x.kind is kind and f" {self._key(x.name)} " in said]

    def usual_place(self, reference: Reference) -> Lesson | None:
        colour = self._domain.colour_of("", reference.traits)
        fitting = (
            lesson
            for lesson in reversed(self.all)
            if lesson.kind is LessonKind.PLACE
            and lesson.category
            and self._domain.is_a(reference.category, lesson.category)
            and lesson.colour in ("", colour)
        )
        return next(fitting, None)

    def pattern(self, lesson: Lesson) -> str:
        """Its group `name` is what the lesson replaces. A routine must be a clause of its own."""
        cues, name = self._cues, _spelt(lesson.name)
        if lesson.kind is LessonKind.NAME:
            return rf"(?P<name>(?:{_any(cues.articles)}\s+)?{name})"
        filler, edge = _any(cues.around_routine), f"{_PAUSE}|{_any(cues.joiners)}"
        return (
            rf"(?:^|{edge})[\s\"']*(?:{filler}\s+){{0,4}}(?P<name>{name})"
            rf"(?=(?:\s+{filler}){{0,4}}[\s\"']*(?:$|{edge}))"
        )

    def _subject(self, lesson: Lesson) -> str:
        known = lesson.kind is LessonKind.PLACE and lesson.category
        return f"{lesson.colour} {lesson.category}" if known else self._key(lesson.name)

    def _key(self, name: str) -> str:
        kept = (word for word in words(name) if word not in self._cues.articles)
        return " ".join(word.removesuffix("s") for word in kept)


def _spelt(phrase: str) -> str:
    """Matches it whatever the punctuation between its words."""
    return r"(?<!\w)" + r"[\W_]{0,3}".join(re.findall(r"[^\W_]+", phrase)) + r"(?!\w)"


def _any(phrases: Iterable[str]) -> str:
    return f"(?:{'|'.join(map(_spelt, phrases))})"
