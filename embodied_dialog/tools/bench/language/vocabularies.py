"""Maps the domain's tasks and categories to ALFRED's and TEACh's names."""

import re
from functools import cache

from embodied_dialog.core.domain import Domain

ALFRED_TASKS = {
    "move": "pick_and_place_simple",
    "move_two": "pick_two_obj_and_place",
    "move_hot": "pick_heat_then_place_in_recep",
    "move_cold": "pick_cool_then_place_in_recep",
    "move_clean": "pick_clean_then_place_in_recep",
    "move_in_container": "pick_and_place_with_movable_recep",
    "examine_in_light": "look_at_obj_in_light",
}
TEACH_TASKS = {
    "move_all": "Put All X On Y",
    "gather_all": "Put All X In One Y",
    "clean_all": "Clean All X",
    "serve_slices": "N Slices Of X In Y",
    "serve_cooked_slices": "N Cooked Slices Of X In Y",
    "boil": "Boil X",
    "make_coffee": "Coffee",
    "make_toast": "Plate Of Toast",
    "make_sandwich": "Sandwich",
    "make_salad": "Salad",
    "make_breakfast": "Breakfast",
    "water_plant": "Water Plant",
}
# The types that are not just their category in camel case.
ALFRED_TYPES = {"cd": "CD", "glass_bottle": "Glassbottle", "tv_stand": "TVStand"}
TEACH_TYPES = {"cd": "CD", "tv_stand": "TVStand", "sink_basin": "Sink", "bathtub_basin": "Bathtub"}


def type_of(category: str, exceptions: dict[str, str]) -> str:
    return exceptions.get(category) or category.title().replace("_", "")


def category_of(name: str, exceptions: dict[str, str]) -> str:
    usual = re.sub(r"(?<=[a-z])(?=[A-Z])", "_", name).lower()
    return next((category for category, own in exceptions.items() if own == name), usual)


@cache
def household() -> Domain:
    """The domain whose categories and tasks the labels are."""
    return Domain.load("household")
