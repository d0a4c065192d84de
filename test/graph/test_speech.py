"""The speech node by itself, as any other ROS program would use it."""

from array import array

import embodied_dialog.msg as msg
import numpy as np
import pytest
from graph.scenario import listen, until
from speech.models import frames, spoken, whisper
from std_msgs.msg import String

from embodied_dialog.core.files import share_folder
from embodied_dialog.ros import graph, topics
from embodied_dialog.ros.convert.sounds import sound_from_ros
from embodied_dialog.speech.sound import RATE, Sound

pytestmark = pytest.mark.long


def test_without_devices_it_says_so_and_works_through_its_topics(start, client):
    stream = frames(["Pass the salt.", "Robot, open the fridge."], 44_100, channels=2)
    parameters = {"microphone": "gramophone", "loudspeaker": "none", "wake_word": "robot"}
    start(graph.NodeSpec(graph.SPEECH, parameters))
    states, heard, voice = (
        listen(client, t) for t in (topics.SPEECH_STATE, topics.USER_TEXT, topics.ROBOT_AUDIO)
    )
    audio, replies = (
        client.node.create_publisher(t.type, t.name, t.qos)
        for t in (topics.USER_AUDIO, topics.ROBOT_TEXT)
    )
    until(client, lambda: states and audio.get_subscription_count())
    assert "microphone" in states[-1].problem
    assert "Typing" in states[-1].problem

    audio.publish(msg.Audio(rate=0, channels=0, samples=array("h", [1, 2, 3])))
    for piece in np.array_split((stream * 32_767).astype(np.int16), 50):
        audio.publish(msg.Audio(rate=44_100, channels=2, samples=array("h", piece.tobytes())))
    until(client, lambda: heard)
    replies.publish(String(data="The fridge is open."))
    until(client, lambda: voice)

    from embodied_dialog.speech.recordings import resampled

    assert [text.data.lower() for text in heard] == ["open the fridge."]
    reply = Sound(resampled(sound_from_ros(voice[0])))
    assert whisper().transcribe(reply) == "The fridge is open."


def test_a_stop_in_the_users_own_words_overtakes_a_flood_of_orders(start, client, tmp_path):
    cues = (share_folder() / "config" / "replies" / "cues.yaml").read_text()
    (tmp_path / "cues.yaml").write_text(cues.replace("[stop, ", "[stop, red light, "))
    order, stop = (
        msg.Audio(rate=RATE, channels=1, samples=array("h", sound.pcm.tobytes()), whole=True)
        for sound in (spoken("Open the fridge."), spoken("Red light!"))
    )
    parameters = {"microphone": "none", "loudspeaker": "none", "replies": str(tmp_path)}
    start(graph.NodeSpec(graph.SPEECH, parameters))
    states, heard, voice, stops = (
        listen(client, topic)
        for topic in (topics.SPEECH_STATE, topics.USER_TEXT, topics.ROBOT_AUDIO, topics.STOP)
    )
    audio = topics.USER_AUDIO.publisher(client.node)
    until(client, lambda: states and audio.get_subscription_count())

    for utterance in (*[order] * 12, stop):
        audio.publish(utterance)
    until(client, lambda: stops and voice and len(heard) + states[-1].missed == 13)

    from embodied_dialog.speech.recordings import resampled

    assert heard[-1].data.lower().startswith("red light")
    assert "say it again" in whisper().transcribe(Sound(resampled(sound_from_ros(voice[0]))))
