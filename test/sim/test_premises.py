"""The building that the stand-in robot lays out for a home."""

import pytest

from embodied_dialog.core.domain import Domain
from embodied_dialog.core.home.floor_pose import FloorPose
from embodied_dialog.core.home.home import Home, HomeRoom
from embodied_dialog.ros.stand_in.home import completed, premises_of
from embodied_dialog.sim.mission import MissionError
from embodied_dialog.sim.robot.robot import StandInRobot
from embodied_dialog.sim.robot.scene import Profile, Scene, SceneItem

HOMES = {
    "no poses": {
        "rooms": ["den", "lab 2"],
        "places": [*(f"bay {n}" for n in range(11)), "den door"],
    },
    "only places": {"places": ["sink", "door"]},
    "poses": {
        "rooms": {"den": [-3.0, 2.0], "lab 2": [6.0, 2.0, 1.0]},
        "places": {"sink": {"room": "den", "at": [-4.0, -1.0, 2.4]}, "lathe": {"room": "lab 2"}},
        "dock": [0.0, 0.0, 0.0],
    },
    "some poses": {
        "rooms": {"den": [-3.0, 2.0], "attic": None},
        "places": {"box": {"room": "attic"}},
    },
}


@pytest.fixture(scope="module")
def domain():
    return Domain.load("household")


def robot_in(home, domain, scene=None):
    premises = premises_of(home, domain)
    scene = completed(scene or Scene(), home, domain, premises.layout)
    return StandInRobot(premises.world(scene.things), people=scene.people, premises=premises)


@pytest.mark.parametrize("name", HOMES)
def test_every_room_and_place_can_be_driven_to(domain, name):
    home = Home.model_validate(HOMES[name])
    robot = robot_in(home, domain)
    stands = robot.premises.stands
    assert {each for place, room, _ in stands for each in (place, room)} >= {
        *home.rooms,
        *home.places,
    }
    for _, room, (x, y, _) in stands:
        assert robot.plan.path(robot.base.spot, (x, y))[-1] == (x, y)
        assert room in ("", robot.room_at((x, y)))
    for place, spot in home.spots():
        assert any(place in names and at[:2] == (spot.x, spot.y) for *names, at in stands)


def test_things_are_where_they_are_kept_and_people_where_they_sit(domain):
    things = {f"part {n}": "sink" for n in range(30)} | {"mug": "lab 2"}
    home = Home.model_validate(
        HOMES["poses"] | {"things": things, "people": {"Ada": "lathe", "Bo": None}}
    )
    robot = robot_in(home, domain)
    places = [thing.holder.place for thing in robot.world.things.values() if thing.holder]
    assert places == ["sink"] * 30 + ["lathe"]
    (ada,) = robot.people
    assert robot.room_at(ada.spot) == "lab 2" and ada.reply_to("Are you Ada?") == "Yes."


def test_the_building_outlasts_a_tour_of_it(domain, tmp_path):
    home = Home.model_validate(HOMES["no poses"])
    first = premises_of(home, domain, tmp_path)
    toured = home.with_entry("rooms", "nook", HomeRoom(at=(FloorPose(x=3, y=3),)))
    assert premises_of(toured.model_copy(update={"map": "1"}), domain, tmp_path) == first
    grown = premises_of(home.with_entry("rooms", "attic", HomeRoom()), domain, tmp_path)
    assert "attic" in grown.layout.viewpoints


def test_poses_of_another_map_get_no_building(domain, tmp_path):
    assert premises_of(Home.model_validate(HOMES["poses"] | {"map": "1"}), domain, tmp_path) is None
    assert premises_of(Home(), domain, tmp_path) is None and not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    "scene",
    [
        Scene(things=(SceneItem(name="mug", at="moon"),)),
        Scene(people=(Profile(at="den", goes_to="moon"),)),
    ],
)
def test_an_unknown_place_is_named(domain, scene):
    with pytest.raises(MissionError, match="no room or place 'moon'"):
        robot_in(Home.model_validate(HOMES["no poses"]), domain, scene)
