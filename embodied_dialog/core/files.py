"""Finds the installed data folders, and reads users' files however they were saved."""

import json
import logging
import re
import reprlib
from collections.abc import Hashable
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import yaml
from bs4 import UnicodeDammit
from pydantic import BaseModel, ValidationError

_MAX_FILE_BYTES = 5_000_000
_MAX_NESTING = 32
_JSON_TOKENS = re.compile(r'"[^"\\]*(?:\\.[^"\\]*)*"?|(?P<opens>[\[{])|(?P<closes>[]}])')
_MOST_YAML_VALUES = 1_000_000
_Model = TypeVar("_Model", bound=BaseModel)
# Pydantic words these in terms of Python's types, which whoever wrote the file never sees.
_PLAIN_CAUSES = {
    "dict_type": "should be keys with values",
    "model_type": "should be keys with values",
    "list_type": "should be a list in square brackets",
    "tuple_type": "should be a list in square brackets",
    "frozen_set_type": "should be a list in square brackets",
    "extra_forbidden": "not a known key",
    "missing": "is missing",
}
_NOT_ABOUT_THE_VALUE = {"extra_forbidden", "value_error"}

if TYPE_CHECKING or not yaml.__with_libyaml__:
    from yaml import BaseLoader
else:
    from yaml import CBaseLoader as BaseLoader
# It would add a line of its own to the error about an empty or a binary file.
logging.getLogger("bs4.dammit").disabled = True


class InputError(ValueError):
    """Something that the user supplied is wrong. The message is one line and says where."""


class _TextLoader(BaseLoader):
    """Refuses a repeated key, with which PyYAML would silently replace the earlier entry."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Hashable, Any]:
        mapping = super().construct_mapping(node, deep)
        seen = set()
        for key, _ in node.value:
            if key.value in seen:
                problem = f"'{key.value}' is defined twice"
                raise yaml.MarkedYAMLError(problem=problem, problem_mark=key.start_mark)
            seen.add(key.value)
        return mapping


def user_path(text: str | Path) -> Path:
    """With `~` as a shell reads it, since a parameter has been through none."""
    try:
        return Path(text).expanduser()
    except RuntimeError:
        raise InputError(f"{text}: no such home folder: give the whole path") from None


def share_folder() -> Path:
    """The folder that holds `config`, `resource` and `launch`: a checkout or an installation."""
    package = Path(__file__).resolve().parents[1]
    installed = (prefix / "share" / package.name for prefix in package.parents)
    for folder in (package.parent, *installed):
        if (folder / "config" / "domains").is_dir():
            return folder
    raise InputError(f"no config folder was installed with {package}: install the package again")


def read_text(path: Path, limit: int = _MAX_FILE_BYTES) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None
    if len(data) > limit:
        raise InputError(f"{path}: larger than the limit of {limit // 1_000_000} MB")
    text = UnicodeDammit(data, user_encodings=["utf-8", "cp1252"]).unicode_markup or ""
    if "\0" in text:
        raise InputError(f"{path}: not a text file")
    return text


def read_json(path: Path, limit: int = _MAX_FILE_BYTES) -> Any:
    text = _read_document(path, limit)
    check_nesting(path, text, _JSON_TOKENS)
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        where = f"{path}, line {error.lineno}, column {error.colno}"
        found = _excerpt(text, error.pos)
        raise InputError(f"{where}: not valid JSON ({error.msg}) at {found}") from None
    except ValueError:
        raise InputError(f"{path}: holds a number that is too long") from None


def read_yaml_text(path: Path) -> str:
    # Text pasted from a web page has no-break spaces, which YAML does not take for spaces.
    return _read_document(path, _MAX_FILE_BYTES).replace("\N{NO-BREAK SPACE}", " ")


def read_yaml(path: Path, model: type[_Model]) -> _Model:
    """Every scalar is read as text for `model` to convert, so the state `on` is not a boolean."""
    text = read_yaml_text(path)
    try:
        _check_yaml_size(path, text)
        document = yaml.load(text, _TextLoader)
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark
        line = f", line {mark.line + 1}" if mark else ""
        found = f" at {_excerpt(text, mark.index)}" if mark else ""
        raise InputError(f"{path}{line}: not valid YAML ({error.problem}){found}") from None
    except yaml.YAMLError:
        raise InputError(f"{path}: not valid YAML") from None
    return validated(model, document, str(path))


def validated(model: type[_Model], document: object, origin: str) -> _Model:
    try:
        return model.model_validate(document)
    except ValidationError as error:
        first = error.errors()[0]
        place = ".".join(str(part) for part in first["loc"]) or "the top level"
        cause = _PLAIN_CAUSES.get(first["type"]) or first["msg"].removeprefix("Value error, ")
        if isinstance(first["input"], str) and first["type"] not in _NOT_ABOUT_THE_VALUE:
            cause += f", not {reprlib.repr(first['input'])}"
        raise InputError(f"{origin}: {place}: {cause}") from None


def check_nesting(path: Path, text: str, tokens: re.Pattern[str]) -> None:
    """`tokens` has the groups `opens` and `closes`, and also matches whatever hides a bracket."""
    depth = 0
    for token in tokens.finditer(text):
        depth += (token.lastgroup == "opens") - (token.lastgroup == "closes")
        if depth > _MAX_NESTING:
            raise _too_deep(path, text.count("\n", 0, token.start()) + 1)


def _check_yaml_size(path: Path, text: str) -> None:
    """Deep nesting would crash the loader, and a few aliases can stand for billions of values."""
    values = 0
    sizes: dict[str | None, int] = {}
    unclosed: list[tuple[str | None, int]] = []
    for event in yaml.parse(text, _TextLoader):
        values += sizes.get(event.anchor, 1) if isinstance(event, yaml.AliasEvent) else 1
        if isinstance(event, yaml.CollectionStartEvent):
            unclosed.append((event.anchor, values))
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, before = unclosed.pop()
            sizes[anchor] = values - before
        line = event.start_mark.line + 1 if event.start_mark else 1
        if len(unclosed) > _MAX_NESTING:
            raise _too_deep(path, line)
        if values > _MOST_YAML_VALUES:
            raise InputError(f"{path}, line {line}: stands for over {_MOST_YAML_VALUES:,} values")


def _too_deep(path: Path, line: int) -> InputError:
    return InputError(f"{path}, line {line}: nested more deeply than the limit of {_MAX_NESTING}")


def _read_document(path: Path, limit: int) -> str:
    text = read_text(path, limit)
    if not text.strip():
        raise InputError(f"{path}: the file is empty")
    return text


def _excerpt(text: str, start: int) -> str:
    rest = text[start : start + 20].partition("\n")[0]
    return repr(rest) if rest else "the end of the line"
