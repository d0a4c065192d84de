"""How the nodes are set up for a bag. `ros2 launch` imports this, so it needs only PyYAML."""

import atexit
import shutil
import tempfile
from collections.abc import Iterable, Mapping
from pathlib import Path

import yaml

from embodied_dialog.ros import graph

SETTINGS = f"{graph.PACKAGE}."
"""The prefix of our keys in a bag's custom data."""
DOMAIN_COPY = "domain"
"""The folder, in a bag's, with the files of a domain that is not a shipped one."""
HOME_COPY = "home.yaml"
"""The file, in a bag's folder, with the home as it was when the recording began."""
FOR_A_CAMERA = {"domain": graph.HOUSEHOLD, "backend": "onnx"}
PLAYED = "played"
"""The namespace that a player publishes in. There it cannot be taken for a live node."""
READY = "waiting for the player"


def settings_in(custom_data: Mapping[str, object] | None, bag: Path) -> dict[str, str]:
    """The bag's copy of a domain serves only once its folder has gone, so an edit is tested."""
    notes = (custom_data or {}).items()
    settings = {k.removeprefix(SETTINGS): str(v) for k, v in notes if k.startswith(SETTINGS)}
    copy = (bag if bag.is_dir() else bag.parent).absolute() / DOMAIN_COPY
    if (
        "domain" in settings
        and copy.is_dir()
        and not Path(settings["domain"]).expanduser().is_dir()
    ):
        settings["domain"] = str(copy)
    if settings.pop("home", "") and copy.with_name(HOME_COPY).is_file():
        settings["home"] = str(copy.with_name(HOME_COPY))
    return settings


def replaying_nodes(names: Iterable[str], settings: Mapping[str, str]) -> list[graph.NodeSpec]:
    domain = {"domain": settings["domain"]} if settings.get("domain") else {}
    nodes = graph.forgetful(graph.NodeSpec(name, domain) for name in names)
    if home := settings.get("home"):  # What they learn goes to a copy, and not to the bag.
        folder = tempfile.mkdtemp()
        atexit.register(shutil.rmtree, folder, ignore_errors=True)
        shutil.copyfile(home, Path(folder, HOME_COPY))
        nodes = graph.at_home(nodes, folder)
    backend = settings.get("backend", "")
    if backend and "threshold" in settings:
        least = {f"{backend}.threshold": settings["threshold"]}
        nodes = graph.overriding(nodes, "perception", least)
    return graph.seeing_by(nodes, backend, settings.get("model", ""))


def describe(bag: Path) -> tuple[list[str], dict[str, str]]:
    """The topics of a bag's folder, and the settings that suit it."""
    try:
        about = yaml.safe_load((bag / "metadata.yaml").read_text())["rosbag2_bagfile_information"]
        topics = [entry["topic_metadata"] for entry in about["topics_with_message_count"]]
    except (OSError, yaml.YAMLError, KeyError, TypeError):
        raise ValueError(f"{bag}: not the folder of a bag, with its metadata.yaml") from None
    ours = any(topic["type"].startswith(f"{graph.PACKAGE}/") for topic in topics)
    settings = settings_in(about.get("custom_data"), bag) if ours else FOR_A_CAMERA
    return [topic["name"] for topic in topics], settings


def player_command(bag: Path, topics: Iterable[str], namespace: str, rate: str) -> list[str]:
    remaps = (f"{name}:={graph.full_name(namespace, PLAYED)}/{name.lstrip('/')}" for name in topics)
    return ["ros2", "bag", "play", str(bag), "--rate", rate, "--delay", "3", "--remap", *remaps]
