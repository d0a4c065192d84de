"""Builds a generated mission step by step: its objects, its obstacles and its goals."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, TypeVar

from embodied_dialog.sim import slots
from embodied_dialog.sim.building import ROOMS, layout_names
from embodied_dialog.sim.catalog import catalog
from embodied_dialog.sim.things import PAINTS, SimObject

_T = TypeVar("_T")

_ROOM_NAMES = {
    "BreakRoom": "break room",
    "MainOffice": "main office",
    "SmallOffice": "manager's office",
    "Lab1": "robotics lab",
    "Lab2": "quantum lab",
    "Reception": "reception",
    "Warehouse": "warehouse",
    "Hallway": "hallway",
}
_PLAIN_NAMES = {
    "CanSodaNew_01": "soda can",
    "Screwdriver": "screwdriver",
    "Table_Metal_01": "metal table",
    "AP_Prop_Desk_Red": "red desk",
    "AP_Prop_Desk_Green": "green desk",
    "AP_Prop_Desk_Blue": "blue desk",
}
# Each is the only one of its type and name in its room.
_DESTINATIONS = (
    ("AP_Prop_Desk_Red", "MainOffice"),
    ("AP_Prop_Desk_Green", "MainOffice"),
    ("AP_Prop_Desk_Blue", "MainOffice"),
    ("Bookshelf_Wooden_01", "MainOffice"),
    ("ManagerDesk", "SmallOffice"),
    ("Shelves_Tall_01", "SmallOffice"),
    ("ReceptionDesk", "Reception"),
    ("TableRound_02", "BreakRoom"),
    ("SM_Prop_Table_02", "Warehouse"),
    ("Table_Metal_01", "Lab2"),
    ("Shelf_01", "Lab2"),
)
SOURCES = (*_DESTINATIONS, ("Shelf_01", "Lab1"), ("Shelf_01", "Warehouse"), ("Desk_01", "Lab1"))
CONTAINERS = (
    ("FridgeLower_02", "BreakRoom"),
    ("KitchenCabinet_01", "BreakRoom"),
    ("KitchenCounterBase_02", "BreakRoom"),
    ("KitchenCabinet_02", "Warehouse"),
)
_FUSE_BOXES = {"BreakRoom": "FuseBox_01_1", "Lab2": "FuseBox_01_2", "Lab1": "FuseBox_02_1"}
_FLAWS = {"isBroken": "broken", "isDirty": "dirty"}


@dataclass(frozen=True)
class Role:
    """An object of the mission, and the words that pick it out."""

    name: str
    type: str
    room: str
    adjective: str = ""
    source: tuple[str, str] | None = None
    """The type and room of what it starts in."""

    @property
    def noun(self) -> str:
        return _PLAIN_NAMES.get(self.type, catalog()[self.type].readable.lower())

    @property
    def short(self) -> str:
        return f"the {self.noun}"

    @property
    def located(self) -> str:
        return f"the {f'{self.adjective} {self.noun}'.strip()} in the {_ROOM_NAMES[self.room]}"


class Draft:
    def __init__(self, random: Random) -> None:
        self._random = random
        self._objects: dict[str, dict[str, Any]] = {}
        self._furniture: dict[tuple[str, str], Role] = {}
        self._counts: Counter[str] = Counter()
        self._conditions: list[dict[str, Any]] = []
        self._goals: list[dict[str, Any]] = []

    def pick(self, options: Sequence[_T]) -> _T:
        return self._random.choice(options)

    def chance(self, probability: float) -> bool:
        return self._random.random() < probability

    def fixture(self, name: str, room: str, **state: object) -> Role:
        self._objects[name] = {"name": name, "state": _listed(state), "roomLocation": [room]}
        return Role(name, name.rpartition("_")[0], room)

    def item(
        self, type_name: str, flaw: str = "", never: str = "", alone: bool = False, **state: object
    ) -> Role:
        """A goal's object. Unless `alone`, it may get a twin that differs in state or colour."""
        hidden = self.chance(0.25) and fitting(CONTAINERS, type_name)
        holder = self._piece(*self.pick(hidden or fitting(SOURCES, type_name)))
        adjective, colour = _FLAWS.get(flaw, ""), None
        natural = catalog()[type_name].colour
        paints = [paint for paint in PAINTS if paint != never and paint.lower() != natural]
        twin = not alone and self.chance(0.5)
        if twin and not flaw:
            colour = paints.pop(self._random.randrange(len(paints)))
            adjective = colour.lower()
        flaws = {flaw: True} if flaw else {}
        name = self._loose(type_name, holder, colour, Unique=True, **flaws, **state)
        if twin:
            beside = [place for place in fitting(SOURCES, type_name) if place[1] == holder.room]
            shade = self.pick([None, *paints]) if colour else None
            self._loose(type_name, self._piece(*self.pick(beside or SOURCES)), shade)
        return Role(name, type_name, holder.room, adjective, (holder.type, holder.room))

    def put(
        self, type_name: str, place: tuple[str, str], colour: str | None = None, **state: object
    ) -> Role:
        """An object in a given place. The layout's own of its type are taken out."""
        name = self._loose(type_name, self._piece(*place), colour, Unique=True, **state)
        return Role(name, type_name, place[1], source=place)

    def destination(self, item: Role) -> Role:
        places = [place for place in fitting(_DESTINATIONS, item.type) if place != item.source]
        return self._piece(*self.pick(places))

    def hinder(self, *machines: tuple[str, str]) -> None:
        """Sometimes put one of the machines that could do the job out of use, or cut its power."""
        name, room = self.pick(machines)
        if len(machines) > 1 and self.chance(0.3):
            self.fixture(name, room, **{self.pick(("isBroken", "isSparking")): True})
        else:
            self.cut_power_sometimes(room)

    def cut_power_sometimes(self, room: str) -> None:
        if room in _FUSE_BOXES and self.chance(0.2):
            self.fixture(_FUSE_BOXES[room], room, isToggledOn=False)

    def coloured(self, item: Role, colour: str) -> str:
        """The goal state that says so."""
        expression = {"ColorMetaDataChange": {"target": item.name, "colorvalue": colour}}
        self._conditions.append(
            {"stateName": colour, "context": item.name, "expression": expression}
        )
        return f"{colour}=true"

    def goal(self, description: str, *terms: tuple[str, str]) -> None:
        self._goals.append(
            {
                "goal_id": len(self._goals),
                "description": description,
                "object_states": [{name: state} for name, state in terms],
                "object_states_relation": "and",
            }
        )

    def goal_to_hold(self, item: Role) -> None:
        self.goal(f"Pick up {item.located}", (item.name, "isPickedUp=true"))

    def document(self, name: str, goal_text: str) -> dict[str, Any]:
        scene = {
            "scene_id": name,
            "roomLocation": [self.pick(ROOMS)],
            "layoutOverride": self.pick(layout_names()),
            "required_objects": list(self._objects.values()),
        }
        return {
            "goal_text": goal_text,
            "scene": scene,
            "stateconditions": self._conditions,
            "task_goals": self._goals,
        }

    def _piece(self, type_name: str, room: str) -> Role:
        if (type_name, room) not in self._furniture:
            self._furniture[type_name, room] = self.fixture(self._name(type_name), room)
        return self._furniture[type_name, room]

    def _loose(self, type_name: str, holder: Role, colour: str | None, **state: object) -> str:
        name = self._name(type_name)
        self.fixture(name, holder.room, **state)
        self._objects[name] |= {"location": [{holder.name: "in"}], "color": colour}
        return name

    def _name(self, type_name: str) -> str:
        self._counts[type_name] += 1
        return f"{type_name}_{self._counts[type_name]}"


def fitting(places: Sequence[tuple[str, str]], type_name: str) -> list[tuple[str, str]]:
    def fits(holder: str) -> bool:
        return (
            slots.best_slot(SimObject.new("", holder), type_name, least=slots.GOOD_FIT) is not None
        )

    return [place for place in places if fits(place[0])]


def _listed(state: dict[str, object]) -> list[dict[str, object]]:
    return [{key: value} for key, value in state.items()]
