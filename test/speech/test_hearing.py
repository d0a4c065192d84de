"""Sound to words, with the real detector and Whisper."""

from contextlib import closing
from pathlib import Path

import numpy as np
import pytest
from speech.models import USER, need_speech, piper, spoken, whisper, write_wav

from embodied_dialog.core.files import InputError
from embodied_dialog.speech.sound import RATE, Sound

need_speech()

from embodied_dialog.speech.recordings import read_sound, resampled  # noqa: E402
from embodied_dialog.speech.voice_activity import VoiceDetector, utterances_in  # noqa: E402

COMMAND = "Put the bowl in the microwave."
TIME = np.arange(4 * RATE) / RATE
HISS = np.random.default_rng(0).normal(0, 0.1, len(TIME))


def words_in(sound):
    return list(filter(None, map(whisper().transcribe, utterances_in(sound))))


@pytest.mark.long
@pytest.mark.parametrize(
    ("name", "rate", "channels", "subtype"),
    [
        ("phone.wav", 8_000, 1, "ULAW"),
        ("array.WAV", 96_000, 6, "PCM_24"),
        ("stereo.flac", 44_100, 2, "PCM_16"),
    ],
)
def test_a_file_may_have_any_rate_and_channels(tmp_path, name, rate, channels, subtype):
    path = write_wav(tmp_path / name, [COMMAND], rate, channels, subtype)

    assert words_in(read_sound(path)) == [COMMAND]


@pytest.mark.parametrize("gains", [(1, -1), (0, 0, 0, 0, 0, 0, 0, 1)], ids=["inverted", "dead"])
def test_channels_that_cancel_or_are_dead_lose_nothing(gains):
    voice = spoken(COMMAND)
    frames = np.outer(voice.pcm, gains).astype(np.int16)

    mixed = Sound.from_pcm(frames.ravel(), RATE, len(gains))

    assert np.abs(mixed.samples) == pytest.approx(np.abs(voice.samples), abs=1e-3)


@pytest.mark.long
def test_a_stream_in_small_pieces_is_cut_at_its_pauses():
    from embodied_dialog.speech.turn_taking import SpokenUtterance

    pause = np.zeros(3 * RATE // 2, np.float32)
    said = [pause, spoken(COMMAND).samples, pause, spoken("Stop.").samples]
    samples, detector = resampled(Sound(np.concatenate(said)), 48_000), VoiceDetector()

    events = [
        e for piece in np.array_split(samples, 301) for e in detector.hear(Sound(piece, 48_000), 0)
    ]

    found = [e.sound for e in (*events, *detector.finish(0)) if isinstance(e, SpokenUtterance)]
    assert [whisper().transcribe(sound).rstrip(".!") for sound in found] == [COMMAND[:-1], "Stop"]


@pytest.mark.parametrize(
    "samples",
    [
        TIME[:0],
        0 * TIME,
        HISS,
        np.cumsum(HISS) / 100,
        HISS * (TIME % 0.5 < 0.03),
        HISS * np.sin(2 * np.pi * 2 * TIME) ** 2,
        np.sign(np.sin(2 * np.pi * 50 * TIME)) / 4,
        np.sin(2 * np.pi * (600 * TIME + 60 * np.sin(2 * np.pi * TIME))) / 2,
    ],
    ids=["nothing", "silence", "hiss", "rumble", "knocks", "gusts", "hum", "siren"],
)
def test_silence_and_noise_give_no_utterance(samples):
    assert words_in(Sound(samples.astype(np.float32))) == []


@pytest.mark.long
def test_a_quick_and_quiet_stop_is_an_utterance():
    from scipy.signal import resample_poly

    from embodied_dialog.speech import defaults

    quick = resample_poly(spoken("Stop!", defaults.VOICE).samples, 2, 3).astype(np.float32)
    detector = VoiceDetector()

    events = detector.hear(Sound(np.pad(quick / 10, 2 * RATE)), 0)

    assert [whisper().transcribe(event.sound) for event in events[1:]] == ["Stop."]


@pytest.mark.long
def test_the_domains_words_are_heard_where_whisper_alone_mishears():
    from embodied_dialog.speech import defaults
    from embodied_dialog.speech.whisper import Whisper

    sound = spoken("Put the mug in the embiggenator.")

    assert "embiggenator" in whisper().transcribe(sound).lower()
    assert "embiggenator" not in Whisper(defaults.WHISPER, None, 1).transcribe(sound).lower()


@pytest.mark.parametrize("content", [b"", b"RIFF\0\0\0\0WAVE", b"go to the break room"])
def test_a_file_that_is_not_sound_is_named(tmp_path, content):
    (tmp_path / "order.wav").write_bytes(content)
    with pytest.raises(InputError, match=r"order\.wav: not a sound file"):
        read_sound(tmp_path / "order.wav")


def test_a_recording_whose_header_was_left_empty_does_not_pass_for_silence(tmp_path):
    data = (path := write_wav(tmp_path / "order.wav", [COMMAND])).read_bytes()
    path.write_bytes(data[:4] + bytes(4) + data[8:40] + bytes(4) + data[44:])
    with pytest.raises(InputError, match="header was never completed"):
        read_sound(path)


def test_a_missing_model_or_voice_is_named(tmp_path):
    from embodied_dialog.speech.piper import Piper
    from embodied_dialog.speech.whisper import Whisper

    with pytest.raises(InputError, match=r"no model .*absent"):
        Whisper(str(tmp_path / "absent"), None)
    with pytest.raises(InputError, match=r"config\.json is missing"):
        Whisper(str(tmp_path), None)
    with pytest.raises(InputError, match="no voice 'tenor'"):
        Piper("tenor")
    Path(broken := tmp_path / "broken.onnx").write_text("not a network")
    with closing(Piper(str(broken))) as voice, pytest.raises(InputError, match="cannot speak"):
        voice.say("Hello.")


def test_piper_takes_what_a_user_said_as_plain_words():
    voice = piper(USER)

    assert voice.say("<> [[ ]] \N{HOT BEVERAGE}") is None
    assert np.array_equal(voice.say("[[red]]\n<mug>").samples, voice.say("red mug").samples)


def test_a_device_that_is_not_there_is_named():
    from embodied_dialog.speech.devices import Devices

    with closing(Devices(print)) as devices:
        with pytest.raises(InputError, match=r"microphone 'gramophone'|apt install libportaudio2"):
            devices.open_microphone("gramophone")
        assert not devices.listening
