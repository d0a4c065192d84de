"""The public client for scripts. docs/python.md lists what it promises."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import Any, Self

import embodied_dialog.msg as msg
import embodied_dialog.srv as srv
from embodied_dialog.core.files import InputError, user_path
from embodied_dialog.core.script_results import Answer, RobotError
from embodied_dialog.core.traits import IN
from embodied_dialog.ros import graph
from embodied_dialog.ros.clients.agent_client import AgentClient
from embodied_dialog.ros.startup import dds

_SERVICE_SECONDS = 60.0
_SETTLING_SECONDS = 0.1


@dataclass(frozen=True, kw_only=True)
class Thing:
    id: str
    category: str
    room: str
    position: tuple[float, float, float] | None
    """The centre of its box in `map`. None for one that has not been seen by a camera."""
    holder: str
    """The id of what it is on or in."""
    traits: tuple[str, ...]
    """Such as `broken` and `colour red`."""


class Robot:
    """A running agent. It connects when entered, and is for one thread."""

    def __init__(self, namespace: str = "", *, network: bool = False, timeout: float = 60) -> None:
        """`network` keeps your DDS settings. Without it, this process stays on 127.0.0.1."""
        self._namespace, self._network, self._timeout = namespace, network, timeout
        self._client = AgentClient(namespace)
        self._cleanup: ExitStack | None = None

    def __enter__(self) -> Self:
        with ExitStack() as cleanup, _as_robot_error():
            if not self._network:
                dds.stay_on_loopback()
            self._client = client = cleanup.enter_context(AgentClient(self._namespace))
            # A node is ready only once those that it reads from are there.
            waited: set[str] | None = None
            while waited != client.own_nodes:
                waited = client.own_nodes
                names = [graph.full_name(self._namespace, name) for name in waited]
                client.wait_until_ready(names, self._timeout)
            self._cleanup = cleanup.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        if self._cleanup:
            self._cleanup.close()
        self._cleanup = None

    @property
    def mission_done(self) -> bool:
        """The simulator's verdict."""
        self._settle()
        return self._client.mission.done

    def ask(self, text: str, *, timeout: float = 1800) -> Answer:
        """Waits until this order has ended or is asking, behind any that were given before it.

        For a question, it waits only for the reply. A timeout or Ctrl-C stops the robot first.
        """
        client = self._client
        self._settle()
        before = len(client.replies)
        client.say(text)
        finished = False
        try:
            finished = client.wait(self._is_served, timeout)
        finally:
            if not finished:
                client.say("stop")
                client.wait(lambda: client.served, _SERVICE_SECONDS)
        if not finished:
            raise RobotError(f"'{text}' was not done in {timeout:g} s, so the robot was stopped")
        outcome = client.order.status.value if client.order else ""
        return Answer(replies=tuple(client.replies[before:]), asking=client.asking, outcome=outcome)

    def say(self, text: str) -> None:
        """Does not wait for an order that this gives."""
        self._settle(0.0)
        self._client.say(text)
        if not self._client.wait(lambda: self._client.answered, _SERVICE_SECONDS):
            raise RobotError(f"'{text}' was not heard in {_SERVICE_SECONDS:g} s")

    def find(
        self,
        what: str = "",
        *,
        room: str = "",
        relation: str = "",
        landmark: str = "",
        order: str = "",
    ) -> list[Thing]:
        """What the map holds already, nearest first. The robot does not go to look."""
        fields = {"room": room, "relation": relation, "landmark": landmark, "order": order}
        found = self._call(srv.QueryMap, "query_map", what=what, **fields)
        if found.error:
            raise RobotError(found.error)
        return [_thing(belief) for belief in found.beliefs]

    def load_mission(self, mission: str | PathLike[str]) -> str:
        """An example's name, or a file. Returns the briefing, for `ask`."""
        path = Path(mission)
        self._settle()
        with _as_robot_error():
            name = str(path.absolute() if path.exists() else mission)
            return self._client.load_mission(name, _SERVICE_SECONDS)

    def save_map(self, path: str | PathLike[str]) -> None:
        self._use_map_file("save_map", path)

    def load_map(self, path: str | PathLike[str]) -> None:
        self._use_map_file("load_map", path)

    def _is_served(self) -> bool:
        """Checks twice, since another caller's utterance at the same time may have counted."""
        if self._client.served:
            self._settle()
        return self._client.served

    def _settle(self, seconds: float = _SETTLING_SECONDS) -> None:
        """Takes in what has come since the last call, or is on its way on another topic."""
        if not self._cleanup:
            raise RobotError("not connected: use `with Robot() as robot:`")
        self._client.wait(lambda: False, seconds)

    def _use_map_file(self, service: str, path: str | PathLike[str]) -> None:
        response = self._call(srv.MapFile, service, path=str(user_path(Path(path)).absolute()))
        if not response.success:
            raise RobotError(response.message)

    def _call(self, kind: Any, name: str, **request: str) -> Any:
        self._settle()
        with _as_robot_error():
            return self._client.call(kind, name, _SERVICE_SECONDS, **request)


@contextmanager
def _as_robot_error() -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise RobotError(str(error)) from None


def _thing(belief: msg.Belief) -> Thing:
    position = None
    if belief.box:
        low, high = belief.box
        position = (low.x + high.x) / 2, (low.y + high.y) / 2, (low.z + high.z) / 2
    facts = [(fact.predicate, fact.value) for fact in belief.facts]
    return Thing(
        id=belief.id,
        category=belief.category,
        room=belief.room,
        position=position,
        holder=dict(facts).get(IN, ""),
        traits=tuple(" ".join(fact).strip() for fact in facts if fact[0] != IN),
    )
