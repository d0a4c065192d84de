"""Reads a rosbag2 folder, or one MCAP or SQLite file, as messages of the present format."""

import heapq
from collections.abc import Collection, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from rclpy.serialization import deserialize_message
from rosbags.rosbag2 import Reader

from embodied_dialog.core.files import InputError
from embodied_dialog.ros.bags import files
from embodied_dialog.ros.bags.added_fields import completion_for
from embodied_dialog.ros.bags.definitions import type_hash
from embodied_dialog.ros.bags.migration import migration_for
from embodied_dialog.ros.bags.setups import settings_in
from embodied_dialog.ros.bags.writing import FORMAT
from embodied_dialog.ros.graph import PACKAGE
from embodied_dialog.ros.topics import type_name

_FORMATS = ("1", FORMAT)


class Bag:
    def __init__(self, path: Path) -> None:
        self.path = path
        with ExitStack() as stack, self._reading():
            found = files.storage_files(path, Path(stack.enter_context(TemporaryDirectory())))
            about = files.description(path, found)
            self.settings = settings_in(about.get("custom_data"), path)
            if (format_ := self.settings.get("format", FORMAT)) not in _FORMATS:
                known = " and ".join(_FORMATS)
                raise InputError(f"{path}: is in format {format_}, and this version reads {known}")
            self._readers = [stack.enter_context(Reader(file)) for file in found]
            self._connections = [each for reader in self._readers for each in reader.connections]
            self.types = {c.topic: c.msgtype for c in self._connections if c.msgcount}
            """Of the topics that have messages."""
            listed = (each["topic_metadata"] for each in about.get("topics_with_message_count", ()))
            self._hashes = {each["name"]: each.get("type_description_hash") for each in listed}
            first = {c.topic: m for c in self._connections if (m := migration_for(c))}
            self.is_migrated = bool(first)
            """Whether it is in the first format, of an agent that took each order as one task."""
            added = {c.topic: m for c in self._connections if (m := completion_for(c))}
            self._migrations = {**added, **first}
            self._cleanup = stack.pop_all()

    def close(self) -> None:
        self._cleanup.close()

    def raw(self, *topics: str) -> Iterator[tuple[str, int, bytes]]:
        """The topic, time and bytes of each message, in the order of time."""
        with self._reading():
            parts = (self._raw(reader, topics) for reader in self._readers)
            yield from heapq.merge(*parts, key=lambda message: message[1])

    def messages(self, topic: str, kind: Any) -> Iterator[tuple[int, Any]]:
        self.check_type(topic, kind)
        return ((time, self.decode(topic, data, kind)) for _, time, data in self.raw(topic))

    def decode(self, topic: str, data: bytes, kind: Any) -> Any:
        try:
            return deserialize_message(data, kind)
        except (RuntimeError, ValueError, MemoryError):
            cause = f"a message on {topic} is no {type_name(kind)} as this version defines it"
            raise InputError(f"{self.path}: {cause}") from None

    def check_type(self, topic: str, kind: Any) -> None:
        name = type_name(kind)
        for each in (each for each in self._connections if each.topic == topic):
            if each.msgtype != name:
                raise InputError(f"{self.path}: {topic} is a {each.msgtype}, not a {name}")
            digest = "" if topic in self._migrations else each.digest or self._hashes.get(topic)
            if name.startswith(PACKAGE) and digest and digest != type_hash(name):
                raise InputError(
                    f"{self.path}: {topic} was recorded with another version of {name}: "
                    "record it again"
                )

    def _raw(self, reader: Reader, topics: Collection[str]) -> Iterator[tuple[str, int, bytes]]:
        connections = [each for each in reader.connections if each.topic in topics]
        missing = sum(each.msgcount for each in connections)
        for connection, time, stored in reader.messages(connections) if connections else ():
            missing -= 1
            migrate, data = self._migrations.get(connection.topic), files.unpacked(bytes(stored))
            if (present := migrate(data) if migrate else data) is not None:
                yield connection.topic, time, present
        # A chunk need have no checksum, so a spoilt one may unpack, and just hold fewer messages.
        if missing > 0:
            raise InputError(f"{self.path}: the bag is damaged (its index lists lost messages)")

    @contextmanager
    def _reading(self) -> Iterator[None]:
        try:
            yield
        except InputError:
            raise
        except Exception as error:  # Each storage and each compressor has errors of its own.
            cause = str(error).partition("\n")[0].rstrip(".") or type(error).__name__
            raise InputError(f"{self.path}: the bag is damaged ({cause})") from None
