"""Records the commands sent to the simulator, as a user who watched its screen would see them."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from embodied_dialog.bodies.arena.connection import ArenaError, Connection

_IRREVERSIBLE = ("BREAK", "POUR")


class RecordingConnection(Connection):
    """A connection that notes the commands that pass through it."""

    highlighted = ""
    """The id of the object that was highlighted by the latest command, if it was one."""
    spoilt: Sequence[str] = ()
    """The ids of the objects that the robot has tried to break or to pour into."""
    _unanswered = 0
    _lost = False

    def send(self, document: Any) -> None:
        for command in document if isinstance(document, list) else ():
            self.highlighted = command.get("highlightCommand", {}).get("instanceID", "")
            interaction = command.get("interactCommand", {})
            if interaction.get("verb") in _IRREVERSIBLE:
                self.spoilt = [*self.spoilt, interaction["destinationObjectID"]]
        self._unanswered += isinstance(document, list)
        try:
            super().send(document)
        except ArenaError:
            self._lost = True
            raise

    def receive(self) -> dict[str, Any]:
        try:
            reply = super().receive()
        except ArenaError:
            self._lost = True
            raise
        self._unanswered -= 1
        return reply

    def start_over(self) -> bool:
        """Drops the last mission's notes and its late replies. False if the connection is lost."""
        self.highlighted, self.spoilt = "", ()
        with suppress(ArenaError):
            while self._unanswered > 0 and not self._lost:
                self.receive()
        return not self._lost
