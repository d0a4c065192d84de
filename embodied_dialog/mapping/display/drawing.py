"""The map as shapes for a viewer: rooms, objects, relations, the robot, its target and its path."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto

from embodied_dialog.core.beliefs import NAMED, Belief, Room, Source, World
from embodied_dialog.core.domain import PORTABLE, Domain
from embodied_dialog.core.geometry import Box, Point, Pose, floor_distance
from embodied_dialog.core.task_reports import Progress
from embodied_dialog.core.traits import COLOUR, FILLED, HOLDING, NAME
from embodied_dialog.mapping.display.schematic import has_positions, laid_out

_Colour = tuple[float, float, float, float]
_PORTABLE: _Colour = (1.0, 0.6, 0.1, 0.9)
_FIXED: _Colour = (0.5, 0.6, 0.7, 0.35)
_ROBOT: _Colour = (0.1, 0.6, 1.0, 1.0)
_TRAIL: _Colour = (0.1, 0.6, 1.0, 0.4)
_TEXT: _Colour = (1.0, 1.0, 1.0, 1.0)
_DISPUTED: _Colour = (1.0, 0.3, 0.3, 1.0)
_ROOM: _Colour = (0.8, 0.7, 1.0, 0.8)
_RELATION: _Colour = (1.0, 0.9, 0.3, 0.9)
_GOAL: _Colour = (0.2, 1.0, 0.4, 1.0)
_FADED = 0.4
"""Of what has been seen only once."""
_LIFT = 0.03
"""Metres that keep a line on the floor above the grid."""
_TRAIL_STEP, _TRAIL_POINTS = 0.2, 20
_ORIGIN = Pose((0.0, 0.0, 0.0))


class Form(Enum):
    CUBE = auto()
    CYLINDER = auto()
    ARROW = auto()
    LINE = auto()
    TEXT = auto()


@dataclass(frozen=True)
class Shape:
    form: Form
    pose: Pose
    size: Point
    colour: _Colour
    text: str = ""
    points: tuple[Point, ...] = ()


Key = tuple[str, str]
"""The group of a shape, and what it stands for."""


class Drawing:
    def __init__(self, domain: Domain) -> None:
        self._domain = domain
        self._trail: deque[Point] = deque(maxlen=_TRAIL_POINTS)
        self._episode = 0

    def follow(self, world: World) -> None:
        """Extends the robot's trail, also for a state of the map that is not drawn."""
        if world.moment.episode != self._episode:
            self._episode = world.moment.episode
            self._trail.clear()
        if pose := world.moment.body.pose:
            here = _on_floor(pose.position)
            if not self._trail or floor_distance(self._trail[-1], here) > _TRAIL_STEP:
                self._trail.append(here)

    def draw(self, world: World, progress: Progress | None = None) -> dict[Key, Shape]:
        """`progress` is the latest report of a task that is running."""
        self.follow(world)
        world = world if has_positions(world) else laid_out(world)
        shapes = dict(self._robot(world, progress))
        for room in world.rooms:
            shapes.update(self._room(room))
        disputed = {conflict.subject for conflict in world.conflicts}
        for belief in world.beliefs:
            shapes.update(self._belief(belief, world, belief.id in disputed))
        return shapes

    def _room(self, room: Room) -> Iterator[tuple[Key, Shape]]:
        if room.box:
            (x0, y0, _), (x1, y1, _), (x, y, _) = room.box.low, room.box.high, room.box.centre
            corners = [(x0, y0), (x1, y0), (x1, y1), (x0, y1), (x0, y0)]
            yield ("rooms", room.name), _line([(*at, _LIFT) for at in corners], 0.04, _ROOM)
            entry = self._domain.rooms.get(room.name)
            text = f"{entry.names[0] if entry else room.name} ({room.explored:.0%} seen)"
            yield ("room_names", room.name), _text((x, y, 2.6), 0.4, _ROOM, text)

    def _belief(self, belief: Belief, world: World, disputed: bool) -> Iterator[tuple[Key, Shape]]:
        if (box := _whereabouts(belief, world)) is None:
            return
        unlisted = not (self._domain.plans or belief.category in self._domain.categories)
        portable = unlisted or self._domain.is_a(belief.category, PORTABLE)
        (x, y, _), height = box.centre, 0.08 if portable else 0.14
        # What has no box of its own is named above whatever it is in.
        above = x, y, box.high[2] + height + (0.0 if belief.box else 0.3)
        colour = _DISPUTED if disputed else _TEXT
        yield ("labels", belief.id), _text(above, height, colour, self._label(belief, portable))
        if belief.box:
            red, green, blue, alpha = _PORTABLE if portable else _FIXED
            colour = red, green, blue, alpha * (1.0 if belief.confirmed else _FADED)
            yield ("objects", belief.id), Shape(Form.CUBE, Pose(box.centre), box.size, colour)
        if (holder := world.by_id.get(belief.holder)) and holder.box:
            ends = [box.centre if belief.box else above, holder.box.centre]
            yield ("relations", belief.id), _line(ends, 0.015, _RELATION)

    def _label(self, belief: Belief, portable: bool) -> str:
        category, states = self._domain.categories.get(belief.category), self._domain.states
        words = [states[f.predicate].names[0] for f in belief.facts if f.predicate in states]
        words.append(belief.value(COLOUR) if portable else "")
        words.append(category.names[0] if category else belief.category)
        words += [f"with {fact.value}" for fact in belief.facts if fact.predicate == FILLED]
        words += [f'"{belief.value(name)}"' for name in (NAME, NAMED) if belief.has(name)]
        if not self._domain.plans and belief.seen_from not in ("", belief.room):
            words.append(f"at {belief.seen_from}")
        words.append("(told)" if belief.source is Source.TOLD else "" if belief.confirmed else "?")
        return " ".join(filter(None, words))

    def _robot(self, world: World, progress: Progress | None) -> Iterator[tuple[Key, Shape]]:
        stops = _stops(progress, world) if progress else []
        if stops:
            (x, y, _), top = stops[0].centre, stops[0].high[2]
            ends = (x, y, top + 0.9), (x, y, top + 0.2)
            yield ("target", ""), Shape(Form.ARROW, _ORIGIN, (0.08, 0.2, 0.2), _GOAL, points=ends)
        if (pose := world.moment.body.pose) is None:
            return
        yield ("robot", "base"), Shape(Form.CYLINDER, pose, (0.45, 0.45, 0.1), _ROBOT)
        yield ("robot", "heading"), Shape(Form.ARROW, pose, (0.6, 0.12, 0.12), _ROBOT)
        here = _on_floor(pose.position)
        if len(self._trail) > 1:
            yield ("trail", ""), _line(list(self._trail), 0.03, _TRAIL)
        if stops:
            yield (
                ("path", ""),
                _line([here, *(_on_floor(box.centre) for box in stops)], 0.05, _GOAL),
            )


