import json
import subprocess
import sys

import pytest

from embodied_dialog.bodies.arena.commands import STAND_STILL
from embodied_dialog.bodies.arena.connection import Connection
from embodied_dialog.bodies.arena.missions import read_mission


@pytest.mark.long
def test_parse_prints_the_reading_as_json(command):
    reading = json.loads(command("parse", "pick up a mug").finish().stdout)

    assert reading["act"] == "directive"
    assert reading["program"].startswith('mug = a("mug")\nachieve(state(mug, "holding")')


@pytest.mark.long
def test_sim_serves_a_mission_until_it_is_stopped(command):
    sim = command("sim", "--port", 0)
    port = int(sim.line_with("listening").rpartition(":")[2])
    connection = Connection("127.0.0.1", port, timeout=300)
    connection.send(read_mission("breakfast"))
    connection.send([STAND_STILL])
    assert connection.receive()["lastActionSuccess"] == "ActionSuccessful"

    sim.process.terminate()

    assert sim.finish().returncode == 0
    connection.close()


def test_the_command_line_loads_no_ros_until_it_is_needed(request):
    program = "import sys, embodied_dialog.cli.main; sys.exit('rclpy' in sys.modules)"
    subprocess.run([sys.executable, "-c", program], cwd=request.config.rootpath, check=True)
