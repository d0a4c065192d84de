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


@pytest.mark.parametrize(
    ("arguments", "extras"),
    [
        ("demo --perception pixels", []),
        ("up --body pyrobosim", ["pyrobosim"]),
        ("demo --perception=owlvit", ["detectors"]),
        ("bench arena . --checkpoint mine.yaml", ["detectors"]),
        ("bench arena . --perception pixels --checkpoint .", []),
        ("up --params-file mine.yaml", ["detectors"]),
        ("ros2 launch embodied_dialog agent.launch.py perception:=detr", ["detectors"]),
        ("bench rgbd .", ["detectors"]),
        ("train vision", ["train"]),
        ("train vision --help", []),
        ("bench plans . --t5 mine", ["train"]),
        ("train places .", []),
        ("bench alfworld .", ["alfworld"]),
        ("up --body=alfworld", ["alfworld"]),
        ("ros2 launch embodied_dialog alfworld.launch.py", ["alfworld"]),
        ("chat --speech", ["speech"]),
        ("up --recording=orders.wav", ["speech"]),
        ("bench speech --out speech.jsonl", ["speech"]),
        ("ros2 launch embodied_dialog arena.launch.py speech:=true", ["speech"]),
        ("ros2 launch embodied_dialog arena.launch.py speech:=false", []),
        ("up --body robot", ["detectors"]),
        ("up --body robot --perception pixels", []),
        ("up --body stand-in-robot", []),
        ("ros2 launch embodied_dialog robot.launch.py", ["detectors"]),
        ("ros2 launch embodied_dialog robot.launch.py stand_in:=true", []),
        ("replay camera", ["detectors"]),
        ("replay errand", []),
        ("ros2 launch embodied_dialog replay.launch.py bag:=camera", ["detectors"]),
        ("film docs", ["browser"]),
        ("doctor --params-file mine.yaml", ["detectors"]),
        ("test --all", ["all", "alfworld"]),
    ],
)
def test_a_command_gets_the_extras_that_it_needs(request, tmp_path, arguments, extras):
    """The script's own choice of extras is run, with `need` printing in place of installing."""
    root = request.config.rootpath
    script = (root / "run").read_text()
    chooser = script[script.index("bag_wants_detector() {") : script.index("# Copies that start")]
    choice = script[script.index('case "${1:-} ${2:-}" in') : script.index("exec 9<&-")]
    (tmp_path / "mine.yaml").write_text("/**: {ros__parameters: {backend: 'detr'}}", "utf-16")
    (tmp_path / "errand").symlink_to(root / "test" / "bags" / "errand")
    (tmp_path / "camera").mkdir()
    (tmp_path / "camera" / "metadata.yaml").write_text("type: sensor_msgs/msg/Image")
    program = f'set -euo pipefail; root=$0; need() {{ echo "$1"; }}\n{chooser}{choice}'
    printed = subprocess.check_output(
        ["bash", "-c", program, root, *arguments.split()], cwd=tmp_path
    )
    assert printed.decode().split() == extras
