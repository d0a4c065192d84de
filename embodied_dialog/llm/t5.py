"""The sequence-to-sequence planner: it names the objects, and then plans with them as a prompt."""

from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Any

import torch
import transformers
from pydantic import BaseModel, NonNegativeInt

from embodied_dialog.core.domain_files import Version
from embodied_dialog.core.files import InputError, read_json, validated
from embodied_dialog.llm.t5_prompts import END, ask_objects, ask_plan, ask_step
from embodied_dialog.llm.t5_steps import steps_in

CARD = "planner.json"
MOST_TOKENS = 160
"""Of an answer."""
_MOST_STEPS = 30


class Card(BaseModel):
    version: Version
    cases: int
    """That it was trained on."""
    tokens: list[NonNegativeInt]
    """All that it can write. Scoring only these saves a third of the work."""


class Network:
    def __init__(self, source: str, tokens: Sequence[int] = ()) -> None:
        transformers.logging.set_verbosity_error()
        transformers.logging.disable_progress_bar()
        try:
            self.tokenizer = transformers.AutoTokenizer.from_pretrained(source)
            self.model = transformers.T5ForConditionalGeneration.from_pretrained(source)
            self.limit_to(tokens)
        except Exception as error:  # The libraries' errors share no narrower base.
            raise InputError(f"cannot load the model {source} ({type(error).__name__})") from None

    def limit_to(self, tokens: Sequence[int]) -> None:
        self.tokens = torch.tensor(tokens, dtype=torch.long)
        self._head = self.model.lm_head.weight.detach()[self.tokens]

    def encode(self, prompts: Sequence[str]) -> dict[str, Any]:
        batch = self.tokenizer(list(prompts), padding=True, return_tensors="pt")
        mask = batch.attention_mask
        states = self.model.encoder(input_ids=batch.input_ids, attention_mask=mask)
        return {"encoder_hidden_states": states.last_hidden_state, "encoder_attention_mask": mask}

    def scores(self, states: Any) -> Any:
        """Of `tokens`."""
        return states @ self._head.T

    def write(self, prompts: Sequence[str], cancelled: Callable[[], bool]) -> list[str]:
        with torch.inference_mode():
            encoded, cache, written = self.encode(prompts), None, list[Any]()
            last = torch.full((len(prompts), 1), self.tokenizer.pad_token_id)
            ended = torch.zeros_like(last, dtype=torch.bool)
            while len(written) < MOST_TOKENS and not (written and (ended.all() or cancelled())):
                step = self.model.decoder(input_ids=last, cache=cache, use_cache=True, **encoded)
                best = self.tokens[self.scores(step.last_hidden_state).argmax(-1)]
                cache, last = step.cache, best.masked_fill(ended, 0)
                ended |= last == self.tokenizer.eos_token_id
                written.append(last)
        return list(self.tokenizer.batch_decode(torch.cat(written, 1), skip_special_tokens=True))


class T5Planner:
    def __init__(self, folder: Path, *, stepwise: bool = False) -> None:
        if not (folder / CARD).is_file():
            raise InputError(f"{folder}: has no {CARD}; make the model with `train planner`")
        self.card = validated(Card, read_json(folder / CARD), str(folder / CARD))
        self._network = Network(str(folder), self.card.tokens)
        self._stepwise = stepwise

    def plans(
        self, tasks: Sequence[str], cancelled: Callable[[], bool] = lambda: False
    ) -> list[list[str]]:
        """`tasks` come from `task_text`. Several at once take far less time than each alone."""

        def write(prompts: Iterable[str]) -> list[str]:
            return self._network.write(list(prompts), cancelled)

        objects = write(map(ask_objects, tasks))
        if not self._stepwise:
            return [steps_in(text) for text in write(map(ask_plan, tasks, objects))]
        plans: list[list[str]] = [[] for _ in tasks]
        going = list(range(len(tasks)))
        while going and len(plans[going[0]]) < _MOST_STEPS and not cancelled():
            answers = write(ask_step(tasks[at], objects[at], plans[at]) for at in going)
            steps = {at: steps_in(text) for at, text in zip(going, answers, strict=True)}
            going = [at for at in going if steps[at] and steps[at][0] != END]
            for at in going:
                plans[at].append(steps[at][0])
        return plans
