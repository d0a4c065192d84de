"""Lists and saves the map's objects once a bag has been replayed."""

from pathlib import Path

import embodied_dialog.srv as srv
from embodied_dialog.core.files import InputError
from embodied_dialog.ros.clients.agent_client import AgentClient


def categories(client: AgentClient, timeout: float) -> list[str]:
    """One for each object."""
    return [belief.category for belief in client.call(srv.QueryMap, "query_map", timeout).beliefs]


def save(client: AgentClient, path: Path, timeout: float) -> None:
    saved = client.call(srv.MapFile, "save_map", timeout, path=str(path))
    if not saved.success:
        raise InputError(saved.message)
