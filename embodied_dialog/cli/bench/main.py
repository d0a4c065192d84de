"""`bench`: runs a suite, writes one JSON line a case and prints a summary."""

import json
import pkgutil
import statistics
from contextlib import closing, nullcontext
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from embodied_dialog.cli import options
from embodied_dialog.cli.bench.progress import (
    DomainName,
    Jobs,
    Limit,
    Out,
    Resume,
    check_apart,
    record,
    show_failures,
)
from embodied_dialog.core.domain import Domain
from embodied_dialog.core.files import InputError
from embodied_dialog.perception.backends import Backend
from embodied_dialog.ros import graph
from embodied_dialog.tools.bench.missions.arena_cases import Telling, read_cases
from embodied_dialog.tools.bench.results import Line, read_results
from embodied_dialog.tools.bench.runner import run_cases

# The suites are imported where they are used: the renderer and the planner take seconds to load.

bench = typer.Typer(help="Run a benchmark suite.", no_args_is_help=True)
# Each module beside this one adds the commands that it lists in `SUITES`.
for module in pkgutil.iter_modules([str(Path(__file__).parent)]):
    if module.name not in ("main", "progress"):
        for suite in import_module(f"{__package__}.{module.name}").SUITES:
            bench.command()(suite)

_COUNTS = ("steps", "failed_steps")


@bench.command()
def arena(
    data: Annotated[Path, Argument(help="A mission, a folder of them, or a trajectory file.")],
    out: Out,
    say: Annotated[Telling, Option(help="What the agent is told.")] = Telling.SUBGOALS,
    perception: options.Perception = None,
    checkpoint: options.Checkpoint = None,
    questions: Annotated[
        bool, Option("--questions", help="A simulated user answers the robot's questions.")
    ] = False,
    max_steps: Annotated[int, Option(min=1, help="Actions a mission.")] = 150,
    limit: Limit = None,
    jobs: Jobs = 1,
    resume: Resume = False,
    seed: options.Seed = 0,
    failure_rate: Annotated[float, Option(min=0, max=1, help="Of the stand-in's actions.")] = 0.0,
    move_object: Annotated[
        bool, Option("--move-object", help="Move a needed object in mid-mission.")
    ] = False,
    submission: Annotated[
        Path | None, Option(metavar="DIR", help="Write the files that EvalAI takes.")
    ] = None,
    domain: DomainName = "arena",
    arena_host: options.ArenaHost = None,
    arena_port: options.ArenaPort = None,
) -> None:
    """Play Arena missions, and count those that the simulator says are done."""
    cases = read_cases(data, say)[:limit]
    check_apart(data, out)
    if submission and say is not Telling.INSTRUCTIONS:
        raise InputError("--submission needs a trajectory file and --say instructions")
    from embodied_dialog.planning.planner import TaskPlanner
    from embodied_dialog.sim.faults import Faults
    from embodied_dialog.tools.bench.missions.arena import (
        Settings,
        Simulator,
        failure,
        load_segmenter,
        play,
    )

    # What is wrong for every case is an error, and not a page of failed lines.
    backend = Backend.named(*options.chosen_backend(perception, checkpoint))
    load_segmenter(backend, domain)
    TaskPlanner(Domain.load(domain))
    address = None
    if arena_host or arena_port:
        address = arena_host or graph.LOOPBACK, arena_port or graph.ARENA_PORT
        if jobs > 1 or failure_rate or move_object:
            raise InputError("--jobs, --failure-rate and --move-object need the built-in stand-in")
    faults = Faults(failure_rate, move_object)
    lines = read_results(out) if resume else {}
    left = [case for case in cases if case.id not in lines]
    with closing(Simulator(*address)) if address else nullcontext() as simulator:
        settings = Settings(
            max_steps, backend, domain, seed, faults, simulator, submission, questions
        )
        results = run_cases(partial(play, settings=settings), failure, left, jobs)
        record(results, len(left), out, lines)
    where = "the simulator at {}:{}".format(*address) if address else "the Arena stand-in"
    print(f"On {where}, with {backend.name} perception, told the {say}, {max_steps} actions each:")
    _summarise([lines[case.id] for case in cases], answered=questions)
    for kind in sorted({case.kind for case in cases} - {""}):
        done = [bool(lines[case.id].get("success")) for case in cases if case.kind == kind]
        print(f"{kind:>20}  {sum(done)} of {len(done)}")


@bench.command()
def generate(
    folder: Annotated[Path, Argument(help="Gets one mission file each.")],
    per_kind: Annotated[int, Option(min=1, help="Missions of each kind.")] = 20,
    ambiguous: Annotated[
        bool, Option("--ambiguous", help="The five kinds with look-alike or hidden objects.")
    ] = False,
    seed: Annotated[int, Option(min=0, help="Of the first of each kind.")] = 0,
) -> None:
    """Write generated missions, for the arena suite."""
    from embodied_dialog.sim import generator, puzzles

    source = puzzles if ambiguous else generator
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for number in range(seed, seed + per_kind):
            for kind in source.KINDS:
                text = json.dumps(source.generate(kind, number), indent=1)
                (folder / f"{number:04}-{kind}.json").write_text(f"{text}\n", encoding="utf-8")
    except OSError as error:
        raise InputError(f"{folder}: cannot write the missions ({error.strerror})") from None
    print(f"Wrote {per_kind * len(source.KINDS)} missions to {folder}.")


@bench.command()
def planning(out: Out, limit: Limit = None, seed: options.Seed = 0) -> None:
    """Time the planner against Fast Downward's lama-first on the unpruned problem."""
    from embodied_dialog.tools.bench.planning.planner_speed import FEW, MANY, case_names, time_cases

    names, lines = case_names()[:limit], dict[str, Line]()
    record(time_cases(names, seed), len(names), out, lines)
    speed_ups = [line["lama_first_s"] / line["pruned_s"] for line in lines.values()]
    growths = [line["pruned_many_s"] / line["pruned_s"] for line in lines.values()]
    print(f"With {FEW} objects, {_spread(speed_ups)} times as fast as lama-first, unpruned.")
    print(f"With {MANY}, {_spread(growths)} times as long as with {FEW}.")


def _spread(ratios: list[float]) -> str:
    return f"{statistics.median(ratios):.1f} (from {min(ratios):.1f} to {max(ratios):.1f})"


def _count(line: Line, name: str) -> int:
    value = line.get(name)
    return value if type(value) is int else 0


def _summarise(lines: list[Line], *, answered: bool) -> None:
    done = [line for line in lines if line.get("success")]
    print(f"{len(done)} of {len(lines)} done ({len(done) / len(lines):.1%}).")
    if counted := [x for x in done if all(type(x.get(name)) is int for name in _COUNTS)]:
        steps, failed = (statistics.mean(line[name] for line in counted) for name in _COUNTS)
        print(f"Those took {steps:.1f} actions on average, of which {failed:.1f} failed.")
    asked = [_count(line, "questions") for line in lines]
    mean = statistics.mean(asked)
    how = "A simulated user answered" if answered else "Nobody was there to answer"
    print(f"{how} {sum(asked)} questions: {mean:.2f} a mission, {max(asked)} at most.")
    print(f"{sum(_count(line, 'questions') <= 2 for line in done)} were done with two or fewer.")
    wrong = sum(_count(line, "wrong_steps") for line in lines)
    print(f"{wrong} irreversible steps landed on a wrong object.")
    show_failures(lines)
