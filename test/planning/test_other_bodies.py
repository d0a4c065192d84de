"""The search and the executor know nothing of Arena, so they drive other bodies too."""

import pytest
from fakes.bodies import PlacelessBody, SlowBody, Thing, Tick, kitchen

from embodied_dialog.core.bodies import Failure, Step
from embodied_dialog.core.events import CancelSolve, CancelTask, Solve
from embodied_dialog.core.program import Program
from embodied_dialog.core.task_reports import Outcome, Status, TroubleKind
from embodied_dialog.core.tasks import Condition, Goal, Reference, Task
from embodied_dialog.core.traits import Trait
from embodied_dialog.mapping.semantic_map import SemanticMap
from embodied_dialog.planning.planner import TaskPlanner

both_bodies = pytest.mark.parametrize("kind", [PlacelessBody, SlowBody])


@both_bodies
def test_finds_what_is_in_a_closed_container_and_closes_it_again(robot_on, kind):
    body = kind(kitchen())
    assert robot_on(body).do("put the apple on the desk").status is Status.DONE
    assert body.things["apple"].at == "desk"
    assert body.things["fridge"].closed


@both_bodies
def test_heats_and_delivers(robot_on, kind):
    body = kind(kitchen())
    assert robot_on(body).do("heat the mug and put it on the desk").status is Status.DONE
    assert (body.things["mug"].at, body.things["mug"].traits) == ("desk", {"hot"})
    assert body.things["microwave"].closed


def test_goes_straight_back_to_what_it_saw_earlier(robot_on):
    robot = robot_on(body := PlacelessBody(kitchen()))
    robot.do("find the mug")
    robot.do("pick up the apple and put it on the desk")
    body.steps.clear()
    robot.do("pick up the mug")
    assert body.steps == [("go_to", "shelving"), ("pickup", "mug")]


def test_looks_first_where_it_was_told(robot_on):
    body = PlacelessBody(kitchen(apple=Thing("apple", "shelving")))
    robot_on(body).do("pick up the apple in the warehouse")
    assert body.steps == [("go_to", "shelving"), ("pickup", "apple")]


def test_asks_where_once_everything_is_searched(robot_on):
    body = PlacelessBody(kitchen())
    outcome = robot_on(body).do("pick up the banana")
    assert (outcome.status, outcome.trouble.kind) == (Status.NEEDS_INPUT, TroubleKind.WHERE)
    assert {("open", "fridge"), ("go_to", "desk"), ("go_to", "shelving")} <= set(body.steps)


def test_finds_again_what_was_moved_behind_its_back(robot_on):
    robot = robot_on(body := PlacelessBody(kitchen()))
    robot.do("find the mug")
    robot.do("go to the break room")
    body.things["mug"].at = "desk"
    assert robot.do("pick up the mug").status is Status.DONE
    assert body.things["mug"].at == "hand"


def test_stop_in_mid_move_ends_the_task_with_no_further_step(robot_on):
    robot = robot_on(body := SlowBody(kitchen()))
    robot.agent.hear("put the mug on the desk")
    assert robot.agent.run(until=lambda event: event == Tick(2))
    steps = list(body.steps)
    assert robot.do("stop").status is Status.CANCELLED
    assert body.steps == steps
    assert robot.failures == [Failure.CANCELLED]

    assert robot.do("carry on").status is Status.DONE
    assert body.things["mug"].at == "desk"


def test_a_body_that_cannot_halt_is_not_said_to_have_stopped(robot_on):
    class Runaway(SlowBody):
        def _end(self, step, failure):
            super()._end(step, Failure.UNAVAILABLE if failure is Failure.CANCELLED else failure)

    robot = robot_on(Runaway(kitchen()))
    robot.agent.hear("put the mug on the desk")
    assert robot.agent.run(until=lambda event: event == Tick(2))
    assert robot.do("stop").trouble.failure is Failure.UNAVAILABLE
    assert "Stopped" not in robot.said


def test_a_new_task_in_mid_move_waits_for_the_body_to_stop(robot_on):
    robot = robot_on(body := SlowBody(kitchen()))
    robot.agent.hear("pick up the mug in the warehouse")
    assert robot.agent.run(until=lambda event: event == Tick(2))
    robot.do("pick up the apple instead")
    assert [outcome.status for outcome in robot.events(Outcome)] == [Status.CANCELLED, Status.DONE]
    assert (body.things["apple"].at, body.things["mug"].at) == ("hand", "shelving")


def test_a_cancel_while_planning_stops_the_solver_and_moves_nothing(domain):
    planner, semantic_map = TaskPlanner(domain), SemanticMap(domain)
    info, detections = PlacelessBody(kitchen()).wait()
    for event in (info, *semantic_map.handle(detections)):
        planner.handle(event)
    task = Task("t", (Reference("mug"),), (Goal((Condition(0, Trait("holding")),)),))
    (request,) = (output for output in planner.handle(task) if isinstance(output, Solve))
    assert planner.handle(CancelTask("t")) == [
        CancelSolve(request.id),
        Outcome("t", Status.CANCELLED),
    ]


