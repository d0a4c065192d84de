"""`./run`, as far as it goes without installing anything."""

import shutil
import subprocess
import sys

import pytest


@pytest.mark.parametrize(
    ("missing", "complaint"),
    [("PYTHON", "Python 3.11 or 3.12 is needed"), ("CXX", "a C++ compiler is needed")],
)
def test_a_missing_prerequisite_gets_one_line(request, tmp_path, monkeypatch, missing, complaint):
    script = shutil.copy(request.config.rootpath / "run", tmp_path)
    monkeypatch.delenv("ROS_DISTRO", raising=False)
    monkeypatch.setenv("PYTHON", sys.executable)
    monkeypatch.setenv(missing, str(tmp_path / "absent"))

    ended = subprocess.run([script, "demo"], capture_output=True, text=True, timeout=120)

    (line,) = ended.stderr.splitlines()
    if "x86-64" in line:
        pytest.skip("the ROS wheels do not serve this machine")
    assert ended.returncode == 1
    assert complaint in line
