"""The parameters that each node reads, so a file can be checked before any node starts."""

from pydantic import BaseModel

from embodied_dialog.bodies.robot.settings import RobotSettings
from embodied_dialog.perception.backends import BackendName
from embodied_dialog.perception.detectors.plugins import installed_detectors


def _text(names: str) -> dict[str, object]:
    return dict.fromkeys(names.split(), "")


def _fields(model: type[BaseModel], prefix: str = "") -> dict[str, object]:
    names: dict[str, object] = {}
    for name, field in model.model_fields.items():
        if isinstance(field.default, BaseModel):
            names |= _fields(type(field.default), f"{name}.")
        else:
            names[prefix + name] = None
    return names


OF_ROS = ("use_sim_time", "start_type_description_service", "qos_overrides")
OPEN_ENDED = ("rooms", "qos_overrides")
"""The names under these are the user's own."""
_OWN: dict[str, dict[str, object]] = {
    "nlu": {},
    "dialog_manager": {
        **_text("database robot replies llm.url llm.model llm.t5"),
        "ssml": False,
        "llm.mode": None,
        "llm.timeout": 30.0,
        "llm.examples": 4,
        "llm.stepwise": False,
    },
    "task_planner": {**_text("fast_downward experience_file"), "step_timeout": 120.0},
    "perception": {
        "backend": "pixels",
        "threads": 0,
        **_text("pose_model external.topic external.classes external.map_frame"),
        **_text("recognition.model recognition.device"),
        "recognition.threshold": 0.5,
        **dict.fromkeys(("external.max_skew", "external.timeout"), 1.0),
        **{
            f"{backend}.{name}": example
            for backend in (*BackendName, *installed_detectors())
            for name, example in (("model", ""), ("threshold", 0.5), ("device", "auto"))
        },
    },
    "semantic_map": _text("map_file"),
    "console": {**_text("host names webhook"), "port": 0, "low_rating": 3},
    "speech": _text("microphone loudspeaker recording model voice wake_word vocabulary replies"),
    "guard": {"lease": 1.0, "replies": ""},
    "arena_bridge": {
        **_text("arena_host mission"),
        "arena_port": 5000,
        "oracle": False,
        "connect_timeout": 5.0,
        "reply_timeout": 100.0,
        "loading_time": 10.0,
        "heartbeat_timeout": 5.0,
    },
    "alfworld_bridge": {"mission": "", "heartbeat_timeout": 5.0},
    "python_bridge": {**_text("body body_args replies"), "heartbeat_timeout": 5.0},
    "robot_bridge": {**_fields(RobotSettings), "replies": "", "heartbeat_timeout": 5.0},
    "stand_in_robot": {
        **_text("mission people scene dock"),
        **dict.fromkeys(("speed", "walking_speed", "frame_rate", "charge", "battery_range"), 1.0),
        "seed": 0,
        "docked": False,
        "mapping": False,
    },
    "recorder": _text("bag topics"),
    "replay": _text("bag node ignore remap"),
}
SHARED = {"domain": "arena", **_text("home default_home")}
PARAMETERS = {node: {**SHARED, **own} for node, own in _OWN.items()}
"""By node, each with an example of its type, or None where only the node can check the value."""
COMMONPLACE = frozenset(
    _text("host port model names robot speed seed frame_rate mapping radius reach arm version")
    | _text("topics node bag ignore remap mission recording people frames.map frames.base")
    | _text("scene dock docked charge home body threads")
    | _text("topics.map topics.depth connect_timeout heartbeat_timeout")
)
"""Other people's nodes have these too, so they do not show that a block is meant for the agent."""
