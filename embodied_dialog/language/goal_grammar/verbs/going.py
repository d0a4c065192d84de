"""Commands that move the robot or its camera."""

import math
from dataclasses import replace

from embodied_dialog.core.bodies import APPROACH, GO_TO, MOVE, SURVEY, TURN
from embodied_dialog.core.domain import OPENABLE
from embodied_dialog.core.tasks import Condition, Goal
from embodied_dialog.core.traits import OPEN, Trait
from embodied_dialog.language.goal_grammar import prepositions
from embodied_dialog.language.goal_grammar.categories import Kinds
from embodied_dialog.language.goal_grammar.clauses import Adjunct, Clause
from embodied_dialog.language.goal_grammar.coreference import Discourse
from embodied_dialog.language.goal_grammar.grammar_file import Preposition, VerbFrame
from embodied_dialog.language.goal_grammar.noun_phrases import NounPhrase
from embodied_dialog.language.goal_grammar.prepositions import NotUnderstoodError

_SLIGHT = 1 / 3


def go(clause: Clause, discourse: Discourse) -> list[Goal]:
    if destination := prepositions.destination(clause, discourse.kinds):
        further = [goal for phrase in clause.objects[1:] for goal in reach(phrase, discourse)]
        return [*reach(destination, discourse), *further]
    if clause.verb.frame is VerbFrame.RETREAT:
        return [Goal(verb=MOVE, amount=-_amount(clause, 1.0, angular=False))]
    direction = clause.direction
    if direction is None:
        if clause.amount is None:
            raise NotUnderstoodError
        return [Goal(verb=MOVE, amount=_amount(clause, 1.0, angular=False))]
    if clause.said == ("come",) and direction.usual < 0 and clause.amount is None:
        raise NotUnderstoodError  # "Come back" is a skill's.
    if direction.verb == MOVE:
        return [Goal(verb=MOVE, amount=_amount(clause, direction.usual, angular=False))]
    if direction.verb != TURN:
        raise NotUnderstoodError
    if clause.angular or (clause.said in (("face",), ("take",)) and clause.amount is None):
        return turn(clause, discourse)
    # The robot cannot move sideways.
    return [
        Goal(verb=TURN, amount=math.radians(direction.usual)),
        Goal(verb=MOVE, amount=_amount(clause, 1.0, angular=False)),
    ]


def turn(clause: Clause, discourse: Discourse) -> list[Goal]:
    direction = clause.direction
    if direction is None and clause.amount is not None:
        return [Goal(verb=TURN, amount=math.radians(_amount(clause, 1.0, angular=True)))]
    if direction is None:
        destination = prepositions.destination(clause, discourse.kinds)
        if destination is None or clause.objects:
            raise NotUnderstoodError
        return reach(destination, discourse)
    if direction.verb == MOVE:
        if direction.usual > 0:
            raise NotUnderstoodError
        return [Goal(verb=TURN, amount=math.pi)]
    angle = math.radians(_amount(clause, direction.usual, angular=True))
    return [Goal(verb=direction.verb, amount=angle)]


def look(clause: Clause, discourse: Discourse) -> list[Goal]:
    if not clause.adjuncts:
        return turn(clause, discourse)
    if any(adjunct.preposition is Preposition.FOR for adjunct in clause.adjuncts):
        return search(clause, discourse)
    inside = clause.adjuncts[0].preposition is Preposition.IN
    return search(clause, discourse) if inside else go(clause, discourse)


def survey(clause: Clause, discourse: Discourse) -> list[Goal]:
    return search(clause, discourse) if clause.objects or clause.adjuncts else [Goal(verb=SURVEY)]


def find(clause: Clause, discourse: Discourse) -> list[Goal]:
    if not clause.objects:
        raise NotUnderstoodError
    phrases = prepositions.plain(clause, discourse.kinds).objects
    return [goal for phrase in phrases for goal in reach(phrase, discourse)]


def as_find(clause: Clause, kinds: Kinds) -> Clause | None:
    """Turns "search the fridge for milk" into "find milk in the fridge". None without a "for"."""
    adjuncts = clause.adjuncts
    sought = next((at for at, a in enumerate(adjuncts) if a.preposition is Preposition.FOR), None)
    if sought is None:
        return None
    where = prepositions.destination(replace(clause, adjuncts=adjuncts[:sought]), kinds)
    hints = [*adjuncts[sought + 1 :], *([Adjunct(Preposition.IN, where)] if where else [])]
    return replace(clause, objects=[adjuncts[sought].phrase], adjuncts=hints)


def search(clause: Clause, discourse: Discourse) -> list[Goal]:
    """Either "search the fridge for milk", or just "search the fridge"."""
    kinds = discourse.kinds
    if sought := as_find(clause, kinds):
        return find(sought, discourse)
    if (where := prepositions.destination(clause, kinds)) is None:
        raise NotUnderstoodError
    if where.is_room:
        return [Goal(verb=GO_TO, room=where.room), Goal(verb=SURVEY)]
    if kinds.domain.is_a(where.category, OPENABLE):
        (index,) = discourse.topics([where])
        return [Goal((Condition(index, Trait(OPEN)),), verb=OPEN, target=index)]
    return reach(where, discourse)


def reach(phrase: NounPhrase, discourse: Discourse) -> list[Goal]:
    if phrase.is_room:
        return [Goal(verb=GO_TO, room=phrase.room)]
    return [Goal(verb=APPROACH, target=index) for index in discourse.topics([phrase])]


def _amount(clause: Clause, usual: float, *, angular: bool) -> float:
    if clause.angular not in (None, angular):
        raise NotUnderstoodError
    if clause.amount is None:
        return usual * (_SLIGHT if clause.slight else 1)
    return clause.amount * math.copysign(1, usual)
