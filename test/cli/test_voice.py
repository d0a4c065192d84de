import json

import pytest
from sim.playing import REPOSITORY
from speech.models import need_speech, write_wav

from embodied_dialog.bodies.arena.missions import mission_texts, read_mission

pytestmark = pytest.mark.long

RECORDINGS = REPOSITORY.parent / "shared" / "data" / "speech"


def lines_of(path):
    return [json.loads(line) for line in path.read_text().splitlines()]


def test_a_mission_is_finished_by_voice_alone(ros_domain, command, tmp_path):
    _, subgoals = mission_texts(read_mission("mended-mug"))
    write_wav(tmp_path / "orders.wav", [f"{text}." for text in subgoals], 44_100, channels=2)
    (tmp_path / "silent.yaml").write_text(
        "/**/speech: {ros__parameters: {voice: none, loudspeaker: none}}"
    )
    options = "--perception", "oracle", "--params-file", "silent.yaml", "--console", "none"

    ended = command("chat", "--recording", "orders.wav", *options).finish()

    assert ended.returncode == 0 and "leaked" not in ended.stderr, ended.stderr
    assert ended.stdout.count("You: ") == len(subgoals)
    assert "Mission done, says the simulator." in ended.stdout


@pytest.mark.skipif(not RECORDINGS.is_dir(), reason="there is no ../shared/data/speech")
def test_peoples_commands_are_understood_and_their_orders_heard(command, tmp_path):
    need_speech()

    command("bench", "speech", RECORDINGS, "--domain", "household", "--out", "out.jsonl").finish()

    lines = lines_of(tmp_path / "out.jsonl")
    assert [line["success"] for line in lines if line["kind"] == "command"] == [True] * 4
    assert (
        sum(line["slots_heard"] for line in lines)
        >= 0.85 * sum(line["slots"] for line in lines)
        > 0
    )


def test_the_benchmark_hears_each_command_clean_and_with_noise(command, tmp_path):
    need_speech()

    ended = command("bench", "speech", "--limit", 1, "--noise", -30, "--out", "out.jsonl").finish()

    clean, drowned = lines_of(tmp_path / "out.jsonl")
    assert (clean["text"], bool(clean["heard"])) == (drowned["text"], True)
    assert (drowned["kind"], drowned["success"]) == ("noisy", False)
    assert "with white noise at -30 dB: 0 of 1" in ended.stdout
