"""Where a training run keeps its work, so that an interrupted run can go on."""

import json
import shutil
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path

from embodied_dialog.core.files import InputError, read_json

_VERSION = 1


class UnfinishedRun:
    """A folder inside `out`. The model that is already in `out` stays whole until `finish`."""

    def __init__(self, out: Path, recipe: Mapping[str, object]) -> None:
        """`recipe` is what must be the same for earlier work to be of use."""
        self._out, self.folder = out, out / "unfinished"
        path, wanted = self.folder / "recipe.json", {"version": _VERSION, **recipe}
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise InputError(f"{out}: cannot write the model ({error.strerror})") from None
        if not path.exists():
            self.write(path.name, lambda partial: partial.write_text(json.dumps(wanted), "utf-8"))
        found = read_json(path)
        other = [k for k, v in wanted.items() if not isinstance(found, dict) or found.get(k) != v]
        if other:
            raise InputError(
                f"{self.folder}: holds a run that differs in {', '.join(other)}; "
                "repeat its command to finish it, or delete the folder to start again"
            )

    def has(self, name: str) -> bool:
        return (self.folder / name).exists()

    def write(self, name: str, writer: Callable[[Path], object]) -> None:
        """The file is there whole or not at all."""
        partial = self.folder / f"partial-{name}"
        try:
            writer(partial)
            partial.replace(self.folder / name)
        except OSError as error:
            raise InputError(f"{partial}: cannot write it ({error.strerror})") from None

    def finish(self, names: Iterable[str]) -> None:
        for name in names:
            (self.folder / name).replace(self._out / name)
        shutil.rmtree(self.folder)
