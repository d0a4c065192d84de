"""The suite of `bench` that measures the recognition of things from a few photos."""

import statistics
import sys
from pathlib import Path
from typing import Annotated

from rich.console import Console
from rich.progress import track
from typer import Argument, Option

from embodied_dialog.cli.bench.progress import Limit, Out, check_apart, record, show_problems
from embodied_dialog.core.files import InputError


def recognise(
    data: Annotated[Path, Argument(help="A folder with known/NAME/* and queries/*.")],
    out: Out,
    limit: Limit = None,
    model: Annotated[str, Option(help="A SigLIP model's name on the hub, or its folder.")] = "",
    threshold: Annotated[float | None, Option(min=0, max=1, help='Under it, "not sure".')] = None,
) -> None:
    """Learn each name from its photos, and say which each query shows, or "not sure"."""
    from embodied_dialog.perception.recognition.photos import read_photo
    from embodied_dialog.perception.recognition.recogniser import THRESHOLD, KnownPhoto, Recogniser
    from embodied_dialog.perception.recognition.siglip import DEFAULT_MODEL, ImageEncoder
    from embodied_dialog.tools.bench.vision import recognition as suite

    (known, queries), labels = suite.read_folder(data), suite.read_labels(data / suite.LABELS)
    photos = [(name, path) for name, paths in known.items() for path in paths]
    for path in (data / suite.LABELS, *queries, *(path for _, path in photos)):
        check_apart(path, out)
    encoder, examples = ImageEncoder(model or DEFAULT_MODEL), dict[str, list[KnownPhoto]]()
    for name, path in track(photos, "Learning", console=Console(stderr=True)):
        try:
            examples.setdefault(name, []).append(KnownPhoto.of(read_photo(path), encoder))
        except InputError as error:
            print(f"left out: {error}", file=sys.stderr)
    recogniser = Recogniser(encoder, examples, THRESHOLD if threshold is None else threshold)
    results = (suite.recognise_file(recogniser, path) for path in queries[:limit])
    lines = record(results, len(queries[:limit]), out, {})
    show_problems(lines)
    unsure = sum(line["prediction"] == suite.NOT_SURE for line in lines)
    print(f"{len(lines)} queries, {len(known)} names: not sure of {unsure}")
    print(f"  CPU time a query: {statistics.median(line['cpu_s'] for line in lines):.2f} s")
    cases = [(labels[line["id"]], line) for line in lines if line["id"] in labels]
    if taught := [(gold, line) for gold, line in cases if gold in known]:
        for title, key in (("right", "prediction"), ("right, if it had to choose", "nearest")):
            right = sum(line[key] == gold for gold, line in taught)
            print(f"  {title}: {right} of {len(taught)} ({right / len(taught):.1%})")
    if strangers := [line["prediction"] for gold, line in cases if gold not in known]:
        print(f"  strangers refused: {strangers.count(suite.NOT_SURE)} of {len(strangers)}")
    scored = [(gold, line["scores"]) for gold, line in cases]
    if half := suite.with_half_untaught(recogniser, list(known), scored):
        print("With half of the names untaught, over random halves:")
        print(f"  strangers refused: {half.strangers_refused:.1%}")
        print(f"  taught things right: {half.right:.1%}, and refused: {half.refused:.1%}")
        print(f"  taught things right, if it had to choose: {half.right_if_forced:.1%}")


SUITES = (recognise,)
