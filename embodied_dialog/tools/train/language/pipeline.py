"""Rebuilds the language model from the public training files and the project's own sentences."""

import math
import shutil
import zlib
from dataclasses import dataclass
from pathlib import Path
from random import Random

import torch
from huggingface_hub import hf_hub_download

from embodied_dialog.core.files import InputError, read_text
from embodied_dialog.core.readings import DialogAct
from embodied_dialog.language.learned.examples import Example, label_of
from embodied_dialog.language.learned.model import DECODER, ENCODER, TOKENIZER, Model
from embodied_dialog.language.learned.tokenizer import Pieces
from embodied_dialog.llm.endpoint import Endpoint
from embodied_dialog.tools.bench.language import parsing_suites as suites
from embodied_dialog.tools.bench.language.language_cases import MAX_CASE_FILE_BYTES
from embodied_dialog.tools.train.checkpoints import UnfinishedRun
from embodied_dialog.tools.train.language.corpora import cases_of
from embodied_dialog.tools.train.language.fine_tuning import FineTuner
from embodied_dialog.tools.train.language.mixture import DOMAIN, Mixture, written_examples
from embodied_dialog.tools.train.language.network import BASE
from embodied_dialog.tools.train.language.paraphrasing import paraphrased
from embodied_dialog.tools.train.progress import Progress

_ROUNDS_AN_EPOCH = 34
"""An epoch has each of ALFRED's goals about once."""
_SECOND_STAGE = 0.375
"""Its length, as a part of the first's. It adds long errands, which are slow to learn from."""
_CHECKPOINT = "checkpoint.pt"
_SUITES = {
    "alfred": ("alfred", suites.ALFRED),
    "alfred --with-steps": ("alfred", suites.ALFRED_WITH_STEPS),
    "teach": ("teach", suites.TEACH),
}


@dataclass(frozen=True)
class Settings:
    epochs: int = 4
    limit: int | None = None
    seed: int = 0
    threads: int = 1
    paraphraser: Endpoint | None = None
    paraphrases: int = 0
    """How many generated sentences it is asked to reword."""


def train_language(
    data: Path, out: Path, settings: Settings, progress: Progress
) -> dict[str, tuple[int, int]]:
    """For each suite, how many held-out cases the new model gets right, and of how many."""
    files = [data / name / "train.jsonl" for name in ("alfred", "teach")]
    sums = [zlib.crc32(read_text(file, MAX_CASE_FILE_BYTES).encode()) for file in files]
    recipe = {"epochs": settings.epochs, "limit": settings.limit, "seed": settings.seed}
    recipe |= {"paraphrases": settings.paraphrases} if settings.paraphraser else {}
    run = UnfinishedRun(out, recipe | {"data": sums})
    _build(data, run, settings, progress)
    run.finish((TOKENIZER, ENCODER, DECODER))
    model = Model(out)
    held_out = [example for example, held in written_examples() if held][: settings.limit]
    scores = {"outlines": (sum(_is_written_rightly(e, model) for e in held_out), len(held_out))}
    for title, (folder, suite) in _SUITES.items():
        cases = [case for case, held in cases_of(data, folder, suite.case, settings.limit) if held]
        right = sum(bool(suites.predict(case, suite, DOMAIN, out).correct) for case in cases)
        scores[title] = right, len(cases)
    return scores


def _build(data: Path, run: UnfinishedRun, settings: Settings, progress: Progress) -> None:
    if not run.has(TOKENIZER):
        run.write(TOKENIZER, _copy_tokenizer)
    mixture = Mixture(data, settings.limit)
    if settings.paraphraser:
        examples = mixture.generated(settings.paraphrases, Random(settings.seed))
        mixture.add(paraphrased(examples, settings.paraphraser, run, progress))
    torch.manual_seed(settings.seed)
    tuner = FineTuner(mixture.symbols, Pieces(run.folder / TOKENIZER), settings.threads)
    if run.has(_CHECKPOINT):
        tuner.load(run.folder / _CHECKPOINT)
    first = settings.epochs * max(1, round(_ROUNDS_AN_EPOCH * mixture.part))
    rounds = first + math.ceil(first * _SECOND_STAGE)
    for number in progress(range(tuner.rounds, rounds), "Training", rounds - tuner.rounds):
        random = Random(f"{settings.seed} {number}")
        stage = range(first) if number < first else range(first, rounds)
        tuner.learn(mixture.round(number, first, random), stage, random)
        run.write(_CHECKPOINT, tuner.save)
    run.write(ENCODER, tuner.export_encoder)
    run.write(DECODER, tuner.export_decoder)


def _is_written_rightly(example: Example, model: Model) -> bool:
    prediction = model.predict(example.text)
    if not example.outline:
        return prediction.act == example.act
    outline, _ = next(prediction.outlines(DialogAct.DIRECTIVE), ((), 0.0))
    return label_of(Example(example.text, example.act, outline)) == label_of(example)


def _copy_tokenizer(path: Path) -> None:
    try:
        shutil.copyfile(hf_hub_download(BASE, TOKENIZER), path)
    except Exception as error:  # The hub's client passes on the errors of its HTTP library.
        raise InputError(f"cannot download {BASE} ({type(error).__name__})") from None
