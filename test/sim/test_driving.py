"""Moving, looking, and what the replies show."""

import json
import math

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sim.playing import LOOK_AROUND, OK, Player, command, decode, go_to, mission, seen, thing

from embodied_dialog.sim.catalog import catalog
from embodied_dialog.sim.codes import Code

CONTAINERS = (
    "FridgeLower_02_1",
    "FridgeUpper_02_1",
    "Microwave_01_1",
    "YesterdayMachine_01_1",
    "KitchenCabinet_01_1",
    "KitchenCabinet_02_1",
    "KitchenCounterBase_02_1",
    "KitchenCounterBase_03_1",
    "KitchenCounterDrawer_02_1",
    "KitchenCounterDrawer_03_1",
)


def move(metres, kind="MoveForward"):
    return {"commandType": kind, "magnitude": metres}


def tilt(kind, degrees):
    return {"commandType": kind, "panAndLookCommand": {"magnitude": degrees}}


def metres(image):
    return decode(image)[..., :3] @ (1000 / 255.0 ** np.array([1, 2, 3]))


@pytest.fixture
def player():
    return Player(mission(start="Hallway"))


def test_a_reply_has_arenas_images_and_names_the_last_command(player):
    reply = player.game.execute([move(0), LOOK_AROUND])
    assert json.loads(reply["lastAction"]) == {"commandNum": 1, "commandType": "LookAround"}
    for key in ("colorImage", "depthImage", "instanceSegmentationImage", "normalsImage"):
        assert [decode(image).shape for image in reply[key]] == [(300, 300, 4)] * 4
    assert not decode(reply["depthImage"][0])[..., 3].any()
    colours = {tuple(entry["instanceSegmentationColor"].values()) for entry in reply["objects"]}
    assert len(colours) == len(reply["objects"])


def test_depth_decodes_to_a_floor_below_the_camera(player):
    player.send(go_to(position={"x": 18, "y": 0, "z": 1.5}))
    player.send({"commandType": "Rotate", "magnitude": 90 - player.world.robot.yaw})
    rows = np.arange(260, 300)
    heights = metres(player.reply()["depthImage"][0])[rows, 150] * (rows - 149.5) / 150
    assert heights == pytest.approx(1.42, abs=0.002)


def test_looking_around_gives_front_right_back_and_left(player):
    first = player.game.execute([LOOK_AROUND])["colorImage"]
    turned = player.game.execute([{"commandType": "Rotate", "magnitude": "90"}, LOOK_AROUND])
    assert turned["colorImage"] == first[1:] + first[:1]


def test_tilts_add_up_to_sixty_degrees_and_going_somewhere_levels_the_camera(player):
    for step, pitch in (
        (tilt("LookDown", 40), 40),
        (tilt("LookDown", 40), 60),
        (tilt("LookUp", 20), 40),
    ):
        player.send(step)
        assert player.world.pitch == pitch
    player.send(go_to(officeRoom="Lab1"))
    assert player.world.pitch == 0


def test_the_robot_moves_as_told_and_stops_at_a_wall(player):
    player.send(go_to(position={"x": 18, "z": 1.5}))
    player.send({"commandType": "Rotate", "magnitude": 90 - player.world.robot.yaw})
    assert player.send(move("2", "MoveBackward")) == OK
    assert player.entry("TAM_1")["position"] == pytest.approx({"x": 16, "y": 0, "z": 1.5})
    assert player.entry("TAM_1")["rotation"]["y"] == pytest.approx(math.sqrt(0.5))
    assert player.send(move(1e9)) == "AlternateNavigationUsed"
    assert player.send(move(1)) == "UnsupportedNavigation"
    assert player.entry("TAM_1")["currentRoom"] == "Hallway"


def test_a_closed_door_stops_a_move_and_an_open_one_does_not(player):
    door = player.world.things["Door_01_4"].pose
    player.send(go_to(position={"x": door.x, "z": 1.0}))
    player.send({"commandType": "Rotate", "magnitude": 180 - player.world.robot.yaw})
    assert player.send(move(2.5)) == "AlternateNavigationUsed"
    assert player.here("open", "Door_01_4") == OK
    assert player.send(move(0.4)) == OK
    assert player.here("close", "Door_01_4") == "TargetInaccessible"
    assert player.send(move(1.5)) == OK
    assert player.world.room == "BreakRoom"


def test_going_somewhere_opens_only_the_doors_on_the_way(player):
    assert player.send(go_to(officeRoom="Warehouse")) == OK
    assert [n for n in range(1, 8) if "OPENED" in player.states(f"Door_01_{n}")] == [7]


def test_a_locked_door_bars_the_way():
    player = Player(mission(thing("Door_01_7", isLocked=True), thing("ForkLift_1")))
    assert player.send(go_to(officeRoom="Warehouse")) == "UnsupportedNavigation"
    assert player.here("goto", "ForkLift_1") == "TargetInaccessible"
    assert player.attempt("open", "Door_01_7") == "UnsupportedAction"
    assert player.send(go_to(goToPoint="Attic_1")) == "UnsupportedNavigation"
    assert player.send(go_to(position={"x": 500, "z": 0})) == "UnsupportedNavigation"


