"""Joins commands that are one: "use the sink to wash it", "start it by pressing the button"."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from embodied_dialog.core.traits import ON, Trait
from embodied_dialog.language.goal_grammar.categories import Kinds
from embodied_dialog.language.goal_grammar.clauses import Adjunct, Clause, Unread
from embodied_dialog.language.goal_grammar.grammar_file import Connective, Preposition, VerbFrame
from embodied_dialog.language.goal_grammar.lexicon import Verb
from embodied_dialog.language.goal_grammar.noun_phrases import IT

_Part = Clause | Unread
_PLACING = {VerbFrame.PLACE, VerbFrame.PUT_DOWN, VerbFrame.PUT_BACK, VerbFrame.POUR, VerbFrame.MOVE}
_NEED_NO_OBJECT = {
    VerbFrame.GO,
    VerbFrame.RETREAT,
    VerbFrame.MOVE,
    VerbFrame.TURN,
    VerbFrame.LOOK,
    VerbFrame.SURVEY,
    VerbFrame.PUT_DOWN,
}


def joined(parts: Sequence[_Part], kinds: Kinds) -> list[_Part]:
    """In the order in which they are to be done."""
    _share_objects(parts, kinds)
    for first, second in pairwise(parts):
        # "Get the mug for me and heat it" is no delivery.
        if isinstance(first, Clause) and isinstance(second, Clause) and second.objects == [IT]:
            first.favour = False
    result: list[_Part] = []
    for part in parts:
        previous = result[-1] if result else None
        if not isinstance(part, Clause):
            result.append(part)
        elif part.link is Connective.TO and isinstance(previous, Unread):
            result[-1] = replace(previous, text=f"{previous.text} to {part.text}")
        elif not isinstance(previous, Clause) or part.negated or previous.negated:
            result.append(_by_hand(part, kinds))
        elif part.link is Connective.TO:
            result[-1:] = _means_and_end(previous, part, kinds)
        elif part.link is Connective.BY:
            result[-1:] = _means_and_end(part, previous, kinds)
        elif part.link is Connective.AFTER or (
            previous.link is Connective.BEFORE and len(result) == 1
        ):
            if part.objects == [IT] and previous.objects:  # "Scan the mug after you wash it".
                part.objects, previous.objects = previous.objects, part.objects
            result.insert(-1, _by_hand(part, kinds))
        else:
            result.append(_by_hand(part, kinds))
    return result


def _share_objects(parts: Sequence[_Part], kinds: Kinds) -> None:
    """ "Wash and heat the mug on the desk" is about one mug."""
    for first, second in reversed(list(pairwise(parts))):
        if not (isinstance(first, Clause) and isinstance(second, Clause)):
            continue
        whole = first.verb.macro and kinds.names_its_result(first.said)
        if whole or first.verb.frame in _NEED_NO_OBJECT or not first.is_bare:
            continue
        if second.link in (Connective.AND, Connective.OR):
            first.objects = second.objects
            second.objects = [phrase.again() for phrase in second.objects]
            where = [Preposition.FROM, *([] if second.verb.frame in _PLACING else [Preposition.IN])]
            first.adjuncts = [
                adjunct
                for adjunct in second.adjuncts[:1]
                if adjunct.preposition in where
                and not kinds.serves(adjunct.phrase.category, second.verb)
            ]


def _starts(clause: Clause) -> bool:
    return clause.verb.frame is VerbFrame.TOGGLE or clause.verb.trait == Trait(ON)


def _by_hand(clause: Clause, kinds: Kinds) -> Clause:
    """ "Start it with the green button" is a press of that button."""
    for adjunct in clause.adjuncts if _starts(clause) else ():
        if adjunct.preposition in (Preposition.USING, Preposition.WITH) and kinds.is_button(
            adjunct.phrase.category
        ):
            return replace(
                clause, verb=Verb(VerbFrame.TOGGLE), objects=[adjunct.phrase], adjuncts=[]
            )
    return clause


def _means_and_end(means: Clause, end: Clause, kinds: Kinds) -> list[Clause]:
    if not means.objects or not (means.verb.frame is VerbFrame.USE or _starts(means)):
        return [means, end]
    tool = means.objects[0]
    if (kinds.is_button(tool.category) or kinds.clears_a_way(tool.category)) and not end.results:
        return [means]
    helps = kinds.serves(tool.category, end.verb) or kinds.is_button(tool.category)
    if means.verb.frame is not VerbFrame.USE and not helps:
        return [means, end] if not tool.pronoun else [means]
    # What else was said of the tool says where it is, up to a tool of its own.
    places = []
    for adjunct in means.adjuncts:
        if adjunct.preposition in (Preposition.USING, Preposition.WITH):
            break
        places.append(adjunct)
    adjuncts = [*end.adjuncts, Adjunct(Preposition.USING, tool), *places]
    text = f"{means.text} to {end.text}"
    return [replace(end, adjuncts=adjuncts, link=Connective.THEN, text=text)]
