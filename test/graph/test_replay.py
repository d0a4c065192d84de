"""`record` and `replay`. When the shipped bag differs on purpose, run test/bags/record."""

import shutil
from contextlib import closing

import pytest
from cli.conftest import command  # noqa: F401
from graph.bags import CURRENT, changed
from graph.scenario import converse, listen, until
from rclpy.serialization import deserialize_message
from rosbags.highlevel import AnyReader

from embodied_dialog.core.files import share_folder
from embodied_dialog.ros import graph
from embodied_dialog.ros.bags import setups
from embodied_dialog.ros.bags.definitions import message_type
from embodied_dialog.ros.bags.reading import Bag
from embodied_dialog.ros.bags.utterances import missed_utterances
from embodied_dialog.ros.topics import READINGS, Topic

# ruff: noqa: F811
pytestmark = pytest.mark.usefixtures("ros_domain")


@pytest.mark.long
@pytest.mark.parametrize("node", ["nlu", "perception", "semantic_map", ""])
def test_the_nodes_do_as_they_did(command, node):
    ended = command("replay", CURRENT, "--node", node).finish()
    assert ended.stdout.startswith("The same as recorded: "), ended.stdout + ended.stderr
    assert ended.returncode == 0


@pytest.mark.long
def test_a_change_in_the_agent_is_caught(command, tmp_path):
    folder = shutil.copytree(share_folder() / "config" / "domains" / "arena", tmp_path / "domain")
    text = (path := folder / "objects.yaml").read_text()
    path.write_text(
        text.replace("names: [broken, ", "names: [").replace("[dirty", "[broken, dirty")
    )
    first, later = (
        command("replay", CURRENT, "--domain", folder, *more)
        for more in ([], ["--ignore=readings"])
    )
    first, later = first.finish(), later.finish()
    assert first.returncode == later.returncode == 1
    assert "the reading of 'pick up the broken mug and put it on the red desk'" in first.stdout
    was, now = (repr(f'mug = the("mug", "{state}")') for state in ("broken", "dirty"))
    assert f"program line 1 was {was}, and is now {now}" in first.stdout
    assert later.stdout.startswith("Different: step ")


def test_an_utterance_that_the_recorder_missed_is_put_before_what_it_caused():
    readings = [(20, "go"), (50, "stop"), (70, "carry on")]
    assert list(missed_utterances([60], readings, [45])) == [(19, "go"), (44, "stop")]
    assert not list(missed_utterances([21, 51, 71], readings, [45]))


@pytest.mark.long
def test_another_decision_is_named(command, tmp_path):
    def change(topic, message):
        if topic == "/two/step_log" and message.verb == "turn":
            message.amount = 1.0

    ended = command("replay", changed(tmp_path / "bag", change, prefix="/two")).finish()
    assert ended.returncode == 1
    assert "after 'about turn', turn: amount was 1, and is now 3.142" in ended.stdout


@pytest.mark.long
def test_a_running_agent_is_recorded_with_a_stop_and_replays(
    command, start, bridge, tap, client, tmp_path
):
    client.wait_until_ready(start(*graph.seeing_by([bridge(), *graph.AGENT], "oracle")).names)
    recorder = command("record", "run", "--topic", "camera/color/camera_info")
    recorder.line_with("recording")
    tap.hold = "GoTo"
    client.say("go to the break room")
    until(client, tap.holding.is_set)
    converse(client, "stop")
    converse(client, "carry on")
    recorder.process.terminate()
    assert "Wrote run" in recorder.finish().stdout

    assert "2 steps, 2 outcomes" in command("replay", "run").finish().stdout
    with AnyReader([tmp_path / "run"]) as reader:  # It has only the bag's own definitions.
        read = {c.topic: reader.deserialize(data, c.msgtype) for c, _, data in reader.messages()}
    assert read["/world"].moment.room == "BreakRoom" and read["/user_text"].data == "carry on"
    assert read["/camera/color/camera_info"].width == 300
    assert "never overwritten" in command("record", "run").error_line()


@pytest.mark.long
def test_a_player_sets_the_pace_as_in_the_launch_file(start, client, capfd):
    topics, settings = setups.describe(CURRENT)
    played = setups.player_command(CURRENT, topics, "", "1.0")
    remaps = dict(word.split(":=") for word in played if ":=" in word)
    judge = graph.NodeSpec("replay", {"bag": str(CURRENT), "node": "nlu"})
    readings = listen(client, READINGS)  # From the start, as what is missed is not sent again.
    start(judge, *setups.replaying_nodes(["nlu"], settings))
    printed = []

    def has_printed(text):
        printed.append(capfd.readouterr().out)
        return text in "".join(printed)

    with closing(Bag(CURRENT)) as bag:
        topic = Topic(remaps["/user_text"], message_type(bag.types["/user_text"]), 100)
        player = client.node.create_publisher(topic.type, topic.name, topic.qos)
        until(client, lambda: has_printed(setups.READY) and player.get_subscription_count())
        *texts, last = (deserialize_message(d, topic.type) for _, _, d in bag.raw("/user_text"))
    until(client, lambda: player.publish(texts[-1]) or len(readings) == len(texts))
    assert [reading.text for reading in readings] == [text.data for text in texts]
    player.publish(last)
    client.node.destroy_publisher(player)
    until(client, lambda: has_printed("The same as recorded"))


@pytest.mark.long
def test_a_bag_replays_after_its_domain_has_moved(command, tmp_path):
    folder = shutil.copytree(share_folder() / "config" / "domains" / "arena", tmp_path / "lab")
    text = (path := folder / "objects.yaml").read_text()
    path.write_text(text.replace("names: [break room, ", "names: [canteen, break room, "))
    (parameters := tmp_path / "lab.yaml").write_text(
        f"/**: {{ros__parameters: {{domain: {folder}}}}}"
    )
    options = "--params-file", parameters, "--perception", "oracle"
    assert (
        "Wrote" in command("record", "run", "--say", "go to the canteen", *options).finish().stdout
    )
    folder.rename(tmp_path / "elsewhere")

    assert "1 step, 1 outcome" in command("replay", "run").finish().stdout

    shutil.rmtree(tmp_path / "run" / "domain")
    assert (
        "is not there now: give its folder with --domain" in command("replay", "run").error_line()
    )