def test_a_position_inside_furniture_leads_to_the_floor_beside_it(player):
    table = player.entry("TableRound_02_10000")["position"]
    assert player.send(go_to(position=table)) == "AlternateNavigationUsed"
    assert player.world.room == "BreakRoom"


def test_reach_is_two_metres_and_does_not_pass_through_walls(player):
    switch = player.world.things["LightSwitch_01_4"]
    assert player.attempt("toggle", switch.id) == OK
    player.send(move(1.2, "MoveBackward"))
    assert player.here("toggle", switch.id) == "TargetOutOfRange"
    behind = switch.pose.compose((0, 0, -1.3))
    player.send(go_to(position={"x": behind.x, "z": behind.z}))
    assert player.here("toggle", switch.id) == "TargetInaccessible"


@pytest.mark.parametrize("layout", ["OfficeLayout1", "OfficeLayout2_mirror", "OfficeLayout3"])
def test_contents_show_and_can_be_taken_once_their_container_is_opened(layout):
    disks = {box: f"Floppy_Virus_{n}" for n, box in enumerate(CONTAINERS)}
    player = Player(mission(*(thing(d, inside=box) for box, d in disks.items()), layout=layout))
    for box, disk in disks.items():
        assert disk not in seen(player.game.execute([command("goto", box)]))
        assert player.here("pickup", disk) == "ReceptacleIsClosed"
        assert disk in seen(player.game.execute([command("open", box)])), box
        assert disk not in seen(player.game.execute([command("pickup", disk)]))
        assert player.reply()["agent"]["rightHandHeldObject"] == disk
        assert player.here("place", box) == player.here("close", box) == OK


def test_a_room_is_dim_while_its_light_is_off(player):
    player.here("goto", "LightSwitch_01_8")
    lit = decode(player.reply()["colorImage"][0])[..., :3].mean()
    player.do("toggle LightSwitch_01_8")
    assert decode(player.reply()["colorImage"][0])[..., :3].mean() < 0.8 * lit


def test_a_batch_stops_at_its_first_failure(player):
    reply = player.game.execute([command("pickup", None), go_to(officeRoom="Lab1")])
    assert reply["lastActionSuccess"] == "InvalidCommand"
    assert player.world.room == "Hallway"


def test_highlighting_and_changing_camera_change_nothing(player):
    before = player.world.robot
    fields = {"instanceId": None, "instanceID": "Door_01_1", "shouldRotateToObject": True}
    highlight = {
        "commandType": "Highlight",
        "highlightCommand": fields | {"shouldRotateBack": True},
    }
    assert player.send(highlight) == OK
    assert player.send({"commandType": "CameraChange", "camChangeCommand": {"mode": 1}}) == OK
    assert player.world.robot == before


@pytest.mark.long
def test_any_command_gets_a_code():
    player = Player(mission())
    words = st.sampled_from([*player.world.things, "Lab1", "OPEN", "TOGGLE", "FILL", "POUR", "nan"])
    scalars = st.none() | st.floats() | st.integers() | words | st.lists(st.none(), max_size=1)
    keys = (
        "magnitude fieldOfView instanceIdOfObject position officeRoom destinationObjectID verb x z"
    )
    values = st.recursive(scalars, lambda v: st.dictionaries(st.sampled_from(keys.split()), v))
    kinds = "MoveForward Rotate LookUp LookAround GoTo PickUp Place Interact Highlight Dance"
    parts = "magnitude goToCommand interactCommand pickUpOrPlaceCommand panAndLookCommand"
    commands = st.fixed_dictionaries(
        {"commandType": st.sampled_from(kinds.split()) | scalars},
        optional=dict.fromkeys(parts.split(), values),
    )

    @settings(max_examples=200, deadline=None)
    @given(commands | scalars)
    def check(anything):
        assert player.send(anything) in list(Code)

    check()
    assert player.send(go_to(officeRoom="Lab1")) == OK


@pytest.mark.parametrize("layout", ["OfficeLayout1B", "OfficeLayout2_mirror"])
def test_going_to_a_receptacle_brings_all_of_its_slots_within_reach(layout):
    roomy = [kind for kind in catalog().values() if kind.slots and kind.slots[-1].takes("Apple")]
    holders = [
        f"{kind.name}_9" for kind in roomy for _ in kind.slots if "OPENABLE" not in kind.properties
    ]
    apples = [thing(f"Apple_{n}", inside=holder) for n, holder in enumerate(holders)]
    player = Player(mission(*apples, layout=layout))
    for holder in dict.fromkeys(holders):
        assert player.here("goto", holder) == OK
        for item in player.world.things[holder].items:
            assert player.here("scan", item.id) == OK, holder
