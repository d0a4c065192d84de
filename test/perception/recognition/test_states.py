"""States on real close-ups. `-s` prints the figures of docs/benchmarks.md."""

from collections import Counter
from pathlib import Path

import pytest
import yaml
from perception.recognition.real import DATA, need_model, needs_data

from embodied_dialog.core.domain import Domain
from embodied_dialog.core.names import category_of
from embodied_dialog.perception.recognition.siglip import ImageEncoder, TextEncoder
from embodied_dialog.perception.recognition.states import StateJudge, captions_for
from embodied_dialog.tools.bench.image_files import read_colour


@needs_data
@pytest.mark.long
def test_it_tells_some_states_and_none_wrongly():
    need_model()
    need_model("siglip_text")
    judge, domain, tally = (
        StateJudge(ImageEncoder(), TextEncoder()),
        Domain.load("household"),
        Counter(),
    )
    for file, box, name, state, truth in yaml.safe_load(
        (Path(__file__).parent / "state_crops.yaml").read_text()
    ):
        captions = captions_for(state, domain.tags(category_of(name, domain)), box)
        told = judge.judge(read_colour(DATA / file), box, name, captions) if captions else None
        tally[
            state, truth, "cannot tell" if told is None else "right" if told == truth else "wrong"
        ] += 1
    print(*sorted(tally.items(), key=str), sep="\n")
    assert not [key for key in tally if key[2] == "wrong"]
    assert {state for state, _, result in tally if result == "right"} == {"open", "on", "filled"}
