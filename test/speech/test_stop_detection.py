"""A spoken stop gets through, with the transcripts given by the test."""

import numpy as np
import pytest
from speech.models import stop_finder

from embodied_dialog.core.events import Alarm, Heard, Say, Timeout
from embodied_dialog.speech import turn_taking
from embodied_dialog.speech.sound import RATE, Sound

HALT, APOLOGY = turn_taking.Halt(), "I missed that."
ORDERS = [f"Go forward {n} metres." for n in range(1, 21)]


class Listener:
    """Whisper answers only when the test lets it."""

    def __init__(self, wake_word=""):
        self.part = turn_taking.TurnTaker(wake_word, stop_finder(), lambda: APOLOGY)
        self.sent, self.spoken, self.now = [], [], 100.0
        self._words, self._asked, self._alarm = {}, [], None

    def handle(self, event):
        for output in self.part.handle(event):
            match output:
                case turn_taking.SpokenUtterance():
                    self._asked.append(output)
                case turn_taking.Synthesise():
                    self.handle(turn_taking.Synthesised(output.id, self.sound(output.text, 1)))
                case turn_taking.Play():
                    self._alarm = self._words[output.sound]
                case Alarm():
                    self._alarm = output.id, self._alarm
                case Heard():
                    self.sent.append(output.text)
                case turn_taking.Halt():
                    self.sent.append(output)

    def sound(self, words, seconds):
        sound = Sound(np.zeros(int(seconds * RATE), np.float32))
        self._words[sound] = words
        return sound

    def hears(self, words, seconds=0.5):
        began, self.now = self.now + 1, self.now + 1 + seconds
        self.handle(turn_taking.VoiceBegan(began))
        self.handle(turn_taking.SpokenUtterance(self.sound(words, seconds), began, self.now))

    def transcribes(self, most=100):
        while self._asked and (most := most - 1) >= 0:
            utterance = self._asked.pop(0)
            self.handle(turn_taking.Transcribed(utterance, self._words[utterance.sound]))
        return self.sent

    def finishes_speaking(self):
        while self.part.speaking:
            self.spoken.append(self._alarm[1])
            self.handle(Timeout(self._alarm[0]))
        return self.spoken


@pytest.mark.parametrize("seconds", [1, 4], ids=["short", "long"])
@pytest.mark.parametrize("count", [3, 20])
def test_a_stop_overtakes_the_orders_that_wait_and_they_never_start(count, seconds):
    robot = Listener()
    for order in ORDERS[:count]:
        robot.hears(order, seconds)
    robot.hears("Stop.")
    robot.hears("Open the fridge.", 4)

    assert robot.transcribes(2) == [ORDERS[0], HALT, "Stop."]
    assert robot.transcribes()[3:] == ["Open the fridge."]
    assert (robot.part.missed, robot.finishes_speaking()) == (count - 1, [APOLOGY])


def test_other_utterances_keep_their_order():
    robot = Listener()
    for order, seconds in zip(ORDERS, (4, 4, 1, 4, 1, 1), strict=False):
        robot.hears(order, seconds)

    assert robot.transcribes() == ORDERS[:6]
    assert (robot.part.missed, robot.finishes_speaking()) == (0, [])


def test_a_flood_does_not_pile_up_and_the_user_is_told_even_after_speaking_again():
    robot = Listener()
    for order in ORDERS:
        robot.hears(order)
    assert robot.transcribes() == [ORDERS[0], *ORDERS[-7:]]

    robot.hears("Turn left.")
    robot.transcribes()
    robot.handle(Say("On it."))

    assert (robot.part.missed, robot.finishes_speaking()) == (12, [APOLOGY, "On it."])


@pytest.mark.parametrize("wake_word", ["", "Marvin"])
@pytest.mark.parametrize(
    "words",
    [
        *("Top.", "Stomp", "Staff.", "Step.", "Alt.", "Top, top!", "Stop stop stop"),
        *("Go to the break room. No stop.", "Turn left. Stop.", "Pass the salt stop."),
        *("Whoa, stop right now you will hit it!", "I said stop!", "Marvin, stop!"),
    ],
)
def test_a_stop_may_be_misheard_or_among_other_words(words, wake_word):
    robot = Listener(wake_word)
    robot.hears(words)

    halt, text = robot.transcribes()
    assert halt == HALT
    assert text in (words, "Stop.", "stop!")


@pytest.mark.parametrize(
    "words",
    [
        "Don't stop.",
        "Stop the microwave.",
        "Go to the break room and stop.",
        "Start.",
        "Toast?",
        "What?",
    ],
)
def test_an_order_that_only_resembles_a_stop_is_passed_on(words):
    robot = Listener()
    robot.hears(words)

    assert robot.transcribes() == [words]


def test_an_answer_is_not_taken_for_a_misheard_stop():
    robot = Listener()
    robot.handle(turn_taking.Asking(True))
    robot.hears("Top.")

    assert robot.transcribes() == ["Top."]


def test_a_button_that_is_never_released_does_not_hide_a_stop():
    robot = Listener()
    robot.handle(turn_taking.ButtonPressed(robot.now))
    robot.hears("Turn left.")
    robot.hears("Stop.")

    assert robot.transcribes() == [HALT, "Stop."]


def test_its_own_answer_stops_it_only_once_where_the_echo_match_fails():
    robot = Listener()
    for _ in range(2):
        robot.handle(Say("Stopped."))
        robot.hears("Stop.")
        assert robot.transcribes() == [HALT, "Stop."]

    robot.finishes_speaking()
    robot.hears("Stop.")
    assert robot.transcribes() == [HALT, "Stop."] * 2


def test_an_order_does_not_start_after_a_stop_that_was_found_in_its_midst():
    robot = Listener()
    robot.handle(
        turn_taking.Excerpt(robot.sound("Left and then, stop!", 5), robot.now + 1, robot.now + 5)
    )
    assert robot.transcribes()[0] == HALT

    robot.hears("Turn left.", 9)
    assert (robot.transcribes(), robot.part.missed) == ([HALT, "Stop."], 1)


def test_an_utterance_on_which_whisper_fails_stops_the_robot_and_the_next_is_heard():
    robot = Listener()
    robot.hears(None)
    robot.hears("Turn left.")

    assert robot.transcribes() == [HALT, "Turn left."]
    assert (robot.part.missed, robot.finishes_speaking()) == (1, [APOLOGY])
