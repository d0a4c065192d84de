"""Finds the installed data folders, and reads users' files however they were saved."""

import json
from pathlib import Path
from typing import Any, TypeVar

import charset_normalizer
import yaml
from pydantic import BaseModel, ValidationError

MAX_FILE_BYTES = 5_000_000
_Model = TypeVar("_Model", bound=BaseModel)


class InputError(ValueError):
    """Something that the user supplied is wrong. The message is one line and says where."""


def share_folder() -> Path:
    """The folder that holds `config`, `resource` and `launch`: a checkout or an installation."""
    package = Path(__file__).resolve().parents[1]
    installed = (prefix / "share" / package.name for prefix in package.parents)
    for folder in (package.parent, *installed):
        if (folder / "config" / "domains").is_dir():
            return folder
    raise InputError(f"no config folder was installed with {package}: install the package again")


def read_text(path: Path, limit: int = MAX_FILE_BYTES) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None
    if len(data) > limit:
        raise InputError(f"{path}: larger than the limit of {limit // 1_000_000} MB")
    encodings = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1252"]
    text = charset_normalizer.from_bytes(data, cp_isolation=encodings).best()
    if text is None:
        raise InputError(f"{path}: not a text file")
    return str(text).removeprefix("\ufeff")


def read_json(path: Path, limit: int = MAX_FILE_BYTES) -> Any:
    try:
        return json.loads(read_text(path, limit))
    except json.JSONDecodeError as error:
        where = f"{path}, line {error.lineno}, column {error.colno}"
        raise InputError(f"{where}: not valid JSON ({error.msg})") from None
    except RecursionError:
        raise InputError(f"{path}: nested too deeply") from None


def read_yaml(path: Path, model: type[_Model]) -> _Model:
    """Every scalar is read as text for `model` to convert, so the state `on` is not a boolean."""
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    try:
        document = yaml.load(read_text(path), loader)
    except yaml.MarkedYAMLError as error:
        line = f", line {error.problem_mark.line + 1}" if error.problem_mark else ""
        raise InputError(f"{path}{line}: not valid YAML ({error.problem})") from None
    except (yaml.YAMLError, RecursionError):
        raise InputError(f"{path}: not valid YAML") from None
    return validated(model, document, str(path))


def validated(model: type[_Model], document: object, origin: str) -> _Model:
    try:
        return model.model_validate(document)
    except ValidationError as error:
        first = error.errors()[0]
        place = ".".join(str(part) for part in first["loc"]) or "the top level"
        cause = first["msg"].removeprefix("Value error, ")
        raise InputError(f"{origin}: {place}: {cause}") from None
