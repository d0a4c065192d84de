"""Writes small missions, and plays any mission by object id through Arena's own commands."""

import base64
import json
from pathlib import Path

import cv2
import numpy as np
import pytest

from embodied_dialog.sim.game import Game

REPOSITORY = Path(__file__).resolve().parents[2]
EXAMPLES = sorted((REPOSITORY / "resource" / "missions").glob("*.json"))
ARENA_DATA = REPOSITORY.parent / "shared" / "data" / "arena"
needs_arena_data = pytest.mark.skipif(
    not ARENA_DATA.is_dir(), reason="Arena's missions are not in ../shared/data/arena"
)

OK = "ActionSuccessful"
STAND_STILL = {"commandType": "Rotate", "magnitude": 0}
LOOK_AROUND = {"commandType": "LookAround", "lookAroundCommand": {"fieldOfView": 100}}


def read(path):
    return json.loads(path.read_text(encoding="utf-8"))


def thing(name, inside=None, room=None, **state):
    return {
        "name": name,
        "state": [{key: value} for key, value in state.items()],
        "location": [{inside: "in"}] if inside else [],
        "roomLocation": [room] if room else [],
    }


def goal(*terms, relation="and", **fields):
    states = [dict([term.split(" ")]) for term in terms]
    return {"object_states": states, "object_states_relation": relation, **fields}


def mission(*objects, goals=(), start="BreakRoom", layout="OfficeLayout1", **fields):
    scene = {"roomLocation": [start], "layoutOverride": layout, "required_objects": list(objects)}
    return {"scene": scene, "task_goals": list(goals), **fields}


def go_to(**destination):
    return {"commandType": "GoTo", "goToCommand": destination}


def command(verb, target, held=None):
    if verb == "goto":
        return go_to(instanceIdOfObject=target)
    if verb in ("pickup", "place"):
        kind = "PickUp" if verb == "pickup" else "Place"
        return {"commandType": kind, "pickUpOrPlaceCommand": {"destinationObjectID": target}}
    source = held if verb in ("break", "pour", "throw", "clean") and held else "TAM_1"
    source, target = (target, held) if verb == "fill" else (source, target)
    fields = {"sourceObjectID": source, "destinationObjectID": target, "verb": verb.upper()}
    return {"commandType": "Interact", "interactCommand": fields}


class Player:
    def __init__(self, document, **options):
        self.game = Game(document, **options)
        self.world = self.game.world

    def send(self, one):
        return self.game.perform(one).value

    def here(self, verb, target):
        """The code for trying it without moving."""
        return self.send(command(verb, target, self.world.held.id if self.world.held else None))

    def attempt(self, verb, target):
        """The code for going to the target and trying it."""
        assert self.here("goto", target) == OK, f"goto {target}"
        return self.here(verb, target)

    def do(self, *steps):
        """Steps such as "open Microwave_01_1", which must all succeed."""
        for step in steps:
            code = self.attempt(*step.split())
            assert code == OK, f"{step}: {code}"

    def reply(self):
        return self.game.execute([STAND_STILL])

    def entry(self, name):
        return next(entry for entry in self.reply()["objects"] if entry["objectID"] == name)

    def states(self, name):
        return {key: value for key, value in self.entry(name)["currentStates"].items() if value}

    def goals(self):
        return [goal["isFinished"] for goal in self.reply()["challengeProgress"]["ChallengeGoals"]]

    def find(self, type_name, room=None):
        return next(t.id for t in self.world.of_type(type_name) if room in (None, t.room))


def decode(image):
    """RGBA."""
    pixels = cv2.imdecode(np.frombuffer(base64.b64decode(image), np.uint8), cv2.IMREAD_UNCHANGED)
    return pixels[..., [2, 1, 0, 3]]


def seen(reply):
    """The ids of the objects in a reply's instance images."""
    words = set()
    for image in reply["instanceSegmentationImage"]:
        pixels = np.ascontiguousarray(decode(image)).view("<u4").ravel()
        words |= set(pixels[np.flatnonzero(np.diff(pixels, prepend=0))].tolist())
    colours = {entry["objectID"]: entry["instanceSegmentationColor"] for entry in reply["objects"]}
    return {
        name
        for name, colour in colours.items()
        if int.from_bytes(bytes(colour[channel] for channel in "rgba"), "little") in words
    }
