import os
from importlib.util import find_spec
from pathlib import Path
from unittest import mock
from uuid import uuid4

import pytest
from storage.servers import running_postgres

from embodied_dialog.core.home.folder import HOME_VARIABLE
from embodied_dialog.ros import graph
from embodied_dialog.ros.startup import dds
from embodied_dialog.storage.address import DATABASE_VARIABLE

TESTS = Path(__file__).parent
NEED_ROS = [TESTS / name for name in ("graph", "launch", "ros")]
HAS_ROS = all(find_spec(name) for name in ("rclpy", "embodied_dialog.msg"))
NO_ROS = "needs ROS 2 and the built messages: use ./run test"
# For fixtures that outlive a test, and programs that they start.
os.environ[DATABASE_VARIABLE] = "none"
os.environ[HOME_VARIABLE] = "none"


class ModuleWithoutRos(pytest.Module):
    def collect(self):
        pytest.skip(NO_ROS)


def pytest_pycollect_makemodule(module_path, parent):
    if not HAS_ROS and any(folder in module_path.parents for folder in NEED_ROS):
        return ModuleWithoutRos.from_parent(parent, path=module_path)
    return None


@pytest.fixture(autouse=True)
def database(tmp_path_factory, monkeypatch):
    """An SQLite file of the test's own, in place of the user's."""
    path = tmp_path_factory.getbasetemp() / "databases" / f"{uuid4().hex}.db"
    monkeypatch.setenv(DATABASE_VARIABLE, str(path))
    monkeypatch.delenv(graph.ROBOT_VARIABLE, raising=False)
    return path


@pytest.fixture(autouse=True, scope="module")
def data_folder_of_module(tmp_path_factory):
    """For fixtures that outlive a test."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_DATA_HOME", str(tmp_path_factory.getbasetemp() / "data" / uuid4().hex))
        yield


@pytest.fixture(autouse=True)
def data_folder(tmp_path_factory, monkeypatch):
    """In place of the user's, which holds each robot's default home."""
    path = tmp_path_factory.getbasetemp() / "data" / uuid4().hex
    monkeypatch.setenv("XDG_DATA_HOME", str(path))
    return path


@pytest.fixture(scope="session")
def postgres():
    with running_postgres() as server:
        yield server


@pytest.fixture(params=["sqlite", "postgresql"])
def each_database(request, database, monkeypatch):
    """An empty database of each kind in turn, which the nodes use too."""
    sqlite = request.param == "sqlite"
    address = str(database) if sqlite else request.getfixturevalue("postgres").new_database()
    monkeypatch.setenv(DATABASE_VARIABLE, address)
    return address


@pytest.fixture
def ros_domain():
    """A domain of the test's own, on loopback, for this process and its children."""
    if not HAS_ROS:
        pytest.skip(NO_ROS)
    with mock.patch.dict(os.environ), dds.spare_domain() as domain:
        dds.stay_on_loopback()
        os.environ["ROS_DOMAIN_ID"] = str(domain)
        yield domain
