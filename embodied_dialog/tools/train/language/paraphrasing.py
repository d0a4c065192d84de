"""Has an LLM reword generated sentences, and keeps the rewordings whose labels still hold."""

import json
from collections.abc import Iterator, Sequence
from contextlib import suppress

from pydantic import BaseModel

from embodied_dialog.core.files import InputError, read_json
from embodied_dialog.core.llm_requests import Fault
from embodied_dialog.executive.answer_parsing import is_negated
from embodied_dialog.language.learned.examples import ARROW, Example, label_of, read_example
from embodied_dialog.llm.endpoint import Endpoint
from embodied_dialog.llm.faults import ModelError
from embodied_dialog.tools.train.checkpoints import UnfinishedRun
from embodied_dialog.tools.train.progress import Progress

_PROMPT = (
    "Someone says this to a household robot. Give three other ways to say exactly the same, as "
    "people talk. Keep every object, place and number."
)
_ANSWERS = "paraphrases.json"
_MOST = 3
_LONGEST = 200
_TEMPERATURE = 0.8


class _Rewordings(BaseModel):
    sentences: list[str]


def paraphrased(
    examples: Sequence[Example],
    endpoint: Endpoint,
    run: UnfinishedRun,
    progress: Progress,
) -> list[Example]:
    """The answers are kept with the run, so that none is paid for twice."""
    answers = read_json(run.folder / _ANSWERS) if run.has(_ANSWERS) else []
    left = examples[len(answers) :]
    for example in progress(left, "Paraphrasing", len(left)):
        try:
            answers.append(_rewordings(example, endpoint))
        except ModelError as error:
            if error.fault not in (Fault.MALFORMED, Fault.REFUSAL):
                raise InputError(f"the LLM failed ({error}): repeat the command to go on") from None
            answers.append([])
        run.write(_ANSWERS, lambda path: path.write_text(json.dumps(answers), "utf-8"))
    pairs = zip(examples, answers, strict=True)
    return [new for example, texts in pairs for new in _labelled(example, texts)]


def _rewordings(example: Example, endpoint: Endpoint) -> list[str]:
    texts = {"type": "array", "items": {"type": "string", "maxLength": _LONGEST}, "maxItems": _MOST}
    schema = {"type": "object", "properties": {"sentences": texts}, "required": ["sentences"]}
    said = json.dumps(example.text)
    answer = endpoint.ask(
        [("system", _PROMPT), ("user", said)],
        _Rewordings,
        schema | {"additionalProperties": False},
        temperature=_TEMPERATURE,
    )
    return [text for text in answer.sentences[:_MOST] if len(text) <= _LONGEST]


def _labelled(example: Example, texts: Sequence[str]) -> Iterator[Example]:
    """Those that still have every word that the outline copies, and are negated alike."""
    for text in dict.fromkeys(" ".join(text.split()) for text in texts):
        alike = is_negated(text) == is_negated(example.text)
        if example.outline and alike and text.lower() != example.text.lower():
            with suppress(ValueError):
                yield read_example(text + ARROW + label_of(example))
