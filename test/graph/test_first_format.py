"""Bags that were recorded while a reading had goals, and the dialog had sentences read again."""

import shutil
from contextlib import closing

import pytest
from cli.conftest import command  # noqa: F401
from graph.bags import CURRENT, DELIVERY, ERRAND

from embodied_dialog.core.files import InputError, share_folder
from embodied_dialog.ros import topics
from embodied_dialog.ros.bags.reading import Bag
from embodied_dialog.ros.bags.recording import Recording
from embodied_dialog.ros.convert.readings import reading_from_ros

# ruff: noqa: F811


@pytest.mark.parametrize("path", [DELIVERY, DELIVERY / "delivery.mcap"], ids=["folder", "file"])
def test_each_utterance_has_one_reading_with_a_program(path):
    with closing(Bag(path)) as bag:
        recording = Recording(bag)
        said = [text.data for _, text in recording.read(topics.USER_TEXT)]
        readings = {r.text: reading_from_ros(r) for _, r in recording.read(topics.READINGS)}
        *_, (_, state) = recording.read(topics.DIALOG_STATE)

        assert (bag.is_migrated, bag.settings["format"], "/reread" in bag.types) == (
            True,
            "1",
            True,
        )
    assert list(readings) == said
    assert (state.heard, state.orders) == (len(said), [])
    assert readings["bring me the mug"].program.text.endswith("give(mug, speaker)")
    assert readings["follow me"].act == "directive"


def test_only_the_known_formats_open(tmp_path):
    with closing(Bag(CURRENT)) as bag:
        assert (bag.is_migrated, bag.settings["format"]) == (False, "2")
    notes = shutil.copytree(CURRENT, tmp_path / "later") / "metadata.yaml"
    notes.write_text(notes.read_text().replace("format: '2'", "format: '3'"))
    with pytest.raises(InputError, match="is in format 3, and this version reads 1 and 2"):
        Bag(notes.parent)


@pytest.mark.long
@pytest.mark.parametrize("node", ["nlu", "perception", "semantic_map", ""])
def test_the_nodes_do_as_they_did(ros_domain, command, node):
    ended = command("replay", ERRAND, "--node", node).finish()
    assert ended.stdout.startswith("The same as recorded: "), ended.stdout + ended.stderr
    assert ended.returncode == 0


@pytest.mark.long
def test_a_taught_name_a_filled_gap_and_a_delivery_take_the_same_steps(ros_domain, command):
    ended = command("replay", DELIVERY).finish()
    assert ended.stdout.startswith("The same as recorded: "), ended.stdout + ended.stderr


@pytest.mark.long
def test_a_difference_is_named_with_the_bags_age(ros_domain, command, tmp_path):
    folder = shutil.copytree(share_folder() / "config" / "domains" / "arena", tmp_path / "domain")
    text = (path := folder / "objects.yaml").read_text()
    path.write_text(
        text.replace("names: [broken, ", "names: [").replace("[dirty", "[broken, dirty")
    )
    ended = command("replay", ERRAND, "--domain", folder).finish()
    assert (ended.returncode, ended.stdout[:16]) == (1, "Different: step ")
    assert "The bag is of an earlier version" in ended.stdout
