from math import nan

import pytest
from sensor_msgs.msg import BatteryState

from embodied_dialog.ros.robot.battery_and_dock import charge_from_ros


@pytest.mark.parametrize(
    ("fields", "level"),
    [
        ({"percentage": 0.25}, 0.25),
        ({"percentage": 25.0}, 0.25),
        ({"percentage": 1.02}, 1.0),
        ({"percentage": nan, "charge": 1.0, "capacity": 4.0}, 0.25),
        ({"percentage": nan, "charge": 1.0, "capacity": nan, "design_capacity": 4.0}, 0.25),
        ({"percentage": nan, "charge": nan, "capacity": nan}, None),
        ({"percentage": -1.0}, None),
        ({"voltage": 12.0}, None),
    ],
)
def test_the_level_is_read_from_whatever_the_driver_fills_in(fields, level):
    assert charge_from_ros(BatteryState(**fields)).level == level
