"""Commands to do one thing once: press, scan, read, throw, point."""

from dataclasses import replace

from embodied_dialog.core.bodies import PLACE, TOGGLE
from embodied_dialog.core.domain import PORTABLE
from embodied_dialog.core.tasks import Condition, Goal
from embodied_dialog.core.traits import IN, ON, Trait
from embodied_dialog.language.goal_grammar import prepositions
from embodied_dialog.language.goal_grammar.categories import TOGGLEABLE
from embodied_dialog.language.goal_grammar.clauses import Adjunct, Clause
from embodied_dialog.language.goal_grammar.coreference import Discourse
from embodied_dialog.language.goal_grammar.grammar_file import Preposition, VerbFrame
from embodied_dialog.language.goal_grammar.noun_phrases import NounPhrase
from embodied_dialog.language.goal_grammar.prepositions import NotUnderstoodError
from embodied_dialog.language.goal_grammar.verbs import carrying, changing


def once(clause: Clause, discourse: Discourse) -> list[Goal]:
    """The frame's name is the body's verb."""
    verb = TOGGLE if clause.verb.frame is VerbFrame.USE else clause.verb.frame.value
    target = None if clause.objects else prepositions.destination(clause, discourse.kinds)
    phrases = (target,) if target else prepositions.plain(clause, discourse.kinds).objects
    needs = TOGGLEABLE if verb == TOGGLE else ""
    return [goal for phrase in phrases for goal in discourse.apply(verb, phrase, needs)]


def use(clause: Clause, discourse: Discourse) -> list[Goal]:
    # With an unknown purpose, just running a machine could do the wrong thing.
    kinds, tool = discourse.kinds, clause.objects[0] if clause.objects else None
    if not tool or (
        clause.rest.lower().startswith("to ") and not kinds.clears_a_way(tool.category)
    ):
        raise NotUnderstoodError
    first = clause.adjuncts[0] if clause.adjuncts else None
    # "Use the hammer on the bowl", as against "use the hammer on the table".
    movable = first and (kinds.portable(first.phrase.category) or first.phrase.pronoun)
    if (
        first
        and movable
        and first.preposition is Preposition.IN
        and not kinds.is_button(tool.category)
    ):
        adjuncts = [*clause.adjuncts[1:], Adjunct(Preposition.USING, tool)]
        return treat(replace(clause, objects=[first.phrase], adjuncts=adjuncts), discourse)
    if kinds.portable(tool.category) and not kinds.may_be(tool.category, TOGGLEABLE):
        return carrying.hold_each(prepositions.plain(clause, kinds).objects, discourse)
    return once(clause, discourse)


def treat(clause: Clause, discourse: Discourse) -> list[Goal]:
    """With no tool named, it is the last one spoken of: "go to the laser and zap the cake"."""
    kinds = discourse.kinds
    # An effect names its machine, which the speaker may have named as well.
    tools = [a for a in clause.adjuncts if a.preposition in (Preposition.USING, Preposition.WITH)]
    if not all(
        a.phrase.pronoun or kinds.are_akin(a.phrase.category, tools[0].phrase.category)
        for a in tools
    ):
        raise NotUnderstoodError
    said = prepositions.plain(
        replace(
            clause,
            adjuncts=[*tools[:1], *(a for a in clause.adjuncts if a not in tools)]
            if len(tools) > 1
            else clause.adjuncts,
        ),
        kinds,
    )
    spoken_of = (
        NounPhrase(r.category) for r in discourse.references[::-1] if kinds.purposes(r.category)
    )
    if not (tool := said.tool or next(spoken_of, None)) or not tool.category:
        raise NotUnderstoodError
    traits = [verb.trait for verb in kinds.purposes(tool.category) if verb.trait]
    if traits and clause.said:
        return changing.change(said.objects, traits[:1], tool, discourse)
    if not any(effect.runs for effect in kinds.domain.categories[tool.category].effects):
        raise NotUnderstoodError
    carrier, things = discourse.latest(PORTABLE), discourse.topics(said.objects, PORTABLE)
    if (
        said.objects[0].pronoun
        and said.objects[0].plural
        and len(things) == 1
        and carrier is not None
    ):
        things = [carrier]  # "Both" are a thing and the dish that it was just put on.
    machine = discourse.refer(tool)
    loaded = tuple(Condition(index, Trait(IN), machine) for index in things)
    running = Condition(machine, Trait(ON))
    return [Goal(loaded, verb=PLACE, target=machine), Goal((running,), verb=TOGGLE, target=machine)]


def throw(clause: Clause, discourse: Discourse) -> list[Goal]:
    said = prepositions.with_destination(clause, discourse.kinds)
    if said.destination is None:
        raise NotUnderstoodError
    if all(adjunct.preposition is not Preposition.AT for adjunct in clause.adjuncts):
        return carrying.place(clause, discourse)  # "Throw it in the bin".
    missiles = discourse.topics(said.objects, PORTABLE)
    target = discourse.refer(said.destination, besides=missiles)
    return [Goal(instrument=index, verb=VerbFrame.THROW.value, target=target) for index in missiles]
