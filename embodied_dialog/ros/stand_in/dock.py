"""The stand-in robot's dock and battery, as Nav2's docking server or as a Create 3 shows them."""

from collections.abc import Callable
from typing import Any

from irobot_create_msgs import action as create
from irobot_create_msgs.msg import DockStatus
from nav2_msgs.action import DockRobot, UndockRobot
from rclpy.qos import qos_profile_sensor_data
from sensor_msgs.msg import BatteryState

from embodied_dialog.ros.runtime.host import TICK, Host
from embodied_dialog.sim.robot.robot import StandInRobot

NAV2, CREATE_3, NO_DOCK = "nav2", "create3", "none"
Result = Callable[[int], dict[str, object]]
"""The fields of an action's result, from the error code."""
Serve = Callable[[Any, str, Callable[[Any], object], Result], None]


def serve_dock(host: Host, robot: StandInRobot, kind: str, serve: Serve) -> None:
    dock = robot.dock
    battery = host.node.create_publisher(BatteryState, "battery_state", qos_profile_sensor_data)

    def report_charge() -> None:
        state = BatteryState(percentage=float(dock.level), present=True)
        state.power_supply_status = (
            state.POWER_SUPPLY_STATUS_CHARGING
            if dock.docked
            else state.POWER_SUPPLY_STATUS_DISCHARGING
        )
        battery.publish(state)

    def of_nav2(code: int) -> dict[str, object]:
        return {"success": not code, "error_code": code}

    def of_the_create(_: int) -> dict[str, object]:
        return {"is_docked": dock.docked}

    host.every(TICK, report_charge)
    if kind == NAV2:
        serve(DockRobot, "dock_robot", lambda _: dock.enter(), of_nav2)
        serve(UndockRobot, "undock_robot", lambda _: dock.leave(), of_nav2)
    elif kind == CREATE_3:
        serve(create.Dock, "dock", lambda _: dock.enter(), of_the_create)
        serve(create.Undock, "undock", lambda _: dock.leave(), of_the_create)
        status = host.node.create_publisher(DockStatus, "dock_status", qos_profile_sensor_data)
        host.every(
            TICK,
            lambda: status.publish(DockStatus(is_docked=dock.docked, dock_visible=dock.visible)),
        )
