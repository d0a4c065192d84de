"""Tests whether a belief has the place and the traits that a reference asks for."""

from collections.abc import Iterable

from embodied_dialog.core.beliefs import Belief, World
from embodied_dialog.core.bodies import Place
from embodied_dialog.core.domain import Domain
from embodied_dialog.core.traits import GESTURE, POSTURE, WEARING, Trait
from embodied_dialog.executive.sighting_matching import agrees

_AT_A_PLACE = 2.0
"""Metres from where the robot stands at it."""


def is_at(
    belief: Belief, where: str, world: World, places: Iterable[Place], domain: Domain
) -> bool:
    """`where` is a room, a named place within one, or empty for anywhere.

    Something is at the nearest named place of its room, if it or what holds it is close to that.
    """
    if where in ("", belief.room):
        return True
    boxes = [each.box for each in (belief, *world.holders(belief)) if each.box]
    if domain.room_of.get(where) != belief.room or not boxes:
        return False
    named = {
        place.id: place.position
        for place in places
        if place.position and domain.room_of.get(place.id) == belief.room
    }
    nearest = min(named, key=lambda name: boxes[0].floor_gap(named[name]), default="")
    return nearest == where and any(box.floor_gap(named[where]) <= _AT_A_PLACE for box in boxes)


def shows(belief: Belief, trait: Trait, domain: Domain) -> bool:
    """What is seen of a person is in free words: "grey" is true of a "gray coat"."""
    if trait.predicate not in (POSTURE, GESTURE, WEARING) or not trait.value:
        return belief.shows(trait)
    return agrees(trait, belief.value(trait.predicate), domain) == trait.holds
