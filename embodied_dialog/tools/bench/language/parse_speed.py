"""Times a whole parse on one core. FILM spends five passes of bert-base on a sentence."""

import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from embodied_dialog.language.learned.model import load_model
from embodied_dialog.language.parser import UtteranceParser
from embodied_dialog.tools.bench.language.language_cases import Case

_PASSES = 5


@dataclass(frozen=True)
class Timing:
    id: str
    parse_s: float
    paragraph_s: float
    """Of all the case's turns as one utterance."""
    five_berts_s: float | None


def time_cases(
    cases: Sequence[Case], understander: UtteranceParser, *, baseline: bool
) -> Iterator[Timing]:
    """In CPU seconds, sentence by sentence in turn."""
    berts = _five_berts() if baseline else None
    for warm_up in filter(None, (understander.read, berts)):
        warm_up("hang on to the mug for me")
    for case in cases:
        text, whole = case.turns[0].text, ". ".join(t.text.rstrip(". ") for t in case.turns)
        own = (_seconds(understander.read, each) for each in (text, whole))
        yield Timing(case.id, next(own), next(own), berts and _seconds(berts, text))


def _five_berts() -> Callable[[str], None]:
    """The weights are random and the five passes share them.

    Values do not change the time, and sharing can only help the baseline.
    """
    import torch
    from transformers import BertConfig, BertModel

    torch.set_num_threads(1)
    bert = BertModel(BertConfig()).eval()
    pieces = load_model(None).pieces  # The same vocabulary as bert-base-uncased.

    def five_passes(text: str) -> None:
        with torch.inference_mode():
            for _ in range(_PASSES):
                bert(torch.tensor([pieces.encode(text).ids]))

    return five_passes


def _seconds(work: Callable[[str], object], text: str) -> float:
    start = time.process_time()
    work(text)
    return time.process_time() - start
