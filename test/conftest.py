import os
from importlib.util import find_spec
from pathlib import Path
from unittest import mock

import pytest

from embodied_dialog.ros import dds

TESTS = Path(__file__).parent
NEED_ROS = [TESTS / name for name in ("graph", "launch", "ros")]
HAS_ROS = all(find_spec(name) for name in ("rclpy", "embodied_dialog.msg"))
NO_ROS = "needs ROS 2 and the built messages: use ./run test"


class ModuleWithoutRos(pytest.Module):
    def collect(self):
        pytest.skip(NO_ROS)


def pytest_pycollect_makemodule(module_path, parent):
    if not HAS_ROS and any(folder in module_path.parents for folder in NEED_ROS):
        return ModuleWithoutRos.from_parent(parent, path=module_path)
    return None


@pytest.fixture
def ros_domain():
    """A domain of the test's own, on loopback, for this process and its children."""
    if not HAS_ROS:
        pytest.skip(NO_ROS)
    with mock.patch.dict(os.environ), dds.spare_domain() as domain:
        dds.stay_on_loopback()
        os.environ["ROS_DOMAIN_ID"] = str(domain)
        yield domain
