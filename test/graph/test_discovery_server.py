"""Every process as a plain client of a Fast DDS Discovery Server, on loopback."""

import os
import re
import socket
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest
from graph.bridged import program, running
from graph.scenario import until

from embodied_dialog.core.bodies import Failure
from embodied_dialog.ros import graph

PROFILE = "FASTRTPS_DEFAULT_PROFILES_FILE"
PREFIX = "44.53.00.5f.45.50.52.4f.53.49.4d.41"
SERVE = (
    "import rclpy; rclpy.init(args=['--ros-args', '--disable-external-lib-logs']);"
    "rclpy.spin(rclpy.create_node('discovery'))"
)


@contextmanager
def discovery_server(folder):
    """The wheels have no `fastdds` program, but any participant can be the server."""
    with socket.socket(type=socket.SOCK_DGRAM) as spare:
        spare.bind((graph.LOOPBACK, 0))
        port = spare.getsockname()[1]
    loopback = Path(os.environ[PROFILE]).read_text()

    def tag(name, *inner):
        return f"<{name}>{''.join(inner)}</{name}>"

    def locators(port=""):
        address = tag("udpv4", tag("address", graph.LOOPBACK), port)
        return tag("metatrafficUnicastLocatorList", tag("locator", address))

    def become(role, servers, own, prefix=""):
        config = tag("discovery_config", tag("discoveryProtocol", role), servers)
        text = re.sub("(?s)<builtin>.*</builtin>", prefix + tag("builtin", config, own), loopback)
        (path := folder / f"{role}.xml").write_text(text)
        os.environ[PROFILE] = str(path)

    server = locators(f"<port>{port}</port>")
    become("SERVER", "", server, f"<prefix>{PREFIX}</prefix>")
    with program("-c", SERVE):
        remote = f'<RemoteServer prefix="{PREFIX}">{server}</RemoteServer>'
        become("CLIENT", tag("discoveryServersList", remote), locators())
        yield


def drive_and_record(folder):
    recorder = graph.recorder(str(folder / "bag"), "unused")
    with running(recorder, join=lambda: discovery_server(folder)) as robot:
        assert robot.end_of(robot.send()) == (Failure.NONE, "")
        reports = robot.client.health
        until(robot.client, lambda: "/recorder" in reports)
        until(robot.client, lambda: "unused" not in reports["/recorder"].message)


@pytest.mark.long
def test_the_bridge_and_the_recorder_find_their_topics(tmp_path):
    """In a new process, because Fast DDS reads its profile only once in each."""
    command = [sys.executable, "-m", "graph.test_discovery_server", tmp_path]
    assert subprocess.run(command, cwd=Path(__file__).parents[1]).returncode == 0


if __name__ == "__main__":
    drive_and_record(Path(sys.argv[1]))
