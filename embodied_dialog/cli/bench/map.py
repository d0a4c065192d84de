"""`bench map`: tours generated scenes, and scores the map against the simulator's objects."""

import statistics
from pathlib import Path
from typing import Annotated

from typer import Option

from embodied_dialog.cli import options
from embodied_dialog.cli.bench.progress import Limit, Out, record
from embodied_dialog.cli.running_agent import import_client
from embodied_dialog.core.domain import Domain
from embodied_dialog.core.files import InputError
from embodied_dialog.perception.backends import Backend, make_segmenter
from embodied_dialog.ros import graph
from embodied_dialog.tools.bench.results import Line

_UNTRAINED_LAYOUTS = (
    "OfficeLayout3",
    "OfficeLayout3_mirror",
    "OfficeLayout1C",
    "OfficeLayout1C_mirror",
)
_UNTRAINED_SEED = 1000


def map(
    out: Out,
    perception: options.Perception = None,
    checkpoint: options.Checkpoint = None,
    layout: Annotated[
        list[str] | None, Option(help="May be repeated. By default, those never trained on.")
    ] = None,
    seed: Annotated[int, Option(min=0, help="Of the first layout's scene.")] = _UNTRAINED_SEED,
    limit: Limit = None,
    noise: Annotated[
        bool, Option("--noise", help="Add a detector's errors to what is perceived.")
    ] = False,
    frames: Annotated[
        int, Option(min=0, help="Observations over which to watch memory, in the first layout.")
    ] = 5000,
) -> None:
    """Tour generated scenes, and measure how true, fast and large the map is."""
    from embodied_dialog.perception.perceiver import Perceiver
    from embodied_dialog.sim.building import layout_names
    from embodied_dialog.tools.bench.mapping.map import SEEN_PIXELS, run_tours

    layouts = list(layout or _UNTRAINED_LAYOUTS)[:limit]
    for name in layouts:
        if name not in layout_names():
            raise InputError(f"no layout '{name}': choose from {', '.join(layout_names())}")
    domain, backend = (
        Domain.load("arena"),
        Backend.named(*options.chosen_backend(perception, checkpoint)),
    )
    perceiver = Perceiver(domain, make_segmenter(backend, domain))
    lines = record(
        run_tours(domain, perceiver, layouts, seed, noise, frames), len(layouts), out, {}
    )
    errors = " and added errors" if noise else ""
    print(f"On the Arena stand-in, with {backend.name} perception{errors}:")
    _summarise_truth([line["score"] for line in lines], SEEN_PIXELS)
    few, many, few_ms, many_ms = (
        statistics.mean(line["timing"][name] for line in lines)
        for name in ("few", "many", "few_ms", "many_ms")
    )
    print(
        f"An update takes {few_ms:.1f} ms with {few:.0f} objects and {many_ms:.1f} ms with "
        f"{many:.0f}: {many_ms / few_ms:.2f} times as long."
    )
    if sizes := lines[0]["sizes"]:
        early, half, last = (sizes[at] // 1000 for at in (len(sizes) // 10, len(sizes) // 2, -1))
        print(
            f"Of {frames} observations with added errors, the map takes {early} kB after a tenth, "
            f"{half} kB after half and {last} kB at the end."
        )


def map_scale(
    out: Annotated[Path | None, Option(metavar="FILE", help="Gets a JSON line a figure.")] = None,
    rounds: Annotated[int, Option(min=1, help="Times that each is measured.")] = 15,
) -> None:
    """Time queries and updates at 300 and 3,000 objects, with their messages and subscribers."""
    import_client()
    from embodied_dialog.ros.convert.round_trips import RoundTrips
    from embodied_dialog.tools.bench.mapping.map_scale import SIZES, run

    results = list(run(Domain.load(graph.HOUSEHOLD), RoundTrips, rounds))
    if out:
        record(results, len(results), out, {})
    print(f"CPU time with {SIZES[0]:,} objects and with {SIZES[1]:,}:")
    for each in results:
        print(f"  {each.id}: {each.few_ms:.1f} and {each.many_ms:.1f} ms, {each.ratio:g} times")


def _summarise_truth(scores: list[Line], pixels: int) -> None:
    def share(part: str, whole: str) -> str:
        top, bottom = (sum(score[name] for score in scores) for name in (part, whole))
        return f"{top} of {bottom} ({top / max(bottom, 1):.1%})"

    print(f"Held, of the objects seen with at least {pixels} pixels: {share('held', 'seen')}.")
    print(f"  In the exact category: {share('exact', 'held')}.")
    print(f"  In the right room: {share('right_room', 'held')}.")
    print(f"Beliefs that are duplicates: {share('duplicates', 'beliefs')}.")
    print(f"Beliefs where there is no such object: {share('false', 'beliefs')}.")
    print(f"  Among the confirmed: {share('false_confirmed', 'confirmed')}.")
    if errors := [error for score in scores for error in score["errors_m"]]:
        print(f"Median position error: {100 * statistics.median(errors):.1f} cm.")


SUITES = (map, map_scale)
