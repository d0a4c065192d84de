"""The stand-in robot is shown round a building of which it knows nothing."""

import math
from contextlib import closing

import pytest
from bodies.robot.rig import Body, Rig, arena
from planning.robots import Robot as Spoken

from embodied_dialog.bodies.arena.missions import read_mission
from embodied_dialog.bodies.robot.floor import Grid
from embodied_dialog.core.events import Elapsed
from embodied_dialog.core.geometry import Pose
from embodied_dialog.core.home.domain_merge import with_home
from embodied_dialog.core.home.edits import Change, HomeEdit
from embodied_dialog.core.home.floor_pose import FloorPose
from embodied_dialog.core.home.home import Home
from embodied_dialog.planning.pddl.solver import FastDownward
from embodied_dialog.sim.robot.plan import RESOLUTION

OFFICE, SMALL_OFFICE, RECEPTION, KITCHEN = (-3.8, -3.0), (-3.0, -12.6), (6.0, -2.6), (-4.5, -22.2)


class Tour(Rig):
    def __init__(self, solver, **options):
        self.body = Body(read_mission("mended-mug"), rooms=False, **options)
        self.robot, self.world = self.body.robot, self.body.robot.world
        Spoken.__init__(self, with_home(arena(), Home()), self.body, solver)
        self.body.dialog = self.agent.dialog
        self.home = Home()

    def say(self, text):
        said = super().say(text)
        self.home = next(reversed(self.events(Home)), self.home)
        return said

    def at(self, spot, text):
        """As if it had been driven there with a joystick, since it last looked."""
        self.robot.base.spot = spot
        self.idle(5)
        return self.say(text)

    @property
    def status(self):
        return self.agent.dialog.orders[-1].status.value


@pytest.fixture(scope="module")
def tour_with():
    with closing(FastDownward()) as solver:
        yield lambda **options: Tour(solver, **options)


@pytest.fixture
def tour(tour_with):
    return tour_with()


def test_a_name_works_in_the_next_order_and_is_never_taken_for_another(tour):
    assert "this is Priya's office" in tour.at(SMALL_OFFICE, "this is Priya's office")
    tour.at(OFFICE, "this is office 2")
    tour.at(RECEPTION, "this is the lobby")
    tour.at(KITCHEN, "this is Ann's lab")
    for unknown in ("the main office", "Omar's office", "the break room", "Anne's lab"):
        assert "its name" in tour.say(f"go to {unknown}")
        assert not tour.verbs
    assert "Priya's office or office 2" in tour.say("go to the office")
    tour.say("Priya's")
    assert tour.gap_to(SMALL_OFFICE) < 0.3
    tour.say("go to the lobby")
    tour.say("go to every office")
    assert (tour.verbs.count("go_to"), tour.status) == (2, "done")


def test_a_place_keeps_its_heading_although_no_observation_has_shown_the_move(tour_with):
    tour = tour_with(stream_period=0)
    tour.robot.base.spot, tour.robot.base.yaw = RECEPTION, 2.0
    tour.say("this is the front door")
    tour.robot.base.spot, tour.robot.base.yaw = OFFICE, 0.0
    tour.say("go to the front door")
    assert tour.gap_to(RECEPTION) < 0.3
    assert abs(math.remainder(tour.robot.base.yaw - 2.0, math.tau)) < 0.3


def test_it_goes_on_following_while_it_learns(tour_with):
    tour = tour_with(people=["MainOffice"])
    tour.start("follow me", until=lambda: "follow" in tour.verbs)
    tour.start("this is lab 2, and Tom sits here", until=lambda: "Tom" in tour.said)
    assert tour.agent.dialog.busy and tour.status == "running"
    assert tour.events(Home)[-1].people["Tom"].sits == "Tom's desk"


@pytest.mark.long
def test_a_slip_is_put_right(tour):
    tour.at(SMALL_OFFICE, "this is Priya's office")
    assert "Priya's office" in tour.say("no, this is Maya's office")
    assert (list(tour.home.rooms), list(tour.home.people)) == (["Maya's office"], ["Maya"])
    tour.say("undo")
    assert list(tour.home.people) == ["Priya"]
    tour.at(OFFICE, "this is lab 2")
    assert "already" in tour.say("rename lab 2 to Priya's office")
    tour.say("forget lab 2")
    assert list(tour.home.rooms) == ["Priya's office"]


