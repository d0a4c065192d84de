"""Bags as rosbag2 and its users leave them: compressed, split, unfinished or re-indexed."""

import shutil
import sqlite3
from contextlib import closing

import pytest
import yaml
from backports import zstd
from graph.bags import CURRENT, write
from rclpy.serialization import serialize_message
from rosbags.rosbag2 import CompressionFormat, CompressionMode, StoragePlugin, Writer
from std_msgs.msg import String

from embodied_dialog.core.files import InputError
from embodied_dialog.ros.bags.definitions import definition, type_hash
from embodied_dialog.ros.bags.reading import Bag

KIND, WORDS = "std_msgs/msg/String", ["one", "two", "three"]


def words_in(path):
    with closing(Bag(path)) as bag:
        return [text.data for _, text in bag.messages("/words", String)]


def written(path, words=WORDS, storage=StoragePlugin.MCAP, start=1):
    messages = [("/words", time, String(data=word)) for time, word in enumerate(words, start)]
    return write(path, messages, storage)


def change_notes(bag, change):
    notes = yaml.safe_load((path := bag / "metadata.yaml").read_text())
    change(notes["rosbag2_bagfile_information"])
    path.write_text(yaml.safe_dump(notes))


@pytest.mark.parametrize("storage", list(StoragePlugin))
@pytest.mark.parametrize("mode", [CompressionMode.FILE, CompressionMode.MESSAGE])
def test_a_compressed_bag_is_read_with_its_notes_or_without(tmp_path, storage, mode):
    writer = Writer(path := tmp_path / "bag", version=9, storage_plugin=storage)
    writer.set_compression(mode, CompressionFormat.ZSTD)
    with writer:
        topic = writer.add_connection(
            "/words", KIND, msgdef=definition(KIND), rihs01=type_hash(KIND)
        )
        for time, word in enumerate(WORDS, 1):
            writer.write(topic, time, serialize_message(String(data=word)))

    assert words_in(path) == WORDS
    (path / "metadata.yaml").unlink()
    assert words_in(path) == words_in(next(path.iterdir())) == WORDS


def test_half_a_compressed_file_is_called_truncated(tmp_path):
    packed = zstd.compress((CURRENT / "current.mcap").read_bytes())
    (file := tmp_path / "bag.mcap.zstd").write_bytes(packed[: len(packed) // 2])
    with pytest.raises(InputError, match=r"bag\.mcap\.zstd: is truncated"):
        Bag(file)


def test_the_parts_of_a_split_bag_are_read_together_and_a_missing_one_is_named(tmp_path):
    bag = written(tmp_path / "bag", WORDS[:1])
    names = ["bag.mcap", "bag_9.mcap", "bag_10.mcap"]
    for time, (name, word) in enumerate(zip(names[1:], WORDS[1:], strict=True), 2):
        (written(tmp_path / word, [word], start=time) / f"{word}.mcap").rename(bag / name)
    assert words_in(bag) == WORDS

    change_notes(bag, lambda notes: notes.update(relative_file_paths=names))
    (bag / names[1]).unlink()
    with pytest.raises(InputError, match=r"is incomplete: metadata\.yaml lists bag_9\.mcap"):
        Bag(bag)

    (bag / "metadata.yaml").unlink()
    assert words_in(bag) == ["one", "three"]


@pytest.mark.parametrize(
    "spoil",
    [
        lambda bag: (bag / "metadata.yaml").unlink(),
        lambda bag: (bag / "metadata.yaml").write_text(""),
        lambda bag: change_notes(bag, lambda notes: notes.update(custom_data=None)),
    ],
    ids=["no notes", "empty notes", "re-indexed"],
)
def test_a_run_keeps_its_domain_and_backend(tmp_path, spoil):
    spoil(path := shutil.copytree(CURRENT, tmp_path / "bag"))
    with closing(Bag(path)) as bag, closing(Bag(CURRENT)) as whole:
        assert (bag.settings["domain"], bag.settings["backend"]) == ("arena", "oracle")
        assert bag.types == whole.types


def test_what_a_killed_recorder_left_in_sqlites_log_is_read(tmp_path):
    bag = written(tmp_path / "bag", storage=StoragePlugin.SQLITE3)
    with closing(sqlite3.connect(bag / "bag.db3", isolation_level=None)) as recorder:
        recorder.execute("PRAGMA journal_mode=WAL")
        recorder.execute(
            "INSERT INTO messages (topic_id, timestamp, data) SELECT id, 4, ? FROM topics",
            [serialize_message(String(data="four"))],
        )
        left = shutil.copytree(bag, tmp_path / "left", ignore=lambda *_: ["metadata.yaml"])
    assert words_in(left) == [*WORDS, "four"]
