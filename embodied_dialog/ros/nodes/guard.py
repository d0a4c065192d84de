"""Cancels the agent's Nav2 and arm goals when the bridge falls silent, or the user says stop."""

import math

from embodied_dialog.core.files import InputError
from embodied_dialog.ros.robot.guard import LEASE_SECONDS, Guard
from embodied_dialog.ros.runtime.host import Host
from embodied_dialog.ros.runtime.main import run_node
from embodied_dialog.ros.runtime.stop_listener import StopListener


def wire(host: Host) -> None:
    seconds = host.parameter("lease", LEASE_SECONDS, "Seconds that a goal outlives the bridge.")
    if not 0 < seconds < math.inf:
        raise InputError("guard: lease must be above zero")
    StopListener(host, Guard(host.node, seconds).stop, spoken=True)


if __name__ == "__main__":
    run_node("guard", wire)
