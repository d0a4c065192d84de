import pytest
from dialog.conversation import Conversation


@pytest.fixture
def talk():
    return Conversation()
