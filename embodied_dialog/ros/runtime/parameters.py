"""Declares a node's parameters, and reads their values as people write them."""

from collections.abc import Iterator, Mapping
from typing import Any, TypeVar

from rapidfuzz.distance import DamerauLevenshtein
from rcl_interfaces.msg import ParameterDescriptor
from rclpy.node import Node

from embodied_dialog.ros.parameters.file import pick

_Value = TypeVar("_Value")
_SHORTEST_DOUBTED = 6
"""Shorter names are a slip away from those of other nodes, which a wildcard also gives this one."""


def declare(node: Node, name: str, default: _Value, description: str) -> _Value:
    given = {key: each.value for key, each in overrides(node).items()}
    value = pick(node.get_name(), given, name, default)
    about = ParameterDescriptor(description=description, read_only=True, dynamic_typing=True)
    node.declare_parameter(name, value, about, ignore_override=True)
    return value


def likely_misspellings(node: Node) -> Iterator[str]:
    """A warning for each parameter that was given in vain, and is nearly one of the node's."""
    declared = node.get_parameters_by_prefix("")
    for name in overrides(node):
        if declared.keys().isdisjoint((name, name.lower())) and len(name) >= _SHORTEST_DOUBTED:
            for meant in declared:
                if DamerauLevenshtein.distance(name.lower(), meant) == 1:
                    yield f"the parameter {name} is ignored: did you mean {meant}?"


def overrides(node: Node) -> Mapping[str, Any]:
    given: Mapping[str, Any] = node._parameter_overrides  # rclpy has no public way to list them
    return given
