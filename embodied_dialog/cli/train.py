"""`train`: rebuilds a shipped model."""

from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, TypeVar

import typer
from rich.console import Console
from rich.progress import track
from typer import Argument, Option

from embodied_dialog.cli import model_options as models
from embodied_dialog.cli.bench.progress import DomainName
from embodied_dialog.core.domain import Domain
from embodied_dialog.core.extras import require
from embodied_dialog.core.files import InputError, share_folder

train = typer.Typer(help="Train a model.", no_args_is_help=True)
_Item = TypeVar("_Item")
_EPOCHS = 4
_VISION_FRAMES, _VISION_STEPS = 16_000, 14_000


@train.command()
def language(
    data: Annotated[
        Path | None,
        Option(metavar="DIR", help="Holds alfred/ and teach/. [default: ../shared/data]"),
    ] = None,
    out: Annotated[
        Path | None, Option(metavar="DIR", help="Gets the model, in place of resource/language.")
    ] = None,
    epochs: Annotated[int, Option(min=1)] = _EPOCHS,
    limit: Annotated[int | None, Option(min=20, help="Use about N cases of each set.")] = None,
    seed: Annotated[int, Option(min=0)] = 0,
    threads: Annotated[int, Option(min=1)] = 1,
    llm_url: models.LlmUrl = "",
    llm_model: models.LlmModel = "",
    llm_timeout: models.LlmTimeout = 30.0,
    paraphrases: Annotated[
        int, Option(min=1, help="Generated sentences for the LLM at --llm-url to reword.")
    ] = 1000,
) -> None:
    """Rebuild the language model, from the sets' train.jsonl and the package's own sentences."""
    data = _training_data(data)
    if (limit or epochs < _EPOCHS) and not out:
        raise InputError(
            "--limit or fewer --epochs make a poor model: give --out, to keep the shipped one"
        )
    out = out or share_folder() / "resource" / "language"
    require("train")
    from embodied_dialog.llm.endpoint import Endpoint
    from embodied_dialog.tools.train.language.pipeline import Settings, train_language

    endpoint = Endpoint(llm_url, llm_model, llm_timeout) if llm_url else None
    settings = Settings(epochs, limit, seed, threads, endpoint, paraphrases)
    for name, (right, cases) in train_language(data, out, settings, _progress).items():
        print(f"{name}: {right} of {cases} held-out cases right.")
    print(f"Wrote the model to {out}.")


@train.command()
def vision(
    work: Annotated[
        Path,
        Option(metavar="DIR", help="Keeps the frames and checkpoints. Give it again to resume."),
    ] = Path("vision-training"),
    data: Annotated[
        Path | None,
        Option(metavar="DIR", help="More frames, in the layout of Arena's vision data."),
    ] = None,
    out: Annotated[
        Path | None, Option(metavar="DIR", help="Gets the networks, in place of resource/vision.")
    ] = None,
    frames: Annotated[
        int, Option(min=0, max=100_000, help="How many frames of the stand-in to render.")
    ] = _VISION_FRAMES,
    steps: Annotated[
        int, Option(min=1, help="For the boundary network. A new classifier takes twice as many.")
    ] = _VISION_STEPS,
    start: Annotated[
        Path | None, Option(metavar="DIR", help="Networks to go on from, in place of random ones.")
    ] = None,
    seed: Annotated[int, Option(min=0)] = 0,
    threads: Annotated[int, Option(min=1)] = 1,
) -> None:
    """Rebuild the networks of the `pixels` backend. A GPU is used if there is one."""
    if data and not data.is_dir():
        raise InputError(f"{data}: no such folder")
    if not (frames or data):
        raise InputError("nothing to train on: give --frames or --data")
    if (data or start or frames < _VISION_FRAMES or steps < _VISION_STEPS) and not out:
        raise InputError(
            "--data, --start, or fewer --frames or --steps, make another model: "
            "give --out, to keep the shipped one"
        )
    out = out or share_folder() / "resource" / "vision"
    require("train")
    from embodied_dialog.tools.train.vision.pipeline import Settings, train_vision

    train_vision(work, out, Settings(frames, data, steps, seed, threads, start), _progress)
    print(f"Wrote the networks to {out}. You may delete {work}.")


@train.command()
def planner(
    out: Annotated[Path, Option(metavar="DIR", help="Gets the model, for --t5.")] = Path(
        "t5-planner"
    ),
    data: Annotated[
        Path | None,
        Option(metavar="DIR", help="Holds alfred/ and teach/. [default: ../shared/data]"),
    ] = None,
    cases: Annotated[int | None, Option(min=1, help="Use a sample of N cases.")] = None,
    epochs: Annotated[int, Option(min=1)] = 1,
    seed: Annotated[int, Option(min=0)] = 0,
    threads: Annotated[int, Option(min=1)] = 1,
) -> None:
    """Fine-tune flan-t5-small on the CPU to turn an instruction or a dialogue into subgoals."""
    data = _training_data(data)
    require("train")
    from embodied_dialog.tools.train.planner import Settings, train_planner

    used = train_planner(data, out, Settings(cases, epochs, seed, threads), _progress)
    print(f"Wrote the model to {out}. It learnt from {used} cases.")


@train.command()
def places(
    data: Annotated[Path, Argument(help="A folder of ALFWorld's games.")],
    out: Annotated[
        Path | None, Option(metavar="FILE", help="In place of the domain's places.yaml.")
    ] = None,
    domain: DomainName = "household",
) -> None:
    """Count where things tend to be, for the search."""
    from embodied_dialog.bodies.alfworld.games import game_files, read_game
    from embodied_dialog.planning.search.location_priors import PLACES
    from embodied_dialog.tools.train.places import count_places

    files, known = game_files(data), Domain.load(domain)
    tally = count_places(map(read_game, files), known)
    if not tally.looked:
        raise InputError(f"{data}: its games have nothing that the domain knows")
    tally.write(out := out or known.folder / PLACES)
    print(f"Wrote the places of {len(files)} games to {out}.")


def _training_data(data: Path | None) -> Path:
    data = data or share_folder().parent / "shared" / "data"
    if not data.is_dir():
        raise InputError(f"{data}: no such folder; give the training data with --data")
    return data


def _progress(items: Iterable[_Item], description: str, total: int) -> Iterable[_Item]:
    return track(items, description, total, console=Console(stderr=True))
