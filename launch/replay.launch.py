"""Plays a bag with `ros2 bag play` to live nodes, and compares what they do with what it holds."""

from pathlib import Path

from launch import LaunchDescription
from launch.actions import (
    ExecuteProcess,
    OpaqueFunction,
    RegisterEventHandler,
    Shutdown,
)
from launch.event_handlers import OnProcessIO
from launch_ros.actions import Node
from launch_ros.parameter_descriptions import ParameterValue

from embodied_dialog.ros import graph
from embodied_dialog.ros.bags import setups
from embodied_dialog.ros.startup import launch_actions

OWN = ("bag", "node", "ignore", "remap")


def end_if_failed(event, _context):
    return Shutdown(reason="ros2 bag play has failed") if event.returncode else None


def replay(context):
    own = {name: launch_actions.argument(context, name) for name in OWN}
    namespace, rate = (launch_actions.argument(context, name) for name in ("namespace", "rate"))
    bag = Path(own["bag"]).expanduser()
    topics, settings = setups.describe(bag)
    if launch_actions.argument(context, "params_file") not in (
        "",
        launch_actions.shipped(graph.PARAMETERS),
    ):
        settings = {}
    names = [own["node"]] if own["node"] else [spec.name for spec in graph.AGENT]
    if settings.get("domain") == graph.ANY_HOME and not own["node"]:
        names = graph.ON_EVERY_BODY
    judge = Node(
        package=graph.PACKAGE,
        executable="replay",
        name="replay",
        namespace=namespace,
        parameters=[{name: ParameterValue(own[name], value_type=str) for name in OWN if own[name]}],
        output="screen",
        on_exit=Shutdown(reason="the replay has ended"),
    )
    command = setups.player_command(bag, topics, namespace, rate)
    player = ExecuteProcess(cmd=command, name="player", on_exit=end_if_failed)

    def start_player(event):
        return player if setups.READY.encode() in event.text else None

    return [
        RegisterEventHandler(OnProcessIO(target_action=judge, on_stdout=start_player)),
        judge,
        *launch_actions.agent(context, setups.replaying_nodes(names, settings)),
    ]


def generate_launch_description():
    arguments = (
        ("bag", None, "The folder of a recorded run, or of a camera's bag."),
        ("node", "", "Replay only nlu, perception or semantic_map."),
        ("ignore", "", "Of readings, detections and replies, with spaces between."),
        ("remap", "", "For a camera's bag: ROLE=TOPIC, with spaces between."),
        ("rate", "1.0", "Of the player."),
    )
    return LaunchDescription(
        [
            # Apart from any robot, which would obey the recorded commands.
            *launch_actions.standard_arguments(namespace="replay"),
            *launch_actions.declared(arguments),
            OpaqueFunction(function=replay),
        ]
    )
