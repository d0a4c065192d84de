"""Requests about one thing in view, and their results, which travel as JSON."""

from typing import Any, cast

from pydantic import ConfigDict, TypeAdapter
from std_msgs.msg import String

from embodied_dialog.core.close_ups import PhotoRequest, PhotoResult, StateRequest, StateResult

Exchanged = PhotoRequest | PhotoResult | StateRequest | StateResult
_BYTES = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")
"""Pydantic takes settings for a dataclass only inside something, hence the tuples."""
_KINDS: dict[str, TypeAdapter[tuple[Exchanged]]] = {
    kind.__name__: TypeAdapter(cast(Any, tuple)[kind], config=_BYTES)
    for kind in (PhotoRequest, PhotoResult, StateRequest, StateResult)
}


def close_up_to_ros(value: Exchanged) -> String:
    kind = type(value).__name__
    return String(data=f"{kind} {_KINDS[kind].dump_json((value,)).decode()}")


def close_up_from_ros(text: String) -> Exchanged:
    kind, _, fields = text.data.partition(" ")
    if kind not in _KINDS:
        raise ValueError(f"it should begin with one of {', '.join(_KINDS)}")
    return _KINDS[kind].validate_json(fields)[0]
