"""Which nodes make an agent. The launch files and `embodied-dialog up` both start these.

`ros2 launch` runs on the system's Python, so this imports none of the package's libraries.
"""

import os
import re
import zlib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path

PACKAGE = "embodied_dialog"
PARAMETERS = "config/params.yaml"
ROBOT_PARAMETERS, STAND_IN_ROBOT_PARAMETERS = "config/turtlebot4.yaml", "config/stand_in_robot.yaml"
LOOPBACK = "127.0.0.1"
ARENA_PORT = 5000
DEFAULT_MISSION = "mended-mug"
DEFAULT_GAME, HOUSEHOLD = "warm-potato", "household"
ANY_HOME = "any_home"
"""The domain of a Python body."""
NO_MISSION = "none"
"""In place of a mission, joins the game that the simulator is already running."""
SOME_NAMESPACE = "agent_of_its_own"
"""Stands for one that no parameter file names, as those of `demo` and `chat` are."""
ROBOT_VARIABLE = "EMBODIED_DIALOG_ROBOT"
"""Names the robot in the database, where its parameters do not."""
NO_HOME = "none"
"""In place of a home's folder: nothing of a building is read or kept."""
_MISSION_BRIDGES = ("arena_bridge", "alfworld_bridge")
_SHARED = ("domain", "home", "default_home")
"""The parameters on which all the nodes of a graph must agree."""


@dataclass(frozen=True)
class NodeSpec:
    name: str
    """Of the node, of its executable, and of its module in `ros.nodes`."""
    parameters: Mapping[str, object] = field(default_factory=dict)
    """These override the parameter file."""


AGENT = tuple(
    NodeSpec(name)
    for name in ("nlu", "dialog_manager", "task_planner", "perception", "semantic_map")
)
"""The nodes that are the same for every body that has them."""
ON_EVERY_BODY = ("nlu", "dialog_manager", "semantic_map")
"""A body with no camera needs no perception, and a Python body no planner."""
CONSOLE, SPEECH = "console", "speech"
"""The nodes that may join any of them."""
GUARD, PYTHON_BRIDGE = "guard", "python_bridge"
VITAL = (*(node.name for node in AGENT), CONSOLE, SPEECH, GUARD)
"""A robot stops when one of these dies: each hears a stop, or decides where it goes."""


def arena_body(host: str, port: int, mission: str, **more: object) -> NodeSpec:
    parameters = {"arena_host": host, "arena_port": port, "mission": mission, "home": NO_HOME}
    return NodeSpec("arena_bridge", parameters | more)


def stand_in_body(port: int, mission: str, **more: object) -> NodeSpec:
    """The Arena bridge for the stand-in, which needs no time to load a mission."""
    return arena_body(LOOPBACK, port, mission, loading_time=0.0, **more)


def in_alfworld(game: str, domain: str = HOUSEHOLD) -> list[NodeSpec]:
    """The nodes for ALFWorld. Its bridge publishes detections, so there is no perception."""
    bridge = NodeSpec("alfworld_bridge", {"mission": game, "domain": domain, "home": NO_HOME})
    return agreeing([bridge, *(node for node in AGENT if node.name != "perception")])


def on_a_robot() -> list[NodeSpec]:
    return [NodeSpec("robot_bridge"), NodeSpec(GUARD), *AGENT]


def on_the_stand_in_robot(mission: str = DEFAULT_MISSION, seed: int = 0) -> list[NodeSpec]:
    """Each scene has a default home of its own, apart from the real robot's."""
    scene = f"stand-in-{Path(mission).stem}-{seed}"
    robot = NodeSpec("stand_in_robot", {"mission": mission, "seed": seed, "default_home": scene})
    return agreeing([*on_a_robot(), robot])


def on_a_python_body(spec: str, arguments: str = "") -> list[NodeSpec]:
    """Each body has a default home of its own."""
    source, _, name = spec.rpartition(":")
    label = spec
    if source.endswith(".py"):
        path = Path(source).expanduser().absolute()
        spec, label = f"{path}:{name}", f"{path.parent.name}-{path.stem}-{name}"
    # The arguments may choose another building, and may hold a password.
    label += f"-{zlib.crc32(os.fsencode(arguments)):08x}" if arguments else ""
    own = {"body": spec, "body_args": arguments, "default_home": re.sub(r"\W", "-", label)[-60:]}
    others = (node for node in AGENT if node.name in ON_EVERY_BODY)
    return agreeing([NodeSpec(PYTHON_BRIDGE, {**own, "domain": ANY_HOME}), *others])


def recorder(bag: str, *topics: str) -> NodeSpec:
    """`topics` are recorded besides the agent's own."""
    return NodeSpec("recorder", {"bag": bag, "topics": " ".join(topics)})


def forgetful(nodes: Iterable[NodeSpec]) -> list[NodeSpec]:
    """The same nodes, neither using what earlier runs have kept nor adding to it."""
    nothing: dict[str, dict[str, object]] = {
        "dialog_manager": {"database": "none"},
        "task_planner": {"experience_file": ""},
        "semantic_map": {"map_file": ""},
    }
    nodes = at_home(nodes, NO_HOME)
    return [NodeSpec(n.name, {**n.parameters, **nothing.get(n.name, {})}) for n in nodes]


def at_home(nodes: Iterable[NodeSpec], home: str) -> list[NodeSpec]:
    """The same nodes with a home's folder. An empty one is left to the parameter file."""
    nodes = list(nodes)
    if not home:
        return nodes
    folder = NO_HOME if home.lower() == NO_HOME else str(Path(home).expanduser().absolute())
    if folder != NO_HOME and any(node.name in _MISSION_BRIDGES for node in nodes):
        raise ValueError("a mission always starts clean, so it takes no home: leave it out")
    return [NodeSpec(node.name, {**node.parameters, "home": folder}) for node in nodes]


def agreeing(nodes: Iterable[NodeSpec]) -> list[NodeSpec]:
    """The same nodes, all with the domain and the home that any of them is given."""
    nodes = list(nodes)
    shared = {name: n.parameters[name] for n in nodes for name in _SHARED if name in n.parameters}
    return [NodeSpec(node.name, {**shared, **node.parameters}) for node in nodes]


def overriding(nodes: Iterable[NodeSpec], name: str, own: Mapping[str, object]) -> list[NodeSpec]:
    """The same nodes, with more parameters for the one of that name."""
    return [NodeSpec(name, {**n.parameters, **own}) if n.name == name else n for n in nodes]


def seeing_by(nodes: Iterable[NodeSpec], backend: str, model: str = "") -> list[NodeSpec]:
    """The same nodes with a perception backend. What is empty is left to the parameter file."""
    if model and not backend:
        backend = "mask_rcnn"
    chosen: dict[str, dict[str, object]] = {
        "perception": {"backend": backend} | ({f"{backend}.model": model} if model else {}),
        "arena_bridge": {"oracle": backend == "oracle"},
    }
    return [
        NodeSpec(node.name, {**node.parameters, **chosen.get(node.name, {})}) if backend else node
        for node in nodes
    ]


def full_name(namespace: str, node: str) -> str:
    return "/" + "/".join(filter(None, [namespace.strip("/"), node]))
