"""Taking turns, with the models' answers given by the test."""

import numpy as np
import pytest
from speech.models import stop_finder

from embodied_dialog.core.events import Alarm, Heard, Say, Timeout
from embodied_dialog.speech import turn_taking
from embodied_dialog.speech.addressee_filter import after_wake_word, without_echo
from embodied_dialog.speech.sound import RATE, Sound

SECOND = Sound(np.zeros(RATE, np.float32))
APOLOGY = "I missed that."


class Talk:
    def __init__(self, wake_word=""):
        self.part = turn_taking.TurnTaker(wake_word, stop_finder(), lambda: APOLOGY)
        self.heard, self.begun, self.hushes, self.now = [], [], 0, 100.0
        self._alarm = self._words = None

    def handle(self, event):
        for output in self.part.handle(event):
            match output:
                case turn_taking.Synthesise():
                    self.begun.append(output.text)
                    self.handle(turn_taking.Synthesised(output.id, SECOND))
                case turn_taking.SpokenUtterance():
                    self.handle(turn_taking.Transcribed(output, self._words))
                case turn_taking.Hush():
                    self.hushes += 1
                case Alarm():
                    self._alarm = output.id
                case Heard():
                    self.heard.append(output.text)

    def microphone_hears(self, words, seconds=1.0):
        self._words, began, self.now = words, self.now, self.now + seconds
        self.handle(turn_taking.VoiceBegan(began))
        self.handle(turn_taking.SpokenUtterance(SECOND, began, self.now))

    def button_brings(self, words):
        self._words = words
        self.handle(turn_taking.SpokenUtterance(SECOND, self.now - 1, self.now, addressed=True))

    def let_it_finish(self):
        while self.part.speaking:
            self.handle(Timeout(self._alarm))


def test_replies_are_spoken_a_sentence_at_a_time_and_stale_ones_are_dropped():
    talk = Talk()
    for reply in ("On it. One moment.", "Going.", "Looking.", "Found two.", "Which one?"):
        talk.handle(Say(reply))
    talk.let_it_finish()

    assert talk.begun == ["On it.", "One moment.", "Found two.", "Which one?"]


def test_speaking_over_it_ends_its_reply():
    talk = Talk()
    talk.handle(Say("I can see a mug. And a bowl."))
    talk.microphone_hears("Pick it up.")
    talk.let_it_finish()

    assert (talk.heard, talk.hushes, talk.begun) == (["Pick it up."], 1, ["I can see a mug."])


def test_after_a_cough_it_takes_its_sentence_up_again():
    talk = Talk()
    talk.handle(Say("I can see a mug. And a bowl."))
    talk.microphone_hears("", 0.2)
    talk.let_it_finish()

    assert talk.heard == []
    assert talk.begun == ["I can see a mug.", "I can see a mug.", "And a bowl."]


def test_an_answer_may_repeat_the_words_of_the_question():
    talk = Talk()
    talk.handle(Say("The red one or the blue one?"))
    talk.microphone_hears("The red one.", 1.0)  # It goes on after the robot has fallen silent.
    talk.handle(Say("Yes or no?"))
    talk.let_it_finish()
    talk.microphone_hears("No.", 0.3)

    assert talk.heard == ["The red one.", "No."]


def test_what_both_microphones_hear_is_passed_on_once():
    talk = Talk()
    talk.handle(turn_taking.ButtonPressed(talk.now))
    talk.microphone_hears("Turn left.")
    talk.button_brings("Turn left.")
    talk.now += 2
    talk.microphone_hears("Turn right.")

    assert talk.heard == ["Turn left.", "Turn right."]


def test_with_a_wake_word_other_talk_is_ignored():
    talk = Talk("hey robot")
    for words in ("Pass the salt.", "Hey, Robot, turn left.", "Pass the pepper.", "Stop!"):
        talk.microphone_hears(words)
    talk.microphone_hears("Robot?")
    talk.microphone_hears("Turn right.")
    talk.microphone_hears("Robot.")
    talk.now += 60
    talk.microphone_hears("Pass the mustard.")
    talk.button_brings("Look around.")
    talk.handle(turn_taking.Asking(True))
    talk.microphone_hears("The red one.")

    assert talk.heard == ["turn left.", "Stop!", "Turn right.", "Look around.", "The red one."]


@pytest.mark.parametrize(
    ("heard", "left"),
    [
        ("I have put the mug on the desk.", ""),
        ("I've put the mud on the desk", ""),
        ("put the mug on the desk. No, stop!", "No, stop!"),
        ("Go to the warehouse.", "Go to the warehouse."),
        ("Open the fridge.", "Open the fridge."),
        ("Put it on the shelf.", "Put it on the shelf."),
        ("Leave it on the desk.", "Leave it on the desk."),
        ("Stop.", "Stop."),
    ],
)
def test_only_its_own_words_are_taken_out_of_a_transcript(heard, left):
    assert without_echo(heard, "I have put the mug on the desk.") == left


@pytest.mark.parametrize(
    ("heard", "rest"),
    [("Okay, Marvyn: go.", "go."), ("Mar vin, go.", "go."), ("Martin, go.", None), ("Go.", None)],
)
def test_a_wake_word_may_be_spelt_as_it_sounds(heard, rest):
    assert after_wake_word(heard, "Marvin") == rest
