"""The graph and the in-process loop run the same parts, so they must do the same things."""

import json

from graph.scenario import converse, until
from graph.tap import Tap

from embodied_dialog.agent.arena import ArenaBody
from embodied_dialog.agent.planning_agent import PlanningAgent
from embodied_dialog.bodies.arena.connection import Connection
from embodied_dialog.bodies.arena.missions import read_mission
from embodied_dialog.core.bodies import GO_TO, Failure, Step, StepResult
from embodied_dialog.core.domain import Domain
from embodied_dialog.core.events import Say
from embodied_dialog.core.task_reports import Outcome, Status
from embodied_dialog.perception.backends import Backend, make_segmenter
from embodied_dialog.ros import graph
from embodied_dialog.sim.server import StandIn


def mission_with_two_mugs():
    mission = read_mission("mended-mug")
    things = mission["scene"]["required_objects"]
    broken = next(thing for thing in things if thing["name"] == "CoffeeMug_Yellow_1")
    things.append(broken | {"name": "CoffeeMug_Yellow_2", "state": []})
    return mission


def play(tap, say, say_then_stop):
    say("pick up the mug")  # asks which
    tap.spoil = "PickUp"
    say("the broken one")  # fails once, and recovers
    tap.hold = "GoTo"
    say_then_stop("go to the break room")
    say("carry on")


def play_in_process(mission):
    with StandIn(port=0) as stand_in, Tap(stand_in.port) as tap:
        connection = Connection(graph.LOOPBACK, tap.port, timeout=300)
        domain, body = Domain.load("arena"), ArenaBody(connection, mission, oracle=False)
        with PlanningAgent(domain, body, make_segmenter(Backend.named(), domain)) as agent:

            def say(text):
                agent.hear(text)
                agent.run()

            def say_then_stop(text):
                agent.hear(text)
                assert agent.run(lambda event: isinstance(event, Step) and event.verb == GO_TO)
                say("stop")

            agent.run()
            play(tap, say, say_then_stop)
        connection.close()
    return tap.commands, agent.history


def test_a_question_a_failed_step_and_a_cancel_give_the_same_actions(
    start, bridge, tap, client, tmp_path
):
    mission = mission_with_two_mugs()
    (path := tmp_path / "two-mugs.json").write_text(json.dumps(mission))
    commands, history = play_in_process(mission)
    assert [event.status for event in history if isinstance(event, Outcome)] == [
        Status.NEEDS_INPUT,
        Status.DONE,
        Status.CANCELLED,
        Status.DONE,
    ]
    assert [
        event.failure for event in history if isinstance(event, StepResult) and event.failure
    ] == [
        Failure.OUT_OF_REACH,
        Failure.CANCELLED,
    ]

    def say_then_stop(text):
        client.say(text)
        until(client, lambda: tap.holding.is_set() and "break room" in client.replies[-1])
        converse(client, "stop")

    client.wait_until_ready(start(bridge(str(path)), *graph.AGENT).names)
    play(tap, lambda text: converse(client, text), say_then_stop)

    assert tap.commands == commands
    # Running commentary may differ: it depends on how fresh the dialog's copy of the map is.
    said = [event.text for event in history if isinstance(event, Say)]
    (question,) = (text for text in said if text.startswith("Which"))
    assert question in client.replies
    assert client.replies[-1] == said[-1]
