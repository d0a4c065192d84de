"""Trains both networks from frames, and writes the folder that the `pixels` backend reads."""

import shutil
from dataclasses import dataclass
from functools import partial
from itertools import chain
from pathlib import Path

import numpy as np
import torch

from embodied_dialog.core.domain import Domain
from embodied_dialog.core.files import InputError
from embodied_dialog.core.observations import Label
from embodied_dialog.perception.pixels import model
from embodied_dialog.perception.pixels.features import Picture
from embodied_dialog.perception.pixels.grouping import find_segments
from embodied_dialog.tools.train.progress import Progress
from embodied_dialog.tools.train.vision import boundary_data, classifier_data
from embodied_dialog.tools.train.vision.export import export_boundary_network, export_classifier
from embodied_dialog.tools.train.vision.frames import find_frames, read_frame, read_labels
from embodied_dialog.tools.train.vision.networks import BoundaryModel, ClassifierModel
from embodied_dialog.tools.train.vision.rendering import render_scene, scene_sizes
from embodied_dialog.tools.train.vision.training_loop import fit
from embodied_dialog.tools.train.vision.vocabulary import TrainingClasses
from embodied_dialog.tools.train.vision.warm_start import load_boundary_network, load_classifier

_OUTLINED_SHARE = 0.35
"""Of the frames. The classifier learns to spot the other's mistakes from these."""
_MOST_NAMED_FRAMES = 40_000
"""Their close-ups are kept in memory, at about 0.15 MB a frame."""


@dataclass(frozen=True)
class Settings:
    frames: int
    """To render."""
    data: Path | None
    """More frames, in Arena's layout."""
    steps: int
    """Of the boundary network. From random weights the classifier takes twice as many."""
    seed: int = 0
    threads: int = 1
    start: Path | None = None
    """Holds networks to go on from."""


def train_vision(work: Path, out: Path, settings: Settings, progress: Progress) -> None:
    """`work` keeps the frames and checkpoints, so that a run that was stopped carries on."""
    torch.set_num_threads(settings.threads)
    frames = find_frames(settings.data) if settings.data else []
    known = model.Labels.read(settings.start).classes if settings.start else []
    sizes = scene_sizes(settings.frames)
    for seed in progress(range(len(sizes)), "Rendering", len(sizes)):
        frames += find_frames(render_scene(work / "frames", seed, sizes[seed]))
    labels = (label for path in frames for label in read_labels(path))
    vocabulary = TrainingClasses.of(Domain.load("arena"), chain(labels, map(Label, known)))
    if not vocabulary.classes:
        raise InputError("no frame shows an object: give --frames or other --data")
    names = model.Labels(
        classes=list(vocabulary.classes),
        states=[f"{state.predicate} {state.value}".strip() for state in vocabulary.states],
    )
    work.mkdir(parents=True, exist_ok=True)
    if (work / model.LABELS).exists() and model.Labels.read(work) != names:
        raise InputError(f"{work}: holds a run on other frames; delete it, or give another --work")
    (work / model.LABELS).write_text(names.model_dump_json(), encoding="utf-8")
    train = partial(fit, seed=settings.seed, progress=progress, trained=bool(settings.start))

    torch.manual_seed(settings.seed)
    boundary_network = BoundaryModel(len(names.classes) + 1)
    if settings.start:
        load_boundary_network(boundary_network, settings.start)
    patches = partial(boundary_data.batches, frames, vocabulary)
    train(boundary_network, patches, boundary_data.loss, settings.steps, work / "outliner.pt")
    export_boundary_network(boundary_network, work)

    classifier = ClassifierModel(len(names.classes) + 1, len(names.states))
    if settings.start:
        load_classifier(classifier, settings.start, names)
        frames = _with_news(frames, known)
    examples = _close_ups(frames, vocabulary, work, settings, progress)
    close_ups = partial(classifier_data.batches, examples, vocabulary)
    steps = settings.steps * (1 if settings.start else 2)
    train(classifier, close_ups, classifier_data.loss, steps, work / "namer.pt")
    export_classifier(classifier, work)

    out.mkdir(parents=True, exist_ok=True)
    if out.resolve() != work.resolve():
        for name in (model.BOUNDARY_FILE, model.CLASSIFIER_FILE, model.LABELS):
            shutil.copyfile(work / name, out / name)


def _with_news(frames: list[Path], known: list[str]) -> list[Path]:
    """Those that show a new class, and as many others, so that the old ones are not forgotten."""
    new = [path for path in frames if {label.name for label in read_labels(path)} - {*known}]
    others = sorted({*frames} - {*new})
    return new + others[:: max(len(others) // len(new), 1)] if new else frames


def _close_ups(
    frames: list[Path],
    vocabulary: TrainingClasses,
    work: Path,
    settings: Settings,
    progress: Progress,
) -> list[classifier_data.ClassifierExample]:
    random = np.random.default_rng(settings.seed)
    outline = model.BoundaryNetwork(work)
    chosen = random.permutation(len(frames))[:_MOST_NAMED_FRAMES].tolist()
    examples: list[classifier_data.ClassifierExample] = []
    for index in progress(chosen, "Cutting close-ups", len(chosen)):
        view = read_frame(frames[index])
        outlined = random.random() < _OUTLINED_SHARE
        segments = find_segments(outline(Picture.of(view))[0]) if outlined else []
        examples += classifier_data.examples(view, segments, vocabulary, random)
    return examples
