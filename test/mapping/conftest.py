import pytest
from fakes.onlooker import Onlooker


@pytest.fixture
def robot():
    return Onlooker()
