"""The offices that missions are staged in."""

from functools import cache
from itertools import combinations

import pytest
from sim.playing import LOOK_AROUND, OK, Player, go_to, mission, seen, thing

from embodied_dialog.sim.building import ROOMS, layout_names
from embodied_dialog.sim.catalog import catalog
from embodied_dialog.sim.mission import MissionError, parse_mission
from embodied_dialog.sim.staging import stage

ONE_OF_EACH_PLAN = [layout_names()[index] for index in (0, 3, 4, 7, 9)]
BACK_ROOMS = (
    thing("RoboticArm_01_1", isToggledOn=True),
    thing("ForkLift_1", isToggledOn=True),
    thing("MissionItemHolder_1", room="Lab1"),
    thing("MissionItemHolder_2", room="Warehouse"),
)


def staged(*objects, seed=0, **options):
    return stage(parse_mission(mission(*objects, **options)), seed)


@cache
def office(layout):
    return Player(mission(*BACK_ROOMS, layout=layout))


def test_there_are_five_layouts_and_their_mirrors():
    assert len(layout_names()) == 10
    plain, mirror = staged(layout="OfficeLayout2"), staged(layout="OfficeLayout2_mirror")
    for name in ("Laser_10000", "Door_01_3", "TableRound_02_10000"):
        assert mirror.things[name].pose == plain.things[name].pose.mirrored()


@pytest.mark.parametrize("layout", layout_names())
def test_nothing_stands_in_a_wall_or_in_other_furniture(layout):
    world = office(layout).world
    standing = [t for t in world.things.values() if t.holder is None]
    assert not [t.id for t in standing if any(map(t.box.overlaps, world.building.walls))]
    floor = [t for t in standing if t.pose.y == 0]
    assert not [(a.id, b.id) for a, b in combinations(floor, 2) if a.box.overlaps(b.box)]


@pytest.mark.parametrize("layout", layout_names())
def test_every_room_has_viewpoints_that_can_be_reached_and_keep_off_the_walls(layout):
    player = office(layout)
    world = player.world
    for room in ROOMS:
        assert 1 <= sum(name.startswith(room) for name in world.viewpoints) <= 8
    for name, pose in world.viewpoints.items():
        assert min(wall.distance(pose.x, pose.z) for wall in world.building.walls) >= 0.89
        assert player.send(go_to(goToPoint=name)) == OK
        assert world.room == name.rpartition("_")[0]


@pytest.mark.long
@pytest.mark.parametrize("layout", ONE_OF_EACH_PLAN)
def test_a_rooms_viewpoints_show_everything_usable_that_is_not_enclosed(layout):
    player = office(layout)
    shown = set()
    for name in player.world.viewpoints:
        ids = seen(player.game.execute([go_to(goToPoint=name), LOOK_AROUND]))
        shown |= {i for i in ids if name.startswith(player.world.things[i].room)}
    usable = (t for t in player.world.things.values() if not t.can("DECOR") and not t.shut_in())
    assert {t.id for t in usable} <= shown


@pytest.mark.parametrize("layout", ONE_OF_EACH_PLAN)
def test_going_to_anything_usable_ends_a_step_away_and_within_reach(layout):
    player = office(layout)
    for target in player.world.things.values():
        if not target.can("DECOR") and not target.shut_in():
            assert player.attempt("scan", target.id) == OK, target.id
            robot = player.world.robot
            assert 0.99 <= target.box.distance(robot.x, robot.z) <= 1.51, target.id


@pytest.mark.parametrize("layout", layout_names())
def test_each_way_into_the_robotics_lab_works_by_itself(layout):
    for ways in ((1, 2), (1, 3), (2, 3)):
        locks = [thing(f"Door_01_{number}", isLocked=True) for number in ways]
        assert Player(mission(*locks, layout=layout)).send(go_to(officeRoom="Lab1")) == OK


def test_the_same_mission_and_seed_give_the_same_scene_and_another_seed_does_not():
    document = mission(thing("Apple_1"), layout=None)
    first, again, other = (Player(document, seed=seed).reply() for seed in (1, 1, 2))
    assert first == again
    assert first["objects"] != other["objects"]


def test_a_mission_adopts_the_layouts_fixture_and_gets_a_new_one_only_when_it_must():
    world = staged(
        thing("Microwave_01_7"), thing("ManagerDesk_1"), thing("ManagerDesk_2", room="SmallOffice")
    )
    assert [t.id for t in world.of_type("Microwave_01")] == ["Microwave_01_7"]
    assert sorted(t.id for t in world.of_type("ManagerDesk")) == ["ManagerDesk_1", "ManagerDesk_2"]


def test_unique_and_blacklist_leave_nothing_of_the_same_name():
    objects = thing("CoffeeMug_Boss_1", Unique=True), thing("Hammer_1", Blacklist=True)
    for seed in range(4):
        world = staged(*objects, thing("VendingMachine_01_1", Unique="true"), seed=seed)
        names = [t.kind.readable for t in world.things.values()]
        counts = [names.count(name) for name in ("Mug", "Hammer", "Vending Machine", "B4 Button")]
        assert counts == [1, 0, 1, 1]


def test_removed_and_emptied_things_are_gone():
    world = staged(
        thing("Computer_Monitor_01_2", Removed=True), thing("FuseBox_01_2", isEmpty=True)
    )
    assert "Computer_Monitor_01_2" not in world.things
    assert not world.things["FuseBox_01_2"].items
    assert world.things["FuseBox_01_1"].items


def test_an_object_without_a_place_is_never_behind_a_locked_door():
    for seed in range(4):
        world = staged(
            thing("Door_01_7", isLocked=True), thing("Apple_1"), start="Warehouse", seed=seed
        )
        assert world.things["Apple_1"].room == "Warehouse"


def test_what_does_not_fit_its_receptacle_stays_in_the_room():
    world = staged(*(thing(f"Apple_{n}", inside="TableRound_02_1") for n in range(1, 10)))
    apples = list(world.of_type("Apple"))
    assert sum(apple.holder.id == "TableRound_02_1" for apple in apples) == 6
    assert {apple.room for apple in apples} == {"BreakRoom"}


@pytest.mark.parametrize("part", range(12))
def test_a_mission_may_ask_for_any_type_in_any_room(part):
    types = sorted(catalog())[part::12]
    objects = [thing(f"{name}_77", room=ROOMS[n % len(ROOMS)]) for n, name in enumerate(types)]
    player = Player(mission(*objects, layout=layout_names()[part % 10]))
    for name in types:
        assert player.here("goto", f"{name}_77") == OK, name


def test_a_mission_too_big_for_the_office_says_so():
    with pytest.raises(MissionError, match="no space left"):
        staged(*(thing(f"EAC_Machine_{n}") for n in range(80)))
