"""Text to speech with Piper. Piper is under the GPL, so it runs as a separate program."""

import re
import subprocess
import sys
import tempfile
from contextlib import ExitStack, suppress
from pathlib import Path

from embodied_dialog.core.files import InputError, user_path
from embodied_dialog.core.model_files import is_to_be_fetched, model_file
from embodied_dialog.speech.recordings import read_sound
from embodied_dialog.speech.sound import Sound

_VOICES = "rhasspy/piper-voices"
_VOICE_NAME = re.compile(r"(([a-z]+)_[A-Z]+)-(\w+)-(\w+)")
_LONGEST_LINE = 500
# Piper reads text in double brackets as phonemes, and would say most other signs by name.
_UNSPOKEN = re.compile(r"[^\w.,;:!?'%-]+|_")


class Piper:
    def __init__(self, voice: str, *, varied: bool = True) -> None:
        """`voice` is a name like en_US-ljspeech-medium, or the path of an `.onnx` file.

        Unless `varied`, the same text always sounds the same.
        """
        self._options = () if varied else ("--noise-scale", "0", "--noise-w-scale", "0")
        self._model = _voice_file(voice)
        self._program: subprocess.Popen[str] | None = None
        self._folder = ""
        self._cleanup = ExitStack()

    def say(self, text: str) -> Sound | None:
        """None when there is nothing in `text` to pronounce."""
        line = _UNSPOKEN.sub(" ", text.replace("\u2019", "'"))[:_LONGEST_LINE]
        if not re.search("[A-Za-z0-9]", line):
            return None
        program, last = self._running(), ""
        assert program.stdin and program.stderr
        with suppress(OSError):  # If it has died, its last words say why.
            print(line, file=program.stdin, flush=True)
        for last in program.stderr:
            # It logs the path of each file once that is written.
            if self._folder in last:
                path = Path(last[last.index(self._folder) :].strip())
                sound = read_sound(path)
                path.unlink()
                return sound
        self.close()
        raise InputError(f"Piper cannot speak with {self._model}: {last.strip()[:200]}")

    def close(self) -> None:
        self._program = None
        with suppress(OSError):
            self._cleanup.close()

    def _running(self) -> "subprocess.Popen[str]":
        if self._program is None:
            self._folder = self._cleanup.enter_context(tempfile.TemporaryDirectory())
            arguments = ["--model", str(self._model), "--output-dir", self._folder, *self._options]
            self._program = self._cleanup.enter_context(
                subprocess.Popen(
                    [sys.executable, "-P", "-X", "utf8", "-m", "piper", *arguments],
                    stdin=subprocess.PIPE,
                    stdout=subprocess.DEVNULL,
                    stderr=subprocess.PIPE,
                    encoding="utf-8",
                    errors="replace",
                )
            )
            self._cleanup.callback(self._program.kill)
        return self._program


def voice_is_to_be_fetched(voice: str) -> bool:
    return not user_path(voice).is_file() and is_to_be_fetched(_VOICES, _on_the_hub(voice))


def _voice_file(voice: str) -> Path:
    if (path := user_path(voice)).is_file():
        return path.absolute()
    model_file(_VOICES, f"{_on_the_hub(voice)}.json")
    return model_file(_VOICES, _on_the_hub(voice))


def _on_the_hub(voice: str) -> str:
    if not (name := _VOICE_NAME.fullmatch(voice)):
        raise InputError(
            f"no voice '{voice}': give an .onnx file, or a name like en_US-ljspeech-medium"
        )
    locale, language, speaker, quality = name.groups()
    return f"{language}/{locale}/{speaker}/{quality}/{voice}.onnx"
