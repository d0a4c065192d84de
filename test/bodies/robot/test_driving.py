"""The bridge against a Nav2 that is as strict as the real one."""

import math

import pytest

from embodied_dialog.bodies.robot.controls import Ended, Ending, Navigate
from embodied_dialog.bodies.robot.robot_state import NodeBeat, Takeover
from embodied_dialog.bodies.robot.transforms import SECOND
from embodied_dialog.core.bodies import Failure, StepResult
from embodied_dialog.core.observations import Observation
from embodied_dialog.core.task_reports import Outcome, Status
from embodied_dialog.sim.robot.nav2 import ErrorCode


def under_way(rig):
    rig.start("go to the warehouse", until=lambda: rig.world.room == "Hallway")
    return rig


def test_the_stand_ins_nav2_stops_on_entering_its_tolerance(rig_with):
    robot = rig_with().robot
    (x, y), yaw = robot.base.spot, robot.base.yaw
    goal = x + math.cos(yaw), y + math.sin(yaw)
    robot.nav2.navigate(goal, yaw + 1)
    assert robot.advance(5) is ErrorCode.NONE
    assert math.dist(robot.base.spot, goal) == pytest.approx(0.25, abs=0.03)
    assert robot.base.yaw - yaw == pytest.approx(0.75, abs=0.05)


@pytest.mark.parametrize(
    ("command", "metres"),
    [("move forward one metre", 1), ("move forward 20 cm", 0.2), ("move back 30 cm", -0.3)],
)
def test_a_move_goes_as_far_as_was_asked(rig_with, command, metres):
    rig = rig_with()
    (x, y), yaw = rig.robot.base.spot, rig.robot.base.yaw
    assert "in the way" not in rig.say(command)
    assert rig.gap_to((x + metres * math.cos(yaw), y + metres * math.sin(yaw))) < 0.03


def test_an_obstacle_that_is_not_on_the_map_stops_a_move_short(rig_with):
    rig = rig_with()
    start = rig.robot.base.spot
    rig.robot.plan.collides = lambda spot: math.dist(spot, start) > 0.5
    assert "only 0.5 m" in rig.say("move forward one metre")


@pytest.mark.parametrize("degrees", [10, 90])
def test_a_turn_is_as_wide_as_was_asked(rig_with, degrees):
    rig = rig_with()
    yaw = rig.robot.base.yaw
    rig.say(f"turn left {degrees} degrees")
    assert math.degrees(rig.robot.base.yaw - yaw) == pytest.approx(degrees, abs=1)


def test_a_robot_with_only_navigate_to_pose_still_moves_and_turns(rig_with):
    rig = rig_with()
    rig.body.has_behaviours, start, yaw = False, rig.robot.base.spot, rig.robot.base.yaw
    rig.say("move forward one metre")
    rig.say("turn left")
    assert rig.gap_to(start) > 0.7 and rig.robot.base.yaw - yaw > 1.2


def test_a_place_is_faced_as_its_yaw_says(rig_with):
    desk, door = {"x": 6.0, "y": -2.6, "yaw": 3.0}, {"x": -3.8, "y": -3.0}
    rig = rig_with(rooms={"Reception": {"desk": desk}, "MainOffice": {"door": door}})
    rig.say("go to the reception")
    assert abs(math.remainder(rig.robot.base.yaw - 3.0, math.tau)) <= 0.25


def test_a_mislocalised_robot_says_so_and_tries_no_other_place(rig_with):
    rig = rig_with()
    rig.robot.plan.covers = lambda spot: False
    assert "the robot is outside the map" in rig.say("go to the warehouse")
    assert "blocked" not in rig.said and len(rig.body.goals) == 1


def test_a_success_short_of_a_blocked_approach_pose_leads_to_another_pose(rig_with):
    rig = rig_with(reach=1.3)
    plan, path = rig.robot.plan, rig.robot.plan.path

    def around_a_box(start, goal):
        box = rig.body.goals[0].pose.position[:2]
        if math.dist(goal, box) > 0.3:
            return path(start, goal)
        share = 0.5 / max(math.dist(start, box), 0.5)
        return [tuple(at + (own - at) * share for at, own in zip(box, start, strict=True))]

    plan.path = around_a_box
    assert rig.do("pick up the mug").status is Status.DONE
    first, second = (goal.pose.position for goal in rig.body.goals if isinstance(goal, Navigate))
    assert math.dist(first, second) > 0.5


@pytest.mark.parametrize("abort_first", [False, True])
def test_it_gives_way_to_an_operators_goal(rig_with, abort_first):
    rig = under_way(rig_with())
    sent = len(rig.body.goals)
    news = [Takeover("navigate_to_pose", True), Ended(rig.body.goals[-1].id, Ending.ABORTED)]
    rig.body.inbox = news[::-1] if abort_first else news
    rig.agent.run()
    assert rig.events(Outcome)[-1].status is Status.FAILED
    assert "omebody else has given Nav2 a goal" in rig.said and "blocked" not in rig.said
    assert "omebody else" in rig.say("try again") and len(rig.body.goals) == sent
    rig.body.inbox = [Takeover("navigate_to_pose", False)]
    rig.idle(1)
    assert rig.do("try again").status is Status.DONE


def test_a_cancelled_step_ends_only_once_the_base_is_still(rig_with):
    rig = under_way(rig_with())
    base = rig.robot.base
    base.brake = lambda: setattr(base, "path", [(base.spot[0], base.spot[1] - 2.5)])
    rig.agent.hear("stop")
    assert rig.agent.run(lambda event: isinstance(event, StepResult))
    assert rig.events(StepResult)[-1].failure is Failure.CANCELLED and not base.moving


def test_a_node_that_dies_stops_it_even_if_a_successor_is_there(rig_with):
    rig = under_way(rig_with())
    rig.body.inbox = [NodeBeat("perception", "first")]
    rig.body.each_tick = lambda: rig.body.inbox.append(NodeBeat("perception", "second"))
    rig.agent.run()
    assert "node perception has died" in rig.said and rig.world.room == "Hallway"
    rig.idle(3)
    assert rig.do("try again").status is Status.DONE


@pytest.mark.parametrize("seconds", [10, 500])
def test_it_goes_on_observing_when_the_robots_clock_goes_back(rig_with, seconds):
    rig = rig_with(stream_period=1.0)
    rig.body.clock_error = 1000 * SECOND
    rig.idle(2)
    before = rig.agent.world.moment.stamp
    rig.body.clock_error -= seconds * SECOND
    outputs = [output for _ in range(6) for output in rig.body.tick()]
    stamps = [output.moment.stamp for output in outputs if isinstance(output, Observation)]
    assert len(stamps) == 3 and before < stamps[0] and stamps[2] - stamps[1] == SECOND
    assert not rig.body.bridge.problem


@pytest.mark.parametrize(
    "failure",
    [
        Failure.NONE,
        Failure.INACCESSIBLE,
        Failure.OUT_OF_REACH,
        Failure.HAND_FULL,
        Failure.INTERRUPTED,
        Failure.HAZARD,
    ],
)
def test_the_arms_own_words_reach_the_user(rig_with, failure):
    rig = rig_with()
    rig.body._use_arm = lambda goal: [Ended(goal.id, Ending.ABORTED, "jammed", failure)]
    assert "arm says: jammed" in rig.say("pick up the mug")
    assert "arm says: jammed" in rig.say("what went wrong?")
