"""Decides, from a bag and what is asked of it, which nodes a replay needs and what it plays."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass

from embodied_dialog.core.files import InputError
from embodied_dialog.ros import graph, topics
from embodied_dialog.ros.bags import node_replay
from embodied_dialog.ros.bags.camera_frames import CameraFrames
from embodied_dialog.ros.bags.camera_replay import tour
from embodied_dialog.ros.bags.graph_replay import IGNORABLE, GraphReplay
from embodied_dialog.ros.bags.reading import Bag
from embodied_dialog.ros.bags.recording import Recording, namespaces
from embodied_dialog.ros.bags.replay_io import ReplayIO, Script
from embodied_dialog.ros.bags.setups import FOR_A_CAMERA
from embodied_dialog.ros.bags.timeline import sight_topic, timeline

_SINGLE = {
    "nlu": (node_replay.replay_nlu, (topics.USER_TEXT, topics.READINGS)),
    "perception": (node_replay.replay_perception, (topics.OBSERVATION, topics.DETECTIONS)),
    "semantic_map": (node_replay.replay_map, (topics.BODY_INFO, topics.DETECTIONS, topics.WORLD)),
}
_LATE = "The recording began after the agent had, so the agent knew things that are not in the bag."
_MIGRATED = "The bag is of an earlier version, which read and carried out some orders differently."


@dataclass(frozen=True)
class ReplayPlan:
    nodes: Sequence[str]
    script: Callable[[ReplayIO], Script]
    settings: Mapping[str, str]
    """The domain and the perception backend that suit the bag, where they are known."""
    inputs: Sequence[str]
    """The bag's topics that a player may set the pace by."""
    camera_frames: CameraFrames | None = None
    """Of a camera's bag, which has nothing to compare."""
    caveat: str = ""
    """To be said with a difference."""


def plan_replay(
    bag: Bag,
    *,
    node: str = "",
    namespace: str = "",
    ignoring: Collection[str] = (),
    remaps: Sequence[str] = (),
    every: float = 0.0,
) -> ReplayPlan:
    agent = [spec.name for spec in graph.AGENT]
    if node not in ("", *_SINGLE):
        raise InputError(f"'{node}' cannot be replayed alone: choose from {', '.join(_SINGLE)}")
    if unknown := set(ignoring) - set(IGNORABLE):
        raise InputError(f"'{unknown.pop()}' cannot be ignored: choose from {', '.join(IGNORABLE)}")
    if remaps or not (node or namespace or namespaces(bag)):
        camera_frames = CameraFrames(bag, dict(map(_remap, remaps)), every)
        inputs = [camera_frames.topics.colour]
        return ReplayPlan(
            agent,
            lambda replay_io: tour(replay_io, camera_frames),
            FOR_A_CAMERA,
            inputs,
            camera_frames,
        )
    recording = Recording(bag, namespace)
    if node in ("", "nlu"):
        recording.require_every_utterance()
    caveat = " ".join([_LATE] * recording.began_late + [_MIGRATED] * bag.is_migrated)
    paced = topics.USER_TEXT, topics.OBSERVATION, topics.DETECTIONS
    inputs = [recording.name(topic) for topic in paced if recording.has(topic)]
    _, seen = next(recording.read(topics.OBSERVATION), (0, None))
    labelled = seen and any(view.instances for view in seen.views)
    settings = ({"backend": "oracle"} if labelled else {}) | bag.settings
    if node:
        replay, needed = _SINGLE[node]
        told = node == "semantic_map" and recording.was_told
        recording.require(node, *needed, *([topics.TELL_LOG] if told else []))
        return ReplayPlan(
            [node], lambda replay_io: replay(replay_io, recording), settings, inputs, caveat=caveat
        )
    entries = timeline(recording)
    # The robot takes its wordings in turn, so they depend on all that it has ever said.
    _, first = next(recording.read(topics.DIALOG_STATE), (0, None))
    ignored = {*ignoring, *(["replies"] if first and first.heard else [])}
    if bag.is_migrated:  # That agent had other words, and applied lessons after the reading.
        ignored |= {"readings", "replies"}
    if recording.has_python_body:
        agent = list(graph.ON_EVERY_BODY)
    elif sight_topic(recording) is topics.DETECTIONS:
        agent.remove("perception")

    def whole(replay_io: ReplayIO) -> Script:
        return GraphReplay(replay_io, recording, ignored).script(entries)

    return ReplayPlan(agent, whole, settings, inputs, caveat=caveat)


def summary(replay_io: ReplayIO) -> str:
    counts = (
        f"{count} {name if count != 1 else name.removesuffix('s').replace('ie', 'y')}"
        for name, count in replay_io.tally.items()
    )
    return ", ".join(counts) or "nothing"


def _remap(text: str) -> tuple[str, str]:
    role, equals, name = text.replace(":=", "=").partition("=")
    if not equals:
        raise InputError(f"--remap is '{text}': give a role and a topic, like colour=/rgb/image")
    return role.replace("color", "colour"), name
