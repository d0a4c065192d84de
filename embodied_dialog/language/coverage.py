"""Checks that an errand loses nothing of what the grammar read."""

from collections.abc import Iterator

from embodied_dialog.core.bodies import APPROACH, HAND_OVER
from embodied_dialog.core.tasks import Goal, RelationKind
from embodied_dialog.core.traits import HOLDING, IN, ON, OPEN, Trait
from embodied_dialog.language.errand_choice import Choice
from embodied_dialog.language.grounds import Grounds
from embodied_dialog.language.kinds import Kinds
from embodied_dialog.language.parses import Parse
from embodied_dialog.language.phrase_model import ROLES


def covers(choice: Choice, literal: Parse, grounds: Grounds, kinds: Kinds) -> bool:
    """Whether all that the grammar read is the errand, or a step on the way to it."""
    domain = kinds.domain
    errand = domain.errands[choice.fields["errand"]]
    roles = [choice.fields[role] for role in ROLES if role in choice.fields]
    if errand.macro:
        variant = domain.macros[errand.macro].variants[0]
        roles += variant.objects.values()
    nouns = {mention.category for role in roles for mention in grounds.nouns_for(role)}
    wanted = {Trait(IN), Trait(HOLDING), Trait(HOLDING, holds=False), *choice.wants(domain)}

    def belongs(index: int | None) -> bool:
        category = "" if index is None else literal.references[index].category
        known = category in domain.categories
        return not known or category in (*nouns, *roles) or bool(kinds.purposes(category))

    def leads_there(subject: int, holder: int) -> bool:
        """Putting the object in a tool is a step only if the errand has a use for the tool."""
        thing, place = (literal.references[at].category for at in (subject, holder))
        serves = any(verb.trait in wanted for verb in kinds.purposes(place))
        known = place in domain.categories
        return not known or place in (*nouns, *roles) or serves or bool(kinds.purposes(thing))

    def is_step(goal: Goal) -> bool:
        if not goal.conditions:
            return goal.target is not None and (goal.verb == APPROACH or belongs(goal.target))
        return all(
            belongs(c.subject)
            and (c.other is None or leads_there(c.subject, c.other))
            and (c.trait in wanted or c.trait.predicate in (ON, OPEN))
            for c in goal.conditions
        )

    conditions = [c for goal in literal.goals for c in goal.conditions]
    if any(goal.verb == HAND_OVER for goal in literal.goals):
        return False
    # "Put a knife and a cup on the table" puts neither in the other.
    moves = {(c.subject, c.other) for c in conditions if c.other is not None}
    together = len(moves) > 1 and len({holder for _, holder in moves}) == 1
    if "container" in errand.roles and together and grounds.lists_things():
        return False
    placed = {literal.references[c.subject].category for c in conditions if c.other is not None}
    things = {kind for kind in placed if kind and not kinds.purposes(kind)}
    if len(things) > 1 + ("container" in errand.roles) or not all(map(is_step, literal.goals)):
        return False
    complete = literal.goals and not literal.unread and all(g.conditions for g in literal.goals)
    if placed or not complete or "destination" not in choice.fields:
        return True
    # Nothing was to be put anywhere, so a changed thing may only end up where it was.
    ends = {mention.category for mention in grounds.nouns_for(choice.fields["destination"])}
    return any(c.trait != Trait(HOLDING) for c in conditions) and not ends.isdisjoint(
        _whereabouts(literal)
    )


def _whereabouts(reading: Parse) -> Iterator[str]:
    """The categories that its objects are said to be in, or are worked on with."""
    for goal in reading.goals:
        relations = (r for c in goal.conditions for r in reading.references[c.subject].relations)
        for index in (goal.instrument, *(r.other for r in relations if r.kind is RelationKind.IN)):
            if index is not None:
                yield reading.references[index].category
