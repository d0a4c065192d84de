"""The suites of `bench` that measure perception."""

import statistics
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Annotated

from rich.console import Console
from rich.progress import track
from typer import Argument, Option

from embodied_dialog.cli import options
from embodied_dialog.cli.bench.progress import (
    DomainName,
    Limit,
    Out,
    check_apart,
    record,
    show_problems,
)
from embodied_dialog.core.domain import Domain
from embodied_dialog.core.extras import require
from embodied_dialog.core.files import InputError
from embodied_dialog.perception.backends import Backend, BackendName, make_detector, make_segmenter
from embodied_dialog.tools.bench.results import Line

_FRAMES = 1000
_FRAMES_TO_LEVEL = 50
_PEERS: dict[str, str] = {
    BackendName.ONNX: BackendName.DETR,
    BackendName.ONNX_OWLVIT: BackendName.OWLVIT,
}


def vision(
    out: Out,
    data: Annotated[
        Path | None, Argument(help="A folder of photos, with their labels.jsonl.")
    ] = None,
    perception: options.Perception = None,
    checkpoint: options.Checkpoint = None,
    limit: Limit = None,
    seed: Annotated[int, Option(min=0, help="Of the stand-in's first scene.")] = 1000,
    depth: Annotated[bool, Option(help="Give the stand-in's frames with their depth.")] = True,
    baseline: Annotated[
        int, Option(min=0, metavar="N", help="Time Amazon's Mask R-CNN on N of those frames.")
    ] = 10,
) -> None:
    """Score masks, classes and states on frames of the stand-in, or else boxes on photos.

    Photos go to onnx and onnx_owlvit, each after its peer on torch, unless one backend is named.
    """
    name, model = options.chosen_backend(perception, checkpoint)
    if data:
        names = [name] if name else [each for pair in _PEERS.items() for each in pair[::-1]]
        _score_photos(data, out, [Backend.named(name, model) for name in names], limit)
    else:
        backend = Backend.named(name or BackendName.PIXELS, model)
        _score_stand_in(backend, out, limit or _FRAMES, seed, depth, baseline)