def test_an_odd_name_is_asked_about(tour):
    assert "?" in tour.say("this is the fishbowl") and not tour.home.rooms
    tour.say("yes")
    tour.at(KITCHEN, "this is the snug")
    assert list(tour.home.rooms) == ["fishbowl", "snug"]


def test_a_pose_from_rviz_is_named_afterwards(tour):
    tour.agent.post(HomeEdit(Change.PLACE, spot=FloorPose(x=RECEPTION[0], y=RECEPTION[1])))
    tour.agent.run()
    assert "place 1" in tour.said
    tour.say("call it the printer")
    tour.say("go to the printer")
    assert tour.gap_to(RECEPTION) < 0.3


def test_on_another_map_it_drives_to_no_place_until_its_owner_says_so(tour):
    tour.at(RECEPTION, "this is the lobby")
    tour.at(OFFICE, "this is lab 2")
    plan = tour.robot.plan
    shifted = Pose((plan.origin[0] + 1.0, plan.origin[1] + 1.0, 0.0))
    tour.body.inbox.append(Grid(plan.cells.copy(), RESOLUTION, shifted))
    tour.idle(5)
    assert "not the map" in tour.said
    tour.body.goals.clear()
    assert "map" in tour.say("go to the lobby")
    assert "map" in tour.say("this is lab 3")
    assert not tour.body.goals and "lab 3" not in tour.home.rooms
    tour.say("the map is right")
    tour.say("go to the lobby")
    assert tour.status == "done"


def shown_round(tour):
    tour.at(SMALL_OFFICE, "this is Priya's office")
    tour.at(RECEPTION, "this is the lobby")
    tour.at(OFFICE, "this is lab 2")
    return tour


def test_a_message_goes_to_where_they_sit_past_everybody_else(tour_with):
    tour = shown_round(tour_with(people=["Tom@MainOffice", "Priya@SmallOffice"]))
    said = tour.say("tell Priya that lunch is ready")
    assert said.count("your name") == 1 and tour.gap_to(tour.robot.people[1].spot) < 2
    assert "lunch is ready" in said and tour.status == "done"


@pytest.mark.long
def test_it_checks_who_is_in_their_seat_and_looks_elsewhere(tour_with):
    tour = shown_round(tour_with(people=["Tom@SmallOffice", "Priya@Reception"]))
    tour.say("take the mug to Priya")
    tom, priya = tour.robot.people
    assert tom.met and len(tour.robot.given) == 1
    assert tour.gap_to(priya.spot) < 2 and tour.status == "done"


@pytest.mark.long
def test_it_comes_back_to_say_that_they_are_nowhere(tour_with):
    tour = shown_round(tour_with(people=["Tom@SmallOffice"]))
    said = tour.say("take the mug to Priya")
    assert "couldn't find Priya in Priya's office" in said and "still have the mug" in said
    assert not tour.robot.given and tour.status == "failed"
    assert tour.gap_to(OFFICE) < 0.6


@pytest.mark.long
def test_it_goes_on_from_somebody_who_does_not_answer(tour_with):
    tour = shown_round(tour_with(people=["SmallOffice", "Priya@MainOffice"]))
    assert "your name" in tour.say("tell Priya that lunch is ready")
    tour.agent.post(Elapsed(60))
    tour.agent.run()
    assert tour.agent.dialog.asking
    tour.agent.post(Elapsed(1))
    tour.agent.run()
    assert tour.status == "done" and tour.gap_to(tour.robot.people[1].spot) < 2


@pytest.mark.long
def test_me_is_whoever_gave_their_name(tour_with):
    tour = shown_round(tour_with(people=["Tom@MainOffice", "Priya@SmallOffice"]))
    tour.say("Priya here, bring me the mug")
    assert len(tour.robot.given) == 1 and tour.gap_to(tour.robot.people[1].spot) < 2
