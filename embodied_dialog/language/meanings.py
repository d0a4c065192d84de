"""Turns a sentence's commands into ordered goals."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from embodied_dialog.core.bodies import GO_TO, PLACE
from embodied_dialog.core.domain import SURFACE
from embodied_dialog.core.tasks import Goal
from embodied_dialog.core.traits import IN
from embodied_dialog.language.clauses import Clause
from embodied_dialog.language.discourse import Discourse
from embodied_dialog.language.frames import carrying, changing, filling, going, operating
from embodied_dialog.language.grammar import Frame, Link, Preposition
from embodied_dialog.language.purposes import joined
from embodied_dialog.language.roles import NotUnderstoodError
from embodied_dialog.language.sentences import Unread

_Meaning = Callable[[Clause, Discourse], list[Goal]]


def _either(with_object: _Meaning, without: _Meaning) -> _Meaning:
    """For verbs like "move": "move the mug to the desk", "move to the desk"."""
    return lambda clause, discourse: (with_object if clause.objects else without)(clause, discourse)


def _return(clause: Clause, discourse: Discourse) -> list[Goal]:
    towards = any(adjunct.preposition is Preposition.TO for adjunct in clause.adjuncts)
    goes = towards and not clause.objects and len(clause.said) == 1
    return (going.go if goes else carrying.place)(clause, discourse)


def _move(clause: Clause, discourse: Discourse) -> list[Goal]:
    verb = replace(clause.verb, frame=Frame.PUT_BACK if clause.direction else Frame.PLACE)
    return carrying.place(replace(clause, verb=verb), discourse)


_MEANINGS: dict[Frame, _Meaning] = {
    Frame.HOLD: carrying.take,
    Frame.TAKE: _either(carrying.take, going.go),
    Frame.PLACE: carrying.place,
    Frame.PUT_DOWN: carrying.place,
    Frame.PUT_BACK: _return,
    Frame.GO: going.go,
    Frame.RETREAT: going.go,
    Frame.MOVE: _either(_move, going.go),
    Frame.TURN: _either(changing.paint, going.turn),
    Frame.LOOK: going.look,
    Frame.SURVEY: going.survey,
    Frame.FIND: going.find,
    Frame.SEARCH: going.search,
    Frame.TOGGLE: operating.once,
    Frame.USE: operating.use,
    Frame.SCAN: operating.once,
    Frame.EXAMINE: operating.once,
    Frame.HIGHLIGHT: operating.once,
    Frame.THROW: operating.throw,
    Frame.POUR: filling.pour,
    Frame.EMPTY: filling.pour,
    Frame.FILL: filling.fill,
    Frame.PAINT: changing.paint,
    Frame.MAKE: changing.make,
    Frame.PRINT: changing.make,
    Frame.STATE: changing.state,
    Frame.MACRO: changing.macro,
}


class Interpreter:
    """Collects the goals of one utterance, a sentence at a time."""

    def __init__(self, discourse: Discourse) -> None:
        self.discourse = discourse
        self.goals: list[Goal] = []
        self.unread: list[Unread] = []

    def add(self, parts: Sequence[Clause | Unread]) -> None:
        for part in joined(parts, self.discourse.kinds):
            if isinstance(part, Unread):
                self._leave(part)
            elif part.link is Link.OR and not part.negated:
                self._leave(Unread(part.text, trailing=True))
            else:
                self._obey(part)

    def _leave(self, part: Unread) -> None:
        self.unread.append(part)
        if not part.trailing:
            self.discourse.lose_track()

    def _obey(self, clause: Clause) -> None:
        try:
            if clause.verb.frame not in _MEANINGS:
                raise NotUnderstoodError
            goals = _MEANINGS[clause.verb.frame](clause, self.discourse)
        except NotUnderstoodError:
            self._leave(Unread(clause.text, clause.negated))
            return
        if clause.negated:
            # It was read all the same, so that a later "it" finds its object.
            self.unread.append(Unread(clause.text, negated=True))
            return
        if clause.either:
            goals = _alternatives(goals)
        self.discourse.note(goals)
        self.discourse.room = self._room_reached(goals[-1])
        if self.goals and self._is_replaced(self.goals[-1], goals[0]):
            self.goals.pop()
        self.goals += goals

    def _room_reached(self, goal: Goal) -> str:
        if goal.verb == GO_TO:
            return goal.room
        if goal.verb == PLACE and goal.target is not None:
            holder = self.discourse.references[goal.target]
            return holder.room if holder.category == SURFACE else ""
        return ""

    def _is_replaced(self, first: Goal, second: Goal) -> bool:
        """In "take it to the lab and put it on the shelf", it is put down only once."""
        if first.verb != PLACE or not self._room_reached(first) or len(first.conditions) > 1:
            return False
        moved = first.conditions[0].subject
        return any(c.subject == moved and c.trait.predicate == IN for c in second.conditions)


def _alternatives(goals: list[Goal]) -> list[Goal]:
    if not all(goal.conditions for goal in goals):
        return goals[:1]
    conditions = tuple(
        replace(condition, option=option)
        for option, goal in enumerate(goals)
        for condition in goal.conditions
    )
    return [replace(goals[0], conditions=conditions)]
