"""Joins the speech part to its models, its devices and the graph."""

import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from copy import copy
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from std_msgs.msg import Empty, String

import embodied_dialog.msg as msg
from embodied_dialog.agent.home_parser import HomeParser
from embodied_dialog.core.domain import Domain
from embodied_dialog.core.events import Heard, Say
from embodied_dialog.core.files import InputError, user_path
from embodied_dialog.dialog.generation.replies import read_replies
from embodied_dialog.dialog.generation.wording import Wording, line
from embodied_dialog.dialog.stop_words import StopSpotter
from embodied_dialog.language.goal_grammar.grammar_file import read_grammar
from embodied_dialog.language.goal_grammar.lexicon import Lexicon
from embodied_dialog.language.parser import UtteranceParser
from embodied_dialog.ros import topics
from embodied_dialog.ros.convert.sounds import sound_from_ros, sound_to_ros
from embodied_dialog.ros.runtime.host import TICK, Host
from embodied_dialog.speech import defaults, turn_taking
from embodied_dialog.speech.devices import Devices
from embodied_dialog.speech.piper import Piper
from embodied_dialog.speech.recordings import read_sound
from embodied_dialog.speech.sound import LONGEST_UTTERANCE, Sound
from embodied_dialog.speech.stop_detection import StopFinder
from embodied_dialog.speech.voice_activity import VoiceDetector, utterances_in, voiced_part
from embodied_dialog.speech.whisper import Whisper
from embodied_dialog.speech.whisper_prompts import WhisperPrompts

_STREAM_ENDS = 1.0
"""Seconds without a piece of user_audio."""
_STILL_WORKS = "Typing and the console's push-to-talk still work"


@dataclass(frozen=True)
class _Finished:
    work: Future[object]


