"""Turns a sentence's commands into ordered goals."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from embodied_dialog.core.bodies import GO_TO, HAND_OVER, PICKUP, PLACE
from embodied_dialog.core.domain import SURFACE
from embodied_dialog.core.readings import Objection
from embodied_dialog.core.tasks import Goal
from embodied_dialog.core.traits import IN
from embodied_dialog.language.goal_grammar.affordance_check import objections_to
from embodied_dialog.language.goal_grammar.clauses import Clause, Unread
from embodied_dialog.language.goal_grammar.coreference import Discourse
from embodied_dialog.language.goal_grammar.grammar_file import Connective, Preposition, VerbFrame
from embodied_dialog.language.goal_grammar.prepositions import NotUnderstoodError, described
from embodied_dialog.language.goal_grammar.purpose_clauses import joined
from embodied_dialog.language.goal_grammar.verbs import (
    carrying,
    changing,
    filling,
    going,
    operating,
)

_Meaning = Callable[[Clause, Discourse], list[Goal]]


def _either(with_object: _Meaning, without: _Meaning) -> _Meaning:
    """For verbs like "move": "move the mug to the desk", "move to the desk"."""
    return lambda clause, discourse: (with_object if clause.objects else without)(clause, discourse)


def _return(clause: Clause, discourse: Discourse) -> list[Goal]:
    towards = any(adjunct.preposition is Preposition.TO for adjunct in clause.adjuncts)
    goes = towards and not clause.objects and len(clause.said) == 1
    return (going.go if goes else carrying.place)(clause, discourse)


def _move(clause: Clause, discourse: Discourse) -> list[Goal]:
    verb = replace(clause.verb, frame=VerbFrame.PUT_BACK if clause.direction else VerbFrame.PLACE)
    return carrying.place(replace(clause, verb=verb), discourse)


def _tell(clause: Clause, discourse: Discourse) -> list[Goal]:
    (phrase,) = clause.objects
    phrase = described(phrase, clause.adjuncts, discourse.kinds)
    discourse.told += discourse.topics([phrase])
    return []


_MEANINGS: dict[VerbFrame, _Meaning] = {
    VerbFrame.HOLD: carrying.take,
    VerbFrame.TAKE: _either(carrying.take, going.go),
    VerbFrame.PLACE: carrying.place,
    VerbFrame.PUT_DOWN: carrying.place,
    VerbFrame.PUT_BACK: _return,
    VerbFrame.GO: going.go,
    VerbFrame.RETREAT: going.go,
    VerbFrame.MOVE: _either(_move, going.go),
    VerbFrame.TURN: _either(changing.paint, going.turn),
    VerbFrame.LOOK: going.look,
    VerbFrame.SURVEY: going.survey,
    VerbFrame.FIND: going.find,
    VerbFrame.SEARCH: going.search,
    VerbFrame.TOGGLE: operating.once,
    VerbFrame.USE: operating.use,
    VerbFrame.SCAN: operating.once,
    VerbFrame.EXAMINE: operating.once,
    VerbFrame.HIGHLIGHT: operating.once,
    VerbFrame.THROW: operating.throw,
    VerbFrame.POUR: filling.pour,
    VerbFrame.EMPTY: filling.pour,
    VerbFrame.FILL: filling.fill,
    VerbFrame.PAINT: changing.paint,
    VerbFrame.MAKE: changing.make,
    VerbFrame.PRINT: changing.make,
    VerbFrame.REPLACE: carrying.substitute,
    VerbFrame.TREAT: operating.treat,
    VerbFrame.STATE: changing.state,
    VerbFrame.MACRO: changing.macro,
    VerbFrame.TELL: _tell,
}


class GoalBuilder:
    """Collects the goals of one utterance, a sentence at a time."""

    lenient = False
    """Whether to obey a command even if an unknown word may have changed its last noun."""

    def __init__(self, discourse: Discourse) -> None:
        self.discourse = discourse
        self.goals: list[Goal] = []
        self.unread: list[Unread] = []
        self.objections: list[Objection] = []
        self.rejected: list[Goal] = []
        self.doubtful: list[Goal] = []
        """Those of commands whose end was not understood."""
        self._latest: list[Goal] = []

    def add(self, parts: Sequence[Clause | Unread]) -> None:
        for part in joined(parts, self.discourse.kinds):
            if isinstance(part, Unread):
                self._leave(part)
            elif part.link is Connective.TO and not self._latest:
                self._leave(Unread(part.text))  # The reason for a command is not itself one.
            elif part.link is Connective.OR and not part.negated:
                self._leave(Unread(part.text, trailing=True))
            else:
                self._obey(part)

    def take_back(self) -> None:
        self.goals, self._latest = [], []

    def _leave(self, part: Unread) -> None:
        self.unread.append(part)
        if not part.trailing:
            self.discourse.lose_track()
            self._latest = []

    def _obey(self, clause: Clause) -> None:
        self.discourse.owner = clause.recipient or self.discourse.owner
        try:
            goals = self._goals_of(clause)
        except NotUnderstoodError:
            self._leave(Unread(clause.text, clause.negated))
            return
        if clause.negated:
            # It was read all the same, so that a later "it" finds its object.
            self.unread.append(Unread(clause.text, negated=True))
            return
        if not goals:
            return
        if objections := [o for goal in goals for o in self._check(goal)]:
            self.objections += objections
            self.rejected += goals
            self._leave(Unread(clause.text))
            return
        if clause.either:
            goals = _alternatives(goals)
        if clause.rest:
            self.unread.append(Unread(clause.rest, trailing=True))
            self.doubtful += goals
        self.discourse.note(goals)
        self.discourse.room = self._room_reached(goals[-1])
        if self._are_replaced(self._latest, goals):
            del self.goals[-len(self._latest) :]
        self.goals += goals
        self._latest = goals

    def _goals_of(self, clause: Clause) -> list[Goal]:
        if clause.verb.frame not in _MEANINGS:
            raise NotUnderstoodError
        return _MEANINGS[clause.verb.frame](clause, self.discourse)

    def _check(self, goal: Goal) -> list[Objection]:
        return objections_to(goal, self.discourse.references, self.discourse.kinds)

    def _room_reached(self, goal: Goal) -> str:
        if goal.verb == GO_TO:
            return goal.room
        if goal.verb == PLACE and goal.target is not None:
            holder = self.discourse.references[goal.target]
            return holder.room if holder.category == SURFACE else ""
        return ""

    def _are_replaced(self, first: Sequence[Goal], second: Sequence[Goal]) -> bool:
        """Whether one command is only the start of the next, which puts the same things somewhere.

        In "take it to the lab and put it on the shelf" it is put down once, and in "get the mugs
        and put them in the sink" one hand cannot hold them all first.
        """
        if not first or any(len(goal.conditions) != 1 for goal in first):
            return False
        moved = {goal.conditions[0].subject for goal in first}
        placed = {c.subject for goal in second for c in goal.conditions if c.trait.predicate == IN}
        quantifiers = {self.discourse.references[index].quantifier for index in moved}
        several = len(moved) > 1 or any(each.is_plural for each in quantifiers)
        return moved <= placed and all(
            (goal.verb in (PICKUP, HAND_OVER) and several) or self._room_reached(goal)
            for goal in first
        )


def _alternatives(goals: list[Goal]) -> list[Goal]:
    if not all(goal.conditions for goal in goals):
        return goals[:1]
    conditions = tuple(
        replace(condition, option=option)
        for option, goal in enumerate(goals)
        for condition in goal.conditions
    )
    return [replace(goals[0], conditions=conditions)]
