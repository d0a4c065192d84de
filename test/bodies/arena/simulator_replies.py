"""Replies in Arena's format, with images from the stand-in's renderer."""

import base64
import math

import cv2
import numpy as np

from embodied_dialog.sim.graphics import Block, Look, PinholeCamera, Prop, Renderer

FLOOR = Block((-9, -0.1, -9), (9, 0, 9), (150, 140, 120))
THINGS = {
    "Desk_01_10000": Prop("Desk_01", (0, 0, 1.6), 180, Look(), 1),
    "Bowl_01_7": Prop("Bowl_01", (-0.4, 0.75, 1.5), 0, Look(), 2),
    "Apple_3": Prop("Apple", (0.4, 0.75, 1.5), 0, Look(colour="green"), 3),
    "FridgeLower_02_10000": Prop("FridgeLower_02", (2.5, 0, 0), 270, Look(), 4),
    "MilkCarton_01_5": Prop("MilkCarton_01", (2.5, 0.78, 0), 0, Look(), 5),
}
"""From the origin: a desk ahead, and on the right a closed fridge with milk in it."""


def png(rgb, alpha=255):
    bgra = np.dstack([rgb[..., ::-1], np.full(rgb.shape[:2], alpha)]).astype(np.uint8)
    return base64.b64encode(cv2.imencode(".png", bgra)[1].tobytes()).decode()


def _depth_png(metres):
    steps = np.rint(metres.astype(float) / 1000 * 255**3).astype(int)
    return png(np.dstack([steps // 255**2, steps // 255 % 255, steps % 255]), alpha=0)


def robot(x=0.0, z=0.0, yaw=0.0):
    half = math.radians(yaw) / 2
    return {
        "objectID": "TAM_1",
        "position": {"x": x, "y": 0.39, "z": z},
        "rotation": {"x": 0, "y": math.sin(half), "z": 0, "w": math.cos(half)},
        "currentRoom": "Lab1",
    }


def reply(code="ActionSuccessful", *, x=0.0, yaw=0.0, pitch=0.0, survey=False, **given):
    """`given` may hold `held` (an id), `states` (by id) and `goals` (whether each is met)."""
    renderer = Renderer()
    renderer.set_scene([FLOOR], THINGS.values())
    frames = [
        renderer.render(PinholeCamera((x, 1.42, 0), yaw + turn, pitch, 100 if survey else 90))
        for turn in ((0, 90, 180, 270) if survey else (0,))
    ]
    objects = [
        {
            "objectID": name,
            "objectType": prop.type_name,
            "instanceSegmentationColor": {"r": 40 * prop.instance, "g": prop.instance, "b": 0},
            "currentStates": given.get("states", {}).get(name),
            "fieldFromANewerArena": 1,
        }
        for name, prop in THINGS.items()
    ]
    points = {"Lab1_1": 0.0, "Lab1_2": 0.6, "BreakRoom_1": -6.0}
    return {
        "lastActionSuccess": code,
        "colorImage": [png(frame.colour) for frame in frames],
        "depthImage": [_depth_png(frame.depth) for frame in frames],
        "instanceSegmentationImage": [png(f.instances[..., None] * (40, 1, 0)) for f in frames],
        "objects": [*objects, robot(x, 0, yaw)],
        "agent": {"rightHandHeldObject": given.get("held")},
        "sceneMetadata": {"GoToPoints": {n: {"x": p, "y": 0, "z": 0} for n, p in points.items()}},
        "challengeProgress": {
            "ChallengeGoals": [{"isFinished": met} for met in given.get("goals", [False])]
        },
    }
