import numpy as np
import pytest

from embodied_dialog.bodies.robot.camera import (
    Calibration,
    CameraError,
    CameraImage,
    RgbdCamera,
    Stream,
)
from embodied_dialog.bodies.robot.registration import Lens, unprojected
from embodied_dialog.bodies.robot.settings import RobotSettings
from embodied_dialog.bodies.robot.transforms import SECOND, TfLink, Transforms, compose
from embodied_dialog.core.geometry import Pose
from embodied_dialog.core.observations import Intrinsics

COLOUR = Lens(80, 60, Intrinsics(80, 80, 39.5, 29.5))
DEPTH = Lens(60, 40, Intrinsics(40, 40, 29.5, 19.5))
WALL, POST = 4.0, 2.0
"""Their x. The post is between y = -0.2 and 0.2."""


def depth_from(x, y, lens):
    columns = np.arange(lens.width)
    crossing = y - (columns - lens.intrinsics.cx) / lens.intrinsics.fx * (POST - x)
    row = np.where(abs(crossing) < 0.2, POST, WALL) - x
    return np.tile(row, (lens.height, 1)).astype(np.float32)


def camera_with(colour_at, depth_at, lens=COLOUR, **settings):
    """The base drives along x at 1 m/s, and the depth camera is 10 cm to the left."""
    transforms = Transforms()
    for time in (0, 1):
        transforms.add(TfLink("map", "base_link", Pose((float(time), 0.0, 0.0)), time * SECOND))
    transforms.add(TfLink("base_link", "rgb", Pose.optical((0.0, 0.0, 1.0), 0.0)))
    transforms.add(TfLink("/base_link", "ir", Pose.optical((0.0, 0.1, 1.0), 0.0)))
    camera = RgbdCamera(RobotSettings(verbs=("look",), **settings), transforms)
    for news in (
        Calibration(Stream.COLOUR, lens),
        Calibration(Stream.DEPTH, DEPTH),
        CameraImage(
            Stream.COLOUR, int(colour_at * SECOND), "rgb", lambda: np.zeros((60, 80, 3), "u1")
        ),
        CameraImage(
            Stream.DEPTH, int(depth_at * SECOND), "ir", lambda: depth_from(depth_at, 0.1, DEPTH)
        ),
    ):
        camera.add(news)
    return camera


def test_depth_from_another_lens_place_and_time_is_brought_into_the_colour_image():
    camera = camera_with(colour_at=0.5, depth_at=0.2)
    view = camera.view(camera.shot())
    assert view.pose.position == pytest.approx((0.5, 0, 1))
    known = view.depth > 0
    assert known.mean() > 0.9
    assert np.isclose(view.depth, depth_from(0.5, 0, COLOUR), atol=0.01)[known].mean() > 0.96


def test_a_wide_image_is_scaled_down_with_its_lens():
    camera = camera_with(0.5, 0.5, max_width=40)
    view = camera.view(camera.shot())
    assert view.colour.shape[:2] == view.depth.shape == (30, 40)
    assert view.intrinsics == Intrinsics(40, 40, 19.5, 14.5)


@pytest.mark.parametrize(
    ("colour_at", "depth_at", "cause"),
    [
        (0.9, 0.1, "camera/depth/image_raw is 0.8 s apart from camera/color/image_raw"),
        (1.4, 1.0, "from 'map' to 'base_link' ends 0.4 s before the image"),
    ],
)
def test_a_frame_that_cannot_be_placed_says_why(colour_at, depth_at, cause):
    with pytest.raises(CameraError, match=cause):
        camera_with(colour_at, depth_at).shot()


def view_of(mounts, colour, depth, lens=COLOUR, **settings):
    """From a robot that stands still. Each image is a frame's name and its pixels."""
    transforms = Transforms()
    for frame, pose in mounts.items():
        transforms.add(TfLink("map", frame, pose))
    camera = RgbdCamera(
        RobotSettings(verbs=("look",), topics={"depth_info": ""}, **settings), transforms
    )
    camera.add(Calibration(Stream.COLOUR, lens))
    camera.add(CameraImage(Stream.COLOUR, 0, colour[0], lambda: colour[1]))
    camera.add(CameraImage(Stream.DEPTH, 0, depth[0], lambda: depth[1]))
    return camera.view(camera.shot())


def points(view):
    rows, columns = np.nonzero(view.depth)
    return unprojected(view.depth[rows, columns], rows, columns, view.intrinsics, view.pose)


AHEAD = Pose.optical((0.0, 0.0, 1.0), 0.0)
PIXELS = np.random.default_rng(0).integers(0, 255, (60, 80, 3), np.uint8)
FLAT = np.full((60, 80), 2, np.float32)


@pytest.mark.parametrize("pitch", [-0.3, 0, 0.9])
def test_images_that_name_the_cameras_body_frame_are_placed_ahead(pitch):
    link = Pose((0.0, 0.0, 1.0), (0.0, np.sin(pitch / 2), 0.0, np.cos(pitch / 2)))
    view = view_of({"camera_link": link}, ("camera_link", PIXELS), ("camera_link", FLAT))
    centre = 2 * np.cos(pitch), 0, 1 - 2 * np.sin(pitch)
    assert points(view).mean(axis=0) == pytest.approx(centre, abs=1e-6)


@pytest.mark.parametrize("pitch", [-0.8, 0, 1.5])
def test_an_optical_frame_is_known_by_its_axes_whatever_its_name(pitch):
    mount = Pose.optical((0.0, 0.0, 1.0), 0.0, pitch)
    view = view_of({"rgb": mount}, ("rgb", PIXELS), ("rgb", FLAT))
    assert view.pose.rotation == pytest.approx(mount.rotation)


@pytest.mark.parametrize("quarters", [1, 2, 3])
def test_a_camera_on_its_side_gives_an_upright_view_of_the_same_points(quarters):
    mount = compose(AHEAD, Pose.facing((0.0, 0.0, 0.0), quarters * np.pi / 2))
    colour = np.rot90(PIXELS, quarters)
    depth = np.zeros(colour.shape[:2], np.float32)
    depth[7, 11] = 2
    lens = Lens(*depth.shape[::-1], Intrinsics(80, 70, 25, 35))
    view = view_of({"rgb": mount}, ("rgb", colour), ("rgb", depth), lens)
    assert (view.colour == PIXELS).all() and view.pose.rotation == pytest.approx(AHEAD.rotation)
    assert points(view) == pytest.approx(
        unprojected(np.array([2]), np.array([7]), np.array([11]), lens.intrinsics, mount)
    )


@pytest.mark.parametrize(
    ("frame", "size"), [("beside", (60, 80)), ("same_place", (30, 40)), ("rgb", (48, 85))]
)
def test_unaligned_depth_without_its_camera_info_is_refused(frame, size):
    mounts = {"rgb": AHEAD, "same_place": AHEAD, "beside": Pose.optical((0.0, 0.015, 1.0), 0.0)}
    images = ("rgb", PIXELS), (frame, np.ones(size, np.float32))
    with pytest.raises(CameraError, match=r"is not aligned to colour .* depth_info"):
        view_of(mounts, *images)
    assert view_of(mounts, *images, frames={"depth": "rgb"}).depth.any()


@pytest.mark.parametrize(("frame", "size"), [("made_up", (60, 80)), ("rgb", (30, 40))])
def test_aligned_depth_needs_no_camera_info(frame, size):
    view = view_of({"rgb": AHEAD}, ("rgb", PIXELS), (frame, np.ones(size, np.float32)))
    assert (view.depth == 1).all()
