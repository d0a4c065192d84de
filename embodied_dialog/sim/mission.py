"""Arena's mission files (CDF), checked once and turned into values."""

import json
import zlib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, Field, ValidationError, model_validator

from embodied_dialog.sim import conditions
from embodied_dialog.sim.building import ROOMS, layout_names
from embodied_dialog.sim.conditions import Condition, UndocumentedError, truth
from embodied_dialog.sim.graphics.palette import NAMED
from embodied_dialog.sim.spelling import refuse_near_misses, rooms_called, state_called
from embodied_dialog.sim.things import State, type_of


class MissionError(ValueError):
    """A mission that is malformed, or that the stand-in refuses."""


@dataclass(frozen=True)
class Required:
    """An object that the mission sets up."""

    name: str
    type: str
    rooms: tuple[str, ...] = ()
    holders: tuple[str, ...] = ()
    states: Mapping[State, bool] = field(default_factory=dict)
    contents: tuple[str, ...] | None = None
    colour: str | None = None
    unique: bool = False
    absent: bool = False
    blacklisted: bool = False
    emptied: bool = False
    wired: bool = True
    yesterday: str | None = None
    prints: str | None = None
    usable_if: Condition | None = None


@dataclass(frozen=True)
class MissionGoal:
    id: int
    terms: tuple[Condition, ...]
    needs_all: bool
    can_reset: bool


@dataclass(frozen=True)
class Mission:
    start_rooms: tuple[str, ...]
    layouts: tuple[str, ...]
    objects: tuple[Required, ...]
    goals: tuple[MissionGoal, ...]
    fingerprint: int
    """Differs between missions, so that one seed does not give them all the same clutter."""

    def goal_names(self) -> list[str]:
        terms = (term for goal in self.goals for term in goal.terms)
        return list(dict.fromkeys(name for term in terms for name in conditions.names(term)))


_Listed = BeforeValidator(
    lambda value: [value] if value and isinstance(value, str) else value or []
)
_Names = Annotated[list[str], _Listed]
_Pairs = Annotated[list[dict[str, Any]], _Listed]


class _Section(BaseModel):
    @model_validator(mode="before")
    @classmethod
    def _spelt_rightly(cls, entries: Any) -> Any:
        keys = [field.alias or name for name, field in cls.model_fields.items()]
        refuse_near_misses(entries if isinstance(entries, dict) else (), keys)
        return entries


class _Object(_Section):
    name: str
    state: _Pairs = []
    location: _Pairs = []
    rooms: _Names = Field(default=[], alias="roomLocation")
    color: _Names = []
    colors: _Names = []
    condition: dict[str, Any] | None = None
    yesterday: str | None = Field(default=None, alias="yesterdayState")
    prints: str | None = Field(default=None, alias="printingObject")
    portal: str | None = Field(default=None, alias="currentPortal")


class _Note(_Section):
    name: str
    room: _Names = []


class _Scene(_Section):
    rooms: _Names = Field(default=[], alias="roomLocation")
    layout: str | None = Field(default=None, alias="layoutOverride")
    blacklisted_layouts: _Names = []
    required_objects: Annotated[list[_Object], _Listed] = []
    sticky_notes: Annotated[list[_Note], _Listed] = []


class _Named(_Section):
    name: str = Field(alias="stateName")
    context: str | None = None
    expression: dict[str, Any]


class _Goal(_Section):
    goal_id: int | None = None
    object_states: list[dict[str, str]] = Field(min_length=1)
    object_states_relation: Annotated[
        Literal["and", "or"], BeforeValidator(lambda value: str(value or "and").lower())
    ] = "and"
    can_reset: bool | None = Field(default=False, alias="canReset")


class _Document(_Section):
    scene: _Scene
    task_goals: list[_Goal]
    stateconditions: Annotated[list[_Named], _Listed] = []


def parse_mission(document: object) -> Mission:
    if not isinstance(document, Mapping):
        raise MissionError("malformed mission: it must be a JSON object")
    try:
        return _mission(_Document.model_validate(document), _fingerprint(document))
    except ValidationError as error:
        first = error.errors()[0]
        where = ".".join(str(part) for part in first["loc"])
        cause = first["msg"].removeprefix("Value error, ")
        raise MissionError(f"malformed mission: {where or 'at the top'}: {cause}") from None
    except UndocumentedError as error:
        raise MissionError(
            f"the stand-in refuses this mission: it needs {error}, which Arena does not document"
        ) from None
    except (ValueError, RecursionError) as error:
        raise MissionError(f"malformed mission: {error}") from None


