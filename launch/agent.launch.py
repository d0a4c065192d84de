"""The agent on the Python body that body:= names, or for a bridge in the same namespace."""

from launch import LaunchDescription
from launch.actions import OpaqueFunction

from embodied_dialog.ros import graph
from embodied_dialog.ros.startup import launch_actions


def agent(context):
    return launch_actions.agent(context, launch_actions.python_body(context) or graph.AGENT)


def generate_launch_description():
    arguments = [*launch_actions.standard_arguments(), *launch_actions.body_arguments()]
    return LaunchDescription([*arguments, OpaqueFunction(function=agent)])
