import numpy as np
import pytest

from embodied_dialog.console.live import (
    GraphStatus,
    LiveView,
    MissionState,
    PlannerRestarted,
    suggestions,
)
from embodied_dialog.console.scene import CameraImages
from embodied_dialog.core.beliefs import Belief, Room, World
from embodied_dialog.core.bodies import BodyInfo, BodyState, SightingRef
from embodied_dialog.core.geometry import Box, Pose
from embodied_dialog.core.masks import Mask
from embodied_dialog.core.observations import Moment
from embodied_dialog.core.overview import Item, Overview, TranscriptLine
from embodied_dialog.core.task_reports import (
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
    assert (stopped["status"], states(stopped)) == ("stopped", ["done", "stopped"])


def states(plan):
    return [step["state"] for step in plan["steps"]]


def test_a_search_is_ticked_only_after_the_trip_and_the_look(captions):
    def within(room):
        return World(moment=Moment(1, 1, BodyState(room)))

    view, search = (
        LiveView(captions),
        Progress("t", 0, Phase.SEARCHING, "", Mention("mug"), room="Lab2"),
    )

    going = shown(view, within("Lab1"), search, Progress("t", 0, Phase.TRAVELLING, room="Lab2"))
    there = shown(view, within("Lab2"), search)
    found = shown(view, Progress("t", 0, Phase.ACTING, "pickup", Mention("mug")))

    assert going["plan"]["steps"][1]["text"] == "look for the mug in the quantum lab"
    assert states(going["plan"]) == ["current", "next"]
    assert states(there["plan"]) == ["done", "current"]
    assert states(found["plan"]) == ["done", "done", "current"]


def test_no_step_is_current_once_the_planner_is_gone(captions):
    going = Progress("own", 0, Phase.TRAVELLING, room="Lab2")

    silent = shown(LiveView(captions), going, GraphStatus(silent=("task_planner",)))["plan"]
    replaced = shown(LiveView(captions), going, PlannerRestarted())["plan"]

    assert (silent["status"], states(silent)) == ("unknown", ["stopped"])
    assert (replaced["status"], states(replaced)) == ("failed", ["failed"])


def ordered(name, status, task="", **more):
    return Overview(OrderState(name, OrderStatus(status), 'go_to("Lab2")', task=task), **more)


def test_the_plan_follows_the_order_through_its_tasks(captions):
    view = LiveView(captions)

    between = shown(
        view,
        ordered("a", "running", "abcdef01-1", queue=(Item("b", "do b"),)),
        Progress("abcdef01-1", 0, Phase.TRAVELLING, room="Lab2"),
        Outcome("abcdef01-1", Status.DONE),
    )["plan"]
    later = shown(
        view,
        Progress("abcdef01-2", 0, Phase.TRAVELLING, room="Lab1"),
        ordered("a", "running", "abcdef01-2"),
    )["plan"]
    stopped = shown(view, ordered("a", "cancelled"), Outcome("abcdef01-3", Status.DONE))["plan"]

    assert (between["status"], between["queue"][0]["name"]) == ("working", "do b")
    assert states(later) == ["done", "current"]
    assert (stopped["status"], states(stopped)) == ("stopped", ["done", "stopped"])


@pytest.mark.parametrize("report_first", [True, False])
def test_the_next_order_has_only_its_own_steps(captions, report_first):
    view = LiveView(captions)
    shown(
        view,
        ordered("a", "running", "abcdef01-1"),
        Progress("abcdef01-1", 0, Phase.TRAVELLING, room="Lab2"),
    )
    begun = ordered("b", "running", "abcdef01-2")
    reports = [
        Outcome("abcdef01-1", Status.DONE),
        Progress("abcdef01-2", 0, Phase.TRAVELLING, room="Lab1"),
    ]

    plan = shown(view, *([*reports, begun] if report_first else [begun, *reports]))["plan"]

    assert [step["text"] for step in plan["steps"]] == ["go to the robotics lab"]
    assert plan["status"] == "working"


def test_another_programs_task_is_not_shown_as_a_part_of_the_last_order(captions):
    going = Progress("own", 0, Phase.TRAVELLING, room="Lab2")

    plan = shown(LiveView(captions), ordered("a", "done"), going)["plan"]

    assert (plan["status"], plan["code"], len(plan["steps"])) == ("working", "", 1)


def test_a_new_mission_clears_the_plan(captions):
    view, going = LiveView(captions), Progress("t", 0, Phase.TRAVELLING, room="Lab2")
    assert shown(view, going, BodyInfo(1, (), ()))["plan"]["steps"]
    assert not shown(view, BodyInfo(2, (), ()))["plan"]["steps"]


def test_masks_are_drawn_only_on_the_frame_that_they_belong_to(captions):
    def frames(stamp, width):
        return CameraImages(stamp, (np.zeros((4, width, 3), np.uint8),))

    mask = Mask(4, 4, (5, 2, 9, 2))
    beliefs = tuple(
        Belief(name, "mug", sighting=SightingRef(stamp, view, mask))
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


def test_lines_that_a_restart_brings_again_are_shown_once_and_in_order(captions):
    asked, reply = TranscriptLine(1, "c", False, "Where?"), TranscriptLine(2, "c", True, "Here.")

    lines = shown(LiveView(captions), reply, asked, reply)["lines"]

    assert [line["text"] for line in lines["lines"]] == ["Where?", "Here."]


def test_there_are_always_three_sentences_to_try():
    mission = MissionState("", ("Find it", "", "Heat it"), (True, False, False))

    assert suggestions(mission)[:2] == ["Heat it", "What do you see?"]
    assert len(suggestions(MissionState())) == 3


def test_a_rooms_outline_takes_in_its_furniture_but_not_what_is_far_off(captions):
    def desk(name, x):
        return Belief(name, "desk", room="Lab1", box=Box((x, 0, 0), (x + 1, 1, 1)))

    room = Room("Lab1", Box((0, 0, 0), (4, 4, 0)))
    world = World(beliefs=(desk("near", 5), desk("far", 20)), rooms=(room,))

    (outlined,) = shown(LiveView(captions), world)["map"]["rooms"]

    assert outlined["box"] == [0, 0, 6, 4]
