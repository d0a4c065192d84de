"""Commands to do one thing once: press, scan, read, throw, point."""

from dataclasses import replace

from embodied_dialog.core.bodies import TOGGLE
from embodied_dialog.core.domain import PORTABLE
from embodied_dialog.core.tasks import Condition, Goal, Quantifier
from embodied_dialog.core.traits import OPEN, Trait
from embodied_dialog.language import roles
from embodied_dialog.language.clauses import Adjunct, Clause
from embodied_dialog.language.discourse import Discourse
from embodied_dialog.language.frames import carrying, changing
from embodied_dialog.language.grammar import Frame, Preposition
from embodied_dialog.language.kinds import TOGGLEABLE
from embodied_dialog.language.roles import NotUnderstoodError


def once(clause: Clause, discourse: Discourse) -> list[Goal]:
    """The frame's name is the body's verb."""
    verb = TOGGLE if clause.verb.frame is Frame.USE else clause.verb.frame.value
    aim = None if clause.objects else roles.aim(clause, discourse.kinds)
    phrases = (aim,) if aim else roles.plain(clause, discourse.kinds).objects
    goals = []
    for phrase in phrases:
        # A mission that asks for "an open microwave" does not promise that one is.
        opened = discourse.briefing and Trait(OPEN) in phrase.traits
        if opened and phrase.quantifier is Quantifier.ANY:
            phrase = replace(phrase, traits=tuple(t for t in phrase.traits if t != Trait(OPEN)))
        for index in discourse.topics([phrase], TOGGLEABLE if verb == TOGGLE else ""):
            if opened:
                goals.append(Goal((Condition(index, Trait(OPEN)),), verb=OPEN, target=index))
            goals.append(Goal(verb=verb, target=index))
    return goals


def use(clause: Clause, discourse: Discourse) -> list[Goal]:
    # With an unknown purpose, just running a machine could do the wrong thing.
    if not clause.objects or clause.rest.lower().startswith("to "):
        raise NotUnderstoodError
    kinds, tool = discourse.kinds, clause.objects[0]
    purposes = [verb for verb in kinds.purposes(tool.category) if verb.frame is Frame.STATE]
    first = clause.adjuncts[0] if clause.adjuncts else None
    # "Use the hammer on the bowl", as against "use the hammer on the table".
    movable = first and (kinds.portable(first.phrase.category) or first.phrase.pronoun)
    if first and movable and first.preposition is Preposition.IN and len(purposes) == 1:
        adjuncts = [*clause.adjuncts[1:], Adjunct(Preposition.USING, tool)]
        return changing.state(Clause(purposes[0], (), [first.phrase], adjuncts=adjuncts), discourse)
    if kinds.portable(tool.category) and not kinds.may_be(tool.category, TOGGLEABLE):
        return carrying.hold_each(roles.plain(clause, kinds).objects, discourse)
    return once(clause, discourse)


def throw(clause: Clause, discourse: Discourse) -> list[Goal]:
    said = roles.with_destination(clause, discourse.kinds)
    if said.destination is None:
        raise NotUnderstoodError
    if all(adjunct.preposition is not Preposition.AT for adjunct in clause.adjuncts):
        return carrying.place(clause, discourse)  # "Throw it in the bin".
    missiles = discourse.topics(said.objects, PORTABLE)
    target = discourse.refer(said.destination, besides=missiles)
    return [Goal(instrument=index, verb=Frame.THROW.value, target=target) for index in missiles]
