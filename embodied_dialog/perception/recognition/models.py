"""Loads the models and learns the home's photos in the background, while perception goes on."""

import threading
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Future, wait
from contextlib import suppress
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any, Generic, TypeVar

from embodied_dialog.core.files import InputError
from embodied_dialog.perception.recognition.photos import read_photo
from embodied_dialog.perception.recognition.recogniser import THRESHOLD, KnownPhoto, Recogniser
from embodied_dialog.perception.recognition.siglip import (
    DEFAULT_MODEL,
    IMAGE_TOWER,
    TEXT_TOWER,
    ImageEncoder,
    TextEncoder,
)
from embodied_dialog.perception.recognition.states import StateJudge

PATIENCE = 20.0
"""Seconds that a request waits for a model. It is enough for one that is on the disk."""
_Value = TypeVar("_Value")
_File = tuple[Path, int]
"""With the time of its last change."""


@dataclass(frozen=True)
class RecognitionSettings:
    model: str = DEFAULT_MODEL
    """Empty for none."""
    threshold: float = THRESHOLD
    device: str = "auto"

    def __post_init__(self) -> None:
        if not 0 <= self.threshold <= 1:
            raise InputError(f"recognition: threshold is {self.threshold}: give one from 0 to 1")

    @property
    def exports(self) -> dict[str, str]:
        """The model of each kind that is run from an ONNX export."""
        return dict.fromkeys((IMAGE_TOWER, TEXT_TOWER), self.model) if self.model else {}


class _Loading(Generic[_Value]):
    def __init__(self, load: Callable[[], _Value], warn: Callable[[str], object]) -> None:
        self._future = future = Future[_Value]()

        def run() -> None:
            try:
                future.set_result(load())
            except Exception as error:
                warn(f"cannot recognise things or judge states: {error}")
                future.set_exception(error)

        # A download must not keep the node from ending.
        threading.Thread(target=run, daemon=True).start()

    @property
    def failed(self) -> bool:
        return self._future.done() and self._future.exception() is not None

    def get(self, seconds: float) -> _Value | None:
        """None while it is still loading. Raises what the loading did."""
        return self._future.result() if wait([self._future], seconds).done else None


class Models:
    """The recogniser and the state judge, loaded only once there are photos or a request."""

    def __init__(
        self, settings: RecognitionSettings, folder: Path, warn: Callable[[str], object]
    ) -> None:
        """`folder` is the home's `known_objects`."""
        self._settings, self._folder, self._warn = settings, folder, warn
        self._lock, self._encoder = threading.RLock(), list[ImageEncoder]()
        self._examples: dict[_File, KnownPhoto | None] = {}
        self._files: dict[str, list[_File]] | None = None
        self._recogniser: _Loading[Recogniser] | None = None
        self._judge: _Loading[StateJudge] | None = None

    def recogniser(
        self, photos: Mapping[str, Sequence[str]], seconds: float, *, retry: bool = False
    ) -> Recogniser | None:
        """None if it is not ready in that time. Raises `InputError` if it cannot be had."""
        files = {name: list(map(self._stamped, each)) for name, each in photos.items()}
        if not self._recogniser or files != self._files or (retry and self._recogniser.failed):
            self._files, self._recogniser = files, _Loading(lambda: self._learn(files), self._warn)
        return self._recogniser.get(seconds)

    def judge(self, seconds: float) -> StateJudge | None:
        """Like `recogniser`."""
        if not self._judge or self._judge.failed:
            model, device = self._settings.model, self._settings.device
            self._judge = _Loading(
                lambda: StateJudge(self._images(), TextEncoder(model, device)), self._warn
            )
        return self._judge.get(seconds)

    def _stamped(self, file: str) -> _File:
        with suppress(OSError):
            return self._folder / file, (self._folder / file).stat().st_mtime_ns
        return self._folder / file, 0

    def _images(self) -> ImageEncoder:
        if not self._settings.model:
            raise InputError("the parameter recognition.model is empty")
        with self._lock:
            self._encoder = self._encoder or [
                ImageEncoder(self._settings.model, self._settings.device)
            ]
            return self._encoder[0]

    def _learn(self, files: Mapping[str, Sequence[_File]]) -> Recogniser:
        with self._lock:
            encoder, known = self._images(), self._examples
            self._examples = known = {
                file: known[file] if file in known else self._example(file[0], encoder)
                for each in files.values()
                for file in each
            }
        examples = {
            name: [e for file in each if (e := known[file])] for name, each in files.items()
        }
        return Recogniser(encoder, examples, self._settings.threshold)

    def _example(self, path: Path, encoder: ImageEncoder) -> KnownPhoto | None:
        try:
            return KnownPhoto.of(read_photo(path), encoder)
        except InputError as error:
            self._warn(f"{error}; it is left out")
            return None


def read_settings(parameter: Callable[[str, Any], Any]) -> RecognitionSettings:
    """`parameter` gives the value for a name and its default."""
    usual = asdict(RecognitionSettings())
    return RecognitionSettings(
        **{key: parameter(f"recognition.{key}", usual[key]) for key in usual}
    )
