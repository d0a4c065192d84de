"""The agent without a body. Start a bridge in the same namespace to give it one."""

from launch import LaunchDescription
from launch.actions import OpaqueFunction

from embodied_dialog.ros import graph, launching


def agent(context):
    return launching.agent(context, graph.AGENT)


def generate_launch_description():
    return LaunchDescription([*launching.standard_arguments(), OpaqueFunction(function=agent)])
