from contextlib import ExitStack, closing

import pytest
from dialog.conversation import DOMAIN, PLAIN, Conversation
from fakes.bodies import PlacelessBody, kitchen
from planning.robots import Robot, StandInRobot

from embodied_dialog.core.stored_records import Recall
from embodied_dialog.dialog import manager
from embodied_dialog.planning.pddl.solver import FastDownward


@pytest.fixture
def talk():
    return Conversation()


@pytest.fixture(scope="session")
def shared_solver():
    with closing(FastDownward()) as solver:
        yield solver


@pytest.fixture
def plain_solver(shared_solver, monkeypatch):
    """Its robots use only the first wording of each act."""
    monkeypatch.setattr(manager, "read_replies", lambda: PLAIN)
    return shared_solver


def _recalled(robot, recall):
    robot.agent.post(recall or Recall(heard=1000))  # No newcomer, so no tips.
    robot.agent.run()
    return robot


@pytest.fixture
def robot_with(plain_solver):
    """A robot with no camera, in a kitchen with these things besides the usual ones."""

    def make(recall=None, **things):
        body = PlacelessBody(kitchen(**things))
        robot = Robot(DOMAIN, body, plain_solver)
        robot.body = body
        return _recalled(robot, recall)

    return make


@pytest.fixture
def robot(robot_with):
    return robot_with()


@pytest.fixture
def robot_among(plain_solver):
    """A robot on the stand-in, in the break room."""
    with ExitStack() as stack:
        yield lambda *objects: _recalled(
            stack.enter_context(closing(StandInRobot(DOMAIN, plain_solver, "BreakRoom", objects))),
            None,
        )
