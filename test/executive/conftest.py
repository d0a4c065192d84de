import pytest
from fakes.house import House

from embodied_dialog.bodies.python import PythonBody
from embodied_dialog.core.home.domain_merge import home_domain
from embodied_dialog.dialog.generation.replies import read_replies
from embodied_dialog.dialog.manager import DialogManager


@pytest.fixture
def house():
    return House()


@pytest.fixture
def parts(house):
    """A dialog that knows the house, and the house as a body."""
    domain = home_domain(house.places(), None)
    dialog, body = DialogManager(domain, read_replies()), PythonBody(house, domain)
    for event in body.state():
        dialog.handle(event)
    return dialog, body


@pytest.fixture
def environment(parts):
    return parts[0]._context.environment
