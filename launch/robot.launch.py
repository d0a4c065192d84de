"""The agent on a robot that runs Nav2, or with stand_in:=true on the stand-in for one."""

from launch import LaunchDescription
from launch.actions import OpaqueFunction

from embodied_dialog.ros import graph
from embodied_dialog.ros.startup import launch_actions


def agent(context):
    stand_in = launch_actions.argument(context, "stand_in").lower() in ("true", "1")
    usual = graph.STAND_IN_ROBOT_PARAMETERS if stand_in else graph.ROBOT_PARAMETERS
    nodes = graph.on_the_stand_in_robot() if stand_in else graph.on_a_robot()
    if own := launch_actions.python_body(context):
        nodes, usual = own, graph.PARAMETERS
    if bag := launch_actions.argument(context, "record"):
        nodes.append(graph.recorder(bag))
    return launch_actions.agent(context, nodes, usual)


def generate_launch_description():
    arguments = (
        ("stand_in", "false", "Also start the stand-in robot, and use its parameter file."),
        ("record", "", "Record the run to this new folder."),
    )
    return LaunchDescription(
        [
            *launch_actions.standard_arguments(),
            *launch_actions.body_arguments(),
            *launch_actions.declared(arguments),
            OpaqueFunction(function=agent),
        ]
    )
