"""Commands to change what a thing is like, or to make one."""

from collections.abc import Sequence
from dataclasses import replace

from embodied_dialog.core.domain import PORTABLE
from embodied_dialog.core.tasks import Condition, Goal, Quantifier, Reference
from embodied_dialog.core.traits import COLOUR, MADE, Trait
from embodied_dialog.language.goal_grammar import prepositions
from embodied_dialog.language.goal_grammar.clauses import Clause
from embodied_dialog.language.goal_grammar.coreference import Discourse
from embodied_dialog.language.goal_grammar.grammar_file import Preposition, VerbFrame
from embodied_dialog.language.goal_grammar.noun_phrases import IT, NounPhrase
from embodied_dialog.language.goal_grammar.prepositions import NotUnderstoodError
from embodied_dialog.language.goal_grammar.verbs import carrying, going


def state(clause: Clause, discourse: Discourse) -> list[Goal]:
    assert clause.verb.trait is not None
    said = prepositions.plain(clause, discourse.kinds)
    return change(said.objects, [clause.verb.trait], said.tool, discourse)


def paint(clause: Clause, discourse: Discourse) -> list[Goal]:
    """Also "turn the apple green" and "turn the apple into a carrot"."""
    if clause.objects and (first := clause.objects[0]).like:
        discourse.owner = first.owner or discourse.owner
        results = [discourse.colour_of(first.like)]
        clause = replace(clause, objects=[replace(first, like=None)], results=results)
    said = prepositions.with_destination(clause, discourse.kinds, only_to=True)
    if clause.results and not said.destination:
        return change(said.objects, clause.results, said.tool, discourse)
    if not said.destination:
        raise NotUnderstoodError
    # A goal cannot say what a thing is made from, and the planner might use up something else.
    if said.objects[0].quantifier is not Quantifier.ANY or not discourse.kinds.is_wide(
        said.objects[0].category
    ):
        raise NotUnderstoodError
    return [_made(said.destination, said.tool, discourse)]


def make(clause: Clause, discourse: Discourse) -> list[Goal]:
    if clause.results or any(p.like and p.quantifier is Quantifier.THE for p in clause.objects):
        return paint(clause, discourse)
    if not clause.objects:
        return going.turn(clause, discourse)  # "Make a left".
    said = prepositions.plain(clause, discourse.kinds)
    goals = []
    for phrase in said.objects:
        states = [trait for trait in phrase.traits if trait.predicate != COLOUR]
        if phrase.substance and (name := discourse.kinds.macro_for(phrase.substance)):
            goals += _named_task(name, None, said.tool, discourse)
        elif clause.verb.frame is VerbFrame.PRINT or (
            discourse.kinds.can_be_made(phrase.category) and not states
        ):
            goals.append(_made(phrase, said.tool, discourse))
        elif phrase.traits:
            goals += change([replace(phrase, traits=())], list(phrase.traits), said.tool, discourse)
        elif phrase.quantifier is Quantifier.THE:
            raise NotUnderstoodError
        else:
            goals.append(_made(phrase, said.tool, discourse))
    return goals


def macro(clause: Clause, discourse: Discourse) -> list[Goal]:
    name, kinds = clause.verb.macro, discourse.kinds
    # The macro's own goals say what goes in: "make cereal with milk".
    adjuncts = [adjunct for adjunct in clause.adjuncts if not adjunct.phrase.substance]
    clause = replace(clause, adjuncts=adjuncts)
    if not kinds.names_its_result(clause.said):
        # In "put it away in the drawer", the drawer cannot be saying which.
        ends = (Preposition.TO, Preposition.IN) if clause.objects == [IT] else (Preposition.TO,)
        if any(adjunct.preposition in ends for adjunct in adjuncts):
            return carrying.place(clause, discourse)
        said = prepositions.plain(clause, kinds)
        return [g for p in said.objects for g in _named_task(name, p, said.tool, discourse)]
    if clause.objects:
        raise NotUnderstoodError
    kind = kinds.domain.macros[name].variants[0].target or ""
    if adjuncts and kind in kinds.domain.categories and not kinds.portable(kind):
        if not adjuncts[0].phrase.is_room:
            raise NotUnderstoodError
        return _named_task(name, replace(adjuncts[0].phrase, category=kind), None, discourse)
    named = [
        a.phrase for a in adjuncts if a.preposition is not Preposition.FOR and a.phrase.category
    ]
    return _named_task(name, None, named[0] if named else None, discourse)


def _named_task(
    name: str, target: NounPhrase | None, tool: NounPhrase | None, discourse: Discourse
) -> list[Goal]:
    """A tool that can be the macro's target is that: "use the mug to make coffee"."""
    kinds = discourse.kinds
    fitting = [variant.target or "" for variant in kinds.domain.macros[name].variants]
    if not target and tool and any(kinds.domain.is_a(tool.category, tag) for tag in fitting):
        target, tool = tool, None
    targets: list[int | None] = [None]
    if target:
        targets = [*discourse.topics([target], fitting[-1] if len(fitting) == 1 else "")]
    elif (earlier := discourse.latest(fitting[0])) is not None:
        targets = [earlier]
    elif fitting[0]:
        targets = [discourse.unnamed(fitting[0])]
    instrument = discourse.refer(tool) if tool else None
    return [Goal(instrument=instrument, verb=name, target=index) for index in targets]


def change(
    phrases: Sequence[NounPhrase],
    traits: list[Trait],
    tool: NounPhrase | None,
    discourse: Discourse,
) -> list[Goal]:
    kinds = discourse.kinds
    entry = kinds.domain.states.get(traits[0].predicate)
    # "Cut a slice of bread" does not start from one.
    if entry and entry.pieces:
        phrases = [
            replace(p, traits=tuple(t for t in p.traits if t not in traits)) for p in phrases
        ]
    indices = discourse.topics(phrases, (entry and entry.needs) or PORTABLE)
    instrument = discourse.refer(tool, besides=indices) if tool else None
    verb = kinds.body_verb(traits[0]) if len(traits) == 1 else ""
    return [
        Goal(
            tuple(Condition(index, trait) for trait in traits),
            instrument,
            verb,
            index if verb else None,
        )
        for index in indices
    ]


def _made(phrase: NounPhrase, tool: NounPhrase | None, discourse: Discourse) -> Goal:
    if not phrase.category:
        raise NotUnderstoodError
    several = phrase.quantifier is Quantifier.COUNT
    quantifier = Quantifier.COUNT if several else Quantifier.ANY
    instrument = discourse.refer(tool) if tool else None
    product = Reference(phrase.category, quantifier=quantifier, count=phrase.count, made=True)
    index = discourse.add(product)
    discourse.focus_on(index)
    colours = [discourse.colour_of(phrase.like)] if phrase.like else []
    wanted = (Trait(MADE), *phrase.traits, *colours)
    return Goal(tuple(Condition(index, trait) for trait in wanted), instrument)
