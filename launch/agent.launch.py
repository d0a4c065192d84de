"""The agent on the Python body that body:= names, or for a bridge in the same namespace."""

from launch import LaunchDescription
from launch.actions import OpaqueFunction

from embodied_dialog.ros import graph, launching


def agent(context):
    return launching.agent(context, launching.python_body(context) or graph.AGENT)


def generate_launch_description():
    arguments = [*launching.standard_arguments(), *launching.body_arguments()]
    return LaunchDescription([*arguments, OpaqueFunction(function=agent)])
