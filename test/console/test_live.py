import numpy as np
import pytest

from embodied_dialog.console.live import Line, LiveView, Mission, Talk, suggestions
from embodied_dialog.console.scene import Frames
from embodied_dialog.core.beliefs import Belief, Room, World
from embodied_dialog.core.bodies import BodyInfo, BodyState, Sighting
from embodied_dialog.core.geometry import Box, Pose
from embodied_dialog.core.masks import Mask
from embodied_dialog.core.observations import Moment
from embodied_dialog.core.reports import (
    Mention,
    OrderState,
    OrderStatus,
    Outcome,
    Phase,
    Progress,
    Status,
)


def shown(view, *events):
    for event in events:
        view.handle(event)
    return dict(view.changes())


def test_the_plan_has_what_is_done_the_current_step_and_what_is_to_come(captions):
    view = LiveView(captions)
    world = World(beliefs=(Belief("mug_1", "mug"), Belief("fridge_1", "fridge")))
    plan = ("(pickup mug_1 somewhere)", "(find some-microwave)", "(place fridge_1 mug_1)")

    working = shown(
        view,
        world,
        Progress("t", 0, Phase.ACTING, "pickup", Mention("mug", "mug_1"), plan=plan),
        Progress("t", 0, Phase.TRAVELLING, room="Lab2"),
    )["plan"]
    stopped = shown(view, Outcome("t", Status.CANCELLED))["plan"]

    assert [(step["state"], step["text"]) for step in working["steps"]] == [
        ("done", "pick up the mug"),
        ("current", "go to the quantum lab"),
        ("next", "find the microwave"),
        ("next", "put the mug in the fridge"),
    ]
    assert (stopped["status"], len(stopped["steps"])) == ("stopped", 1)


def ordered(*orders):
    return Talk("abcdefgh1234", orders=orders)


def order(name, status, line=0, task=""):
    program = 'go_to("Lab2")\nwait(5)\ngo_to("Lab1")'
    return OrderState(name, OrderStatus(status), program, line, (f"do {name}",), task)


def test_the_plan_follows_the_order_through_its_tasks(captions):
    view, waiting = LiveView(captions), order("b", "queued")

    between = shown(
        view,
        ordered(order("a", "running", 1, "abcdefgh-1"), waiting),
        Progress("abcdefgh-1", 0, Phase.TRAVELLING, room="Lab2"),
        Outcome("abcdefgh-1", Status.DONE),
    )["plan"]
    later = shown(
        view,
        Progress("abcdefgh-2", 0, Phase.TRAVELLING, room="Lab1"),
        ordered(order("a", "running", 3, "abcdefgh-2"), waiting),
    )["plan"]
    stopped = shown(view, ordered(order("a", "cancelled", 3), order("b", "cancelled")))["plan"]

    assert (between["status"], between["line"], between["queue"]) == ("working", 1, ["do b"])
    assert later["program"][later["line"] - 1] == 'go_to("Lab1")'
    assert [step["state"] for step in later["steps"]] == ["done", "current"]
    assert (stopped["status"], stopped["line"], stopped["queue"]) == ("stopped", 3, [])


@pytest.mark.parametrize("report_first", [True, False])
def test_the_next_order_has_only_its_own_steps(captions, report_first):
    view = LiveView(captions)
    shown(
        view,
        ordered(order("a", "running", 1, "abcdefgh-1")),
        Progress("abcdefgh-1", 0, Phase.TRAVELLING, room="Lab2"),
    )
    begun = ordered(order("a", "done"), order("b", "running", 1, "abcdefgh-2"))
    reports = [
        Outcome("abcdefgh-1", Status.DONE),
        Progress("abcdefgh-2", 0, Phase.TRAVELLING, room="Lab1"),
    ]

    plan = shown(view, *([*reports, begun] if report_first else [begun, *reports]))["plan"]

    assert [step["text"] for step in plan["steps"]] == ["go to the robotics lab"]
    assert plan["status"] == "working"


def test_another_programs_task_is_not_shown_as_a_part_of_the_last_order(captions):
    going = Progress("own", 0, Phase.TRAVELLING, room="Lab2")

    plan = shown(LiveView(captions), ordered(order("a", "done")), going)["plan"]

    assert (plan["status"], plan["program"], len(plan["steps"])) == ("working", [], 1)


def test_a_new_mission_clears_the_plan(captions):
    view, going = LiveView(captions), Progress("t", 0, Phase.TRAVELLING, room="Lab2")
    assert shown(view, going, BodyInfo(1, (), ()))["plan"]["steps"]
    assert not shown(view, BodyInfo(2, (), ()))["plan"]["steps"]


def test_masks_are_drawn_only_on_the_frame_that_they_belong_to(captions):
    def frames(stamp, width):
        return Frames(stamp, (np.zeros((4, width, 3), np.uint8),))

    mask = Mask(4, 4, (5, 2, 9, 2))
    beliefs = tuple(
        Belief(name, "mug", sighting=Sighting(stamp, view, mask))
        for name, stamp, view in (("here", 2, 0), ("earlier", 1, 0), ("behind", 2, 1))
    )
    world = World(moment=Moment(2), beliefs=beliefs)

    camera = shown(LiveView(captions), frames(2, 4), frames(3, 8), world)["camera"]

    assert camera["width"] == 4
    assert [(mask["id"], mask["box"]) for mask in camera["masks"]] == [("here", (1, 1, 2, 2))]


def test_the_path_grows_as_the_robot_moves_and_a_new_mission_clears_it(captions):
    def at(x, episode=1):
        return World(moment=Moment(1, episode, BodyState(pose=Pose((x, 0, 0)))))

    view = LiveView(captions)

    assert shown(view, at(0), at(0), at(2))["map"]["trail"] == [[0, 0], [2, 0]]
    assert shown(view, at(5, episode=2))["map"]["trail"] == [[5, 0]]


def test_a_reply_that_overtakes_its_question_still_comes_after_it(captions):
    lines = shown(LiveView(captions), Line(2, "robot", "Here."), Line(1, "user", "Where?"))["lines"]

    assert [line["text"] for line in lines["lines"]] == ["Where?", "Here."]


def test_there_are_always_three_sentences_to_try():
    mission = Mission("", ("Find it", "", "Heat it"), (True, False, False))

    assert suggestions(mission)[:2] == ["Heat it", "What do you see?"]
    assert len(suggestions(Mission())) == 3


def test_a_rooms_outline_takes_in_its_furniture_but_not_what_is_far_off(captions):
    def desk(name, x):
        return Belief(name, "desk", room="Lab1", box=Box((x, 0, 0), (x + 1, 1, 1)))

    room = Room("Lab1", Box((0, 0, 0), (4, 4, 0)))
    world = World(beliefs=(desk("near", 5), desk("far", 20)), rooms=(room,))

    (outlined,) = shown(LiveView(captions), world)["map"]["rooms"]

    assert outlined["box"] == [0, 0, 6, 4]
