"""The agent in Arena: the stand-in, or the simulator that arena_host and arena_port name."""

import socket

from launch import LaunchDescription
from launch.actions import ExecuteProcess, OpaqueFunction, Shutdown
from launch_ros.substitutions import ExecutableInPackage

from embodied_dialog.ros import graph
from embodied_dialog.ros.startup import launch_actions

STAND_IN_START = 60.0
"""Seconds that the bridge waits for a stand-in that starts at the same time."""


def free_port():
    with socket.create_server((graph.LOOPBACK, 0)) as probe:
        return probe.getsockname()[1]


def agent(context):
    host, port, mission = (
        launch_actions.argument(context, name) for name in ("arena_host", "arena_port", "mission")
    )
    if port and not port.isdecimal():
        raise ValueError(f"arena_port is '{port}': it must be a number")
    if host or port:
        address = host or graph.LOOPBACK, int(port or graph.ARENA_PORT)
        return launch_actions.agent(context, [graph.arena_body(*address, mission), *graph.AGENT])
    port = free_port()
    stand_in = ExecuteProcess(
        cmd=[ExecutableInPackage("embodied-dialog", graph.PACKAGE), "sim", "--port", str(port)],
        name="stand_in",
        output="screen",
        on_exit=Shutdown(reason="the stand-in has ended"),
    )
    bridge = graph.stand_in_body(port, mission, connect_timeout=STAND_IN_START)
    return [stand_in, *launch_actions.agent(context, [bridge, *graph.AGENT])]


def generate_launch_description():
    arguments = (
        ("arena_host", "", "Use the simulator on this host, in place of the stand-in."),
        ("arena_port", "", "Use the simulator on this port, in place of the stand-in."),
        ("mission", graph.DEFAULT_MISSION, "A file, an example, or 'none' to join a running game."),
    )
    return LaunchDescription(
        [
            *launch_actions.standard_arguments(),
            *launch_actions.declared(arguments),
            OpaqueFunction(function=agent),
        ]
    )
