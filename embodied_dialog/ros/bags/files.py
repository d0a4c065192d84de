"""Finds a bag's storage files, makes them readable, and says what is wrong with a bad one.

The files are the authority. metadata.yaml is written last, so a killed recorder leaves none, and
`ros2 bag reindex` makes one without the notes.
"""

import re
import shutil
import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

import yaml
from backports import zstd

from embodied_dialog.core.files import InputError

_MCAP, _SQLITE, _ZSTD = b"\x89MCAP0\r\n", b"SQLite format 3\0", b"\x28\xb5\x2f\xfd"
_SUFFIXES = (".mcap", ".db3", ".mcap.zstd", ".db3.zstd")
_CUT_SHORT = "is truncated: its recorder was killed, or a copy of it was cut short"
_METADATA_RECORD, _METADATA_KEY = 0x0C, b"serialized_metadata"


def storage_files(path: Path, scratch: Path) -> list[Path]:
    """Those that cannot be read where they are, are unpacked in `scratch`."""
    files = [_readable(file, scratch) for file in _found(path)]
    for listed in _description(path).get("relative_file_paths") or ():
        if (name := Path(str(listed)).name).removesuffix(".zstd") not in {f.name for f in files}:
            raise InputError(f"{path}: is incomplete: metadata.yaml lists {name}, which is missing")
    return files


def description(path: Path, files: list[Path]) -> dict[str, Any]:
    """metadata.yaml, with what it lacks taken from the copy that an MCAP file holds."""
    own = {key: value for key, value in _description(path).items() if value}
    return (_embedded(files[-1]) if files[-1].suffix == ".mcap" else {}) | own


def unpacked(message: bytes) -> bytes:
    """A message that is not compressed begins with a zero, so the two cannot be confused."""
    return zstd.decompress(message) if message.startswith(_ZSTD) else message


def _found(path: Path) -> list[Path]:
    if not path.exists():
        raise InputError(f"{path}: no such bag")
    if path.is_dir():
        every = {file for file in path.iterdir() if file.name.endswith(_SUFFIXES)}
        if not every and (path / "metadata.yaml").exists():
            raise InputError(f"{path}: is incomplete: it has no .mcap or .db3 file")
        if not every:
            raise InputError(f"{path}: not a bag: it has no metadata.yaml, .mcap or .db3 file")
        # While it compresses a file, and after it has played one, rosbag2 has both.
        return sorted((file for file in every if file.with_suffix("") not in every), key=_numbered)
    if path.suffix == ".bag":
        raise InputError(f"{path}: a ROS 1 bag: convert it with rosbags-convert")
    if not path.name.endswith(_SUFFIXES):
        raise InputError(f"{path}: not a bag: give its folder, or an .mcap or .db3 file")
    return [path]


def _numbered(file: Path) -> str:
    """So that bag_10 follows bag_9."""
    return re.sub(r"\d+", lambda digits: digits[0].zfill(20), file.name)


def _readable(file: Path, scratch: Path) -> Path:
    log, readable = file.with_name(f"{file.name}-wal"), file
    try:
        if file.suffix == ".zstd":
            readable = scratch / file.stem
            with zstd.open(file) as packed, readable.open("wb") as plain:
                shutil.copyfileobj(packed, plain)
        elif log.exists() and log.stat().st_size:
            # A killed recorder's last messages are only in the log, which the reader ignores.
            readable = Path(shutil.copyfile(file, scratch / file.name))
            shutil.copyfile(log, scratch / log.name)
            with closing(sqlite3.connect(readable)) as database:
                database.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    except EOFError:
        raise InputError(f"{file}: {_CUT_SHORT}") from None
    except OSError as error:
        raise InputError(f"{file}: cannot be unpacked in {scratch}: {error.strerror}") from None
    _check_whole(readable, file)
    return readable


def _description(path: Path) -> dict[str, Any]:
    with suppress(OSError, ValueError, yaml.YAMLError, LookupError, TypeError):
        text = (path / "metadata.yaml").read_text()
        return dict(yaml.safe_load(text)["rosbag2_bagfile_information"])
    return {}


def _embedded(file: Path) -> dict[str, Any]:
    """An MCAP record is a code, a length and that many bytes. So is a text, without the code."""
    text = b""
    with file.open("rb") as stream:
        size = stream.seek(0, 2)
        stream.seek(len(_MCAP))
        while len(head := stream.read(9)) == 9:
            if (end := stream.tell() + int.from_bytes(head[1:], "little")) > size:
                break
            if head[0] == _METADATA_RECORD:
                _, _, rest = stream.read(end - stream.tell()).partition(_METADATA_KEY)
                text = rest[4 : 4 + int.from_bytes(rest[:4], "little")] or text
            stream.seek(end)
    with suppress(ValueError, yaml.YAMLError, TypeError):
        return dict(yaml.safe_load(text))
    return {}


def _check_whole(readable: Path, file: Path) -> None:
    try:
        with readable.open("rb") as stream:
            head, size = stream.read(32), stream.seek(0, 2)
            stream.seek(max(size - len(_MCAP), 0))
            tail = stream.read()
    except OSError as error:
        raise InputError(f"{file}: {error.strerror}") from None
    if head.startswith(_SQLITE):
        page, pages = int.from_bytes(head[16:18]), int.from_bytes(head[28:32])
        if size < max(page * pages, 100):
            raise InputError(f"{file}: {_CUT_SHORT}")
    elif _MCAP.startswith(head[: len(_MCAP)]):
        if tail != _MCAP or size < 2 * len(_MCAP):
            raise InputError(f"{file}: {_CUT_SHORT}. `mcap recover` saves what is there")
    else:
        raise InputError(f"{file}: is neither MCAP nor SQLite")
