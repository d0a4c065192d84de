"""Starts the stand-in, and says in the user's terms what keeps it from starting."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from embodied_dialog.core.files import InputError

# The renderer takes a second to import, which the other commands need not pay.
if TYPE_CHECKING:
    from embodied_dialog.sim.server import StandIn


def open_stand_in(host: str, port: int, seed: int, *, failure_rate: float = 0.0) -> "StandIn":
    from embodied_dialog.sim.faults import Faults
    from embodied_dialog.sim.server import StandIn

    try:
        return StandIn(host, port, seed, Faults(failure_rate))
    except (OSError, UnicodeError) as error:
        cause = getattr(error, "strerror", None) or error
        raise InputError(f"cannot listen on {host}:{port} ({cause}): choose another") from None


def check_playable(document: Mapping[str, Any], origin: str) -> None:
    from embodied_dialog.sim.game import check_mission
    from embodied_dialog.sim.mission import MissionError

    try:
        check_mission(document)
    except MissionError as error:
        raise InputError(f"{origin}: {error}") from None
