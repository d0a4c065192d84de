"""`bench speed`: the same missions in one process and through the ROS graph, and its footprint."""

import json
import os
import statistics
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import cycle, islice
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from embodied_dialog.bodies.arena.missions import MOST_ANSWERS, STOCK_ANSWER
from embodied_dialog.cli import options
from embodied_dialog.cli.bench.progress import Limit, Out, check_apart, record
from embodied_dialog.cli.interfaces import Interfaces
from embodied_dialog.cli.running_agent import running_agent
from embodied_dialog.cli.setup import Setup
from embodied_dialog.cli.stand_in import check_playable
from embodied_dialog.core.files import InputError
from embodied_dialog.perception.backends import Backend
from embodied_dialog.ros import graph
from embodied_dialog.storage.address import DATABASE_VARIABLE
from embodied_dialog.tools.bench.missions.arena_cases import Case, Telling, read_cases
from embodied_dialog.tools.bench.missions.footprint import Footprint
from embodied_dialog.tools.bench.results import Line

if TYPE_CHECKING:
    from embodied_dialog.ros.clients.agent_client import AgentClient
    from embodied_dialog.tools.bench.missions.arena import Settings
    from embodied_dialog.tools.bench.missions.speed import Timing

_PATIENCE = 600.0
_WARM_UP = 10
"""Missions, over which libraries fill their caches and pools."""
_NODES = Footprint(f"{graph.PACKAGE}.ros.nodes.")


@dataclass(frozen=True)
class _Run:
    id: str
    one_process: "Timing | None"
    graph: "Timing"
    megabytes: dict[str, float]


def speed(
    data: Annotated[Path, Argument(help="A mission, or a folder of them.")],
    out: Out,
    perception: options.Perception = None,
    limit: Limit = None,
    in_a_row: Annotated[
        int, Option(min=0, help="Play on through the graph alone, up to this many in all.")
    ] = 0,
    idle: Annotated[float, Option(min=1, help="Seconds over which to watch it at rest.")] = 30,
) -> None:
    """Time missions in one process and through the ROS graph, and weigh the graph."""
    from embodied_dialog.tools.bench.missions.arena import Settings

    cases = read_cases(data, Telling.SUBGOALS)[:limit]
    check_apart(data, out)
    for case in cases:
        if case.error:
            raise InputError(case.error)
        check_playable(case.mission, case.id)
    backend = options.chosen_backend(perception, None)
    settings = Settings(perception=Backend.named(*backend))
    count = max(in_a_row, len(cases))
    with tempfile.TemporaryDirectory() as folder:
        os.environ[DATABASE_VARIABLE] = str(Path(folder, "conversations.db"))
        with running_agent(Setup(perception=backend, interfaces=Interfaces("0"))) as client:
            runs = _runs(client, cases, count, settings, Path(folder, "mission.json"))
            lines = record(runs, count, out, {})
            busy = _share_of_a_core(client, idle)
    print(f"On the Arena stand-in, with {settings.perception.name} perception:")
    _summarise_times(lines[: len(cases)])
    _summarise_memory(lines)
    print(f"At rest it uses {sum(busy.values()):.1%} of a core: {_listed(busy, '.1%')}.")


def _runs(
    client: "AgentClient", cases: list[Case], count: int, settings: "Settings", path: Path
) -> Iterator[_Run]:
    """The two ways take turns, so that a change in the machine's load falls on both."""
    from embodied_dialog.tools.bench.missions.speed import time_in_one_process

    player = _Player(client, settings.max_steps)
    for number, case in enumerate(islice(cycle(cases), count)):
        lap = number // len(cases)
        alone = None if lap else time_in_one_process(case, settings)
        path.write_text(json.dumps(case.mission), encoding="utf-8")
        timing = player.play(client.load_mission(str(path), _PATIENCE))
        yield _Run(f"{case.id}#{lap}" if lap else case.id, alone, timing, _NODES.megabytes())


class _Player:
    def __init__(self, client: "AgentClient", max_steps: int) -> None:
        from embodied_dialog.ros.topics import STEP_LOG

        self._client, self._max_steps = client, max_steps
        self._first_step: float | None = None
        client.node.create_subscription(STEP_LOG.type, STEP_LOG.name, self._note, STEP_LOG.qos)

    def play(self, briefing: str) -> "Timing":
        from embodied_dialog.tools.bench.missions.speed import Timing

        client, self._first_step, start = self._client, None, time.perf_counter()
        for text in (briefing, *[STOCK_ANSWER] * MOST_ANSWERS):
            client.say(text)
            client.wait(lambda: self._over() or client.idle, _PATIENCE)
            if self._over() or not client.asking:
                break
        seconds, status = time.perf_counter() - start, client.mission
        first = self._first_step and self._first_step - start
        client.say("stop")
        client.wait(lambda: client.idle, _PATIENCE)
        return Timing(status.done, status.steps, seconds, first)

    def _over(self) -> bool:
        return self._client.mission.done or self._client.mission.steps >= self._max_steps

    def _note(self, _: object) -> None:
        self._first_step = self._first_step or time.perf_counter()


def _share_of_a_core(client: "AgentClient", seconds: float) -> dict[str, float]:
    client.wait(lambda: False, 4.0)  # The map is still to be drawn and saved.
    before = _NODES.cpu_seconds()
    client.wait(lambda: False, seconds)
    return {node: (used - before[node]) / seconds for node, used in _NODES.cpu_seconds().items()}


def _summarise_times(lines: list[Line]) -> None:
    totals = []
    for way, name in (("one_process", "In one process"), ("graph", "Through the graph")):
        runs = [line[way] for line in lines]
        totals.append(sum(run["seconds"] for run in runs))
        waits = [run["first_action_s"] for run in runs if run["first_action_s"]] or [0.0]
        print(
            f"{name}, {sum(run['success'] for run in runs)} of {len(runs)} are done in "
            f"{sum(run['steps'] for run in runs)} actions and {totals[-1]:.1f} s. The first action "
            f"comes after {1000 * statistics.median(waits):.0f} ms (median; at most "
            f"{1000 * max(waits):.0f})."
        )
    print(f"The graph takes {totals[1] / totals[0]:.2f} times as long.")
    steps = max(sum(line["one_process"]["steps"] for line in lines), 1)
    stages = sum((Counter(line["one_process"]["stages_s"]) for line in lines), Counter[str]())
    each = {stage: 1000 * seconds / steps for stage, seconds in stages.items()}
    print(f"Milliseconds an action, in one process: {_listed(each, '.1f')}.")


def _summarise_memory(lines: list[Line]) -> None:
    sizes = [sum(line["megabytes"].values()) for line in lines]
    largest = lines[sizes.index(max(sizes))]["megabytes"]
    print(f"The graph takes at most {max(sizes):.0f} MB: {_listed(largest, '.0f')}.")
    if len(sizes) > _WARM_UP:
        warm, done = sizes[_WARM_UP - 1], sum(line["graph"]["success"] for line in lines)
        print(
            f"It has {sizes[0]:.0f} MB after one mission, {warm:.0f} after {_WARM_UP}, and "
            f"{sizes[-1]:.0f} ({sizes[-1] / warm - 1:+.1%}) after {len(sizes)}. {done} are done."
        )


def _listed(values: dict[str, float], form: str) -> str:
    largest_first = sorted(values.items(), key=lambda item: -item[1])
    return ", ".join(f"{name} {value:{form}}" for name, value in largest_first)


SUITES = (speed,)
