"""Tracks the battery's charge, and whether the robot is on its dock."""

from dataclasses import dataclass

from embodied_dialog.core.geometry import Pose, floor_distance

_FORGOTTEN_AFTER = 60.0
"""Seconds. A driver that has died must not keep the robot on its dock for ever."""
_OFF_THE_DOCK = 0.3


@dataclass(frozen=True)
class Charge:
    level: float | None = None
    """From 0 to 1."""
    charging: bool | None = None
    """None is for whatever the battery does not say."""


@dataclass(frozen=True)
class DockSensor:
    docked: bool
    visible: bool


class Power:
    def __init__(self) -> None:
        self.docked = False
        self.docked_at: Pose | None = None
        """Where the robot stood when it was last docked."""
        self.level: float | None = None
        self.sensor: DockSensor | None = None
        self._contact: bool | None = None
        self._age = 0.0
        self._settled = False

    def absorb(self, event: object) -> None:
        match event:
            case DockSensor(docked):
                self.sensor = event
                self._note_contact(docked)
            case Charge(level, charging):
                if level is not None:
                    self.level, self._age = level, 0.0
                if charging is not None and self.sensor is None:
                    self._note_contact(charging)

    def advance(self, seconds: float, pose: Pose | None) -> None:
        self._age += seconds
        if self._age > _FORGOTTEN_AFTER:
            self.level = None
        if pose and self.docked:
            last = self.docked_at if self._settled else None
            if not last or (self._contact and self._has_left(last, pose)):  # Or been localised.
                self.docked_at = pose
            elif self._has_left(last, pose):
                self.docked = False
        self._settled = self.docked and (self._settled or pose is not None)

    def _has_left(self, dock: Pose, pose: Pose) -> bool:
        return floor_distance(dock.position, pose.position) > _OFF_THE_DOCK

    def _note_contact(self, contact: bool) -> None:
        """Updates `docked` only on a change: the first report after undocking may be stale."""
        if contact != self._contact and (contact or self._contact is not None):
            self.docked = contact
        self._contact = contact
