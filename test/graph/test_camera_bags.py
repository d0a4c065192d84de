"""A map from a user's own bag, and what is said of a bag that is of no use."""

import shutil
from contextlib import closing
from dataclasses import replace

import numpy as np
import pytest
from cli.conftest import command  # noqa: F401
from graph.bags import CURRENT, changed, filmed, write
from perception.scenes import CAMERA, DESK, view_of
from rosbags.rosbag2 import StoragePlugin

from embodied_dialog.core.files import InputError
from embodied_dialog.core.geometry import Pose
from embodied_dialog.perception.hub_models.cache import model_folder
from embodied_dialog.ros.bags.reading import Bag
from embodied_dialog.ros.bags.replay_plan import plan_replay
from embodied_dialog.tools.bench.mapping.levelling import find_levelling
from embodied_dialog.tools.bench.mapping.rgbd_files import read_frames

# ruff: noqa: F811
COLOUR, DEPTH = "/camera/color/image_raw/compressed", "/camera/aligned_depth_to_color/image_raw"


@pytest.fixture(scope="module")
def views():
    """The second is too like the first to be worth a look."""
    view = view_of(CAMERA, DESK)
    poses = (Pose((x, 0.0, 1.5), view.pose.orientation) for x in (0.0, 0.01, 0.5))
    return [replace(view, pose=pose, depth=view.depth + pose.position[0]) for pose in poses]


def plan_of(path, **options):
    with closing(Bag(path)) as bag:
        plan = plan_replay(bag, **options)
        return plan, list(plan.camera_frames.views()) if plan.camera_frames else []


@pytest.mark.long
def test_a_real_detector_finds_the_chair_in_a_kitchen(
    command, ros_domain, request, tmp_path, monkeypatch
):
    """Given an export, it needs no torch."""
    pytest.importorskip("torchvision", reason="needs ./run test --all")
    export = model_folder("facebook/detr-resnet-50", "detector")
    (tmp_path / "torch.py").write_text("raise ModuleNotFoundError('torch')")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=":")
    folder = request.config.rootpath.parent / "shared/data/rgbd"
    if not folder.exists():
        pytest.skip("needs ../shared/data/rgbd")
    seen = [frame.view() for frame in read_frames(folder)[:9:4]]
    level = find_levelling(seen)
    write(tmp_path / "kitchen", filmed(replace(view, pose=level(view.pose)) for view in seen))
    sight = "--perception", "onnx", "--checkpoint", export
    asked = "--ask", "where is the chair?", "--save-map", "m"
    ended = command("replay", "kitchen", *sight, *asked).finish()
    assert ended.returncode == 0, ended.stderr
    answer = ended.stdout.partition("Robot: ")[2]
    assert "chair" in answer and " m " in answer, ended.stdout
    assert "chair" in (tmp_path / "m").read_text()


@pytest.mark.parametrize("storage", list(StoragePlugin))
@pytest.mark.parametrize("bare", [False, True])
def test_topics_are_detected_and_each_frame_gets_its_own_depth(views, tmp_path, storage, bare):
    path = write(tmp_path / "bag", filmed(views), storage)
    plan, found = plan_of(next(path.glob("bag.*")) if bare else path)
    assert (plan.camera_frames.topics.depth, plan.camera_frames.frame) == (DEPTH, "odom")
    for (_, _, view), original in zip(found, views[::2], strict=True):
        assert view.pose.position == pytest.approx(original.pose.position)
        assert np.allclose(view.depth, np.where(original.depth < 65, original.depth, 0), atol=0.001)


def test_a_previews_camera_info_is_not_taken_for_the_images_own(views, tmp_path):
    messages = filmed(views)
    own = next(topic for topic, _, _ in messages if topic.endswith("info") and "color" in topic)
    preview = own.replace("/camera_info", "/preview/camera_info")
    messages += [(preview, time, info) for topic, time, info in messages if topic == own]
    assert plan_of(write(tmp_path / "bag", messages))[0].camera_frames.topics.colour_info == own


def test_of_two_cameras_one_must_be_named(views, tmp_path):
    messages = filmed(views)
    rear = [("/rear/image", time, image) for topic, time, image in messages if topic == COLOUR]
    path = write(tmp_path / "bag", messages + rear)
    with pytest.raises(InputError, match=r"several colour image topics.*--remap colour=TOPIC"):
        plan_of(path)
    assert (
        plan_of(path, remaps=["color:=rear/image"])[0].camera_frames.topics.colour == "/rear/image"
    )
    with pytest.raises(InputError, match="has no messages on '/front'"):
        plan_of(path, remaps=["colour=/front"])


@pytest.mark.parametrize(
    ("missing", "cause"),
    [
        (COLOUR, "has no colour image topic"),
        (DEPTH, "has no depth image topic"),
        ("/camera/color/camera_info", "has no camera info topic"),
        ("/tf", "has no TF topic"),
    ],
)
def test_what_a_cameras_bag_lacks_is_named(views, tmp_path, missing, cause):
    with pytest.raises(InputError, match=cause):
        plan_of(write(tmp_path / "bag", [m for m in filmed(views) if m[0] != missing]))


@pytest.mark.parametrize(
    ("node", "missing"),
    [
        ("", "/user_text"),
        ("", "/observation"),
        ("", "/body_info"),
        ("", "/step_log"),
        ("", "/task_state"),
        ("nlu", "/readings"),
        ("perception", "/detections"),
        ("semantic_map", "/tell_log"),
    ],
)
def test_what_a_recording_lacks_is_named(tmp_path, node, missing):
    with pytest.raises(InputError, match=f"has no messages on {missing}, which a replay of"):
        plan_of(changed(tmp_path / "bag", without=[missing]), node=node)


@pytest.mark.parametrize("storage", list(StoragePlugin))
@pytest.mark.parametrize("share", [0, 0.001, 0.5, 0.999])
def test_a_truncated_bag_is_called_so(views, tmp_path, storage, share):
    file = next(write(tmp_path / "bag", filmed(views), storage).glob("bag.*"))
    file.write_bytes(file.read_bytes()[: int(share * file.stat().st_size)])
    with pytest.raises(InputError, match=f"{file.name}: is truncated"):
        Bag(file.parent)


@pytest.mark.long
def test_a_damaged_bag_or_one_of_another_version_gets_one_line(command, tmp_path):
    file = shutil.copytree(CURRENT, tmp_path / "damaged") / "current.mcap"
    data = file.read_bytes()
    file.write_bytes(data[:200] + bytes(5000) + data[5200:])
    assert "damaged: the bag is damaged" in command("replay", "damaged").error_line()

    notes = shutil.copytree(CURRENT, tmp_path / "old") / "metadata.yaml"
    notes.write_text(notes.read_text().replace("RIHS01_", "RIHS01_0"))
    with pytest.raises(InputError, match="recorded with another version of embodied_dialog/msg/"):
        plan_of(notes.parent)
