import pytest
from fakes.house import House

from embodied_dialog import Agent


@pytest.fixture
def house():
    return House()


@pytest.fixture
def ask(house):
    return Agent(house).ask