def _fingerprint(document: Mapping[str, Any]) -> int:
    return zlib.crc32(json.dumps(document.get("scene"), sort_keys=True, default=str).encode())


def _mission(document: _Document, fingerprint: int) -> Mission:
    scene = document.scene
    goals = tuple(_goal(goal, i, document) for i, goal in enumerate(document.task_goals))
    objects = {entry.name: _required(entry) for entry in scene.required_objects}
    for note in scene.sticky_notes:
        objects[note.name] = Required(note.name, "StickyNote", rooms_called(note.room))
    if scene.layout and scene.layout not in layout_names():
        raise ValueError(f"unknown layout {scene.layout!r}: use {', '.join(layout_names())}")
    allowed = tuple(name for name in layout_names() if name not in scene.blacklisted_layouts)
    layouts = (scene.layout,) if scene.layout else allowed or layout_names()
    starts = rooms_called(scene.rooms) or ROOMS
    mission = Mission(starts, layouts, tuple(objects.values()), goals, fingerprint)
    needed = mission.goal_names()
    for name in needed:
        if not name.endswith("*"):
            _type(name)
    if any(entry.portal and entry.name in needed for entry in scene.required_objects):
        raise UndocumentedError("the portals")
    return mission


def _goal(goal: _Goal, index: int, document: _Document) -> MissionGoal:
    needs_all = goal.object_states_relation == "and"
    terms, refusals = [], []
    for target, text in _pairs(goal.object_states):
        try:
            terms.append(_term(target, text, document.stateconditions))
        except UndocumentedError as error:
            refusals.append(error)
    if refusals and (needs_all or not terms):
        raise refusals[0]
    if not terms:
        raise ValueError(f"goal {index} has no object states")
    # Many files give every goal the id 0, and Amazon's client tells goals apart by id.
    distinct = len({g.goal_id for g in document.task_goals} - {None}) == len(document.task_goals)
    number = goal.goal_id if distinct and goal.goal_id is not None else index
    return MissionGoal(number, tuple(terms), needs_all, bool(goal.can_reset))


def _term(target: str, text: str, named: list[_Named]) -> Condition:
    name, equals, value = (part.strip() for part in text.partition("="))
    if not equals:
        raise ValueError(f"the state {text!r} of {target!r} must read name=value")
    defined = sorted((n for n in named if n.name == name), key=lambda n: n.context != target)
    if defined:
        return conditions.expect(conditions.parse_expression(defined[0].expression), value)
    return conditions.parse_state(target, name, value)


def _required(entry: _Object) -> Required:
    state = {state_called(key): value for key, value in _pairs(entry.state)}

    def flag(key: str) -> bool:
        return truth(state.get(key, False))

    colour = next(iter(entry.color + entry.colors), None)
    if colour and colour.lower() not in NAMED:
        raise ValueError(f"{entry.name} has the unknown colour {colour!r}")
    contents = None
    if "isfilled" in state:
        filling = conditions.content(str(state["isfilled"]).lower().replace("true", "water"))
        contents = (filling,) if filling else ()
    use = (entry.condition or {}).get("USE")
    return Required(
        name=entry.name,
        type=_type(entry.name),
        rooms=rooms_called(entry.rooms),
        holders=tuple(name for name, _ in _pairs(entry.location) if _type(name)),
        states={on: flag(key) for key, on in conditions.FLAGS.items() if key in state},
        contents=contents,
        colour=colour.capitalize() if colour else None,
        unique=flag("unique"),
        absent=flag("removed") or flag("blacklist"),
        blacklisted=flag("blacklist"),
        emptied=flag("isempty") or flag("removeinitialcontaineditems"),
        wired=str(state.get("circuitid")) != "-1",
        yesterday=_type(entry.yesterday) if entry.yesterday else None,
        prints=_type(entry.prints) if entry.prints else None,
        usable_if=conditions.parse_expression(use) if use else None,
    )


def _type(name: str) -> str:
    if found := type_of(name):
        return found
    raise ValueError(f"{name!r} is not one of Arena's object types followed by a number")


def _pairs(entries: list[dict[str, Any]]) -> Iterator[tuple[str, Any]]:
    return (pair for entry in entries for pair in entry.items())
