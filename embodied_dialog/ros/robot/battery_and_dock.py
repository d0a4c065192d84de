"""What a robot's battery, its dock and a simulator's places say, as the events of its bridge."""

import math
from collections.abc import Iterator

from irobot_create_msgs.msg import DockStatus
from sensor_msgs.msg import BatteryState
from vision_msgs.msg import Detection3DArray

from embodied_dialog.bodies.robot.battery import Charge, DockSensor
from embodied_dialog.bodies.robot.given_places import GivenPlaces
from embodied_dialog.bodies.robot.settings import Topics
from embodied_dialog.core.home.floor_pose import FloorPose
from embodied_dialog.ros.convert import fields
from embodied_dialog.ros.convert.sensors import Sensor

_CHARGING = {
    BatteryState.POWER_SUPPLY_STATUS_CHARGING: True,
    BatteryState.POWER_SUPPLY_STATUS_DISCHARGING: False,
}
"""A battery that is full may be on its dock or just off it."""
_OVERFULL = 1.1
"""More than this is in percent, which some drivers send."""


def more_sensors(topics: Topics) -> Iterator[Sensor]:
    every = (
        Sensor(topics.battery, (BatteryState,), charge_from_ros),
        Sensor(
            topics.dock_status, (DockStatus,), lambda m: DockSensor(m.is_docked, m.dock_visible)
        ),
        Sensor(topics.places, (Detection3DArray,), _places_from_ros, 1, latched=True),
    )
    return (sensor for sensor in every if sensor.topic)


def charge_from_ros(state: BatteryState) -> Charge:
    """A driver should give NaN for what it does not measure, and many leave a zero."""
    share = state.percentage / 100 if state.percentage > _OVERFULL else state.percentage
    capacity = state.capacity if state.capacity > 0 else state.design_capacity
    shares = (share, state.charge / capacity if capacity > 0 else math.nan)
    level = next((min(each, 1.0) for each in shares if 0 < each <= _OVERFULL), None)
    return Charge(level, _CHARGING.get(state.power_supply_status))


def _places_from_ros(message: Detection3DArray) -> GivenPlaces:
    return GivenPlaces(
        tuple(
            (
                item.id,
                "".join(result.hypothesis.class_id for result in item.results[:1]),
                FloorPose.of(fields.pose_from_ros(item.bbox.center)),
            )
            for item in message.detections
        )
    )
