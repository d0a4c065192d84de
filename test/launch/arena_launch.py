"""For `launch_test` and `colcon test`. test/graph plays the same scenario without them."""

# ruff: noqa: E402
import os
import sys
import unittest
from contextlib import ExitStack
from pathlib import Path

import launch_testing
from launch import LaunchDescription
from launch.actions import IncludeLaunchDescription
from launch_testing.actions import ReadyToTest

# launch_test runs on the system's Python, and the libraries are in ./run's environment.
for libraries in Path(__file__).parents[2].glob(".venv-ros/lib/python*/site-packages"):
    sys.path.insert(0, str(libraries))
sys.path.append(str(Path(__file__).parents[1]))

from graph.scenario import go_to_the_break_room

from embodied_dialog.core.files import share_folder
from embodied_dialog.ros.clients.agent_client import AgentClient
from embodied_dialog.ros.startup import dds
from embodied_dialog.storage.address import DATABASE_VARIABLE, NO_DATABASE

NAMESPACE = "launched"
os.environ[DATABASE_VARIABLE] = NO_DATABASE
CLAIMS = ExitStack()


def generate_test_description():
    dds.stay_on_loopback()
    os.environ["ROS_DOMAIN_ID"] = str(CLAIMS.enter_context(dds.spare_domain()))
    arena = IncludeLaunchDescription(
        str(share_folder() / "launch" / "arena.launch.py"),
        launch_arguments={"namespace": NAMESPACE}.items(),
    )
    return LaunchDescription([arena, ReadyToTest()])


class TestArena(unittest.TestCase):
    def test_a_sentence_moves_the_robot_and_brings_a_reply(self):
        with AgentClient(NAMESPACE) as client:
            go_to_the_break_room(client, NAMESPACE)


@launch_testing.post_shutdown_test()
class TestShutdown(unittest.TestCase):
    def test_every_process_ends_cleanly(self, proc_info):
        launch_testing.asserts.assertExitCodes(proc_info)
