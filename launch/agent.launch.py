"""The agent without a body. Start a bridge in the same namespace to give it one."""

from launch import LaunchDescription

from embodied_dialog.ros import graph, launching


def generate_launch_description():
    return LaunchDescription(
        [*launching.standard_arguments(), *launching.nodes(graph.AGENT), launching.viewer()]
    )