def _whereabouts(belief: Belief, world: World) -> Box | None:
    """Its box, or else that of the hand, the receptacle or the middle of the room that it is in."""
    if belief.box:
        return belief.box
    for thing in (belief, *world.holders(belief)):
        if thing.has(HOLDING) and (pose := world.moment.body.pose):
            return Box(pose.position, (*pose.position[:2], 1.0))
        if thing.box:
            return thing.box
    return _room_box(belief.room, world)


def _room_box(name: str, world: World) -> Box | None:
    return next((room.box for room in world.rooms if room.name == name), None)


def _stops(progress: Progress, world: World) -> list[Box]:
    """Where the robot is heading now, and then the target of each later step."""
    names = [mention.belief for mention in (progress.subject, progress.other) if mention]
    now = next((world.by_id[name] for name in names if name in world.by_id), None)
    boxes = [_whereabouts(now, world) if now else _room_box(progress.room, world)]
    for step in progress.plan:
        # A step is a PDDL action, whose first argument is its target.
        if target := world.by_id.get("".join(step.strip("()").split()[1:2])):
            boxes.append(target.box)
    found = [box for box in boxes if box]
    return [box for box, before in zip(found, [None, *found], strict=False) if box != before]


def _on_floor(point: Point) -> Point:
    return point[0], point[1], _LIFT


def _line(points: list[Point], width: float, colour: _Colour) -> Shape:
    return Shape(Form.LINE, _ORIGIN, (width, 0.0, 0.0), colour, points=tuple(points))


def _text(at: Point, height: float, colour: _Colour, text: str) -> Shape:
    """A text shape. The first side of its size is the width of a space."""
    return Shape(Form.TEXT, Pose(at), (height / 3, 0.0, height), colour, text)
