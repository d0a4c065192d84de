import shutil
import subprocess
from pathlib import Path

import pytest


@pytest.mark.skipif(not shutil.which("launch_test"), reason="needs a sourced ROS's launch_test")
def test_the_arena_launch_file(ros_domain):
    scenario = Path(__file__).with_name("arena_launch.py")
    assert subprocess.run(["launch_test", scenario], timeout=600).returncode == 0
