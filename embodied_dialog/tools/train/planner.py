"""Fine-tunes flan-t5-small to name a task's objects, and to plan it whole or step by step."""

import zlib
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Any

import torch

from embodied_dialog.core.domain import Domain
from embodied_dialog.core.files import InputError
from embodied_dialog.llm.t5 import CARD, MOST_TOKENS, Card, Network
from embodied_dialog.llm.t5_check import verbs_of
from embodied_dialog.llm.t5_prompts import END, ask_objects, ask_plan, ask_step
from embodied_dialog.llm.t5_steps import HELD, spell, split_step, words_of
from embodied_dialog.tools.bench.planning.plan_cases import PlanCase, read_cases
from embodied_dialog.tools.train.checkpoints import UnfinishedRun
from embodied_dialog.tools.train.half_precision import in_halves
from embodied_dialog.tools.train.progress import Progress

_BASE = "google/flan-t5-small"
_DOMAIN = "household"
_TOKENS_A_BATCH = 320
_BATCHES_A_STEP = 3
"""A batch holds one length, and so mostly one kind of question. Three in a step mix them."""
_RATE = 1e-3
_WARM_UP = 0.05
_STEPS_A_CHECKPOINT = 100
_CHECKPOINT = "checkpoint.pt"
_UNLABELLED = -100
_Pair = tuple[str, str]
"""A prompt and its answer."""


@dataclass(frozen=True)
class Settings:
    cases: int | None = None
    epochs: int = 1
    seed: int = 0
    threads: int = 1


def train_planner(data: Path, out: Path, settings: Settings, progress: Progress) -> int:
    """Returns the number of cases that it learnt from."""
    torch.set_num_threads(settings.threads)
    torch.set_flush_denormal(True)
    domain, random = Domain.load(_DOMAIN), Random(settings.seed)
    files = [data / name / "train.jsonl" for name in ("alfred", "teach")]
    cases = [case for file in files for case in read_cases(file, domain) if case.plan]
    if not cases:
        raise InputError(f"{data}: no case has a plan")
    cases = random.sample(cases, min(len(cases), settings.cases or len(cases)))
    verbs = verbs_of(domain)
    epochs = [
        [p for case in cases for p in _pairs(case, verbs, random)] for _ in range(settings.epochs)
    ]
    run = UnfinishedRun(out, {"data and settings": zlib.crc32(repr(epochs).encode())})
    network = Network(_BASE)
    answers = {answer for pairs in epochs for _, answer in pairs}
    texts = [
        *answers,
        *(spell(case.plan or ()) for case in cases),
        *map(words_of, domain.categories),
    ]
    tokens = sorted({token for ids in network.tokenizer(texts).input_ids for token in ids})
    network.limit_to(tokens)
    batches = [batch for pairs in epochs for batch in _batches(pairs, network, random)]
    _fit(network, batches, run, progress)
    saved = run.folder / "model"
    network.model.save_pretrained(saved)
    network.tokenizer.save_pretrained(saved)
    card = Card(version="1", cases=len(cases), tokens=tokens)
    (saved / CARD).write_text(card.model_dump_json(), "utf-8")
    run.finish([path.replace(run.folder / path.name).name for path in list(saved.iterdir())])
    return len(cases)


def _pairs(case: PlanCase, verbs: Collection[str], random: Random) -> Iterator[_Pair]:
    """A case's training pairs: one that names its objects, and one for a plan or a step."""
    plan = case.plan or ()
    named = dict.fromkeys(name for step in plan for name in split_step(step, verbs)[1:])
    objects = ", ".join(name for name in named if name not in ("", HELD))
    yield ask_objects(case.task), objects
    if random.random() < 0.5:
        yield ask_plan(case.task, objects), spell(plan)
    else:
        at = random.randint(0, len(plan))
        yield ask_step(case.task, objects, plan[:at]), spell(plan[at : at + 1]) or END


def _batches(pairs: Sequence[_Pair], network: Network, random: Random) -> list[list[_Pair]]:
    """Of like lengths, so that little is padding."""
    prompts, answers = (
        network.tokenizer(list(texts)).input_ids for texts in zip(*pairs, strict=True)
    )
    sizes = [(len(a) // 6, len(p), len(a)) for p, a in zip(prompts, answers, strict=True)]
    batches: list[list[_Pair]] = []
    room, band = 0, -1
    for (own_band, *lengths), pair in sorted(zip(sizes, pairs, strict=True)):
        if own_band != band or sum(lengths) > room:
            batches.append([])
            room, band = _TOKENS_A_BATCH, own_band
        batches[-1].append(pair)
        room -= sum(lengths)
    random.shuffle(batches)
    return batches


def _fit(
    network: Network, batches: Sequence[Sequence[_Pair]], run: UnfinishedRun, progress: Progress
) -> None:
    """The embeddings stay as they are, and there is no dropout: both would only cost time."""
    model = network.model
    for table in (model.shared, model.encoder.embed_tokens, model.decoder.embed_tokens):
        table.requires_grad_(False)
    model.lm_head.requires_grad_(False)
    weights = [weight for weight in model.parameters() if weight.requires_grad]
    optimiser, done = torch.optim.AdamW(weights, betas=(0.9, 0.98), fused=True), 0
    if run.has(_CHECKPOINT):
        try:
            done, learnt, moments = torch.load(run.folder / _CHECKPOINT, weights_only=True)
            model.load_state_dict(learnt)
            optimiser.load_state_dict(moments)
        except Exception:  # The library's errors share no narrower base.
            raise InputError(f"{run.folder}: has a broken checkpoint; delete the folder") from None

    def save(path: Path) -> None:
        with path.open("wb") as file:
            torch.save((done, model.state_dict(), optimiser.state_dict()), file)

    starts = range(done, len(batches), _BATCHES_A_STEP)
    for number, start in enumerate(progress(starts, "Fine-tuning", len(starts)), 1):
        with in_halves():
            loss = sum(_loss(network, batch) for batch in batches[start : start + _BATCHES_A_STEP])
        torch.autograd.backward(loss)
        done, share = start + _BATCHES_A_STEP, (start + 1) / (len(batches) + 1)
        optimiser.param_groups[0]["lr"] = _RATE * min(
            share / _WARM_UP, (1 - share) / (1 - _WARM_UP)
        )
        torch.nn.utils.clip_grad_norm_(weights, 1.0, foreach=True)
        optimiser.step()
        optimiser.zero_grad()
        if number % _STEPS_A_CHECKPOINT == 0:
            run.write(_CHECKPOINT, save)


def _loss(network: Network, batch: Sequence[_Pair]) -> Any:
    prompts, answers = zip(*batch, strict=True)
    written = network.tokenizer(
        list(answers), padding=True, truncation=True, max_length=MOST_TOKENS, return_tensors="pt"
    )
    ids = written.input_ids
    before = torch.nn.functional.pad(ids[:, :-1], (1, 0), value=network.tokenizer.pad_token_id)
    states = network.model.decoder(input_ids=before, use_cache=False, **network.encode(prompts))
    labels = torch.searchsorted(network.tokens, ids)
    labels = labels.masked_fill(written.attention_mask == 0, _UNLABELLED)
    scores = network.scores(states.last_hidden_state).float()
    return torch.nn.functional.cross_entropy(scores.flatten(0, 1), labels.flatten())
