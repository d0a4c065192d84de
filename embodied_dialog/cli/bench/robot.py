"""`bench stopping` and `bench following`: the stand-in robot, through the ROS graph."""

import math
import random
import statistics
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import yaml
from typer import Option

from embodied_dialog.cli.bench.progress import Out, record, show_failures
from embodied_dialog.cli.interfaces import Interfaces
from embodied_dialog.cli.running_agent import running_agent
from embodied_dialog.cli.setup import Setup
from embodied_dialog.core.files import read_text, share_folder
from embodied_dialog.ros import graph
from embodied_dialog.tools.bench.missions import walks
from embodied_dialog.tools.bench.missions.footprint import Footprint

if TYPE_CHECKING:
    from embodied_dialog.ros.clients.agent_client import AgentClient
    from embodied_dialog.ros.stand_in.probe import StandInProbe

_SETUP = Setup(body="stand-in-robot", forgetful=True, interfaces=Interfaces("0"))
_NODES = Footprint(f"{graph.PACKAGE}.ros.nodes.")
_FLOOD, _CHATTER = 300, "where are you?"
_ENDS = ("go to the reception", "go to the warehouse")
_MIDWAY = -17.0
"""The y between those rooms. The robot is sent to the farther, so that only a stop stops it."""
_AT_REST, _PATIENCE = 2.5, 60.0
"""Seconds. A robot that stands for less may only be between two goals."""
_LIMITS = {"flood": 1.0, "button": 1.0, "kill": 2.0}
_START = "MainOffice"
_TO_CATCH_UP = 15.0


@dataclass(frozen=True)
class _Stop:
    id: str
    cause: str
    success: bool
    seconds: float | None = None
    metres: float | None = None
    reason: str = ""


@dataclass(frozen=True)
class _Route:
    id: str
    rooms: list[str]
    success: bool
    widest_gap: float
    reason: str


def stopping(
    out: Out,
    floods: Annotated[int, Option(min=0, help='Times that "stop" is said in a flood.')] = 100,
    kills: Annotated[int, Option(min=0, help="Times that each node is killed.")] = 3,
) -> None:
    """Time the stand-in robot from a stop, or the kill of a node, until it is still."""
    victims = [*(node.name for node in graph.on_a_robot()), graph.CONSOLE]

    def trials() -> Iterator[_Stop]:
        if floods:
            with _robot(_SETUP) as (client, probe):
                for number in range(floods):
                    flood = partial(_flood, client, random.Random(number).randrange(_FLOOD))
                    yield _trial(client, probe, f"flood/{number}", flood)
        # A node that keeps ending would end the graph, so each round has a new one.
        for number in range(kills):
            with _robot(_SETUP) as (client, probe):
                yield _trial(client, probe, f"button/{number}", partial(_press, probe))
                for node in victims:
                    yield _trial(client, probe, f"kill {node}/{number}", partial(_kill, node))
                    client.health.clear()
                    namespace = client.node.get_namespace()
                    client.wait_until_ready(graph.full_name(namespace, name) for name in victims)

    lines = record(trials(), floods + kills * (len(victims) + 1), out, {})
    for cause in dict.fromkeys(line["cause"] for line in lines):
        own = [line for line in lines if line["cause"] == cause]
        times = [line["seconds"] for line in own if line["seconds"] is not None] or [math.nan]
        print(
            f"{cause}: still within {_LIMITS[cause.split()[0]]:g} s in "
            f"{sum(line['success'] for line in own)} of {len(own)}; "
            f"median {statistics.median(times):.2f} s, at most {max(times):.2f} s."
        )
    show_failures(lines)


def following(
    out: Out,
    routes: Annotated[int, Option(min=1, help="Each is through three rooms.")] = 10,
    walking_speed: Annotated[float, Option(min=0.1, help="Metres a second.")] = 0.7,
) -> None:
    """Have the stand-in robot, which drives at 1 m/s, follow a person who never waits."""
    blocks = yaml.safe_load(read_text(share_folder() / graph.STAND_IN_ROBOT_PARAMETERS))
    rooms = blocks["/**/robot_bridge"]["ros__parameters"]["rooms"]
    blocks["/**/stand_in_robot"]["ros__parameters"] |= {
        "people": _START,
        "walking_speed": walking_speed,
    }
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder, "following.yaml")).write_text(yaml.safe_dump(blocks))
        setup = replace(_SETUP, params_file=path)
        lines = record((_follow(setup, rooms, n) for n in range(routes)), routes, out, {})
    kept, widest = sum(line["success"] for line in lines), max(x["widest_gap"] for x in lines)
    print(f"It followed a person at {walking_speed:g} m/s on {kept} of {routes} routes.")
    print(f"It was at most {widest:.1f} m behind.")
    show_failures(lines)


@contextmanager
def _robot(setup: Setup) -> Iterator[tuple["AgentClient", "StandInProbe"]]:
    with running_agent(setup) as client:
        from embodied_dialog.ros.stand_in.probe import StandInProbe

        probe = StandInProbe(client.node)
        client.wait(lambda: probe.ready, _PATIENCE)
        yield client, probe


def _trial(
    client: "AgentClient", probe: "StandInProbe", name: str, cause: Callable[[], float]
) -> _Stop:
    """`cause` returns the time from which the robot should stop."""
    kind, start = name.partition("/")[0], probe.driven
    client.say(_ENDS[probe.robot[1] > _MIDWAY])
    if not client.wait(lambda: probe.driven > start + 1.0, _PATIENCE):
        return _Stop(name, kind, False, reason=f"it did not set off: {client.replies[-1:]}")
    start, began = probe.driven, cause()
    client.wait(lambda: probe.heard_at - max(probe.moved_at, began) > _AT_REST, _PATIENCE)
    seconds, metres = max(probe.moved_at - began, 0.0), probe.driven - start
    client.wait(lambda: client.idle, _PATIENCE)
    success = seconds <= _LIMITS[kind.split()[0]]
    reason = "" if success else f"it drove {metres:.1f} m more, in {seconds:.1f} s"
    return _Stop(name, kind, success, round(seconds, 3), round(metres, 2), reason)


def _flood(client: "AgentClient", position: int) -> float:
    for _ in range(position):
        client.say(_CHATTER)
    began = time.time()
    client.say("stop")
    for _ in range(_FLOOD - position):
        client.say(_CHATTER)
    return began


def _press(probe: "StandInProbe") -> float:
    began = time.time()
    probe.press_stop()
    return began


def _kill(node: str) -> float:
    process, began = _NODES.nodes()[node], time.time()
    process.kill()
    return began


def _follow(setup: Setup, rooms: Any, number: int) -> _Route:
    route, widest = walks.walk(rooms, _START, number), 0.0
    with _robot(setup) as (client, probe):

        def gap() -> float:
            return math.dist(probe.robot, probe.person)

        def has_reached(spot: walks.Spot) -> bool:
            nonlocal widest
            widest = max(widest, gap())
            return math.dist(probe.person, spot) < 0.3 or client.idle

        client.say("follow me")
        client.wait(lambda: client.answered and gap() < 2 and probe.still_for > 1, _PATIENCE)
        for spot in route.values():
            probe.send_person(spot)
            client.wait(partial(has_reached, spot), 10 * _PATIENCE)
        success = client.wait(lambda: gap() < walks.CAUGHT_UP, _TO_CATCH_UP) and not client.idle
        reason = "" if success else f"{gap():.1f} m behind, after {client.replies[-1:]}"
    return _Route(str(number), list(route), success, round(widest, 1), reason)


SUITES = (stopping, following)
