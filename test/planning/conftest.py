from contextlib import ExitStack, closing

import pytest
from planning.robots import Robot, StandInRobot

from embodied_dialog.core.domain import Domain
from embodied_dialog.planning.pddl.solver import FastDownward


@pytest.fixture(scope="session")
def domain():
    return Domain.load("arena")


@pytest.fixture(scope="session")
def solver():
    with closing(FastDownward()) as solver:
        yield solver


@pytest.fixture
def robot_on(domain, solver):
    return lambda body, domain=domain: Robot(domain, body, solver)


@pytest.fixture
def robot_in(domain, solver):
    """A robot on the stand-in, in a room of an office that holds the given objects."""
    with ExitStack() as stack:
        yield lambda room, *objects, **options: stack.enter_context(
            closing(StandInRobot(domain, solver, room, objects, **options))
        )
