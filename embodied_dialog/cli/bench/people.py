"""`bench people`: posture, gesture and clothes from pixels."""

import statistics
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from embodied_dialog.cli import options
from embodied_dialog.cli.bench.progress import Limit, Out, check_apart, record, show_problems
from embodied_dialog.core.domain import Domain
from embodied_dialog.core.files import InputError, share_folder
from embodied_dialog.core.traits import OF_A_PERSON, WEARING
from embodied_dialog.perception.backends import WITH_PEOPLE, Backend, BackendName, make_segmenter
from embodied_dialog.tools.bench.results import Line

_FRAMES = 300


def people(
    out: Out,
    data: Annotated[Path | None, Argument(help="A folder of photos.")] = None,
    labels: Annotated[
        Path | None, Option(metavar="FILE", help="Of their people, if not the shipped ones.")
    ] = None,
    perception: options.Perception = None,
    checkpoint: options.Checkpoint = None,
    pose_model: Annotated[str, Option(metavar="DIR", help="Holds BlazePose's files.")] = "",
    limit: Limit = None,
    seed: Annotated[int, Option(min=0, help="Of the stand-in's first scene.")] = 1000,
) -> None:
    """Score posture, gesture and clothes on frames of the stand-in, or else on photos.

    With oracle, the default for photos, the pose model is given where the people truly are.
    """
    from embodied_dialog.perception.people.pose import PoseEstimator
    from embodied_dialog.perception.people.pose_files import pose_folder
    from embodied_dialog.perception.people.segmenter import PeopleSegmenter
    from embodied_dialog.perception.segmenters import Segmenter
    from embodied_dialog.tools.bench.vision import people as suite
    from embodied_dialog.tools.bench.vision.studio_views import unseen_people

    if data and not data.is_dir():
        raise InputError(f"{data}: no such folder")
    if labels and not data:
        raise InputError("--labels needs the folder of their photos")
    labels = labels or share_folder() / "config" / "evaluation" / "people_in_photos.yaml"
    check_apart(labels, out)
    cases = suite.read_people(labels)[:limit] if data else []
    name, model = options.chosen_backend(perception, checkpoint)
    name = name or (BackendName.ORACLE if data else BackendName.PIXELS)
    backend = Backend.named(name, model or (WITH_PEOPLE if name == BackendName.PIXELS else ""))
    domain = Domain.load("arena")
    segmenter: Segmenter
    if backend.name is BackendName.ORACLE:
        estimator = PoseEstimator(pose_folder(pose_model))
        segmenter = PeopleSegmenter(suite.TruePeople(), domain, estimator)
    else:
        segmenter = make_segmenter(replace(backend, pose_model=pose_model), domain)
    if data:
        lines = record(suite.in_photos(data, cases, domain, segmenter), len(cases), out, {})
    else:
        views = unseen_people(frames := limit or _FRAMES, seed)
        lines = record(suite.on_the_stand_in(views, domain, segmenter), 2 * frames, out, {})
    show_problems(lines)
    _report("Clearly visible", [line for line in lines if line["clear"]], by_value=True)
    _report("Others", [line for line in lines if not line["clear"]], by_value=False)
    if data:
        print(f"Pairs of different people taken for one: {suite.confusions(lines)}.")
    if seconds := [line["cpu_s"] for line in lines if not line["reason"]]:
        print(f"An image takes a median of {1000 * statistics.median(seconds):.0f} ms of CPU.")


def _report(title: str, lines: Sequence[Line], *, by_value: bool) -> None:
    from embodied_dialog.tools.bench.vision.people import tallies

    print(f"{title}: {len(lines)} people, of whom {sum(x['found'] for x in lines)} were found.")
    for predicate in OF_A_PERSON if lines else ():
        right, unjudged = tallies(lines, predicate)
        print(f"  {predicate}: {right} right, and {unjudged} not judged")
        if by_value and predicate != WEARING:
            for value in sorted({line["gold"][predicate] for line in lines}):
                print(f"    {value or 'none'}: {tallies(lines, predicate, value)[0]}")


SUITES = (people,)
