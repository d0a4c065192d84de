"""Counts where things lie at the start of ALFWorld's games."""

from collections.abc import Iterable

from embodied_dialog.bodies.alfworld.games import AlfworldGame
from embodied_dialog.bodies.alfworld.room import categories_by_label, is_fixture
from embodied_dialog.core.domain import Domain
from embodied_dialog.planning.search.location_priors import LocationCounts


def count_places(games: Iterable[AlfworldGame], domain: Domain) -> LocationCounts:
    tally, categories = LocationCounts(), categories_by_label(domain)
    for game in games:
        kinds = {
            name: categories.get(kind.removesuffix("Type").lower(), "")
            for name, kind in (*game.facts("objectType"), *game.facts("receptacleType"))
        }
        held = {name: set[str]() for name, _ in game.facts("receptacleType") if kinds[name]}
        for thing, holder in game.facts("inReceptacle"):
            if holder in held and kinds.get(thing) and not is_fixture(domain, kinds[thing]):
                held[holder].add(kinds[thing])
        tally.add_room((kinds[name], things) for name, things in held.items())
    return tally
