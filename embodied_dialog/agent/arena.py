"""The Arena bridge and its socket, as a body for the in-process loop."""

import time
from collections.abc import Mapping
from typing import Any

from embodied_dialog.bodies.arena.bridge import ArenaBridge, LoadMission, Reply, Send
from embodied_dialog.bodies.arena.connection import ArenaError, Connection
from embodied_dialog.bodies.simulators import Disconnected, MissionStatus
from embodied_dialog.core.events import Alarm, Timeout


class ArenaBody:
    def __init__(
        self,
        connection: Connection,
        mission: Mapping[str, Any] | None,
        oracle: bool = True,
        loading_time: float = 0.0,
    ) -> None:
        """Loads `mission`, and returns once the game has started or has been refused."""
        self.status = MissionStatus()
        self.reply: Mapping[str, Any] = {}
        """The simulator's latest. Like `status`, it is for whoever runs the agent."""
        self._connection = connection
        self._bridge = ArenaBridge(oracle, loading_time)
        self._awaited = 0
        self._pause: Alarm | None = None
        self._unreported = self.handle(LoadMission(mission))
        while self._awaited or self._pause:
            self._unreported += self._next()

    def handle(self, event: object) -> list[object]:
        outputs: list[object] = []
        for output in self._bridge.handle(event):
            match output:
                case Send(document):
                    try:
                        self._connection.send(document)
                    except ArenaError as error:
                        return outputs + self._lose(error)
                    self._awaited += isinstance(document, list)
                case Alarm():
                    self._pause = output
                case _:
                    outputs.append(output)
                    self.status = output if isinstance(output, MissionStatus) else self.status
        return outputs

    def wait(self) -> list[object]:
        outputs, self._unreported = self._unreported, []
        while not outputs and (self._awaited or self._pause):
            outputs = self._next()
        return outputs

    def _next(self) -> list[object]:
        if not self._awaited and (pause := self._pause):
            self._pause = None
            time.sleep(pause.seconds)
            return self.handle(Timeout(pause.id))
        try:
            self.reply = self._connection.receive()
        except ArenaError as error:
            return self._lose(error)
        self._awaited -= 1
        return self.handle(Reply(self.reply, time.time_ns()))

    def _lose(self, error: ArenaError) -> list[object]:
        self._awaited, self._pause = 0, None
        return self.handle(Disconnected(str(error)))