def rgbd(
    data: Annotated[Path, Argument(help="A folder of colour and depth frames with their poses.")],
    out: Annotated[Path, Option(metavar="FILE", help="Gets one JSON line an object.")],
    picture: Annotated[
        Path | None, Option(metavar="PNG", help="Of the map; beside --out unless given.")
    ] = None,
    perception: options.Perception = BackendName.ONNX,
    checkpoint: options.Checkpoint = None,
    limit: Annotated[int | None, Option(min=1, help="Use N frames, evenly spaced.")] = None,
    domain: DomainName = "household",
    level: Annotated[bool, Option(help="Find the floor, for poses that lack z up.")] = True,
    colour_focal: Annotated[
        float | None, Option(min=1, help="In pixels, if colour is not registered to depth.")
    ] = None,
) -> None:
    """Map recorded frames from a real camera, and draw the objects on the point cloud."""
    from embodied_dialog.tools.bench.image_files import write_png
    from embodied_dialog.tools.bench.mapping.levelling import find_levelling
    from embodied_dialog.tools.bench.mapping.rgbd import Mapped, build_map, draw
    from embodied_dialog.tools.bench.mapping.rgbd_files import read_frames

    frames, knowledge = read_frames(data, colour_focal), Domain.load(domain)
    picture = picture or out.with_name(f"{out.stem}.png")
    if picture.resolve() == out.resolve():
        raise InputError(f"{out}: the picture would overwrite the results; choose another --out")
    for frame in frames:
        for written in (out, picture):
            check_apart(frame.colour, written)
            check_apart(frame.depth, written)
    if level:
        sample = frames[:: 1 + (len(frames) - 1) // _FRAMES_TO_LEVEL]
        levelled = find_levelling(frame.view() for frame in sample)
        frames = [replace(frame, pose=levelled(frame.pose)) for frame in frames]
    count = min(limit or len(frames), len(frames))
    views = (frames[number * len(frames) // count].view() for number in range(count))
    backend = Backend.named(*options.chosen_backend(perception, checkpoint))
    segmenter = make_segmenter(backend, knowledge)
    shown = track(views, "Mapping", count, console=Console(stderr=True))
    world, cloud = build_map(shown, count, knowledge, segmenter)
    record(map(Mapped.of, world.beliefs), len(world.beliefs), out, {})
    confirmed = [belief for belief in world.beliefs if belief.confirmed]
    write_png(picture, draw(cloud, confirmed))
    print(f"From {count} frames, {backend.name} gives {len(confirmed)} confirmed objects", end="")
    print(f" and {len(world.beliefs) - len(confirmed)} that were seen once.")
    for category, number in Counter(belief.category for belief in confirmed).most_common():
        print(f"{number:>5}  {knowledge.categories[category].names[0]}")
    print(f"{picture} shows the confirmed ones from above.")


def _score_stand_in(
    backend: Backend, out: Path, frames: int, seed: int, depth: bool, timed: int
) -> None:
    from embodied_dialog.tools.bench.vision.stand_in_frames import NEAR_PIXELS, VisionRun
    from embodied_dialog.tools.bench.vision.studio_views import unseen_views

    timer = None
    if timed:
        require("detectors")
        from embodied_dialog.tools.bench.vision.baseline import MaskRcnnTimer

        timer = MaskRcnnTimer(threads=1)
    domain = Domain.load("arena")
    run = VisionRun(domain, make_segmenter(backend, domain), with_depth=depth)

    def results() -> Iterator[object]:
        for number, view in enumerate(unseen_views(frames, seed)):
            result = run.see(view)
            if timer and number % max(frames // timed, 1) == 0:
                result = replace(result, baseline_s=timer.time(view.colour, result.objects).cpu_s)
            yield result

    lines, scores = record(results(), frames, out, {}), run.scores()
    print(f"{backend.name}, {frames} frames, {sum(line['objects'] for line in lines)} objects:")
    print(f"  by coarse class, mask {scores.coarse}")
    print(f"  by fine class, mask {scores.fine}")
    print(f"Of the objects of at least {NEAR_PIXELS} pixels, {scores.found} were found. Of those:")
    print(f"  fine class: {scores.classes}")
    print(f"  states: {scores.states}; those that hold: {scores.states_that_hold}")
    print(f"  states that it judged: {scores.states_judged}")
    print(f"  objects with every state right: {scores.objects_with_all_states}")
    if errors := [line["depth_error"] for line in lines if line["depth_error"] is not None]:
        print(f"The estimated depth is off by a median of {statistics.median(errors):.1%}.")
    print(f"A frame takes {1000 * statistics.mean(line['cpu_s'] for line in lines):.0f} ms of CPU.")
    if both := [line for line in lines if line["baseline_s"]]:
        ours, theirs = (statistics.mean(x[key] for x in both) for key in ("cpu_s", "baseline_s"))
        print(f"On {len(both)} frames Mask R-CNN takes {theirs:.1f} s each,", end=" ")
        print(f"{theirs / ours:.0f} times as long.")


def _score_photos(data: Path, out: Path, backends: list[Backend], limit: int | None) -> None:
    from embodied_dialog.tools.bench.mapping.rgbd_files import INTRINSICS
    from embodied_dialog.tools.bench.vision import photos

    if (data / INTRINSICS).exists() and not (data / photos.LABELS).exists():
        raise InputError(f"{data}: these frames have no labels: map them with `bench rgbd`")
    check_apart(data / photos.LABELS, out)
    labelled = photos.read_photos(data)
    cases, lines, times = labelled[:limit], dict[str, Line](), dict[str, float]()
    for backend in backends:
        # Average precision ranks the boxes by score, so it needs the doubtful ones too.
        # With several threads, the time that torch spends waiting for them would count against it.
        alone = replace(backend, threshold=0.0, threads=1)
        detector = make_detector(alone, photos.names_in(labelled))
        new = record(photos.predict(detector, backend.name, data, cases), len(cases), out, lines)
        show_problems(new)
        times[backend.name] = seconds = statistics.median(line["cpu_s"] for line in new)
        print(f"{backend.name} ({backend.model}), {len(cases)} photos, {seconds:.2f} CPU s each:")
        print(f"  box {photos.score(cases, new)}")
        if seconds and (peer := _PEERS.get(backend.name)) in times:
            print(f"  {times[peer] / seconds:.1f} times as fast as {peer}")


SUITES = (vision, rgbd)
