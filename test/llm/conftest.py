from contextlib import closing

import pytest
from fakes.llm import FakeLlm

from embodied_dialog.planning.pddl.solver import FastDownward


@pytest.fixture
def llm():
    with FakeLlm() as server:
        yield server


@pytest.fixture(scope="session")
def solver():
    with closing(FastDownward()) as solver:
        yield solver
