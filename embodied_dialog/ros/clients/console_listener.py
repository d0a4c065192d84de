"""Gives a terminal command the console's address, the speech state and others' utterances."""

from collections import deque
from collections.abc import Callable

import embodied_dialog.msg as msg
from embodied_dialog.core.readings import MAX_UTTERANCE
from embodied_dialog.ros import topics
from embodied_dialog.ros.clients.agent_client import AgentClient


class ConsoleListener:
    def __init__(self, client: AgentClient, on_heard: Callable[[str], object]) -> None:
        """`on_heard` gets what others say to the robot."""
        self.address = ""
        """The console's."""
        self.speech: msg.SpeechState | None = None
        self._client, self._on_heard = client, on_heard
        self._own: deque[str] = deque(maxlen=100)
        for topic, receive in (
            (topics.CONSOLE_ADDRESS, lambda text: setattr(self, "address", text.data)),
            (topics.SPEECH_STATE, lambda state: setattr(self, "speech", state)),
            (topics.READINGS, self._on_reading),
        ):
            topic.subscription(client.node, receive)

    def say(self, text: str) -> None:
        self._own.append(text[:MAX_UTTERANCE])
        self._client.say(text)

    def _on_reading(self, reading: msg.Reading) -> None:
        if reading.text in self._own:
            self._own.remove(reading.text)
        else:
            self._on_heard(reading.text)
