"""Joins commands that are one: "use the sink to wash it", "start it by pressing the button"."""

from collections.abc import Sequence
from dataclasses import replace

from embodied_dialog.core.domain import MOMENTARY, RECEPTACLE
from embodied_dialog.core.traits import ON, Trait
from embodied_dialog.language.clauses import Adjunct, Clause
from embodied_dialog.language.grammar import Frame, Link, Preposition
from embodied_dialog.language.kinds import Kinds
from embodied_dialog.language.lexicon import Verb
from embodied_dialog.language.sentences import Unread

_Part = Clause | Unread


def joined(parts: Sequence[_Part], kinds: Kinds) -> list[_Part]:
    """In the order in which they are to be done."""
    result: list[_Part] = []
    for part in parts:
        previous = result[-1] if result else None
        if not isinstance(part, Clause):
            result.append(part)
        elif not isinstance(previous, Clause) or part.negated or previous.negated:
            result.append(_by_hand(part, kinds))
        elif part.link is Link.TO:
            result[-1:] = _means_and_end(previous, part, kinds)
        elif part.link is Link.BY:
            result[-1:] = _means_and_end(part, previous, kinds)
        elif part.link is Link.AFTER or (previous.link is Link.BEFORE and len(result) == 1):
            result.insert(-1, _by_hand(part, kinds))
        else:
            result.append(_by_hand(part, kinds))
    return result


def _starts(clause: Clause) -> bool:
    return clause.verb.frame is Frame.TOGGLE or clause.verb.trait == Trait(ON)


def _is_button(category: str, kinds: Kinds) -> bool:
    return kinds.domain.is_a(category, MOMENTARY) and not kinds.domain.is_a(category, RECEPTACLE)


def _by_hand(clause: Clause, kinds: Kinds) -> Clause:
    """ "Start it with the green button" is a press of that button."""
    for adjunct in clause.adjuncts if _starts(clause) else ():
        if adjunct.preposition in (Preposition.USING, Preposition.WITH) and _is_button(
            adjunct.phrase.category, kinds
        ):
            return replace(clause, verb=Verb(Frame.TOGGLE), objects=[adjunct.phrase], adjuncts=[])
    return clause


def _means_and_end(means: Clause, end: Clause, kinds: Kinds) -> list[Clause]:
    if not means.objects or not (means.verb.frame is Frame.USE or _starts(means)):
        return [means, end]
    tool = means.objects[0]
    if _is_button(tool.category, kinds) and not end.results:
        return [means]
    helps = kinds.serves(tool.category, end.verb) or _is_button(tool.category, kinds)
    if means.verb.frame is not Frame.USE and not helps:
        return [means, end] if not tool.pronoun else [means]
    # What else was said of the tool says where it is, up to a tool of its own.
    places = []
    for adjunct in means.adjuncts:
        if adjunct.preposition in (Preposition.USING, Preposition.WITH):
            break
        places.append(adjunct)
    adjuncts = [*end.adjuncts, Adjunct(Preposition.USING, tool), *places]
    text = f"{means.text} to {end.text}"
    return [replace(end, adjuncts=adjuncts, link=Link.THEN, text=text)]
