"""Writes a rosbag2 folder with one MCAP file."""

import shutil
from collections.abc import Mapping
from pathlib import Path

from rosbags import interfaces as kinds
from rosbags.rosbag2 import CompressionFormat, CompressionMode, StoragePlugin, Writer, WriterError

from embodied_dialog.core.files import InputError
from embodied_dialog.ros.bags.definitions import definition, type_hash
from embodied_dialog.ros.bags.setups import DOMAIN_COPY, HOME_COPY, SETTINGS

FORMAT = "2"
_FOREVER = kinds.QosTime(9223372036, 854775807)


class BagWriter:
    def __init__(self, path: Path, storage: StoragePlugin = StoragePlugin.MCAP) -> None:
        self._path = path
        self._connections: dict[str, kinds.Connection] = {}
        try:
            self._writer = Writer(path, version=9, storage_plugin=storage)
            if storage is StoragePlugin.MCAP:
                self._writer.set_compression(CompressionMode.STORAGE, CompressionFormat.ZSTD)
            self._writer.open()
        except WriterError:
            raise InputError(f"{path}: exists already, and a bag is never overwritten") from None
        except OSError as error:
            raise InputError(f"{path}: {error.strerror}") from None
        self.note({"format": FORMAT})

    def note(self, settings: Mapping[str, str]) -> None:
        for name, value in settings.items():
            self._writer.set_custom_data(SETTINGS + name, value)

    def keep_domain(self, folder: Path) -> None:
        """Only the domain's own files, for the folder may hold anything else, this bag included."""
        copy = self._path / DOMAIN_COPY
        try:
            copy.mkdir(exist_ok=True)
            for file in (*folder.glob("*.yaml"), *folder.glob("*.pddl")):
                shutil.copyfile(file, copy / file.name)
        except OSError as error:
            raise InputError(f"{copy}: {error.strerror}") from None

    def keep_home(self, text: str) -> None:
        """`text` is JSON, which is also YAML."""
        try:
            (self._path / HOME_COPY).write_text(text, encoding="utf-8")
        except OSError as error:
            raise InputError(f"{self._path}: {error.strerror}") from None
        self.note({"home": HOME_COPY})

    def add(self, topic: str, kind: str, *, latched: bool = False, reliable: bool = True) -> None:
        lasting, sure = kinds.QosDurability, kinds.QosReliability
        qos = kinds.Qos(
            history=kinds.QosHistory.KEEP_LAST,
            depth=100,
            reliability=sure.RELIABLE if reliable else sure.BEST_EFFORT,
            durability=lasting.TRANSIENT_LOCAL if latched else lasting.VOLATILE,
            deadline=_FOREVER,
            lifespan=_FOREVER,
            liveliness=kinds.QosLiveliness.AUTOMATIC,
            liveliness_lease_duration=_FOREVER,
            avoid_ros_namespace_conventions=False,
        )
        self._connections[topic] = self._writer.add_connection(
            topic, kind, msgdef=definition(kind), rihs01=type_hash(kind), offered_qos_profiles=[qos]
        )

    def write(self, topic: str, time: int, data: bytes) -> None:
        try:
            self._writer.write(self._connections[topic], time, data)
        except OSError as error:
            raise InputError(f"{self._path}: {error.strerror}") from None

    def close(self) -> None:
        try:
            self._writer.close()
        except OSError as error:
            raise InputError(f"{self._path}: {error.strerror}") from None
