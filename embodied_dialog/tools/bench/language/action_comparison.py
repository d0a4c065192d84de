"""Compares what the robot did on an order with what the order's reference program did."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace

from embodied_dialog.core.names import plain_words, stem
from embodied_dialog.core.tasks import SPEAKER
from embodied_dialog.executive.answer_parsing import is_negated, number_in, yes_or_no
from embodied_dialog.skills.greet import greet
from embodied_dialog.tools.bench.language.order_cases import CaseBuilding
from embodied_dialog.tools.bench.language.simulated_building import ActionKind, RecordedAction

SLACK = 1.0
"""Seconds by which two waits may differ."""
_SPEECH = (ActionKind.SAY, ActionKind.ASK)


def required(actions: Sequence[RecordedAction]) -> list[RecordedAction]:
    """The reference's actions that must be done: no looks, and no trips made to look or act."""
    following = [*(action.verb for action in actions[1:]), ActionKind.GO]
    return [
        action
        for action, after in zip(actions, following, strict=False)
        if action.verb is not ActionKind.LOOK
        and (action.verb is not ActionKind.GO or after in (ActionKind.GO, ActionKind.WAIT))
    ]


def joined(actions: Iterable[RecordedAction]) -> list[RecordedAction]:
    """Without the looks. What is said to one person in a row is one message."""
    kept: list[RecordedAction] = []
    for action in (each for each in actions if each.verb is not ActionKind.LOOK):
        if (
            kept
            and action.verb is kept[-1].verb is ActionKind.SAY
            and action.person == kept[-1].person
        ):
            kept[-1] = replace(action, text=f"{kept[-1].text} {action.text}")
        else:
            kept.append(action)
    return kept


class ActionComparison:
    def __init__(self, layout: CaseBuilding, order: str, filler: Iterable[str]) -> None:
        self._layout, self._room_of, self._order = layout, layout.room_of, order
        self._filler = set(_words(" ".join(filler)))

    def has_all(
        self, wanted: Sequence[RecordedAction], done: Sequence[RecordedAction], *, in_order: bool
    ) -> bool:
        """Whether each wanted action was done. One message may stand for several."""
        left = list(done)
        for action in wanted:
            at = next((at for at, each in enumerate(left) if self._fits(action, each)), None)
            if at is None:
                return False
            del left[0 if in_order else at : at + (left[at].verb is not ActionKind.SAY)]
        return True

    def has_more(self, wanted: Sequence[RecordedAction], done: Sequence[RecordedAction]) -> bool:
        """Whether the robot did something that the reference did not.

        Trips and words to the speaker do no harm, and waits are judged by their total.
        """
        left = list(wanted)
        for action in done:
            if action.verb in (ActionKind.GO, ActionKind.WAIT) or (action.verb, action.person) == (
                ActionKind.SAY,
                SPEAKER,
            ):
                continue
            fitting = next((each for each in left if self._fits(each, action)), None)
            if fitting is None:
                return True
            if action.verb not in _SPEECH:
                left.remove(fitting)
        return False

    def is_at(self, wanted: str, place: str) -> bool:
        """Any place in a room will do for the room."""
        return wanted in (place, self._room_of.get(place))

    def _fits(self, wanted: RecordedAction, done: RecordedAction) -> bool:
        if wanted.verb in _SPEECH:
            heard = done.verb in (wanted.verb, ActionKind.ASK) and done.person == wanted.person
            return heard and self._conveys(wanted, done.text)
        return (
            (wanted.verb, wanted.thing, wanted.person) == (done.verb, done.thing, done.person)
            and self.is_at(wanted.place, done.place)
            and abs(wanted.seconds - done.seconds) <= SLACK
        )

    def _conveys(self, wanted: RecordedAction, text: str) -> bool:
        """Any words will do for a greeting. Of "Yes, ..." or "No, ...", only the sense counts."""
        keys, said = set(_words(wanted.text)) - set(_words(wanted.person)), set(_words(text))
        if keys == set(_words(greet.replies["anybody"])):
            return True
        yes, no = yes_or_no()
        if (opening := wanted.text.partition(",")[0].lower()) in (yes, no):
            agrees = said.issuperset(_words(yes)) or not is_negated(text)
            return agrees == (opening == yes)
        return keys - self._filler <= said and not self._adds_a_value(wanted.text, text)

    def _adds_a_value(self, wanted: str, text: str) -> bool:
        """An answer that is a number, a place, a person or a thing must not come with others."""
        rooms = (self._room_of[place] for place in _named(wanted, self._room_of))
        layout, known = self._layout, " ".join([wanted, self._order, *rooms])
        numbers = {word for word in (*plain_words(text), *_words(wanted)) if word.isdecimal()}
        things = {thing.kind for things in layout.things.values() for thing in things}
        return any(
            _named(wanted, values) and _named(text, values) - _named(known, values)
            for values in (numbers, self._room_of, layout.people, things)
        )


def _words(text: str) -> list[str]:
    """Stems, with numbers as digits."""
    return [stem(w) if (n := number_in(w)) is None else str(n) for w in plain_words(text)]


def _named(text: str, names: Collection[str]) -> set[str]:
    said = f" {' '.join(_words(text))} "
    return {name for name in names if f" {' '.join(_words(name))} " in said}
