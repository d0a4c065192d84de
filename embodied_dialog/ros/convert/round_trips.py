"""Serialises and deserialises the map's messages, so that `bench map-scale` can time that."""

from collections.abc import Sequence
from typing import Any

from rclpy.serialization import deserialize_message, serialize_message

import embodied_dialog.srv as srv
from embodied_dialog.core.beliefs import Belief, World
from embodied_dialog.mapping.changes import Changes
from embodied_dialog.ros.convert import beliefs as convert


class RoundTrips:
    def __init__(self) -> None:
        self._messages = convert.WorldMessages()

    def changes(self, changes: Changes) -> Changes:
        return convert.changes_from_ros(_sent(convert.changes_to_ros("", changes)))

    def world(self, world: World) -> World:
        return convert.world_from_ros(_sent(self._messages.to_ros(world)))

    def beliefs(self, beliefs: Sequence[Belief]) -> object:
        return _sent(srv.QueryMap.Response(beliefs=list(map(convert.belief_to_ros, beliefs))))


def _sent(message: Any) -> Any:
    return deserialize_message(serialize_message(message), type(message))
