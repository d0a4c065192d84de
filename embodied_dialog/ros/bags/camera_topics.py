"""Works out which topics of a user's bag are those of its RGB-D camera."""

from collections.abc import Mapping
from itertools import takewhile
from typing import Any

from sensor_msgs.msg import CameraInfo, CompressedImage, Image
from tf2_msgs.msg import TFMessage

from embodied_dialog.bodies.robot.settings import Topics
from embodied_dialog.core.files import InputError
from embodied_dialog.ros.bags.reading import Bag
from embodied_dialog.ros.convert.camera_images import is_depth
from embodied_dialog.ros.topics import type_name

TYPES = {type_name(kind): kind for kind in (Image, CompressedImage, CameraInfo, TFMessage)}
_IMAGES = Image, CompressedImage
_ROLES = {
    "colour": _IMAGES,
    "depth": _IMAGES,
    "colour_info": (CameraInfo,),
    "depth_info": (CameraInfo,),
    "tf": (TFMessage,),
    "tf_static": (TFMessage,),
}
_FRAMES = ("map_frame", "colour_frame", "depth_frame")
_NOT_COLOUR = ("infra", "/ir/", "annotated", "/left/", "/right/", "preview")


def camera_topics(bag: Bag, remapped: Mapping[str, str]) -> Topics:
    def of_type(*kinds: Any) -> list[str]:
        return sorted(topic for topic, name in bag.types.items() if TYPES.get(name) in kinds)

    def choose(role: str, candidates: list[str], what: str) -> str:
        if role in given:
            return given[role]
        # One stream is often there both raw and compressed.
        streams = {topic.partition("/compressed")[0]: topic for topic in reversed(candidates)}
        if len(streams) == 1:
            return next(iter(streams.values()))
        if streams:
            cause = f"has several {what}s, {' and '.join(candidates)}"
        else:
            cause = f"has no {what}, only {', '.join(sorted(bag.types)) or 'empty topics'}"
        raise InputError(f"{bag.path}: {cause}: name one with --remap {role}=TOPIC")

    def info_of(image: str) -> list[str]:
        """Of those that share most of its name, the shortest: not that of its preview."""
        infos = of_type(CameraInfo)
        shared = {info: (_shared_levels(info, image), -info.count("/")) for info in infos}
        return [info for info in infos if shared[info] == max(shared.values())]

    given = _checked(bag, remapped)
    images = of_type(*_IMAGES)
    depths = [topic for topic in images if _shows_depth(bag, topic)]
    colours = [topic for topic in images if topic not in depths]
    likely = [topic for topic in colours if not any(word in topic for word in _NOT_COLOUR)]
    colour = choose("colour", likely or colours, "colour image topic")
    aligned = [topic for topic in depths if "aligned" in topic or "registered" in topic]
    depth = choose("depth", aligned or depths, "depth image topic")
    colour_info = choose("colour_info", info_of(colour), "camera info topic")
    depth_infos = [info for info in info_of(depth) if info != colour_info]
    own = len(depth_infos) == len(info_of(depth)) == 1
    still = [topic for topic in of_type(TFMessage) if topic.endswith("static")]
    moving = [topic for topic in of_type(TFMessage) if topic not in still]
    return Topics.model_construct(
        colour=colour,
        depth=depth,
        colour_info=colour_info,
        depth_info=given.get("depth_info", depth_infos[0] if own else ""),
        tf=choose("tf", moving, "TF topic") if moving or not still else given.get("tf", ""),
        tf_static=choose("tf_static", still, "static TF topic") if still else "",
        map="",
    )


def _shared_levels(one: str, other: str) -> int:
    pairs = zip(one.split("/"), other.split("/"), strict=False)
    return len(list(takewhile(lambda pair: pair[0] == pair[1], pairs)))


def _shows_depth(bag: Bag, topic: str) -> bool:
    _, image = next(bag.messages(topic, TYPES[bag.types[topic]]), (0, Image()))
    return is_depth(image) or (isinstance(image, CompressedImage) and "depth" in topic.lower())


def _checked(bag: Bag, remapped: Mapping[str, str]) -> dict[str, str]:
    given = {}
    for role, name in remapped.items():
        if role in _FRAMES:
            continue
        if role not in _ROLES:
            raise InputError(f"--remap {role}: choose from {', '.join([*_ROLES, *_FRAMES])}")
        given[role] = topic = name if name in bag.types or not name else f"/{name.lstrip('/')}"
        if topic not in bag.types and (topic or role != "depth_info"):
            topics = ", ".join(sorted(bag.types))
            raise InputError(f"{bag.path}: has no messages on '{topic}', only on {topics}")
        if topic and TYPES.get(bag.types[topic]) not in _ROLES[role]:
            raise InputError(f"{bag.path}: {topic} is a {bag.types[topic]}, not a {role} topic")
    return given