class SpeechNode:
    def __init__(self, host: Host) -> None:
        self._host, self._started = host, time.time_ns()
        wake_word = host.parameter("wake_word", "", "What must begin an utterance.").strip()
        own = host.parameter("replies", "", "A folder whose cues.yaml has the stop words.")
        replies, domain = read_replies(user_path(own) if own else None), host.domain()
        language = HomeParser(domain)
        host.on_home(language.handle)
        stops = StopFinder(replies.cues.stop, StopSpotter(replies.cues).spots, language.read)
        wording = Wording(replies.acts)
        self._turns = turn_taking.TurnTaker(
            wake_word, stops, lambda: wording.say([line("fallback.missed")]).text
        )
        self._problems: list[str] = []
        self._state: msg.SpeechState | None = None
        self._dialog = msg.DialogState()
        self._awaited = 0
        """How many utterances the dialog will have heard, once it has our latest."""
        recording = host.parameter("recording", "", "A sound file, in place of the microphone.")
        self._recorded = deque(self._read(user_path(recording)) if recording else ())
        self._recording = bool(recording)
        self._load_models(domain, wake_word)
        self._open_devices()
        self._stream, self._streamed = VoiceDetector(), 0.0
        self._text = host.publisher(topics.USER_TEXT)
        self._states = host.publisher(topics.SPEECH_STATE)
        host.publish(turn_taking.Halt, topics.STOP, lambda _: Empty())
        host.route(Heard, self._pass_on)
        host.publish(turn_taking.Play, topics.ROBOT_AUDIO, lambda play: sound_to_ros(play.sound))
        host.publish(turn_taking.Hush, topics.ROBOT_AUDIO, lambda _: sound_to_ros(Sound.empty()))
        host.subscribe(topics.USER_AUDIO, self._receive, required=False)
        host.subscribe(topics.DIALOG_STATE, self._follow, required=False)
        topics.ROBOT_TEXT.subscription(host.node, self._reply)
        host.after_each(self._report)
        host.every(TICK, self._tick)
        host.run(self._turns)

    def _read(self, path: Path) -> list[Sound]:
        if not (found := utterances_in(read_sound(path))):
            self._complain(f"nobody speaks in {path}")
        return found

    def _load_models(self, domain: Domain, wake_word: str) -> None:
        host = self._host
        phrases = host.parameter("vocabulary", "", "More words to listen for, with commas between.")
        more = [phrase.strip() for phrase in (*phrases.split(","), wake_word) if phrase.strip()]

        def vocabulary() -> WhisperPrompts:
            known = copy(domain)  # Whisper's thread reads it.
            knows = Lexicon(known, read_grammar(), ()).knows
            return WhisperPrompts(known, knows, UtteranceParser(known).read, more)

        model = host.parameter("model", defaults.WHISPER, "Whisper, on the hub or in a folder.")
        voice = host.parameter("voice", defaults.VOICE, "Piper's, by name or file, or 'none'.")
        piper = None if voice == defaults.NONE else Piper(voice)
        whisper = Whisper(model, vocabulary())
        host.on_home(lambda _: setattr(whisper, "vocabulary", vocabulary()))

        def transcribe(utterance: turn_taking.SpokenUtterance) -> turn_taking.Transcribed:
            try:
                sound = voiced_part(utterance.sound) if utterance.addressed else utterance.sound
                return turn_taking.Transcribed(
                    utterance, whisper.transcribe(sound) if sound else ""
                )
            except Exception as error:  # Whatever it was, the next stop must still be heard.
                self._complain(f"Whisper failed on an utterance ({type(error).__name__}: {error})")
                return turn_taking.Transcribed(utterance, None)

        def synthesise(sentence: turn_taking.Synthesise) -> turn_taking.Synthesised:
            try:
                return turn_taking.Synthesised(
                    sentence.id, piper.say(sentence.text) if piper else None
                )
            except InputError as error:
                self._complain(str(error))
                return turn_taking.Synthesised(sentence.id, None)

        if piper:
            host.cleanup.callback(piper.close)
        self._in_a_thread(turn_taking.SpokenUtterance, transcribe)
        self._in_a_thread(turn_taking.Synthesise, synthesise)

    def _in_a_thread(self, kind: type, work: Callable[[Any], object]) -> None:
        host, worker = self._host, ThreadPoolExecutor(1)
        host.cleanup.callback(worker.shutdown, cancel_futures=True)

        def finish(done: Future[object]) -> None:
            if not done.cancelled():
                host.post(_Finished(done))

        host.route(kind, lambda asked: worker.submit(work, asked).add_done_callback(finish))

    def _open_devices(self) -> None:
        host = self._host
        self._devices = devices = Devices(host.post)
        host.cleanup.callback(devices.close)
        host.route(turn_taking.Play, lambda play: devices.play(play.sound))
        host.route(turn_taking.Hush, lambda _: devices.hush())
        about = "Part of a device's name, empty for the default, or 'none'."
        microphone, loudspeaker = (
            host.parameter(n, "", about) for n in ("microphone", "loudspeaker")
        )
        missing = []
        for name, open_device in (
            (loudspeaker, devices.open_loudspeaker),
            (defaults.NONE if self._recording else microphone, devices.open_microphone),
        ):
            try:
                if name != defaults.NONE:
                    open_device(name)
            except InputError as error:
                missing.append(str(error))
        self._had_microphone = devices.listening
        if missing:
            self._complain(f"{', and '.join(missing)}. {_STILL_WORKS}")

    def _complain(self, problem: str) -> None:
        """Logs a problem once. Reporting it as health would keep the agent from being ready."""
        if problem not in self._problems:
            self._problems.append(problem)
            self._host.log.warning(problem)

    def _receive(self, audio: msg.Audio) -> object:
        sound, now = sound_from_ros(audio), time.monotonic()
        if audio.whole and not len(sound.samples):
            return turn_taking.ButtonPressed(now)
        if audio.whole:
            if sound.seconds > LONGEST_UTTERANCE + 1:
                raise ValueError(f"an utterance may last {LONGEST_UTTERANCE:.0f} s at most")
            return turn_taking.SpokenUtterance(sound, now - sound.seconds, now, addressed=True)
        self._streamed = now
        for event in self._stream.hear(sound, now):
            self._host.handle(event)
        return None

    def _reply(self, text: String, about: dict[str, Any]) -> None:
        if about["source_timestamp"] >= self._started:  # The topic is latched.
            self._host.handle(Say(text.data))

    def _follow(self, state: msg.DialogState) -> turn_taking.Asking:
        self._awaited = self._awaited if state.run == self._dialog.run else 0
        self._dialog = state
        return turn_taking.Asking(state.asking)

    def _pass_on(self, heard: Heard) -> None:
        self._awaited = self._dialog.heard + 1
        self._host.log.info(f"heard: {heard.text}")
        self._text.publish(String(data=heard.text))

    def _tick(self) -> None:
        now = time.monotonic()
        if self._streamed and now - self._streamed > _STREAM_ENDS:
            self._streamed = 0.0
            for event in self._stream.finish(now):
                self._host.handle(event)
        if self._had_microphone and not self._devices.listening:
            self._complain(f"the microphone has stopped giving sound. {_STILL_WORKS}")
        if self._recording and not self._turns.transcribing and self._is_attended():
            self._recording = bool(self._recorded)
            if self._recorded:
                self._host.handle(
                    turn_taking.SpokenUtterance(self._recorded.popleft(), now, now, True)
                )
        self._report(None)

    def _is_attended(self) -> bool:
        """Whoever reads user_text is there, and has carried out what was said so far."""
        if not self._host.node.count_publishers(topics.DIALOG_STATE.name):
            agent = {(name, self._host.node.get_namespace()) for name in ("nlu", "task_planner")}
            return bool(self._text.get_subscription_count()) and agent.isdisjoint(
                self._host.node.get_node_names_and_namespaces()
            )
        dialog = self._dialog
        seen = dialog.stamp.sec or dialog.stamp.nanosec
        return bool(
            topics.is_attended(self._host.node, self._text)
            and seen
            and dialog.heard >= self._awaited
            and not dialog.busy
        )

    def _report(self, event: object) -> None:
        if isinstance(event, _Finished):
            self._host.handle(event.work.result())  # Raises, in this thread, what the work raised.
        state = msg.SpeechState(
            listening=self._recording or self._devices.listening,
            hearing=self._turns.hearing,
            transcribing=self._turns.transcribing,
            speaking=self._turns.speaking,
            loudspeaker=self._devices.has_loudspeaker,
            missed=self._turns.missed,
            problem="; ".join(self._problems),
        )
        if state != self._state:
            self._state = state
            self._states.publish(state)
