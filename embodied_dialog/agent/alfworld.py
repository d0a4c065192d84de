"""The ALFWorld bridge and its engine, as a body for the in-process loop."""

import time

from embodied_dialog.bodies.alfworld.bridge import AlfworldBridge, Answered, Command, Opened
from embodied_dialog.bodies.alfworld.engine import Engine
from embodied_dialog.bodies.alfworld.games import AlfworldGame
from embodied_dialog.bodies.simulators import Disconnected, MissionStatus
from embodied_dialog.core.domain import Domain
from embodied_dialog.core.files import InputError


class AlfworldBody:
    def __init__(self, domain: Domain, engine: Engine, game: AlfworldGame) -> None:
        self.status = MissionStatus()
        self.commands: list[str] = []
        """Those sent so far. Like `status` and `task`, it is for whoever runs the agent."""
        self._engine, self._bridge = engine, AlfworldBridge(domain)
        self._unsent: Command | None = None
        self._unreported = self.handle(Opened(engine.start(game), time.time_ns()))
        self.task = self._bridge.task

    def handle(self, event: object) -> list[object]:
        outputs = self._bridge.handle(event)
        for output in outputs:
            if isinstance(output, Command):
                self._unsent = output
            elif isinstance(output, MissionStatus):
                self.status = output
        return outputs

    def wait(self) -> list[object]:
        outputs, self._unreported = self._unreported, []
        if outputs or not (command := self._unsent):
            return outputs
        self._unsent = None
        self.commands.append(command.text)
        try:
            return self.handle(Answered(self._engine.send(command.text), time.time_ns()))
        except InputError as error:
            return self.handle(Disconnected(str(error)))
