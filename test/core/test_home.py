"""A home's folder, and the domain that is made from it."""

import math

import numpy as np
import pytest

from embodied_dialog.core.domain import Domain
from embodied_dialog.core.files import InputError, share_folder
from embodied_dialog.core.home.domain_merge import with_home
from embodied_dialog.core.home.folder import HOME_VARIABLE, HomeFolder
from embodied_dialog.core.home.home import Home
from embodied_dialog.core.home.map_fingerprint import Fingerprint, is_misplaced
from embodied_dialog.core.names import category_of, places_called

ARENA = Domain.load("arena")


def read(folder, text):
    (folder / "home.yaml").write_text(f"version: 1\n{text}\n")
    return HomeFolder.at(folder).read()


@pytest.mark.parametrize(
    "pose",
    [
        "{x: 1.5, y: -2, yaw: 1.5708}",
        "{x: 1.5, y: -2, theta: 1.5708}",
        "{x: 1.5, y: -2, degrees: 90}",
        "[1.5, -2, 1.5708]",
        "[1.5, -2, 0, 0, 0, 0.7071, 0.7071]",
        "{x: 1.5, y: -2, z: 0.7071, w: 0.7071}",
        "{x: 1.5, y: -2, z: 0, qx: 0, qy: 0, qz: 0.707, qw: 0.707}",
        "{position: [1.5, -2, 0], orientation: [0, 0, 0.7071, 0.7071]}",
        "{header: {stamp: {sec: 1}, frame_id: map}, pose: {covariance: [0, 0], pose: "
        "{position: {x: 1.5, y: -2, z: 0}, orientation: {x: 0, y: 0, z: -0.7071, w: -0.7071}}}}",
    ],
)
def test_a_pose_is_read_as_people_save_it(tmp_path, pose):
    home = read(tmp_path, f"rooms:\n  lab: {pose}\nplaces:\n  door: {pose}\ndock: {pose}")
    for spot in (*home.rooms["lab"].at, home.places["door"].at, home.dock):
        assert (spot.x, spot.y, spot.yaw) == pytest.approx((1.5, -2, math.pi / 2), abs=1e-3)


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("dock: {x: 1, y: 2, yaw: 90}", "dock: a yaw is in radians.*degrees: 90"),
        ("dock: {x: 1, y: 2, qz: 0, qw: 0}", "quaternion has the length 0"),
        ("dock: {x: 1, y: 2, frame_id: odom}", "frame odom"),
        ("dock: {x: 1, y: 2, yaw: 0, degrees: 90}", "two headings"),
        ("places: {door: {x: 1}}", "places.door.at.y: is missing"),
        ("places: {door: {x: .nan, y: 1}}", "places.door.at.x"),
        ("rooms: {Lab 2: , lab_2: }", "rooms.Lab 2 and rooms.lab_2 share a name"),
        ("rooms: {a|b: }", "a name needs"),
        ("people: {Tom: {seat: lab}}", "people.Tom.seat: not a known key"),
    ],
)
def test_a_mistake_is_named(tmp_path, text, complaint):
    with pytest.raises(InputError, match=f"home.yaml: .*{complaint}"):
        read(tmp_path, text)


def test_short_forms_and_lists_are_read(tmp_path):
    home = read(
        tmp_path,
        "rooms: [kitchen, {name: lab, at: [[1, 2], [3, 4]]}]\npeople: {Tom: lab}\nthings:",
    )
    assert [len(room.at) for room in home.rooms.values()] == [0, 2]
    assert home.people["Tom"].sits == "lab"


def test_each_robot_has_a_home_of_its_own_by_default(tmp_path, monkeypatch):
    monkeypatch.delenv(HOME_VARIABLE)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    paths = {HomeFolder.chosen("", robot).path for robot in ("/", "/one", "/one/two", "..")}
    assert len(paths) == 4
    assert {path.parent for path in paths} == {tmp_path / "embodied_dialog" / "homes"}
    assert HomeFolder.chosen("None", "/") is None


def test_in_ones_own_building_the_shipped_rooms_do_not_exist(tmp_path):
    home = read(tmp_path, "rooms: {Priya's office: , Tom's office: , kitchen: }")
    domain = with_home(ARENA, home, {})
    assert list(domain.rooms) == list(home.rooms)
    assert domain.categories["mug"].rooms == ("kitchen",)
    assert "MainOffice" in ARENA.rooms


def test_a_room_of_the_parameters_gives_up_the_names_that_the_home_uses(tmp_path):
    home = read(tmp_path, "rooms: {Priya's office: , lab 2: }")
    domain = with_home(ARENA, home, {"a": "MainOffice", "b": "Lab2"})
    assert places_called("office", domain) == ["MainOffice", "Priya's office"]
    assert places_called("lab 2", domain) == ["lab 2"]
    assert places_called("quantum lab", domain) == ["Lab2"]


def test_its_things_become_categories(tmp_path):
    home = read(
        tmp_path,
        "rooms: {lab: }\nplaces: {shelf: {x: 1, y: 1, room: lab}}\n"
        "things: {stapler: shelf, 3D glasses: {kind: eyewear}, cup: lab, open: , a: {kind: a}}",
    )
    domain = with_home(ARENA, home, {})
    assert domain.categories["stapler"].rooms == domain.categories["mug"].rooms == ("lab",)
    assert domain.recognise("stapler") == ("stapler", ())
    glasses = category_of("3D glasses", domain)
    assert domain.is_a(glasses, "portable") and domain.is_a(glasses, category_of("eyewear", domain))
    assert not domain.categories.keys() & domain.states.keys()


def test_the_manuals_example_is_read(tmp_path):
    page = (share_folder() / "docs" / "your-building.md").read_text()
    home = read(tmp_path, page.partition("```yaml\nversion: 1\n")[2].partition("```")[0])
    domain = with_home(ARENA, home, {})
    assert domain.categories["stapler"].rooms == ("lab 2", "warehouse")
    assert domain.people == ("Tom", "Thomas", "Priya")


def corridor(length=30.0):
    """With a door frame every three metres."""
    along, across = np.arange(0, length, 0.05), np.arange(0, 0.6, 0.05)
    walls = [(x, y) for x in along for y in (0.0, 2.0)]
    return np.array(walls + [(x, -y) for x in np.arange(0, length, 3.0) for y in across * 2])


@pytest.mark.parametrize(
    ("now", "misplaced"),
    [
        (corridor(), False),
        (corridor() + np.random.default_rng(1).normal(0, 0.05, corridor().shape), False),
        (np.vstack([corridor(60), corridor() + np.array([0, 7])]), False),
        (corridor() + np.array([1.0, 0]), True),
        (corridor() + np.array([0, 0.6]), True),
        (corridor()[:, ::-1], True),
        (corridor(5), True),
        (np.zeros((0, 2)), True),
    ],
    ids=["same", "noisy", "grown", "along", "across", "turned", "begun anew", "empty"],
)
def test_a_map_is_the_same_while_its_walls_stay(now, misplaced):
    home = Home(dock=(1, 1), map=Fingerprint.of(corridor()).text)
    assert is_misplaced(home, Fingerprint.of(now)) is misplaced
