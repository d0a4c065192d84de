"""The sentences that the robot misread or declined, as lines that `train language` reads."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from embodied_dialog.console.exchanges import Exchange
from embodied_dialog.core.names import plain_words
from embodied_dialog.core.readings import MAX_UTTERANCE, DialogAct
from embodied_dialog.language.learned.examples import ARROW, Example, label_of, read_example
from embodied_dialog.language.learned.model import ACT, load_model

_HEADER = """\
# Sentences that the robot misread or declined. Version 1.
# Copy this file to config/training/orders/, and run `train language`.
# A label with ! teaches only the kind of sentence, and !unknown teaches the robot to decline it.
# To have it obeyed, put an outline there: config/outline.yaml has the forms.
"""
_SURE_ENOUGH = 0.8
_SHORT_WORD = 3
"""Letters."""
_SOON = 3
"""Utterances."""
_KINDS = {
    DialogAct.OUT_OF_DOMAIN: DialogAct.OUT_OF_DOMAIN,
    DialogAct.IMPOSSIBLE: DialogAct.DIRECTIVE,
}
_NO_SENTENCES = (
    DialogAct.TOO_LONG,
    DialogAct.BRIEFING,
    DialogAct.YES,
    DialogAct.NO,
    DialogAct.ANSWER,
)
"""The last three were read rightly, and did not fit the question."""


@dataclass
class TrainingSentence:
    text: str
    act: DialogAct
    """All that is known of its meaning."""
    count: int = 0
    then: str = ""
    """The order that followed it and was done, which may have been the same in other words."""


def sentences(talks: Iterable[Sequence[Exchange]]) -> list[TrainingSentence]:
    """Each once, the most common first."""
    found: dict[str, TrainingSentence] = {}
    for talk in talks:
        for at, exchange in enumerate(talk):
            declined = exchange.failures and not exchange.outcome
            text = _on_one_line(exchange.heard)
            skipped = exchange.person or exchange.act in _NO_SENTENCES
            if skipped or not (text and (exchange.misunderstood or declined)):
                continue
            own = found.setdefault(text.lower(), TrainingSentence(text, _kind(exchange)))
            own.count += 1
            own.then = _rewording(text, talk[at + 1 : at + 1 + _SOON]) or own.then
    return sorted(found.values(), key=lambda each: -each.count)


def label(text: str, meant: str) -> str:
    """`meant` is a label, or the order in plainer words. Raises ValueError."""
    meant = _on_one_line(meant)
    if not (meant.startswith(ACT) or '"' in meant):
        prediction = load_model().predict(meant)
        outline, chance = next(prediction.outlines(DialogAct.DIRECTIVE), ((), 0.0))
        if prediction.act is not DialogAct.DIRECTIVE or chance < _SURE_ENOUGH:
            raise ValueError("the parser is not sure of those words either")
        meant = label_of(Example(meant, DialogAct.DIRECTIVE, outline))
    return label_of(read_example(f"{_on_one_line(text)}{ARROW}{meant}"))


def training_file(found: Iterable[TrainingSentence], meanings: Mapping[str, str]) -> str:
    """`meanings` has, by sentence, what an owner says was meant. Raises ValueError."""
    lines = [_HEADER]
    for each in found:
        meant = meanings.get(each.text, "").strip()
        lines += [f"# Next came: {each.then}"] * bool(each.then and not meant)
        lines.append(f"{each.text}{ARROW}{label(each.text, meant or ACT + each.act)}")
    return "\n".join(lines) + "\n"


def _rewording(text: str, later: Sequence[Exchange]) -> str:
    """A later order that succeeded, and shares a long word or the last word with `text`."""
    said = plain_words(text)
    telling = {*said[-1:], *(word for word in said if len(word) > _SHORT_WORD)}
    done = (
        each.heard for each in later if (each.act, each.outcome) == (DialogAct.DIRECTIVE, "done")
    )
    return next((_on_one_line(order) for order in done if telling & set(plain_words(order))), "")


def _kind(exchange: Exchange) -> DialogAct:
    if exchange.program and not exchange.misunderstood:
        return DialogAct.DIRECTIVE  # It was read whole, and the checker refused it.
    return next((kind for act, kind in _KINDS.items() if act == exchange.act), DialogAct.UNKNOWN)


def _on_one_line(text: str) -> str:
    """Nothing in it may end the line, begin a comment or pass for the arrow."""
    printable = "".join(letter if letter.isprintable() else " " for letter in text[:MAX_UTTERANCE])
    return " ".join(word for word in printable.split() if word != ARROW.strip()).lstrip("# ")
