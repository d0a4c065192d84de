"""`doctor --arena`: measures on a live simulator what Arena does not document."""

from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial

from embodied_dialog.bodies.arena.missions import read_mission
from embodied_dialog.core.files import InputError
from embodied_dialog.ros import graph

_REPLY_SECONDS = 100.0


def arena_checks(host: str, port: int) -> Iterator[tuple[str, Callable[[], str]]]:
    """Loads an example mission, which ends any game that is running."""
    from embodied_dialog.agent.arena import ArenaBody
    from embodied_dialog.agent.arena_checks import depth_scale, image_order
    from embodied_dialog.bodies.arena.bridge import LOADING_TIME
    from embodied_dialog.bodies.arena.connection import Connection

    with closing(Connection(host, port, timeout=_REPLY_SECONDS)) as connection:
        mission = read_mission(graph.DEFAULT_MISSION)
        body = ArenaBody(connection, mission, oracle=False, loading_time=LOADING_TIME)
        if body.status.error:
            raise InputError(body.status.error)
        yield "depth scale", partial(depth_scale, body)
        yield "image order", partial(image_order, body)
