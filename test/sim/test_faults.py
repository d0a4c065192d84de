"""Injected failures and moved objects."""

import pytest
from sim.playing import LOOK_AROUND, OK, STAND_STILL, Player, command, goal, mission, thing

from embodied_dialog.sim.faults import Faults

TURN = {"commandType": "Rotate", "magnitude": 1}
TABLE = "TableRound_02_1"
MOVING = Faults(move_object=True)


def apple_on_table(*goals):
    return Player(mission(thing("Apple_1", inside=TABLE), goals=goals), faults=MOVING)


def test_seeded_failures_come_at_their_rate_and_do_nothing():
    players = [Player(mission(), seed=4, faults=Faults(failure_rate=0.1)) for _ in range(2)]
    start = players[0].world.robot.yaw
    codes, again = ([player.send(TURN) for _ in range(300)] for player in players)
    assert codes == again
    assert set(codes) == {OK, "InterruptedByNewCommandBatch"}
    assert 250 < codes.count(OK) < 290
    assert players[0].world.robot.yaw == (start + codes.count(OK)) % 360


def test_the_check_for_loading_never_fails():
    assert Player(mission(), faults=Faults(failure_rate=1)).send(STAND_STILL) == OK


def test_a_failure_rate_is_a_probability():
    with pytest.raises(ValueError, match="0 to 1"):
        Faults(failure_rate=10)


def test_a_needed_object_moves_once_within_its_room_after_it_was_seen():
    player = apple_on_table(goal("Apple_1 isPickedUp=true"))
    apple = player.world.things["Apple_1"]
    player.send(TURN)
    assert apple.holder.id == TABLE
    player.game.execute([command("goto", "Apple_1")])
    player.game.execute([LOOK_AROUND])
    moved_to = apple.holder
    assert (moved_to.id != TABLE, apple.room) == (True, "BreakRoom")
    player.game.execute([command("goto", "Apple_1")])
    player.game.execute([LOOK_AROUND])
    assert apple.holder is moved_to
    assert player.here("pickup", "Apple_1") == OK


def test_an_object_is_not_moved_from_where_a_goal_wants_it():
    player = apple_on_table(goal(f"{TABLE} Contains=Apple_1", "Apple_1 isScanned=true"))
    player.game.execute([command("goto", "Apple_1")])
    assert player.here("scan", "Apple_1") == OK
    assert player.goals() == [True]
