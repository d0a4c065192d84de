"""Finds the file in which the bridge keeps the label of what the robot holds."""

from pathlib import Path

from embodied_dialog.core.files import read_text
from embodied_dialog.ros.runtime.host import Host
from embodied_dialog.ros.startup.restarts import handover_file


def holding_file(host: Host) -> Path | None:
    return folder / "holding.txt" if (folder := host.home_folder()) else handover_file("holding")


def last_held(host: Host) -> str:
    path = holding_file(host)
    return read_text(path).strip() if path and path.exists() else ""
