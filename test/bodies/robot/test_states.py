"""A robot whose detector judges no states, as on a real camera, takes none for granted."""

from dataclasses import replace

import pytest
from bodies.robot.rig import VERBS, Rig
from planning.robots import mission, thing

from embodied_dialog.bodies.robot.controls import Manipulate
from embodied_dialog.core.close_ups import StateRequest, StateResult
from embodied_dialog.core.observations import NOTHING
from embodied_dialog.planning.pddl.solver import FastDownward
from embodied_dialog.sim.things import State

FRIDGE, RADIO, MUG = "FridgeLower_02_1", "Radio_01_1", "CoffeeMug_Yellow_1"


class WithoutStates:
    def segment(self, view, wanted=NOTHING):
        labels = tuple(replace(label, traits=(), judged=()) for label in view.oracle.labels)
        return replace(view.oracle, labels=labels)


class CloseUps:
    """Tells a state as the test says, in place of the model."""

    def __init__(self, holds):
        self.holds = holds

    def handle(self, event):
        return [StateResult(event.id, self.holds)] if isinstance(event, StateRequest) else []


@pytest.fixture(scope="module")
def solver():
    solver = FastDownward()
    yield solver
    solver.close()


@pytest.fixture
def kitchen(solver):
    def make(*things, sees=None, oracle=False):
        scene = mission("BreakRoom", [thing("TableRound_02_1", "BreakRoom"), *things])
        verbs = [*VERBS.split(), "toggle", "fill", "pour", "clean"]
        rig = Rig(solver, scene, None if oracle else WithoutStates(), verbs=verbs, stream_period=0)
        if not oracle:
            rig.agent._parts["close-ups"] = CloseUps(sees)
        rig.say("look around")
        return rig

    return make


def arm(rig):
    return [goal.verb for goal in rig.body.goals if isinstance(goal, Manipulate)]


def fridge(is_open):
    return thing(FRIDGE, "BreakRoom", isOpen=is_open)


@pytest.mark.parametrize("answer", ["yes", "it's open", "the fridge is open"])
def test_it_asks_before_it_takes_a_door_for_shut(kitchen, answer):
    rig = kitchen(fridge(True))
    said = rig.say("close the fridge")
    assert "can't tell" in said and "already" not in said and not arm(rig)
    rig.say(answer)
    assert arm(rig) == ["close"] and State.OPENED not in rig.world.things[FRIDGE].states


@pytest.mark.parametrize("answer", ["no", "it's closed"])
def test_it_leaves_a_door_that_is_said_to_be_shut(kitchen, answer):
    rig = kitchen(fridge(False))
    rig.say("close the fridge")
    assert "already" in rig.say(answer) and not arm(rig)


def test_with_no_answer_it_does_nothing(kitchen):
    rig = kitchen(fridge(True))
    rig.say("close the fridge")
    assert "leave it" in rig.say("I don't know") and not arm(rig)


def test_a_close_up_saves_the_question_and_is_taken_only_for_a_task_that_needs_it(kitchen):
    rig = kitchen(fridge(True), sees=True)
    rig.say("go to the fridge")
    assert not rig.events(StateRequest)
    assert "?" not in rig.say("close the fridge") and arm(rig) == ["close"]
    assert [request.predicate for request in rig.events(StateRequest)] == ["open"]


def test_what_it_did_long_ago_is_no_longer_trusted(kitchen):
    rig = kitchen(fridge(True))
    rig.say("close the fridge")
    rig.say("yes")
    assert "already" in rig.say("close the fridge")
    rig.idle(120)
    assert "can't tell" in rig.say("close the fridge")


def test_it_does_not_toggle_what_may_be_on_already(kitchen):
    rig = kitchen(thing(RADIO, on="TableRound_02_1", isToggledOn=True))
    assert "can't tell" in rig.say("turn on the radio")
    assert "already" in rig.say("yes") and not arm(rig)


def test_a_mug_that_holds_something_unknown_is_not_empty(kitchen):
    rig = kitchen(thing(MUG, on="TableRound_02_1", isFilled="Water"), sees=True)
    assert "No, " in rig.say("go and check if the mug is empty")
    said = rig.say("empty the mug")
    assert "already" not in said and "pour" in arm(rig), said


@pytest.mark.long
def test_an_empty_mug_is_not_picked_by_guesswork(kitchen):
    rig = kitchen(thing(MUG, on="TableRound_02_1"))
    assert "whether the mug is empty" in rig.say("pick up an empty mug")
    rig.say("no")
    assert "pickup" not in arm(rig)


@pytest.mark.long
@pytest.mark.parametrize(
    "order", ["go and check whether the fridge is open", "count the open fridges in the break room"]
)
def test_sent_to_look_it_says_that_it_cannot_tell(kitchen, order):
    assert "whether the fridge is open" in kitchen(fridge(True)).say(order)
    said = kitchen(fridge(True), sees=True).say(order)
    assert "Yes, " in said or ("counted" in said and " 0" not in said)


def test_a_backend_that_judges_states_needs_no_question(kitchen):
    rig = kitchen(fridge(True), oracle=True)
    assert "?" not in rig.say("close the fridge") and arm(rig) == ["close"]
