import pytest
from fakes.onlooker import seen

from embodied_dialog.core.beliefs import NAMED, ROOM, Source
from embodied_dialog.core.traits import Trait

DESK, SHELF = seen("desk", 2.0, size=0.8), seen("shelving", 2.0, 3.0, size=0.8)


def disputes(robot):
    return [(conflict.subject, conflict.said, conflict.seen) for conflict in robot.world.conflicts]


@pytest.fixture
def mug(robot):
    """Said to be broken, and then seen not to be."""
    (mug,) = robot.look(seen("mug", 1.0))
    robot.look()
    robot.hear((mug.id, "broken"))
    (fact,) = robot.world.by_id[mug.id].facts
    assert (fact.source, fact.stamp, disputes(robot)) == (Source.TOLD, robot.stamp + 1, [])
    return robot.look(seen("mug", 1.0))[0]


def test_sight_wins_and_the_conflict_is_exposed(robot, mug):
    assert not mug.has("broken")
    assert disputes(robot) == [(mug.id, Trait("broken"), Trait("broken", holds=False))]


def test_a_user_who_insists_is_believed_until_an_action_changes_it(robot, mug):
    robot.hear((mug.id, "broken"))
    assert robot.look(seen("mug", 1.0))[0].has("broken") and not disputes(robot)
    robot.look()
    assert not robot.tell(mug, "not broken").has("broken")


def test_a_user_who_concedes_ends_the_conflict(robot, mug):
    robot.hear((mug.id, "not broken"))
    assert not disputes(robot) and not robot.world.beliefs[0].has("broken")


def test_a_later_sighting_that_bears_the_user_out_ends_it_too(robot, mug):
    robot.look(seen("mug", 1.0, 0, "broken"))
    robot.look(seen("mug", 1.0))
    assert not disputes(robot)


def test_contradicting_what_is_in_view_is_a_conflict_at_once(robot):
    (mug,) = robot.look(seen("mug", 1.0, 0, "colour blue"))
    robot.hear((mug.id, "colour red"))
    assert disputes(robot) == [(mug.id, Trait("colour", "red"), Trait("colour", "blue"))]
    assert robot.world.beliefs[0].value("colour") == "blue"


def test_an_unseen_object_is_placed_and_named_and_its_first_sighting_takes_its_id(robot):
    desk, _ = robot.look(DESK, SHELF)
    name = Trait(NAMED, "Zoë's (best) mug")
    (told,) = robot.hear(("cup", Trait("in", desk.id)), ("cup", name), unseen=("cup",)).ids
    mug = robot.world.by_id[told]
    assert (mug.category, mug.source, mug.room) == ("mug", Source.TOLD, "BreakRoom")
    assert robot.look(SHELF, seen("mug", 2.0, 3.0, on=0))[2] == mug

    robot.look(DESK, seen("mug", 2.0, on=0))

    mug = robot.world.by_id[told]
    assert (mug.source, mug.holder, mug.value(NAMED)) == (Source.SEEN, desk.id, name.value)
    assert robot.world.in_view(mug) and not disputes(robot)


def test_both_the_object_and_its_holder_may_be_unseen_and_the_kind_unknown(robot):
    pairs = ("keys", "in drawer"), ("drawer", Trait(ROOM, "kitchen"))
    keys, drawer = robot.hear(*pairs, unseen=("keys", "drawer")).ids
    for _ in range(9):
        robot.see(seen("drawer", 2.0, 0, "open", size=0.5))
    assert [belief.id for belief in robot.world.beliefs] == [keys, drawer]
    assert (robot.world.by_id[keys].holder, robot.world.by_id[keys].room) == (drawer, "BreakRoom")


def test_what_is_not_where_the_user_said_is_a_conflict_and_can_be_insisted_on(robot):
    (desk,) = robot.see(DESK)
    there = Trait("in", desk.id)
    (mug,) = robot.hear(("mug", there), unseen=("mug",)).ids
    for y in (0.0, 0.5):
        robot.see(DESK, y=y)
    assert mug not in robot.world.by_id
    assert disputes(robot) == [(mug, there, Trait("in", desk.id, holds=False))]
    robot.hear((mug, there))
    assert robot.world.by_id[mug].holder == desk.id and not disputes(robot)


@pytest.mark.parametrize("truthful", [True, False])
def test_a_known_object_said_to_have_moved_keeps_its_id_wherever_it_turns_up(robot, truthful):
    desk, shelf, mug = robot.look(DESK, SHELF, seen("mug", 2.0, on=0))
    robot.look()
    robot.hear((mug.id, Trait("in", shelf.id)))
    assert robot.world.by_id[mug.id].box is None

    *_, found = robot.look(DESK, SHELF, seen("mug", 2.0, 3.0 * truthful, on=int(truthful)))

    assert (found.id, found.holder) == (mug.id, shelf.id if truthful else desk.id)
    conflict = mug.id, Trait("in", shelf.id), Trait("in", desk.id)
    assert disputes(robot) == ([] if truthful else [conflict])


@pytest.mark.parametrize(
    ("pair", "cause"),
    [
        (("mug_99", "hot"), "no object has the id 'mug_99'"),
        (("mug_2", "shiny"), "'shiny' cannot be told"),
        (("mug_2", "colour mauve"), "'mauve' is not one of red"),
        (("mug_2", "colour"), "needs a value"),
        (("mug_2", "hot very"), "takes no value"),
        (("mug_2", "room attic"), "'attic' is not a room"),
        (("desk_1", "in mug_2"), "does not hold things"),
        (("desk_1", "in desk_1"), "inside itself"),
    ],
)
def test_nonsense_is_refused_whole(robot, pair, cause):
    before = robot.look(DESK, seen("mug", 2.0, on=0))
    assert cause in robot.hear(("mug_2", "dirty"), pair, unseen=("apple",)).error
    robot.look()
    assert robot.world.beliefs == before