def test_after_a_step_with_no_answer_it_looks_and_does_not_resend(robot_on):
    robot = robot_on(body := PlacelessBody(kitchen()))
    body.answers["pickup"] = [None]
    assert robot.do("pick up the mug").status is Status.DONE
    assert body.steps[-2:] == [("pickup", "mug"), ("survey", "")]


def test_a_step_that_was_interrupted_is_tried_again_under_a_new_id(robot_on):
    robot = robot_on(body := PlacelessBody(kitchen()))
    body.answers = {verb: [Failure.INTERRUPTED] * 2 for verb in ("go_to", "open", "pickup")}
    assert robot.do("pick up the apple").status is Status.DONE
    ids = [step.id for step in robot.events(Step)]
    assert len(ids) == len(set(ids))


@pytest.mark.parametrize("verb", ["go_to", "open", "pickup", "place"])
@pytest.mark.parametrize(
    "failure", [f for f in Failure if f not in (Failure.NONE, Failure.CANCELLED)]
)
def test_a_failure_that_never_goes_away_ends_in_an_explanation(robot_on, verb, failure):
    robot = robot_on(body := PlacelessBody(kitchen()))
    body.answers[verb] = [failure] * 1000
    outcome = robot.do("put the apple on the desk")
    assert outcome.status in (Status.FAILED, Status.NEEDS_INPUT)
    assert outcome.trouble.kind is not TroubleKind.INTERNAL
    asks_for_help = failure is Failure.NEEDS_HELP and verb != "go_to"
    assert ('say "done"' if asks_for_help else "couldn't") in robot.said
    assert len(body.steps) < 60


def test_with_no_body_the_task_fails_and_says_so(robot_on):
    body = PlacelessBody(kitchen())
    body.wait()
    robot = robot_on(body)
    assert robot.do("pick up the mug").status is Status.FAILED
    assert "heard nothing from my body" in robot.said


@pytest.mark.parametrize(
    ("reference", "condition", "complaint"),
    [
        (Reference("mug"), Condition(3, Trait("hot")), "reference 3"),
        (Reference("mug) (:goal"), Condition(0, Trait("hot")), "no category"),
        (Reference("mug"), Condition(0, Trait("hot) (cold")), "no state"),
        (Reference("mug"), Condition(0, Trait("colour", "red)")), "no state"),
    ],
)
def test_a_malformed_task_never_reaches_pddl(domain, reference, condition, complaint):
    _, outcome = TaskPlanner(domain).handle(Task("t", (reference,), (Goal((condition,)),)))
    assert outcome.status is Status.FAILED
    assert complaint in outcome.trouble.detail


@pytest.mark.parametrize("steps", range(1, 7))
def test_wherever_it_is_stopped_it_ends_with_the_fridge_closed(robot_on, steps):
    robot = robot_on(body := PlacelessBody(kitchen()))
    robot.agent.hear("put the apple on the desk")
    assert robot.agent.run(until=lambda _: len(body.steps) == steps)
    robot.do("stop")
    assert len(body.steps) <= steps + 1
    robot.agent.hear("carry on")
    robot.agent.run()
    assert body.things["apple"].at == "desk"
    assert body.things["fridge"].closed


def test_contents_that_the_domain_lacks_do_not_reach_the_solver(robot_on):
    mug = Thing("mug", "counter", {"filled juice)"})
    outcome = robot_on(PlacelessBody(kitchen(mug=mug))).do("empty the mug")
    assert (outcome.status, outcome.trouble.kind) == (Status.FAILED, TroubleKind.IMPOSSIBLE)


@pytest.mark.parametrize(
    "wanted",
    [
        'state(mug, "hot") and state(mug, "cold")',
        'state(mug, "broken") and state(mug, "not broken")',
        'state(mug, "colour red") and state(mug, "colour blue")',
        "inside(mug, fridge) and inside(mug, microwave)",
        'inside(mug, fridge) and state(mug, "holding")',
        'state(mug, "holding") and state(apple, "holding")',
    ],
)
def test_a_goal_that_contradicts_itself_is_refused_with_no_search(robot_on, wanted):
    robot = robot_on(PlacelessBody(kitchen()))
    names = "".join(f'{name} = a("{name}")\n' for name in ("mug", "apple", "fridge", "microwave"))
    program = Program(f"{names}achieve({wanted})")
    robot.agent.post(Task("t", program.references, program.goals))
    robot.agent.run()
    (outcome,) = robot.events(Outcome)
    assert outcome.status is Status.FAILED
    assert (robot.events(Solve), robot.verbs) == ([], [])
