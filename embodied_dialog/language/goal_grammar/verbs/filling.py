"""Commands to pour, fill and empty."""

from dataclasses import replace

from embodied_dialog.core.bodies import TOGGLE
from embodied_dialog.core.tasks import Condition, Goal
from embodied_dialog.core.traits import FILLED, ON, Trait
from embodied_dialog.language.goal_grammar import prepositions
from embodied_dialog.language.goal_grammar.categories import VESSEL
from embodied_dialog.language.goal_grammar.clauses import Clause
from embodied_dialog.language.goal_grammar.coreference import Discourse
from embodied_dialog.language.goal_grammar.grammar_file import Preposition, VerbFrame
from embodied_dialog.language.goal_grammar.noun_phrases import IT, NounPhrase


def pour(clause: Clause, discourse: Discourse) -> list[Goal]:
    said = prepositions.with_destination(clause, discourse.kinds)
    if said.destination is None and not said.objects[0].substance:
        return _empty(said.objects, discourse)
    named = _source(said.tool, discourse)
    sources = [
        (phrase.substance, named) if phrase.substance else _contents(phrase, discourse)
        for phrase in said.objects
    ]
    besides = [source for _, source in sources if source is not None]
    receiver = discourse.refer(said.destination or IT, VESSEL, besides)
    discourse.focus_on(receiver)
    return [_filled(receiver, stuff, source, VerbFrame.POUR) for stuff, source in sources]


def fill(clause: Clause, discourse: Discourse) -> list[Goal]:
    contents = [
        adjunct
        for adjunct in clause.adjuncts
        if adjunct.preposition in (Preposition.WITH, Preposition.USING) and adjunct.phrase.substance
    ]
    rest = replace(clause, adjuncts=[a for a in clause.adjuncts if a not in contents])
    if clause.objects and all(
        phrase.substance and not phrase.category for phrase in clause.objects
    ):
        return pour(clause, discourse)
    said = prepositions.plain(rest, discourse.kinds)
    receivers = discourse.topics(said.objects, VESSEL)
    categories = [discourse.references[index].category for index in receivers]
    if all(discourse.kinds.serves(category, clause.verb) for category in categories):
        # What fills other things is itself filled by running it: "fill the sink".
        return [Goal((Condition(i, Trait(ON)),), verb=TOGGLE, target=i) for i in receivers]
    source = _source(said.tool, discourse)
    return [
        _filled(receiver, stuff, source, VerbFrame.FILL)
        for receiver in receivers
        for stuff in [adjunct.phrase.substance for adjunct in contents] or [""]
    ]


def _empty(phrases: tuple[NounPhrase, ...], discourse: Discourse) -> list[Goal]:
    indices = discourse.topics(phrases, VESSEL)
    return [Goal((Condition(index, Trait(FILLED, holds=False)),)) for index in indices]


def _source(phrase: NounPhrase | None, discourse: Discourse) -> int | None:
    return discourse.refer(phrase, VESSEL) if phrase else None


def _contents(vessel: NounPhrase, discourse: Discourse) -> tuple[str, int | None]:
    held = (trait.value for trait in vessel.traits if trait.predicate == FILLED and trait.holds)
    return next(held, ""), _source(vessel, discourse)


def _filled(receiver: int, stuff: str, source: int | None, verb: str) -> Goal:
    condition = Condition(receiver, Trait(FILLED, stuff))
    return Goal((condition,), source, str(verb), receiver)
