"""Reads Arena's commands and carries them out."""

import math
from collections.abc import Callable, Mapping
from typing import Any

from embodied_dialog.sim import handling, machines
from embodied_dialog.sim.camera import SURVEY_FIELD_OF_VIEW
from embodied_dialog.sim.codes import Code, CommandError, require
from embodied_dialog.sim.driving import Driver
from embodied_dialog.sim.judge import Judge
from embodied_dialog.sim.things import SimObject, State
from embodied_dialog.sim.world import REACH, SimWorld

Command = Mapping[str, Any]
_Verb = Callable[[SimWorld, SimObject], None]

_MAX_TILT = 60.0
_THROW_RANGE = 5.0
_FIELDS_OF_VIEW = 10.0, 150.0
_VERBS: dict[str, _Verb] = {
    "OPEN": handling.open_up,
    "CLOSE": handling.close,
    "SCAN": handling.scan,
    "EXAMINE": handling.examine,
    "BREAK": handling.smash,
    "POUR": handling.pour,
    "THROW": handling.throw,
    "CLEAN": handling.clean,
    "FILL": handling.fill,
}


class CommandRunner:
    def __init__(self, world: SimWorld, driver: Driver, judge: Judge) -> None:
        self._world = world
        self._driver = driver
        self._judge = judge
        self._verbs = {**_VERBS, "TOGGLE": self._toggle}
        self._handlers: dict[str, Callable[[Command], object]] = {
            "MoveForward": lambda command: driver.move(_number(command, "magnitude", 1)),
            "MoveBackward": lambda command: driver.move(-_number(command, "magnitude", 1)),
            "Rotate": lambda command: driver.turn(_number(command, "magnitude", 45)),
            "LookUp": lambda command: self._tilt(command, -1),
            "LookDown": lambda command: self._tilt(command, 1),
            "LookAround": survey_angle,
            "CameraChange": lambda command: _part(command, "camChangeCommand"),
            "GoTo": self._go_to,
            "PickUp": lambda command: self._hand(command, handling.pick_up),
            "Place": lambda command: self._hand(command, handling.place),
            "Interact": self._interact,
            "Highlight": self._highlight,
        }

    def run(self, command: object) -> Code:
        try:
            if not isinstance(command, Mapping):
                return Code.INVALID
            require(str(command.get("commandType")) in self._handlers, Code.INVALID)
            self._handlers[command["commandType"]](command)
        except CommandError as error:
            return error.code
        finally:
            self._judge.update()
        return Code.SUCCESS

    def _thing(self, name: object) -> SimObject:
        require(isinstance(name, str) and name in self._world.things, Code.INVALID)
        return self._world.things[str(name)]

    def _tilt(self, command: Command, sign: int) -> None:
        degrees = _number(_part(command, "panAndLookCommand"), "magnitude", 45)
        change = sign * max(-_MAX_TILT, min(_MAX_TILT, degrees))
        self._world.pitch = max(-_MAX_TILT, min(_MAX_TILT, self._world.pitch + change))

    def _go_to(self, command: Command) -> None:
        fields = _part(command, "goToCommand")
        if name := fields.get("instanceIdOfObject"):
            self._driver.go_to_object(self._thing(name))
        elif name := fields.get("goToPoint"):
            self._driver.go_to_viewpoint(str(name))
        elif name := fields.get("officeRoom"):
            self._driver.go_to_viewpoint(f"{name}_1")
        elif position := _part(fields, "position"):
            self._driver.go_to_position(_number(position, "x", None), _number(position, "z", None))
        else:
            raise CommandError(
                Code.UNSUPPORTED_NAVIGATION if fields.get("raycast") else Code.INVALID
            )

    def _hand(self, command: Command, verb: _Verb) -> None:
        self._act(verb, _part(command, "pickUpOrPlaceCommand").get("destinationObjectID"))

    def _interact(self, command: Command) -> None:
        fields = _part(command, "interactCommand")
        verb = str(fields.get("verb")).upper()
        require(verb in self._verbs)
        target = fields.get("sourceObjectID" if verb == "FILL" else "destinationObjectID")
        self._act(self._verbs[verb], target, _THROW_RANGE if verb == "THROW" else REACH)

    def _act(self, verb: _Verb, name: object, reach: float = REACH) -> None:
        thing = self._thing(name)
        self._driver.check_reach(thing, reach)
        verb(self._world, thing)
        self._world.settle()

    def _toggle(self, world: SimWorld, thing: SimObject) -> None:
        handling.touch(world, thing)
        instant = machines.toggle(world, thing)
        for part in instant:
            part.states.add(State.TOGGLED)
        self._judge.update(instant)
        for part in instant:
            part.states.discard(State.TOGGLED)

    def _highlight(self, command: Command) -> None:
        fields = _part(command, "highlightCommand")
        thing = self._thing(fields.get("instanceID") or fields.get("instanceId"))
        stays_turned = fields.get("shouldRotateToObject") and not fields.get("shouldRotateBack")
        if stays_turned and not self._world.in_hand(thing):
            self._driver.face(thing)


def survey_angle(command: Command) -> float:
    """The field of view that a `LookAround` asks for."""
    angle = _number(_part(command, "lookAroundCommand"), "fieldOfView", SURVEY_FIELD_OF_VIEW)
    require(_FIELDS_OF_VIEW[0] <= angle <= _FIELDS_OF_VIEW[1], Code.INVALID)
    return angle


def stands_still(command: object) -> bool:
    """Whether it is the zero rotation with which clients check that a mission has loaded."""
    if not isinstance(command, Mapping) or command.get("commandType") != "Rotate":
        return False
    return command.get("magnitude") in (0, "0", "0.0")


def _part(command: Command, key: str) -> Command:
    part = command.get(key) or {}
    require(isinstance(part, Mapping), Code.INVALID)
    return part


def _number(fields: Command, key: str, default: float | None) -> float:
    value: Any = default if fields.get(key) is None else fields[key]
    try:
        number = float(value)
    except (TypeError, ValueError, OverflowError):
        raise CommandError(Code.INVALID) from None
    require(math.isfinite(number), Code.INVALID)
    return number
