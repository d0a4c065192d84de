"""The agent in one of ALFWorld's text games."""

from launch import LaunchDescription
from launch.actions import OpaqueFunction

from embodied_dialog.ros import graph, launching


def agent(context):
    mission, domain = (launching.argument(context, name) for name in ("mission", "domain"))
    return launching.agent(context, graph.in_alfworld(mission, domain))


def generate_launch_description():
    arguments = (
        ("mission", graph.DEFAULT_GAME, "An example, or the path of a game or of its folder."),
        ("domain", graph.HOUSEHOLD, "A shipped domain or a folder, whatever params_file says."),
    )
    return LaunchDescription(
        [
            *launching.standard_arguments(),
            *launching.declared(arguments),
            OpaqueFunction(function=agent),
        ]
    )
