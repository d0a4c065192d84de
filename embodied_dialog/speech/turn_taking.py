"""The speech part: decides when the robot speaks, and which utterances are meant for it."""

import re
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, replace

from embodied_dialog.core.events import Alarm, Heard, Say, Timeout
from embodied_dialog.speech.addressee_filter import after_wake_word, without_echo
from embodied_dialog.speech.self_voice_filter import is_echo
from embodied_dialog.speech.sound import LONGEST_UTTERANCE, Sound
from embodied_dialog.speech.stop_detection import StopFinder

_SENTENCE_END = re.compile(r"(?<=[.!?])\s+|\n")
_MOST_REPLIES = 2
"""That wait to be spoken. A simulated robot works faster than it can talk."""
_MOST_UTTERANCES = 8
"""That wait to be transcribed."""
_SHORT = 2.5
"""Seconds of sound. An utterance that is no longer may be a stop, and is transcribed first."""
_ONE_WORD = 1.0
"""Seconds of voice."""
_RECENT_SENTENCES = 4
_ECHO_TAIL, _STOP_ECHO_TAIL = 0.45, 1.5
"""Seconds. The second is for a sentence with the stop word, whose late echo would stop it."""
_OUTLASTS_AN_ECHO = 0.7
"""Seconds. A voice that goes on this long after the robot has fallen silent is a person's."""
_AWAKE = 8.0
"""Seconds after a bare wake word."""


@dataclass(frozen=True)
class VoiceBegan:
    at: float
    """Like every time here, seconds on a steady clock."""


@dataclass(frozen=True)
class SpokenUtterance:
    """One utterance's sound. It comes in as an event, and goes out to be `Transcribed`."""

    sound: Sound
    began: float = 0.0
    ended: float = 0.0
    addressed: bool = False
    """It is known to be for the robot: push-to-talk, or a recording."""
    over: str = ""
    """What the robot was saying meanwhile, if this may be the echo of that."""
    echo: bool = False
    """It began while the robot spoke, and most of it sounds like what was played."""
    during: str = ""
    """What the robot was saying when it began, and since."""
    only_for_stop: bool = False
    """Its other words come again in another utterance."""


@dataclass(frozen=True)
class Excerpt:
    """The latest seconds of an utterance that goes on, so that a stop need not wait for its end."""

    sound: Sound
    began: float
    """When the whole utterance did."""
    ended: float


@dataclass(frozen=True)
class Halt:
    """Stops whatever moves."""


@dataclass(frozen=True)
class Transcribed:
    utterance: SpokenUtterance
    text: str | None
    """None when Whisper failed."""


@dataclass(frozen=True)
class ButtonPressed:
    """Push-to-talk. An addressed utterance follows."""

    at: float


@dataclass(frozen=True)
class Asking:
    """Whether the dialog has a question open, whose answer needs no wake word."""

    open: bool


@dataclass(frozen=True)
class Synthesise:
    id: str
    text: str


@dataclass(frozen=True)
class Synthesised:
    id: str
    sound: Sound | None


@dataclass(frozen=True)
class Play:
    sound: Sound


@dataclass(frozen=True)
class Hush:
    """Stops what is being played."""


@dataclass(eq=False)
class _Waiting:
    utterance: SpokenUtterance
    text: str | None = None


