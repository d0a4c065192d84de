"""Turns an outline's step into goals for the planner, where there is one."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from embodied_dialog.core.bodies import PICKUP, PLACE
from embodied_dialog.core.domain import SURFACE, Domain
from embodied_dialog.core.tasks import (
    Condition,
    Goal,
    Quantifier,
    Reference,
    RelationKind,
    carried_over,
)
from embodied_dialog.core.traits import HOLDING, IN, Trait
from embodied_dialog.language.learned.noun_linking import NounLinker
from embodied_dialog.language.learned.outlines import Node
from embodied_dialog.language.order_grammar.clauses import GOALS
from embodied_dialog.language.order_grammar.coreference import Mentions
from embodied_dialog.language.order_grammar.draft import UnreadableError
from embodied_dialog.language.order_grammar.phrases import Anaphor, Noun, OrderPhrase, PlacePhrase


def goals_of(
    step: Node, nouns: NounLinker, mentions: Mentions, domain: Domain
) -> OrderPhrase | None:
    """None if a skill is to do it."""
    if not domain.plans or step.kind not in ("put", "fetch", "change", "task"):
        return None
    thing, table = step.parts.get("thing"), list[Reference]()
    if thing and (thing.kind in ("one", "chosen") or {"quality", "judgement"} & {*thing.parts}):
        return None
    wishes, holders = wishes_of(thing) if thing else [], _holders(step, nouns)
    if step.kind == "put" and not (
        wishes or any(not each.spot or each.reference.category != SURFACE for each in holders)
    ):
        return None

    def entered(noun: Noun) -> int:
        at, changed = len(table), {trait.predicate for trait in wishes if not table}
        said = Reference(pronoun=True) if noun.anaphor is Anaphor.THING else noun.reference
        traits = tuple(trait for trait in said.traits if trait.predicate not in changed)
        room = mentions.place(noun.spot) if noun.spot else said.room
        table.append(said := replace(said, traits=traits, room=room))
        table[at] = carried_over((said, *noun.landmarks), 0, table)
        return at

    subject = entered(nouns.thing(thing)) if thing else None
    wished = tuple(Condition(0, trait) for trait in wishes)
    if step.kind == "task":
        _check_task(step["macro"].kind, table, nouns, domain)
        goals = [Goal(verb=step["macro"].kind, target=subject)]
        for at, said in enumerate(table[:1]):  # "By the lamp" does not say which one.
            held = (each for each in said.relations if each.kind is RelationKind.IN)
            table[at] = replace(said, relations=tuple(held))
    elif step.kind == "fetch":
        goals = [Goal((*wished, Condition(0, Trait(HOLDING))), verb=PICKUP, target=0)]
    elif step.kind == "change":
        goals = [Goal(wished)] * bool(wished)
    else:
        goals = list(_placings(wished, list(map(entered, holders))))
    if not goals:
        raise UnreadableError
    return OrderPhrase(GOALS, {"references": table, "goals": goals})


def wishes_of(thing: Node) -> list[Trait]:
    wish = thing.parts.get("wish")
    return [Trait.read(wish["state"].kind), *wishes_of(wish)] if wish else []


def _holders(step: Node, nouns: NounLinker) -> list[Noun]:
    """In a room, any surface will do."""
    holders = [nouns.thing(step["container"]["thing"])] if "container" in step.parts else []
    place = nouns.place(step["place"]) if "place" in step.parts else None
    if isinstance(place, PlacePhrase):
        place = Noun(Reference(SURFACE, quantifier=Quantifier.ANY), spot=place)
    return [*holders, place] if place else holders


def _placings(wished: tuple[Condition, ...], holders: Sequence[int]) -> Iterator[Goal]:
    """The thing goes in the first holder, and that in the next."""
    for moved, holder in zip((0, *holders), holders, strict=False):
        own = wished if moved == 0 else ()
        yield Goal((*own, Condition(moved, Trait(IN), holder)), verb=PLACE, target=holder)


def _check_task(name: str, table: Sequence[Reference], nouns: NounLinker, domain: Domain) -> None:
    """To examine a thing by a lamp that nobody has mentioned is a guess."""
    variant = domain.macros[name].variants[0] if name in domain.macros else None
    if not variant or (table and not domain.is_a(table[0].category, variant.target or "")):
        raise UnreadableError
    nouns.is_a_guess |= bool(table) and not all(map(nouns.mentions, variant.objects.values()))
