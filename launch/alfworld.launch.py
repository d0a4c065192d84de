"""The agent in one of ALFWorld's text games."""

from launch import LaunchDescription
from launch.actions import OpaqueFunction

from embodied_dialog.ros import graph
from embodied_dialog.ros.startup import launch_actions


def agent(context):
    mission, domain = (launch_actions.argument(context, name) for name in ("mission", "domain"))
    return launch_actions.agent(context, graph.in_alfworld(mission, domain))


def generate_launch_description():
    arguments = (
        ("mission", graph.DEFAULT_GAME, "An example, or the path of a game or of its folder."),
        ("domain", graph.HOUSEHOLD, "A shipped domain or a folder, whatever params_file says."),
    )
    return LaunchDescription(
        [
            *launch_actions.standard_arguments(),
            *launch_actions.declared(arguments),
            OpaqueFunction(function=agent),
        ]
    )
