"""Tells the bridge while Nav2 drives to a goal that is not the agent's, such as one from RViz."""

from embodied_dialog.bodies.robot.robot_state import Takeover
from embodied_dialog.ros.robot.goals import watch_goals
from embodied_dialog.ros.robot.guard import MARK
from embodied_dialog.ros.runtime.host import Host


class TakeoverWatch:
    """Watches Nav2's status topics for goals that are not the agent's.

    Nav2 aborts a goal that is pre-empted, with no code, so only its status topic tells.
    """

    def __init__(self, host: Host, action: str) -> None:
        self._host, self._action = host, action
        self._taken, self._servers = False, frozenset[bytes]()
        self._topic = watch_goals(host, action, self._note)
        host.each_tick(self._forget_the_dead)

    def _note(self, goals: set[bytes]) -> None:
        self._servers = frozenset()
        self._tell(any(not goal.startswith(MARK) for goal in goals))

    def _forget_the_dead(self) -> None:
        """Ends a takeover when its server has gone, as a killed one never reports the end."""
        if self._taken:
            servers = self._host.publishers_of(self._topic)
            if self._servers and (not servers or servers - self._servers):
                self._tell(False)
            self._servers = servers

    def _tell(self, taken: bool) -> None:
        if taken != self._taken:
            self._taken = taken
            self._host.handle(Takeover(self._action, taken))
