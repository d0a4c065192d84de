"""Converts a bag's messages that lack only fields which have been added since."""

from collections.abc import Callable
from dataclasses import is_dataclass, replace
from functools import cache
from typing import Any

from rclpy.serialization import serialize_message
from rosbags.interfaces import Connection
from rosbags.typesys import Stores, TypesysError, get_types_from_msg, get_typestore

from embodied_dialog.ros.bags.definitions import definition, message_type
from embodied_dialog.ros.graph import PACKAGE


def completion_for(connection: Connection) -> Callable[[bytes], bytes] | None:
    """It gives each added field its default. None if the type is the same, or differs otherwise."""
    kind = connection.msgtype
    if not kind.startswith(f"{PACKAGE}/msg/"):
        return None
    try:
        old, new = _types(kind, connection.msgdef.data), _types(kind, definition(kind))
    except (AttributeError, TypesysError):  # The type is gone, or the bag does not define it.
        return None
    shared = old.fielddefs.keys() & new.fielddefs.keys()
    pairs = [(old.fielddefs[name][1], new.fielddefs[name][1]) for name in shared]
    if all(a == b for a, b in pairs) or any(field not in b for a, b in pairs for field in a):
        return None

    @cache
    def blank(name: str) -> Any:
        return new.deserialize_cdr(serialize_message(message_type(name)()), name)

    def completed(value: Any) -> Any:
        if isinstance(value, list):
            return list(map(completed, value))
        if not is_dataclass(value):
            return value
        name = value.__msgtype__  # type: ignore[union-attr]
        fields = {key: completed(getattr(value, key)) for key, _ in old.fielddefs[name][1]}
        return replace(blank(name), **fields)

    return lambda data: bytes(new.serialize_cdr(completed(old.deserialize_cdr(data, kind)), kind))


def _types(kind: str, text: str) -> Any:
    types = get_typestore(Stores.EMPTY)
    types.register(get_types_from_msg(text, kind))
    return types
