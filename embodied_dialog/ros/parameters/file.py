"""Reads a parameter file by rcl's rules, so it tells what each node will be given."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from typing import Any, TypeVar

import yaml
from pydantic import ConfigDict, RootModel, TypeAdapter

from embodied_dialog.core.files import InputError, read_yaml, read_yaml_text, user_path
from embodied_dialog.ros import graph

KEY = "ros__parameters"
_Value = TypeVar("_Value")
_LENIENT = ConfigDict(coerce_numbers_to_str=True)
_TRUTHS = {
    spelling: truth
    for truth, words in ((True, ("y", "yes", "true", "on")), (False, ("n", "no", "false", "off")))
    for word in words
    for spelling in (word, word.title(), word.upper())
}
_INTEGERS = {"[+-]?0[0-7]*": 8, "[+-]?[1-9][0-9]*": 10, "[+-]?0[xX][0-9a-fA-F]+": 16}
_LONGEST_INTEGER = 21


@dataclass(frozen=True)
class ParameterBlock:
    name: str
    """As written, with its namespaces and wildcards."""
    values: dict[str, Any]
    """By dotted name."""

    @property
    def node(self) -> str:
        return self.name.rpartition("/")[2]

    def reaches(self, namespace: str, node: str) -> bool:
        wildcards = {"*": r"/\w+", "**": r"(/\w+)*"}
        parts = self.name.removeprefix("/").split("/")
        pattern = "".join(wildcards.get(part, f"/{re.escape(part)}") for part in parts)
        return bool(re.fullmatch(pattern, graph.full_name(namespace, node)))


@dataclass(frozen=True)
class ParameterFile:
    path: Path
    namespace: str
    text: str
    blocks: tuple[ParameterBlock, ...]

    @classmethod
    def read(cls, path: Path, namespace: str = "") -> "ParameterFile":
        path = user_path(path)
        read_yaml(path, RootModel[dict[str, Any]])  # for its limits and its messages
        text = read_yaml_text(path)
        merged: dict[str, dict[str, Any]] = {}
        try:
            for name, values in _blocks(_Loader(text).get_single_node(), ()):
                merged.setdefault(name, {}).update(values)
        except InputError as error:
            raise InputError(f"{path}, {error}") from None
        return cls(path, namespace, text, tuple(ParameterBlock(*each) for each in merged.items()))

    def given(self, node: graph.NodeSpec) -> dict[str, Any]:
        """The node's parameters. A later block wins, however specific an earlier one is."""
        blocks = (each.values for each in self.blocks if each.reaches(self.namespace, node.name))
        return {name: v for values in (*blocks, node.parameters) for name, v in values.items()}

    def value(self, node: str, name: str, default: _Value) -> _Value:
        return pick(node, self.given(graph.NodeSpec(node)), name, default)


def pick(node: str, given: Mapping[str, Any], name: str, default: _Value) -> _Value:
    """A parameter's value, converted to the type of its default.

    ROS itself would refuse 60 or "60" for 60.0, and ignore a name in capitals.
    """
    value = given.get(name, next((given[one] for one in given if one.lower() == name), default))
    with suppress(ValueError):
        if type(value) is not bool or type(default) is bool:
            return TypeAdapter(type(default), config=_LENIENT).validate_python(value)
    wanted = f"of type {type(default).__name__}, like {default!r}"
    raise InputError(f"{node}: {name} must be {wanted}, not {value!r}")


class _Loader(yaml.BaseLoader):
    def resolve(self, kind: Any, value: Any, implicit: Any) -> str:
        """So that only a value which is marked `!!str` has that tag."""
        return "untagged"

    def compose_node(self, parent: Any, index: Any) -> Any:
        if self.check_event(yaml.AliasEvent):
            raise InputError(f"line {self.line + 1}: ROS reads no aliases: write the value out")
        return super().compose_node(parent, index)


def _blocks(node: Any, names: tuple[str, ...]) -> Iterator[tuple[str, dict[str, Any]]]:
    """Names of namespaces and nodes nest to any depth, and end in a block of parameters."""
    for (before, _), (key, _) in pairwise(node.value):
        if before.value == KEY and names:
            raise _mistake(key, f"{key.value}: indent it, so that it is under '{KEY}'")
    for key, inner in node.value:
        if not isinstance(inner, yaml.MappingNode) or (key.value == KEY and not names):
            raise _mistake(key, f"{key.value}: expected a node's name, then '{KEY}', then values")
        if key.value == KEY:
            name = "/".join([*(each.removesuffix("/") for each in names[:-1]), names[-1]])
            if not re.fullmatch(r"/?((\*\*?|[A-Za-z_]\w*)(/(?!$)|$))+", name, re.ASCII):
                hint = "use letters, digits and underscores, and * or ** for a whole part"
                raise _mistake(key, f"{name} is not a node's name: {hint}")
            yield name, dict(_values(inner, ""))
        elif re.fullmatch(r"ros[\W_]*par\w*", key.value, re.IGNORECASE):
            raise _mistake(key, f"{key.value}: did you mean {KEY}, with two underscores?")
        else:
            yield from _blocks(inner, (*names, key.value))


def _values(node: yaml.MappingNode, prefix: str) -> Iterator[tuple[str, Any]]:
    for key, inner in node.value:
        name = prefix + key.value
        if isinstance(inner, yaml.MappingNode):
            yield from _values(inner, f"{name}.")
        elif isinstance(inner, yaml.SequenceNode):
            items = [_scalar(item, name) for item in inner.value]
            if len(set(map(type, items))) > 1:
                raise _mistake(key, f"{name}: ROS needs the items of a list to be of one type")
            yield name, items or None
        else:
            yield name, _scalar(inner, name)


def _scalar(node: yaml.Node, name: str) -> object:
    if not isinstance(node, yaml.ScalarNode):
        raise _mistake(node, f"{name}: ROS reads only plain values in a list")
    text: str = node.value
    if node.style in ("'", '"') or node.tag == yaml.BaseLoader.DEFAULT_SCALAR_TAG:
        return text
    if not text:
        raise _mistake(node, f'{name} has no value: write "" for an empty one')
    for pattern, base in _INTEGERS.items():
        if len(text) < _LONGEST_INTEGER and re.fullmatch(pattern, text):
            return int(text, base)
    with suppress(ValueError):
        if "_" not in text:
            return float(re.sub(r"(?i)\.(?=inf|nan)", "", text))
    return _TRUTHS.get(text, text)


def _mistake(node: yaml.Node, problem: str) -> InputError:
    return InputError(f"line {node.start_mark.line + 1}: {problem}")
