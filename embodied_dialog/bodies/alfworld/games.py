"""Reads ALFWorld's game files."""

import re
from pathlib import Path

from pydantic import BaseModel, ConfigDict

from embodied_dialog.core.files import (
    InputError,
    read_json,
    read_text,
    share_folder,
    user_path,
    validated,
)

_GAME_FILE = "game.tw-pddl"
_TASK = re.compile(r"^\s*;+\s*task:\s*([\w ,'-]+)", re.MULTILINE)
_FACT = re.compile(r"\((\w+)\s+([^\s()]+)\s+([^\s()]+)\s*\)")


class AlfworldGame(BaseModel):
    model_config = ConfigDict(frozen=True)
    pddl_problem: str
    pddl_domain: str
    grammar: str
    """With the domain, it is empty for those of the installed ALFWorld."""
    task: str = ""
    """For such a game: any other has it in its grammar."""

    def facts(self, predicate: str) -> list[tuple[str, str]]:
        """Of its start. This is hidden state: it is for training, never for the agent."""
        start = self.pddl_problem.partition("(:init")[2].partition("(:goal")[0]
        return [(one, other) for name, one, other in _FACT.findall(start) if name == predicate]


def read_game(name: str | Path) -> AlfworldGame:
    """`name` is an example's, or the path of a game file, of its folder or of a bare problem."""
    examples = {p.stem: p for p in (share_folder() / "resource" / "games").glob("*.pddl")}
    path = examples.get(str(name), user_path(name))
    if not path.exists():
        raise InputError(f"no game '{name}': give a {_GAME_FILE} or {', '.join(sorted(examples))}")
    if path.suffix.lower() == ".pddl":
        text = "\n".join(read_text(path).replace("\N{NO-BREAK SPACE}", " ").splitlines())
        if not (task := _TASK.search(text)):
            raise InputError(f"{path}: needs a line like '; task: put a mug in cabinet'")
        return AlfworldGame(pddl_problem=text, pddl_domain="", grammar="", task=task[1].strip())
    path = path / _GAME_FILE if path.is_dir() else path
    return validated(AlfworldGame, read_json(path), str(path))


def game_files(data: Path) -> list[Path]:
    """`data` is a game file, or a folder with games anywhere in it."""
    if not data.exists():
        raise InputError(f"{data}: no such file or folder")
    if ".tar" in data.suffixes or data.suffix == ".zip":
        raise InputError(f"{data}: unpack it, and give the folder")
    if not (files := sorted(data.rglob(_GAME_FILE)) if data.is_dir() else [data]):
        raise InputError(f"{data}: has no {_GAME_FILE} files")
    return files
