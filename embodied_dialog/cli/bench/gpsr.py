"""`bench gpsr`: RoboCup@Home's commands on the stand-in robot, through the ROS graph."""

import math
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import yaml
from typer import Argument, Option

from embodied_dialog.cli.bench.progress import Out, Resume, check_apart, record, show_failures
from embodied_dialog.cli.interfaces import Interfaces
from embodied_dialog.cli.running_agent import running_agent
from embodied_dialog.cli.setup import Setup
from embodied_dialog.core.files import InputError, read_text, share_folder
from embodied_dialog.core.home.folder import HOME_FILE
from embodied_dialog.core.home.home import Home
from embodied_dialog.ros import graph
from embodied_dialog.tools.bench.results import read_results

# The stand-in's renderer takes a second to import, which the other commands need not pay.
if TYPE_CHECKING:
    from embodied_dialog.ros.clients.agent_client import AgentClient
    from embodied_dialog.ros.stand_in.probe import StandInProbe
    from embodied_dialog.tools.bench.missions.gpsr import Case

_Running = tuple["AgentClient", "StandInProbe"]
_PATIENCE, _FOR_A_CASE, _FOR_AN_ANSWER = 60.0, 300.0, 10.0
"""Seconds."""


@dataclass(frozen=True)
class _Result:
    id: str
    kind: str
    text: str
    success: bool
    reason: str
    seconds: float = 0.0
    said: list[str] = field(default_factory=list)
    deeds: list[list[str]] = field(default_factory=list)


def gpsr(
    data: Annotated[Path, Argument(help="A file of cases, with their homes beside it.")],
    out: Out,
    cases: Annotated[int, Option(min=1, help="How many, taken from each kind in turn.")] = 40,
    resume: Resume = False,
    minutes: Annotated[
        float, Option(min=0, help="Start no case after so long. Go on with --resume.")
    ] = math.inf,
) -> None:
    """Give the stand-in robot commands in a RoboCup@Home arena, and judge what it did."""
    from embodied_dialog.tools.bench.missions.gpsr import read_cases, spread

    check_apart(data, out)
    chosen, lines = spread(read_cases(data), cases), read_results(out) if resume else {}
    left = [case for case in chosen if case.id not in lines]
    record(_play_all(left, data, time.monotonic() + 60 * minutes), len(left), out, lines)
    played = [lines[case.id] for case in chosen if case.id in lines]
    right, kinds = sum(line["success"] for line in played), {line["kind"] for line in played}
    print(f"On the stand-in robot, with oracle perception: {right} of {len(played)} succeeded.")
    print(f"They are of {len(kinds)} kinds. {len(chosen) - len(played)} have yet to be played.")
    show_failures(played)


def _play_all(cases: Sequence["Case"], data: Path, deadline: float) -> Iterator[_Result]:
    """A graph lasts until the home changes, or a failure may have left something in the hand."""
    with ExitStack() as stack:
        running: _Running | None = None
        built = None
        for case in cases:
            if time.monotonic() > deadline:
                return
            try:
                if running is None or built != (case.home, case.places):
                    stack.close()
                    running = stack.enter_context(_robot(case.home_beside(data)))
                    built = case.home, case.places
                result = _play(case, *running)
            except (InputError, ValueError) as error:
                result = _Result(case.id, case.kind, case.text, False, str(error))
            running = running if result.success else None
            yield result


@contextmanager
def _robot(home: Home) -> Iterator[_Running]:
    """It drives fast, and the watchdogs allow for a host that is busy."""
    blocks = yaml.safe_load(read_text(share_folder() / graph.STAND_IN_ROBOT_PARAMETERS))
    blocks["/**"]["ros__parameters"]["domain"] = graph.HOUSEHOLD
    blocks["/**/stand_in_robot"]["ros__parameters"] |= {"speed": 5.0, "frame_rate": 8.0}
    blocks["/**/guard"] = {"ros__parameters": {"lease": 10.0}}
    bridge = blocks["/**/robot_bridge"]["ros__parameters"]
    bridge["timeouts"]["nodes"] = 10.0
    del bridge["rooms"]
    with tempfile.TemporaryDirectory() as name:
        (parameters := Path(name, "gpsr.yaml")).write_text(yaml.safe_dump(blocks))
        (folder := Path(name, "home")).mkdir()
        written = home.model_dump(mode="json", exclude_defaults=True) | {"version": 1}
        (folder / HOME_FILE).write_text(yaml.safe_dump(written, sort_keys=False))
        setup = Setup(
            body="stand-in-robot",
            params_file=parameters,
            home=str(folder),
            forgetful=True,
            interfaces=Interfaces("none"),
        )
        with running_agent(setup) as client:
            from embodied_dialog.ros.stand_in.probe import StandInProbe

            probe = StandInProbe(client.node)
            client.wait(lambda: probe.ready and probe.record, _PATIENCE)
            yield client, probe


def _play(case: "Case", client: "AgentClient", probe: "StandInProbe") -> _Result:
    """Nobody answers a question to the speaker, so the order then ends unfinished."""
    from embodied_dialog.tools.bench.missions.gpsr import fault

    def is_asking_in_vain() -> bool:
        said = len(client.replies)
        return not client.wait(
            lambda: len(client.replies) > said or not client.asking, _FOR_AN_ANSWER
        )

    def has_ended() -> bool:
        return client.idle and (not client.asking or is_asking_in_vain()) and client.idle

    def has_truth() -> bool:
        walking = any(person["walking"] for person in probe.record["people"].values())
        return probe.record["time"] > ended + 0.5 and not walking

    scene = probe.record["scene"]
    probe.set_scene(case.scene.model_dump_json())
    if not client.wait(lambda: probe.record["scene"] > scene, _PATIENCE):
        raise InputError("the stand-in did not take the case's people and things")
    changed = probe.record["time"]
    if not (client.wait(lambda: probe.mapped_at > changed, _PATIENCE) and client.start_over()):
        raise InputError("the agent did not start over")
    client.wait(lambda: client.idle, _PATIENCE)
    earlier, before, began = {order.id for order in client.orders}, len(client.replies), time.time()
    client.say(case.text)
    client.wait(has_ended, _FOR_A_CASE)
    ended = time.time()
    client.wait(has_truth, _PATIENCE)
    statuses = [order.status.value for order in client.orders if order.id not in earlier]
    reason = fault(case, probe.record, " and ".join(statuses) or "no order", date.today())
    seconds, said = round(ended - began, 1), client.replies[before:]
    return _Result(
        case.id, case.kind, case.text, not reason, reason, seconds, said, probe.record["deeds"]
    )


SUITES = (gpsr,)
