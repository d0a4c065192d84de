"""Drives the robot round a generated scene of the stand-in, and notes what it could have seen."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass

import numpy as np

from embodied_dialog.agent.arena import ArenaBody
from embodied_dialog.bodies.arena.camera import decode_image
from embodied_dialog.bodies.arena.connection import Connection
from embodied_dialog.bodies.arena.replies import ArenaReply
from embodied_dialog.core import bodies
from embodied_dialog.core.bodies import BodyInfo, Place, Step, central_places
from embodied_dialog.core.domain import Domain
from embodied_dialog.core.geometry import Box
from embodied_dialog.core.observations import Detections, Observation
from embodied_dialog.perception.perceiver import Perceiver
from embodied_dialog.sim import generator
from embodied_dialog.sim.mission import parse_mission
from embodied_dialog.sim.server import StandIn
from embodied_dialog.sim.staging import stage


@dataclass(frozen=True)
class Truth:
    """An object as the simulator has it. The map never gets these."""

    category: str
    box: Box
    room: str
    pixels: int
    """In the view that showed most of it."""


@dataclass(frozen=True)
class Tour:
    info: BodyInfo
    frames: list[Detections]
    truths: list[Truth]


def take_tour(domain: Domain, perceiver: Perceiver, layout: str, seed: int) -> Tour:
    mission = generator.generate(generator.KINDS[seed % len(generator.KINDS)], seed)
    mission["scene"]["layoutOverride"] = layout
    pixels: dict[str, int] = defaultdict(int)
    frames = []
    with (
        StandIn("127.0.0.1", 0, seed) as stand_in,
        closing(Connection("127.0.0.1", stand_in.port, timeout=300.0)) as connection,
    ):
        body = ArenaBody(connection, mission)
        info = next(event for event in body.wait() if isinstance(event, BodyInfo))
        for place in _stops(info.places):
            for step in (Step("go", bodies.GO_TO, place=place.id), Step("look", bodies.SURVEY)):
                body.handle(step)
                frames += [perceiver.perceive(e) for e in body.wait() if isinstance(e, Observation)]
                for name, count in _showing(ArenaReply.model_validate(body.reply)):
                    pixels[name] = max(pixels[name], count)
    truths = []
    for thing in stage(parse_mission(mission), seed).things.values():
        if meaning := domain.recognise(thing.type):
            at = thing.box
            box = Box((at.z0, -at.x1, at.y0), (at.z1, -at.x0, at.y1))
            truths.append(Truth(meaning[0], box, thing.room, pixels[thing.id]))
    return Tour(info, frames, truths)


def _stops(places: tuple[Place, ...]) -> Iterator[Place]:
    """Three rounds of the rooms: the middle of each, its farthest place, and one between."""
    rooms: dict[str, list[Place]] = defaultdict(list)
    for place in places:
        rooms[place.room].append(place)
    for outwards in (0.0, 1.0, 0.5):
        for group in rooms.values():
            yield central_places(group)[round(outwards * (len(group) - 1))]


def _showing(reply: ArenaReply) -> Iterator[tuple[str, int]]:
    names = {thing.colour_key: thing.id for thing in reply.objects}
    for image in reply.instance_segmentation_image:
        keys = decode_image(image).astype(np.int32) @ np.array([1 << 16, 1 << 8, 1], np.int32)
        for key, count in zip(*np.unique(keys, return_counts=True), strict=True):
            if int(key) in names:
                yield names[int(key)], int(count)
