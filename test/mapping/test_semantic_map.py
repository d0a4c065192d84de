from fakes.onlooker import seen

from embodied_dialog.core.beliefs import FORGET_ALL, Source, Tell
from embodied_dialog.core.bodies import BodyInfo, Place
from embodied_dialog.core.domain import Domain
from embodied_dialog.core.observations import Detections, Moment
from embodied_dialog.mapping.semantic_map import SemanticMap


def test_an_object_keeps_its_id_from_view_to_view_and_its_twin_stays_apart(robot):
    first, second = robot.look(seen("mug", 1.0), seen("mug", 1.2))
    robot.look(seen("mug", 1.22), seen("mug", 1.02))
    assert [belief.id for belief in robot.world.beliefs] == [first.id, second.id]
    assert robot.world.by_id[first.id].box.centre[0] < 1.1


def test_an_empty_observation_still_moves_the_map_on_and_forgets_nothing(robot):
    (mug,) = robot.look(seen("mug", 1.0))
    assert robot.look() == (mug,)
    assert robot.world.moment.stamp == 2
    assert not robot.world.in_view(mug)


def test_an_observation_that_comes_late_is_ignored(robot):
    robot.look()
    robot.look()
    assert robot.map.handle(Detections(Moment(1, 1), (seen("mug", 1.0),))) == []


def test_two_ends_of_one_desk_become_one_desk_that_keeps_what_was_on_either(robot):
    left, _ = robot.look(seen("desk", 1.0, size=0.5), seen("mug", 1.0, on=0))
    robot.look(seen("desk", 2.2, size=0.5), seen("apple", 2.2, on=0))
    desk, mug, apple = robot.look(seen("desk", 1.6, size=1.8))
    assert desk.id == left.id == mug.holder == apple.holder


def test_a_new_mission_clears_the_objects_and_reuses_no_id(robot):
    (before,) = robot.look(seen("mug", 1.0), survey=True)
    assert robot.world.surveyed == {"kitchen": 1}
    (after,) = robot.look(seen("mug", 1.0), episode=2)
    assert after.id != before.id
    assert robot.world.surveyed == {}


def test_an_expected_effect_never_overrides_what_was_seen_after_the_step(robot):
    (mug,) = robot.look(seen("mug", 1.0))
    assert not robot.tell(mug, "hot").has("hot")


def test_an_expected_effect_holds_until_the_object_is_seen_and_never_counts_as_seen(robot):
    (mug,) = robot.look(seen("mug", 1.0))
    robot.look()
    told = robot.tell(mug, "hot")
    assert [(fact.predicate, fact.source) for fact in told.facts] == [("hot", Source.EFFECT)]
    assert told.sighting == mug.sighting
    (mug,) = robot.look(seen("mug", 1.0))
    assert not mug.has("hot")


def test_follows_a_thing_into_the_hand_and_to_where_it_is_put_down(robot):
    near, far = robot.look(seen("mug", 1.0, 0, "colour red"), seen("mug", 1.5, 0, "colour blue"))
    robot.look(seen("mug", 1.5, 0, "colour blue"), holding="CoffeeMug_Yellow")
    assert robot.world.held.id == near.id
    robot.look(seen("mug", -1.0, 0, "colour red"))
    assert robot.world.held is None
    assert [belief.id for belief in robot.world.beliefs] == [near.id, far.id]
    assert robot.world.by_id[near.id].box.centre[0] == -1.0


def test_believes_the_body_about_something_in_the_hand_that_it_never_saw(robot):
    (hammer,) = robot.look(holding="Hammer")
    assert (hammer.category, robot.world.held) == ("hammer", hammer)


def test_a_glimpse_does_not_change_a_colour_that_was_plainly_seen(robot):
    robot.look(seen("mug", 1.0, 0, "colour red"))
    (mug,) = robot.look(seen("mug", 1.0, 0, "colour grey", pixels=9))
    assert mug.value("colour") == "red"


def test_what_shows_beside_a_closed_cabinet_is_not_in_it(robot):
    _, mug = robot.look(seen("cabinet", 1.0, size=1.0), seen("mug", 1.0, on=0))
    assert mug.holder == ""


def test_assumes_what_is_usual_for_a_category(robot):
    (carton,) = robot.look(seen("milk_carton", 1.0))
    assert [(fact.value, fact.source) for fact in carton.facts] == [("milk", Source.ASSUMED)]


def test_forgets_what_is_said_to_be_gone_unless_it_is_in_view(robot):
    (mug,) = robot.look(seen("mug", 1.0))
    assert robot.tell(mug, "gone") is not None
    robot.look()
    assert robot.tell(mug, "gone") is None


def test_what_hangs_on_the_wall_is_in_this_room_and_what_is_past_the_door_is_not(robot):
    clock, plant = robot.look(seen("clock", 4.0), seen("plant", 10.5))
    assert (clock.room, plant.room) == ("BreakRoom", "Lab1")


def test_the_rooms_are_published_when_they_come_after_the_first_detections():
    late, body = SemanticMap(Domain.load("arena")), BodyInfo(1, (), (Place("middle", "Lab1"),))
    late.handle(Detections(Moment(1, 1)))
    (world,) = late.handle(body)
    assert [room.name for room in world.rooms] == ["Lab1"]
    assert late.handle(body) == []


def test_starting_over_forgets_all_but_what_is_in_the_hand(robot):
    robot.see(seen("mug", 1.0), holding="Hammer", survey=True)
    world, _ = robot.map.handle(Tell("t", Source.TOLD, 0, (FORGET_ALL,)))
    assert [belief.category for belief in world.beliefs] == ["hammer"] == [world.held.category]
    assert not (world.surveyed or world.moment.survey or world.rooms[0].explored)


def test_a_belief_that_an_update_leaves_alone_is_not_made_again(robot):
    far, _ = robot.look(seen("mug", 9.0), seen("apple", 1.0))
    assert robot.look(seen("apple", 1.0))[0] is far


def test_a_state_that_a_detector_misses_once_is_in_doubt_and_not_yet_gone(robot):
    robot.look(seen("bowl", 1, 0, "hot", score=0.95))
    (doubted,) = robot.look(seen("bowl", 1, score=0.95))
    assert doubted.has("hot") and "hot" in doubted.unjudged
    (settled,) = robot.look(seen("bowl", 1, score=0.95))
    assert not settled.has("hot") and "hot" not in settled.unjudged