class TurnTaker:
    def __init__(self, wake_word: str, stops: StopFinder, apology: Callable[[], str]) -> None:
        """`apology` words the news that an utterance was dropped."""
        self.hearing = False
        self.missed = 0
        """Utterances that were dropped, and addressed ones that had no words."""
        self._wake_word, self._stops, self._apology = wake_word, stops, apology
        self._waiting: list[_Waiting] = []
        """In the order spoken, until each and all before it have been transcribed."""
        self._at_whisper: _Waiting | None = None
        self._excerpt: SpokenUtterance | None = None
        self._stopped_within: float | None = None
        """When the utterance began that last had a stop in an excerpt."""
        self._doubted = self._answers_a_doubt = False
        """A stop may have been its own word, and the latest reply is the answer to such a one."""
        self._owes_apology = False
        self._apologising: Synthesise | None = None
        self._replies: deque[list[str]] = deque(maxlen=_MOST_REPLIES)
        self._sentences: deque[str] = deque()
        """The rest of the reply that is being spoken."""
        self._sentence: Synthesise | None = None
        self._count = 0
        self._playing = self._yielded = self._asking = False
        self._wary = False
        """The microphone hears the robot, so only words interrupt it, and not a mere voice."""
        self._over: list[str] = []
        self._played: deque[Sound] = deque(maxlen=_RECENT_SENTENCES)
        self._button = -LONGEST_UTTERANCE, -LONGEST_UTTERANCE
        """When it was pressed and released."""
        self._awake_until = -1.0

    @property
    def speaking(self) -> bool:
        return self._playing

    @property
    def transcribing(self) -> bool:
        return self._at_whisper is not None

    def handle(self, event: object) -> list[object]:
        outputs: list[object] = []
        match event:
            case Say():
                self._answers_a_doubt, self._doubted = self._doubted, False
                self._replies.append([s for s in _SENTENCE_END.split(event.text) if s.strip()])
            case Synthesised() if self._sentence and event.id == self._sentence.id:
                outputs = self._play(self._sentence, event.sound)
            case Timeout() if self._sentence and event.id == self._sentence.id:
                self._wary = self._wary and (self.hearing or self.transcribing)
                self._end_sentence()
            case Asking():
                self._asking = event.open
            case ButtonPressed():
                self._button = event.at, event.at + LONGEST_UTTERANCE
                outputs = self._give_way()
            case VoiceBegan():
                outputs = self._notice()
            case Excerpt():
                excerpt = SpokenUtterance(event.sound, event.began, event.ended, only_for_stop=True)
                self._excerpt = self._with_echo(excerpt)
            case SpokenUtterance():
                self._take(event)
            case Transcribed() if self._at_whisper:
                done, self._at_whisper = self._at_whisper, None
                outputs = self._transcribed(done, event.text)
        while self._waiting and (text := self._waiting[0].text) is not None:
            outputs += self._understand(self._waiting.pop(0).utterance, text)
        outputs += self._next_utterance()
        self._yielded = self._yielded and (self.hearing or self.transcribing)
        return outputs + self._next_sentence()

    def _next_utterance(self) -> list[object]:
        """The newest short one, or else the excerpt, or else the oldest."""
        if self._at_whisper:
            return []
        unread = self._unread()
        if short := [each for each in unread if each.utterance.sound.seconds <= _SHORT]:
            self._at_whisper = short[-1]
        elif self._excerpt:
            self._at_whisper, self._excerpt = _Waiting(self._excerpt), None
        elif unread:
            self._at_whisper = unread[0]
        return [self._at_whisper.utterance] if self._at_whisper else []

    def _unread(self) -> list[_Waiting]:
        return [w for w in self._waiting if w.text is None and w is not self._at_whisper]

    def _next_sentence(self) -> list[object]:
        if self._sentence or self._yielded:
            return []
        if self._owes_apology and not self.transcribing:
            self._count += 1
            self._sentence = self._apologising = Synthesise(str(self._count), self._apology())
            return [self._sentence]
        while self._replies and not self._sentences:
            self._sentences.extend(self._replies.popleft())
        if not self._sentences:
            return []
        self._count += 1
        self._sentence = Synthesise(str(self._count), self._sentences.popleft())
        return [self._sentence]

    def _play(self, sentence: Synthesise, sound: Sound | None) -> list[object]:
        if sound is None:
            self._end_sentence()
            return []
        self._playing = True
        self._played.append(sound)
        self._over.append(sentence.text)
        tail = _STOP_ECHO_TAIL if self._stops.count(sentence.text) else _ECHO_TAIL
        return [Play(sound), Alarm(sentence.id, sound.seconds + tail)]

    def _end_sentence(self) -> None:
        self._owes_apology = self._owes_apology and self._sentence is not self._apologising
        self._sentence, self._playing = None, False

    def _notice(self) -> list[object]:
        """Handles barge-in: stops speaking, and keeps the sentence in case of a false alarm."""
        self.hearing = True
        self._over = [self._sentence.text] if self._sentence and self._playing else []
        if self._wary or self._wake_word:
            return []
        self._yielded = True
        if self._sentence and self._sentence is not self._apologising:
            self._sentences.appendleft(self._sentence.text)
        return self._hush()

    def _take(self, utterance: SpokenUtterance) -> None:
        pressed, released = self._button
        if utterance.addressed:
            self._button = pressed, min(released, utterance.ended)
        else:
            self.hearing, self._excerpt = False, None
            if utterance.began <= released and utterance.ended >= pressed:
                if utterance.ended <= released < pressed + LONGEST_UTTERANCE:
                    return  # The browser's microphone has brought the same words.
                utterance = replace(utterance, only_for_stop=True)  # It may never bring them.
            utterance = self._with_echo(utterance)
        if len(unread := self._unread()) + self.transcribing >= _MOST_UTTERANCES:
            # The oldest makes room, a long one if there is any, as the newest may be a stop.
            self._drop(min(unread, key=lambda each: each.utterance.sound.seconds <= _SHORT))
        self._waiting.append(_Waiting(utterance))

    def _with_echo(self, utterance: SpokenUtterance) -> SpokenUtterance:
        during = " ".join(self._over)
        outlasts = self._yielded and utterance.ended - utterance.began >= _OUTLASTS_AN_ECHO
        # On a busy machine it falls silent late, so the length alone proves nothing.
        echo = bool(during) and is_echo(utterance.sound, self._played)
        return replace(utterance, during=during, over="" if outlasts else during, echo=echo)

    def _drop(self, waiting: _Waiting) -> None:
        self._waiting.remove(waiting)
        if waiting.text != "" and not (waiting.utterance.echo or waiting.utterance.only_for_stop):
            self.missed += 1
            self._owes_apology, self._apologising = True, None

    def _transcribed(self, done: _Waiting, heard: str | None) -> list[object]:
        utterance, is_excerpt = done.utterance, done not in self._waiting
        if heard is None:  # Nobody can tell that it was no stop.
            if not is_excerpt:
                self._drop(done)
            return [] if utterance.echo else [Halt()]
        if stop := self._stop_in(utterance, heard, is_excerpt):
            # What was said before a stop must not start after it.
            place = len(self._waiting) if is_excerpt else self._waiting.index(done)
            for earlier in self._waiting[:place]:
                if not is_excerpt or earlier.utterance.began < utterance.began:
                    self._drop(earlier)
            self._waiting = [each for each in self._waiting if each is not done]
            self._doubted = bool(self._stops.count(utterance.during))
            self._stopped_within = utterance.began if is_excerpt else self._stopped_within
            return [Halt(), Heard(stop), *self._give_way()]
        done.text = "" if utterance.only_for_stop else heard
        if not is_excerpt and utterance.began == self._stopped_within:
            self._drop(done)
        return []

    def _stop_in(self, utterance: SpokenUtterance, heard: str, is_excerpt: bool) -> str:
        stops, text = self._stops, without_echo(heard, utterance.over)
        if (said := stops.count(utterance.during)) and 0 < stops.count(heard) <= said:
            # The robot had the word in its own mouth, so only the sound can tell whose it is.
            lone = stops.spots(heard) and utterance.ended - utterance.began > _ONE_WORD
            if (utterance.echo and not lone) or self._answers_a_doubt:
                return ""
            text = text or (heard if stops.spots(heard) else "")
        elif stops.count(heard) > said and not stops.count(text):
            return stops.plain if stops.find(heard, guessing=False) else ""
        if self._wake_word:
            text = after_wake_word(text, self._wake_word) or text
        # A cut can make "wait" of "wait for me", and Whisper makes words of any scrap of an echo.
        unsure = is_excerpt or utterance.echo
        if not text or (unsure and not stops.count(text) and (is_excerpt or not stops.spots(text))):
            return ""
        stop = stops.find(text, guessing=not self._asking)
        return stops.plain if stop and (unsure or utterance.only_for_stop) else stop

    def _understand(self, utterance: SpokenUtterance, heard: str) -> list[object]:
        text = without_echo(heard, utterance.over)
        if utterance.echo or self._stops.spots(text):
            text = ""  # A scrap of its own voice: a user's stop has not waited until now.
        if not text:
            self.missed += utterance.addressed
            self._wary = self._wary or utterance.echo or bool(utterance.over)
            return []
        if self._wake_word:
            rest = after_wake_word(text, self._wake_word)
            if rest == "":
                self._awake_until = utterance.ended + _AWAKE
                return self._give_way()
            awake = utterance.addressed or self._asking or utterance.began < self._awake_until
            if rest is None and not awake:
                return []
            text, self._awake_until = rest or text, -1.0
        return [Heard(text), *self._give_way()]

    def _give_way(self) -> list[object]:
        self._replies.clear()
        self._sentences.clear()
        return self._hush()

    def _hush(self) -> list[object]:
        playing, self._playing, self._sentence = self._playing, False, None
        return [Hush()] if playing else []
