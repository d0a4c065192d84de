"""Encodes the simulator's state as the JSON of Arena's replies."""

import json
import math
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any

from embodied_dialog.sim.camera import EncodedView, instance_colour
from embodied_dialog.sim.codes import Code
from embodied_dialog.sim.geometry import UnityPose
from embodied_dialog.sim.judge import Judge
from embodied_dialog.sim.things import SimObject, State
from embodied_dialog.sim.world import ROBOT, SimWorld

Document = dict[str, Any]

_ROBOT_INSTANCE = 0xFFFFFF
# What each property lets one do to an object, and the state that it lets the object be in.
_ABILITIES: dict[str, tuple[tuple[str, ...], tuple[str, ...]]] = {
    "PICKUPABLE": (("PICKUP",), ()),
    "RECEPTACLE": (("PLACE",), ()),
    "OPENABLE": (("OPEN", "CLOSE"), ("OPENED",)),
    "TOGGLEABLE": (("TOGGLE",), ("TOGGLED",)),
    "BREAKABLE": (("BREAK",), ("BROKEN",)),
    "DIRTYABLE": (("CLEAN",), ("DIRTY",)),
    "FILLABLE": (("FILL", "POUR"), ("FILLED",)),
    "EATABLE": ((), ("EATEN",)),
    "HEATABLE": ((), ("HOT",)),
    "CHILLABLE": ((), ("COLD",)),
    "INFECTABLE": ((), ("INFECTED",)),
    "POWERABLE": ((), ("POWERED",)),
}


class Reporter:
    def __init__(self, world: SimWorld, judge: Judge) -> None:
        self._world = world
        self._judge = judge
        self._revision = -1
        self._resting: list[Document] = []

    def reply(
        self, code: Code, number: int, command: object, shots: Sequence[EncodedView]
    ) -> Document:
        """Successive replies share their entries for objects, so treat them as read-only."""
        world = self._world
        if self._revision != world.revision:
            self._revision = world.revision
            resting = (thing for thing in world.things.values() if not world.in_hand(thing))
            self._resting = [_describe(thing, thing.pose, thing.room) for thing in resting]
        carried = [world.held, *world.held.load()] if world.held else []
        in_hand = [
            _describe(thing, world.robot.compose((0, 1, 0)), world.room) for thing in carried
        ]
        robot = _entry(ROBOT, "TAM", world.robot, world.room, _ROBOT_INSTANCE)
        goals = [{"goal_id": g.id, "isFinished": done} for g, done in self._judge.finished.items()]
        return {
            **outcome(code, number, command),
            "colorImage": [shot.colour for shot in shots],
            "depthImage": [shot.depth for shot in shots],
            "instanceSegmentationImage": [shot.instances for shot in shots],
            "normalsImage": [shot.normals for shot in shots],
            "objects": [robot, *self._resting, *in_hand],
            "agent": {"rightHandHeldObject": world.held.id if world.held else None},
            "sceneMetadata": {"GoToPoints": {n: _position(p) for n, p in world.viewpoints.items()}},
            "challengeProgress": {"ChallengeGoals": goals},
        }


def outcome(code: Code, number: int, command: object) -> Document:
    kind = command.get("commandType") if isinstance(command, Mapping) else None
    last = {"commandNum": number, "commandType": kind if isinstance(kind, str) else None}
    return {"lastActionSuccess": code.value, "lastAction": json.dumps(last)}


def _describe(thing: SimObject, pose: UnityPose, room: str) -> Document:
    verbs, supported = _abilities(thing.kind.properties)
    states: Document = dict.fromkeys(supported, False)
    if thing.states:
        states |= {state.name: True for state in State if state in thing.states}
    if thing.contents:
        states["FILLED"] = ",".join(thing.contents)
    if thing.colour:
        states["COLOR"] = thing.colour
    return _entry(thing.id, thing.type, pose, room, thing.instance) | {
        "currentStates": states,
        "supportedStates": supported,
        "supportedVerbs": verbs,
        "parentReceptacle": thing.holder.id if thing.holder else None,
    }


def _entry(name: str, type_name: str, pose: UnityPose, room: str, instance: int) -> Document:
    red, green, blue = instance_colour(instance)
    half = math.radians(pose.yaw) / 2
    return {
        "objectID": name,
        "objectType": type_name,
        "position": _position(pose),
        "rotation": {"x": 0, "y": round(math.sin(half), 7), "z": 0, "w": round(math.cos(half), 7)},
        "currentRoom": room,
        "instanceSegmentationColor": {"r": red, "g": green, "b": blue, "a": 255},
        "currentStates": {},
        "supportedStates": [],
        "supportedVerbs": [],
        "parentReceptacle": None,
    }


def _position(pose: UnityPose) -> Document:
    return {"x": round(pose.x, 4), "y": round(pose.y, 4), "z": round(pose.z, 4)}


@cache
def _abilities(properties: frozenset[str]) -> tuple[list[str], list[str]]:
    rows = [row for name, row in _ABILITIES.items() if name in properties]
    return ["SCAN", *(v for verbs, _ in rows for v in verbs)], [s for _, row in rows for s in row]
