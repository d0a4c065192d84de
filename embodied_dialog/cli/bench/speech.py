"""`bench speech`: recordings, or commands read aloud by Piper, against their text."""

import statistics
from contextlib import ExitStack, closing
from itertools import islice
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from embodied_dialog.cli.bench.progress import DomainName, Limit, Out, check_apart, record
from embodied_dialog.core.domain import Domain
from embodied_dialog.core.extras import require
from embodied_dialog.speech import defaults
from embodied_dialog.tools.bench.results import Line

_COMMANDS = 100
_VOICES = ("en_US-ljspeech-medium", "en_US-john-medium")


def speech(
    out: Out,
    data: Annotated[
        Path | None,
        Argument(help="A sound file or a folder of them. Without it, Piper reads commands aloud."),
    ] = None,
    limit: Limit = None,
    domain: DomainName = "arena",
    model: Annotated[str, Option(help="Whisper, on the hub or in a folder.")] = defaults.WHISPER,
    prompt: Annotated[bool, Option(help="Lean Whisper towards the domain's words.")] = True,
    voice: Annotated[list[str] | None, Option(help="Piper's. May be repeated.")] = None,
    noise: Annotated[float, Option(min=-30, max=100, help="Decibels below the voice.")] = 10,
    seed: Annotated[int, Option(min=0, help="For the choice of commands.")] = 0,
) -> None:
    """Transcribe speech, and compare its reading with that of its text."""
    from embodied_dialog.language.goal_grammar.grammar_file import read_grammar
    from embodied_dialog.language.goal_grammar.lexicon import Lexicon
    from embodied_dialog.language.parser import UtteranceParser
    from embodied_dialog.tools.bench.speech.spoken_commands import commands

    require("speech")
    from embodied_dialog.speech.piper import Piper
    from embodied_dialog.speech.whisper import Whisper
    from embodied_dialog.speech.whisper_prompts import WhisperPrompts
    from embodied_dialog.tools.bench.speech import recognition as suite

    files = suite.sound_files(data)[:limit] if data else []
    for path in files:
        check_apart(path, out)
    slots = suite.slot_values(files[0].parent) if files else {}
    known = Domain.load(domain)
    knows, understander = Lexicon(known, read_grammar(), ()).knows, UtteranceParser(known)
    vocabulary = WhisperPrompts(known, knows, understander.read) if prompt else None
    listener = suite.Listener(Whisper(model, vocabulary, threads=1), understander)
    with ExitStack() as stack:
        if files:
            results = (listener.recorded(path, slots.get(path.name)) for path in files)
            lines = record(results, len(files), out, {})
        else:
            voices = [stack.enter_context(closing(Piper(name))) for name in voice or _VOICES]
            texts = [
                c.text for c in islice(commands(known, understander, seed), limit or _COMMANDS)
            ]
            lines = record(listener.synthetic(texts, voices, noise), 2 * len(texts), out, {})
    for kind, name in (
        (suite.COMMAND, "Recorded commands"),
        (suite.CLEAN, "Synthetic voices, clean"),
        (suite.NOISY, f"Synthetic voices, with white noise at {noise:g} dB"),
    ):
        if own := [line for line in lines if line["kind"] == kind]:
            same, exact = (_share(own, field, len(own)) for field in ("success", "same_words"))
            print(f"{name}: {same} get the reading of their text, {exact} word for word.")
    if total := sum(line["slots"] for line in lines):
        print(f"Slot values heard: {_share(lines, 'slots_heard', total)}.")
    if lines:
        seconds = statistics.median(line["seconds"] for line in lines)
        print(f"Median time on one core: {seconds:.1f} s.")


def _share(lines: list[Line], field: str, total: int) -> str:
    count = sum(line[field] for line in lines)
    return f"{count} of {total} ({count / total:.0%})"


SUITES = (speech,)
