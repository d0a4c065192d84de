"""Matches what a body reports in plain words to a reference."""

from collections.abc import Sequence

from embodied_dialog.core.domain import Domain
from embodied_dialog.core.names import ANY_THING, category_of, plain_words, same_name, stems
from embodied_dialog.core.tasks import Reference
from embodied_dialog.core.traits import (
    AT,
    COLOUR,
    GESTURE,
    KIND,
    NAME,
    PERSON,
    POSTURE,
    TOP,
    WEARING,
    Trait,
)
from embodied_dialog.executive.clothes import is_a_top
from embodied_dialog.executive.values import Entity


def names_to_look_for(reference: Reference, domain: Domain) -> list[str]:
    """In turn, until one brings a find. A body may know a "red pen" only by that whole name."""
    entry = domain.categories.get(reference.category)
    if reference.category in ("", ANY_THING) or any(
        c.kind == reference.category for c in domain.categories.values()
    ):
        return [""]
    name = entry.names[0] if entry else reference.category
    colour = "" if entry else domain.colour_of("", reference.traits)
    return [f"{colour} {name}", name] if colour else [name]


def fits(entity: Entity, reference: Reference, room: str, domain: Domain) -> bool:
    """A person's name is left to the caller, who may have to ask for it."""
    category, traits = entity.category, {**entity.traits}
    first, _, rest = category.partition(" ")
    if rest and _colour(first, domain) in domain.colours and not category_of(category, domain):
        category, traits = rest, {COLOUR: first, **traits}
    if not any(_is_a(each, reference.category, domain) for each in (category, entity.category)):
        return False

    def shows(trait: Trait) -> bool:
        if trait.predicate == AT:
            return (trait.value in (entity.place, room)) == trait.holds
        if trait.predicate == KIND:
            return _is_a(category, trait.value, domain) == trait.holds
        actual = traits.get(trait.predicate)
        return actual is not None and agrees(trait, actual, domain) == trait.holds

    return all(shows(trait) for trait in reference.traits if trait.predicate != NAME)


def agrees(trait: Trait, actual: object, domain: Domain) -> bool:
    """Of clothes, the colour alone or the garment alone may have been said."""
    if not trait.value:
        return bool(actual)
    said, seen = (
        [_colour(word, domain) for word in plain_words(str(text))] for text in (trait.value, actual)
    )
    parts = [" ".join(seen)]
    if trait.predicate == WEARING:
        (colour, garment), (shade, worn) = (_worn(words, domain) for words in (said, seen))
        if TOP in (garment, worn) and is_a_top(garment) and is_a_top(worn):
            return bool(colour) and colour == shade
        parts += [shade, worn]
    return any(same_name(" ".join(said), part) for part in parts)


def _worn(words: Sequence[str], domain: Domain) -> tuple[str, str]:
    """The colour, and the garment."""
    colours = [word for word in words if word in domain.colours]
    return " ".join(colours), " ".join(word for word in words if word not in colours)


def telling_words(entity: Entity, among: Sequence[Entity]) -> Reference:
    """With the first trait that sets it apart from the others."""
    for predicate in (NAME, COLOUR, WEARING, POSTURE, GESTURE):
        values = [each.traits.get(predicate) for each in among]
        if all(values) and len(set(map(str, values))) > 1:
            return Reference(entity.category, (Trait(predicate, str(entity.traits[predicate])),))
    return Reference(entity.category)


def _is_a(seen: str, wanted: str, domain: Domain) -> bool:
    own = category_of(seen, domain)
    if wanted == ANY_THING:
        return own != PERSON and not any(stems(seen) == stems(place) for place in domain.rooms)
    return not wanted or domain.is_a(own, wanted) or same_name(seen, wanted)


def _colour(word: str, domain: Domain) -> str:
    return next((key for key, names in domain.colours.items() if word.lower() in names), word)
