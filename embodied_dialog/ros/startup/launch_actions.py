"""What the launch files share: Nav2's arguments, and the graph's nodes as launch actions."""

import atexit
import json
import shutil
import subprocess
import tempfile
from collections.abc import Iterable
from functools import partial
from pathlib import Path
from typing import Any

from ament_index_python.packages import get_package_prefix, get_package_share_path
from launch import Action, LaunchContext
from launch.actions import DeclareLaunchArgument, Shutdown
from launch.conditions import IfCondition
from launch.events.process import ProcessExited
from launch.substitutions import LaunchConfiguration
from launch_ros.actions import Node
from launch_ros.parameter_descriptions import ParameterValue
from launch_ros.utilities import prefix_namespace

from embodied_dialog.ros import graph
from embodied_dialog.ros.startup.restarts import RUN_FOLDER, Restarts

# TF's listeners use absolute names, and each robot has a tree of its own.
_RELATIVE_TF = [("/tf", "tf"), ("/tf_static", "tf_static")]


def standard_arguments(**defaults: str) -> list[DeclareLaunchArgument]:
    arguments = (
        ("namespace", "", "For every node and topic."),
        ("params_file", "", "The parameters of all the nodes, in place of the shipped file."),
        ("home", "", "The building's folder, or none. Empty is this robot's default."),
        ("use_sim_time", "false", "Take stamps from /clock."),
        ("log_level", "info", "debug, info, warn or error."),
        ("perception", "", "A backend, in place of the parameter file's."),
        ("checkpoint", "", "Amazon's Mask R-CNN checkpoint, or another model for that backend."),
        ("rviz", "false", "Open RViz on the camera, the robot and the map."),
        ("console", "true", "Serve the web console."),
        ("speech", "false", "Listen and speak."),
    )
    return declared((name, defaults.get(name, usual), about) for name, usual, about in arguments)


def body_arguments() -> list[DeclareLaunchArgument]:
    return declared(
        [
            ("body", "", "A Python body: FILE.py:NAME, module:NAME or an entry point's name."),
            ("body_args", "", "For its class or function: KEY=VALUE, with spaces between."),
        ]
    )


def python_body(context: LaunchContext) -> list[graph.NodeSpec]:
    """The nodes for the one that `body_arguments` name, if they do."""
    spec = argument(context, "body")
    return graph.on_a_python_body(spec, argument(context, "body_args")) if spec else []


def declared(arguments: Iterable[tuple[str, str | None, str]]) -> list[DeclareLaunchArgument]:
    """Each is a name, a default and a description. One whose default is None must be given."""
    return [
        DeclareLaunchArgument(name, default_value=default, description=about)
        for name, default, about in arguments
    ]


def argument(context: LaunchContext, name: str) -> str:
    return str(LaunchConfiguration(name).perform(context))


def agent(
    context: LaunchContext, specs: Iterable[graph.NodeSpec], parameters: str = graph.PARAMETERS
) -> list[Action]:
    """The nodes, and whichever of the console, speech and RViz the arguments ask for.

    `parameters` is the shipped file to use when none is named. A mistake raises here, so call
    this before starting anything else.
    """
    sight = (argument(context, name) for name in ("perception", "checkpoint"))
    nodes = graph.seeing_by(specs, *sight)
    optional = (graph.CONSOLE, graph.SPEECH)
    nodes += [graph.NodeSpec(n) for n in optional if _asked_for(n).evaluate(context)]
    nodes = graph.at_home(graph.agreeing(nodes), argument(context, "home"))
    folder = tempfile.mkdtemp()
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    copy = f"{folder}/params.yaml"
    _preflight(context, nodes, argument(context, "params_file") or shipped(parameters), copy)
    return [_rviz(), *_nodes(nodes, copy, folder)]


def _preflight(context: LaunchContext, nodes: list[graph.NodeSpec], path: str, copy: str) -> None:
    """Runs the checks in a subprocess, because this Python lacks the package's libraries."""
    pushed = context.launch_configurations.get("ros_namespace")
    request = {
        "nodes": [(node.name, dict(node.parameters)) for node in nodes],
        "params_file": path,
        "copy": copy,
        "namespace": prefix_namespace(pushed, argument(context, "namespace")) or "",
    }
    program = Path(get_package_prefix(graph.PACKAGE), "lib", graph.PACKAGE, "preflight")
    ended = subprocess.run(program, input=json.dumps(request), capture_output=True, text=True)
    if ended.returncode:
        raise RuntimeError(ended.stderr.strip().removeprefix("error: "))


def _nodes(specs: Iterable[graph.NodeSpec], params_file: str, folder: str) -> list[Action]:
    """The launch actions. A node that ends is restarted, and repeated ends stop the launch."""
    restarts = Restarts()

    def ended(name: str, event: ProcessExited, context: LaunchContext) -> Action | None:
        carry_on = context.is_shutdown or restarts.allow(name, event.returncode)
        return None if carry_on else Shutdown(reason=f"{name} has ended")

    return [
        Node(
            package=graph.PACKAGE,
            executable=spec.name,
            name=spec.name,
            namespace=LaunchConfiguration("namespace"),
            parameters=[params_file, _overrides(spec)],
            ros_arguments=["--log-level", LaunchConfiguration("log_level")],
            output="screen",
            additional_env={RUN_FOLDER: folder},
            respawn=True,
            respawn_delay=1.0,
            on_exit=partial(ended, spec.name),
        )
        for spec in specs
    ]


def _asked_for(argument: str) -> IfCondition:
    return IfCondition(LaunchConfiguration(argument))


def _rviz() -> Action:
    return Node(
        package="rviz2",
        executable="rviz2",
        namespace=LaunchConfiguration("namespace"),
        arguments=["-d", shipped("config/agent.rviz")],
        parameters=[_sim_time()],
        remappings=_RELATIVE_TF,
        condition=_asked_for("rviz"),
    )


def shipped(name: str) -> str:
    return str(get_package_share_path(graph.PACKAGE) / name)


def _sim_time() -> dict[str, Any]:
    return {"use_sim_time": ParameterValue(LaunchConfiguration("use_sim_time"), value_type=bool)}


def _overrides(spec: graph.NodeSpec) -> dict[str, Any]:
    # Left to guess the type, launch_ros would read a mission file named 07 as a number.
    typed = {
        name: ParameterValue(value, value_type=type(value))
        for name, value in spec.parameters.items()
    }
    return typed | _sim_time()
