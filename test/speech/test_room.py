"""The robot's voice comes back through its microphone."""

import pytest
from speech.room import Room

from embodied_dialog.core.events import Say
from embodied_dialog.speech import defaults

SENTENCES = ["I have put the mug on the desk.", "You could say go to the break room."]
TIP = 'You can say "stop" at any time.'


@pytest.mark.long
@pytest.mark.parametrize(
    ("echo", "delay", "cancelling"),
    [(0.3, 0.05, True), (1.5, 0.2, True), (0.5, 0.08, False), (0.5, 0.9, True)],
    ids=["quiet", "loud", "from another loudspeaker", "too late to be cancelled"],
)
def test_it_does_not_hear_itself_and_gets_to_the_end(echo, delay, cancelling):
    room = Room(echo, delay, cancelling)
    room.wait(1)
    room.handle(Say(" ".join(SENTENCES)))
    room.wait(14)

    assert room.heard == []
    assert (room.played[-1], room.turns.speaking) == (SENTENCES[-1], False)
    assert len(room.hushed) <= 1


@pytest.mark.long
@pytest.mark.parametrize("words", ["Stop!", "Open the fridge instead."])
def test_speaking_over_it_interrupts_it(words):
    room = Room(echo=0.3)
    room.wait(1)
    room.handle(Say(" ".join([*SENTENCES, *SENTENCES, "That is all."])))
    room.wait(6)
    began = room.now

    room.user_says(words)
    room.wait(8)

    assert [text.rstrip(".!") for text in room.heard] == [words[:-1]]
    assert began < room.hushed[-1] < began + 1
    assert "That is all." not in room.played


@pytest.mark.parametrize("wake_word", ["", "robot"])
@pytest.mark.parametrize(("echo", "cancelling"), [(0.3, True), (0.5, False)])
def test_a_stop_is_heard_while_the_robot_says_the_word(echo, cancelling, wake_word):
    room = Room(echo, cancelling=cancelling, wake_word=wake_word)
    room.wait(1)
    room.handle(Say(TIP))
    room.wait(0.5)

    room.user_says("Stop!")
    room.wait(5)

    assert (len(room.halts), len(room.heard)) == (1, 1)


@pytest.mark.long
@pytest.mark.parametrize("wake_word", ["", "robot"])
@pytest.mark.parametrize("reply", [TIP, "Stopped.", '"Stop" will halt me.'])
def test_it_does_not_stop_itself(reply, wake_word):
    room = Room(cancelling=False, wake_word=wake_word)
    room.wait(1)
    room.handle(Say(reply))
    room.wait(7)

    assert (room.halts, room.heard) == ([], [])


@pytest.mark.long
@pytest.mark.parametrize("stops", [True, False])
def test_a_stop_does_not_wait_for_the_end_of_other_talk(stops):
    room = Room(wake_word="robot")
    news = "The weather will be mild tomorrow, with some rain in the north and a light wind, "
    room.user_says(3 * news, defaults.VOICE, loudness=0.3)
    room.wait(2)

    if stops:
        room.user_says("Stop!")
    room.wait(7)

    assert room.turns.hearing
    assert room.heard == ["Stop."] * stops


@pytest.mark.long
def test_a_late_echo_of_its_answer_to_a_stop_is_no_stop():
    room = Room(delay=0.9)
    room.wait(1)
    room.handle(Say("Stopped."))
    room.wait(9)

    assert (room.halts, room.heard) == ([], [])
