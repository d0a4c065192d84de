"""Decides what each "in", "to" and "with" of a command belongs to."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from embodied_dialog.core.domain import RECEPTACLE
from embodied_dialog.core.tasks import RelationKind, Side
from embodied_dialog.core.traits import FILLED, Trait
from embodied_dialog.language.goal_grammar.categories import Kinds
from embodied_dialog.language.goal_grammar.clauses import Adjunct, Clause
from embodied_dialog.language.goal_grammar.grammar_file import Preposition, VerbFrame
from embodied_dialog.language.goal_grammar.noun_phrases import IT, NounPhrase

_INSIDE = (Preposition.IN, Preposition.FROM)
_AIMED = (Preposition.TO, Preposition.AT, Preposition.NEAR, Preposition.IN)


class NotUnderstoodError(Exception):
    """The words were known, but do not make a command."""


@dataclass(frozen=True)
class PrepositionRoles:
    objects: tuple[NounPhrase, ...]
    """A pronoun when none was said."""
    destination: NounPhrase | None = None
    tool: NounPhrase | None = None


def described(phrase: NounPhrase, adjuncts: Sequence[Adjunct], kinds: Kinds) -> NounPhrase:
    """Each adjunct narrows the phrase before it: "the mug on the table by the door"."""
    if not adjuncts:
        return phrase
    first, *rest = adjuncts
    other = first.phrase
    if first.preposition in (Preposition.FOR, Preposition.THROUGH):
        return phrase
    if first.preposition in (Preposition.TO, Preposition.USING):
        raise NotUnderstoodError
    if other.is_room:
        return described(replace(phrase, room=other.room), rest, kinds)
    if phrase.is_room:
        return described(replace(other, room=phrase.room), rest, kinds)
    if first.preposition is Preposition.WITH and other.substance:
        traits = (*phrase.traits, Trait(FILLED, other.substance))
        return described(replace(phrase, traits=traits), rest, kinds)
    if first.preposition is Preposition.WITH and rest[:1] == [Adjunct(Preposition.IN, IT)]:
        rest = rest[1:]  # "The table with the mug on it".
    other = described(other, rest, kinds)
    inside = first.preposition in _INSIDE and kinds.may_be(other.category, RECEPTACLE)
    if first.preposition is Preposition.WITH:
        other = replace(other, side=Side.AROUND)
    relation = (RelationKind.IN if inside else RelationKind.NEAR, other)
    return replace(phrase, room=phrase.room or other.room, relations=(*phrase.relations, relation))


def plain(clause: Clause, kinds: Kinds) -> PrepositionRoles:
    """For a verb with objects and perhaps a tool."""
    return _split(clause, kinds, None)


def with_destination(clause: Clause, kinds: Kinds, *, only_to: bool = False) -> PrepositionRoles:
    """`only_to` is for verbs that need none, as in "take the mug on the table"."""
    towards = _positions(clause, Preposition.TO)
    if towards or only_to:
        return _split(clause, kinds, towards[0] if towards else None)
    inside = _positions(clause, Preposition.IN, Preposition.AT)
    things = [at for at in inside if not clause.adjuncts[at].phrase.is_room]
    # "In the fridge" is the destination of "put the mug on the desk in the fridge", but "on the
    # desk" only says which plate in "put the pie on the plate on the desk".
    movable = [at for at in things if kinds.portable(clause.adjuncts[at].phrase.category)]
    landmarks = _positions(clause, Preposition.NEAR)
    before = [at for at in things if not landmarks or at < landmarks[0]]
    choices = movable[:1] or before[-1:] or things[-1:] or inside[-1:] or landmarks[:1]
    return _split(clause, kinds, choices[0] if choices else None)


def destination(clause: Clause, kinds: Kinds) -> NounPhrase | None:
    """What a verb of going or looking is directed at, with or without a preposition."""
    if clause.objects:
        return described(clause.objects[0], clause.adjuncts, kinds)
    aimed = _positions(clause, Preposition.TO) or _positions(clause, *_AIMED)
    if not aimed:
        return None
    return described(clause.adjuncts[aimed[0]].phrase, _placing(clause, aimed[0]), kinds)


def _placing(clause: Clause, at: int) -> list[Adjunct]:
    """A second "to" only narrows the first: "to the office to the red desk"."""
    return [
        replace(adjunct, preposition=Preposition.IN)
        if adjunct.preposition is Preposition.TO
        else adjunct
        for adjunct in clause.adjuncts[at + 1 :]
    ]


def _positions(clause: Clause, *wanted: Preposition) -> list[int]:
    return [at for at, adjunct in enumerate(clause.adjuncts) if adjunct.preposition in wanted]


def _is_tool(adjunct: Adjunct, clause: Clause, kinds: Kinds) -> bool:
    phrase = adjunct.phrase
    on_it = Adjunct(Preposition.IN, IT) in clause.adjuncts[clause.adjuncts.index(adjunct) :][:2]
    if adjunct.preposition is Preposition.USING:
        return True
    if adjunct.preposition is Preposition.WITH:
        changes = clause.verb.frame not in (
            VerbFrame.HOLD,
            VerbFrame.TAKE,
            VerbFrame.PLACE,
            VerbFrame.SCAN,
        )
        return changes and not phrase.substance and not on_it
    if adjunct.preposition is Preposition.FROM:
        return clause.verb.frame in (VerbFrame.POUR, VerbFrame.FILL) and not phrase.is_room
    return adjunct.preposition is not Preposition.TO and kinds.serves(phrase.category, clause.verb)


def _split(clause: Clause, kinds: Kinds, destination: int | None) -> PrepositionRoles:
    adjuncts = clause.adjuncts
    tools = (at for at, adjunct in enumerate(adjuncts) if _is_tool(adjunct, clause, kinds))
    tool = next((at for at in tools if at != destination), None)
    starts = sorted(at for at in (destination, tool) if at is not None)

    def role(at: int | None) -> NounPhrase | None:
        if at is None:
            return None
        end = next((start for start in starts if start > at), len(adjuncts))
        return described(adjuncts[at].phrase, _placing(clause, at)[: end - at - 1], kinds)

    own = adjuncts[: starts[0]] if starts else adjuncts
    objects = tuple(described(phrase, own, kinds) for phrase in clause.objects or [IT])
    return PrepositionRoles(objects, role(destination), role(tool))
