import math
from dataclasses import replace

import numpy as np
import pytest
from sim.graphics.studio import EYE_HEIGHT, FLOOR, staged

from embodied_dialog.sim.graphics import Block, Look, PinholeCamera, Prop, Renderer
from embodied_dialog.sim.graphics.renderer import FAR

AHEAD = PinholeCamera((0, EYE_HEIGHT, 0), yaw=0)
WALL = Block((-20, 0, 4), (20, 9, 4.1), (200, 200, 200))
APPLE = Prop("Apple", (0, 1.3, 1), 0, Look(), 7)


def render(blocks, props, camera=AHEAD, dim=False):
    renderer = Renderer()
    renderer.set_scene(blocks, props)
    return renderer.render(camera, dim)


def test_depth_is_measured_along_the_optical_axis():
    assert render([WALL], []).depth[:150] == pytest.approx(4, abs=1e-4)


@pytest.mark.parametrize(("yaw", "pitch", "fov"), [(0, 0, 90), (130, 30, 90), (270, 60, 100)])
def test_the_floor_lies_flat_below_the_camera_wherever_it_looks(yaw, pitch, fov):
    depth = render([FLOOR], [], PinholeCamera((1, EYE_HEIGHT, 2), yaw, pitch, fov)).depth
    down = (np.arange(300) - 149.5) / 150 * math.tan(math.radians(fov / 2))
    slope = math.sin(math.radians(pitch)) + down * math.cos(math.radians(pitch))
    assert (depth * slope[:, None])[180:] == pytest.approx(EYE_HEIGHT, abs=1e-3)


@pytest.mark.parametrize(("yaw", "scale", "near"), [(0, 1, 0.075), (90, 1, 0.135), (0, 2, 0.15)])
def test_an_objects_depth_follows_its_size_and_turn(yaw, scale, near):
    box = Prop("Cereal_Box_01", (0, 1.2, 2), yaw, Look(), 1, scale)
    assert render([], [box]).depth[150, 150] == pytest.approx(2 - near, abs=0.003)


def test_positive_x_is_on_the_right_until_the_camera_turns_to_face_it():
    apple = replace(APPLE, position=(1, 1.3, 2))
    turned = replace(AHEAD, yaw=math.degrees(math.atan2(1, 2)))
    for camera, column in ((AHEAD, 225), (turned, 150)):
        _, columns = np.nonzero(render([], [apple], camera).instances == 7)
        assert columns.mean() == pytest.approx(column, abs=2)


def test_nearer_things_hide_farther_ones_in_whatever_order_they_are_given():
    fridge = Prop("FridgeLower_02", (0, 0.5, 2), 0, Look(), 1)
    hidden = [replace(APPLE, position=(x, 1.3, z), instance=9) for x, z in ((0, 3), (3, 5))]
    for props in ([APPLE, fridge, *hidden], [*hidden, fridge, APPLE]):
        assert set(np.unique(render([WALL], props).instances)) == {0, 1, 7}


def test_a_table_that_reaches_behind_the_camera_is_still_drawn():
    table = Prop("Table_Metal_01", (0, 0, 0), 90, Look(), 1)
    assert render([FLOOR], [table]).instances[-1, 150] == 1


def test_an_empty_scene_is_black_and_far():
    frame = Renderer().render(AHEAD)
    assert not frame.colour.any() and not frame.instances.any()
    assert (frame.depth == FAR).all()


def test_normals_point_out_of_the_surface():
    normals = render([FLOOR, WALL], []).normals
    assert normals[-1, 150].tolist() == [128, 255, 128]
    assert normals[100, 150].tolist() == [128, 128, 1]


def test_with_the_lights_off_only_screens_stay_bright():
    computer = Prop("Computer_Monitor_01", (0, 1.2, 1), 180, Look(on=True), 1)
    lit, dark = (render([WALL], [computer], dim=dim).colour for dim in (False, True))
    assert dark[20, 20].sum() < 0.6 * lit[20, 20].sum()
    assert (dark[150, 150] == lit[150, 150]).all()


@pytest.mark.parametrize(
    "after",
    [[], [replace(APPLE, position=(0.4, 1.3, 1))], [replace(APPLE, look=Look(eaten=True))]],
    ids=["removed", "moved", "eaten"],
)
def test_a_changed_scene_looks_as_if_it_had_always_been_so(after):
    renderer = staged(APPLE)
    renderer.render(AHEAD)
    renderer.set_scene([FLOOR, WALL], after)
    changed, fresh = renderer.render(AHEAD), render([FLOOR, WALL], after)
    for image in ("colour", "depth", "instances", "normals"):
        assert np.array_equal(getattr(changed, image), getattr(fresh, image))


@pytest.mark.parametrize("name", ["Apple", "Desk_01", "Fork_01"])
def test_the_quick_count_of_visible_pixels_is_close_to_the_frames(name):
    scene = staged(Prop(name, (0.3, 0.6, 1.8), 30, Look(), 1))
    exact = (scene.render(AHEAD).instances == 1).sum()
    assert scene.visible_pixels(AHEAD, 1) == pytest.approx(exact, rel=0.15)
    assert scene.visible_pixels(replace(AHEAD, yaw=180), 1) == 0
    assert scene.visible_pixels(AHEAD, 2) == 0
