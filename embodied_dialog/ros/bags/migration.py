"""Converts the messages of a bag in the first format, by the definitions that the bag carries."""

import re
from collections.abc import Callable
from dataclasses import asdict
from typing import Any

from pydantic import TypeAdapter
from rclpy.serialization import serialize_message
from rosbags.interfaces import Connection
from rosbags.typesys import Stores, get_types_from_msg, get_typestore

import embodied_dialog.msg as msg
from embodied_dialog.core.readings import Reading
from embodied_dialog.dialog.migration import reading_from_first_format
from embodied_dialog.ros.convert.fields import index_from_ros, stamp_from_ros, stamp_to_ros
from embodied_dialog.ros.convert.readings import reading_to_ros
from embodied_dialog.ros.convert.reports import mention_from_ros, mention_to_ros
from embodied_dialog.ros.topics import type_name

Migration = Callable[[bytes], bytes | None]
"""Gives None for a message that has no counterpart now."""
_READING = TypeAdapter(Reading)


def migration_for(connection: Connection) -> Migration | None:
    """None unless its type has changed since. A bare MCAP file has no hash to tell that by."""
    kind, definition = connection.msgtype, connection.msgdef.data
    if kind not in _CHANGED or not re.search(_CHANGED[kind][0], definition, re.MULTILINE):
        return None
    types = get_typestore(Stores.EMPTY)
    types.register(get_types_from_msg(definition, kind))

    def migrate(data: bytes) -> bytes | None:
        message = _CHANGED[kind][1](types.deserialize_cdr(data, kind))
        return None if message is None else bytes(serialize_message(message))

    return migrate


def _reading(old: Any) -> msg.Reading | None:
    """A first-format reading, converted. None for a re-reading, which was of no utterance."""
    if old.reread:
        return None
    fields = asdict(old)
    for meaning in (fields, *fields["runners_up"]):
        for goal in meaning["goals"]:
            goal.update({key: index_from_ros(goal[key]) for key in ("instrument", "target")})
            for condition in goal["conditions"]:
                condition["other"] = index_from_ros(condition["other"])
    return reading_to_ros(_READING.validate_python(reading_from_first_format(fields)))


def _dialog_state(old: Any) -> msg.DialogState:
    plain = ("busy", "asking", "heard", "said", "run", "conversation", "question")
    return msg.DialogState(
        **{name: getattr(old, name) for name in plain},
        stamp=stamp_to_ros(stamp_from_ros(old.stamp)),
        candidates=[mention_to_ros(mention_from_ros(each)) for each in old.candidates],
    )


_CHANGED: dict[str, tuple[str, Callable[[Any], Any]]] = {
    type_name(msg.Reading): (r"^bool reread\b", _reading),
    type_name(msg.DialogState): (r"^Mention\[\] candidates.*\s+^=+$", _dialog_state),
}
"""For each type, what marks its first definition, and what converts a message."""
