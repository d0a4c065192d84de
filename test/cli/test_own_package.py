"""The package of docs/extending.md, as it is printed there, and mistakes in naming a body."""

import re
import subprocess
import sys
import tomllib

import pytest

from embodied_dialog.bodies.loading import check_apart, make_body
from embodied_dialog.core.files import InputError, share_folder

PAGE = (share_folder() / "docs" / "extending.md").read_text()
SEEING = """
import numpy as np
from embodied_dialog.core.domain import Domain
from embodied_dialog.core.geometry import Pose
from embodied_dialog.core.observations import Intrinsics, Moment, Observation, View
from embodied_dialog.perception.backends import Backend, make_segmenter
from embodied_dialog.perception.perceiver import Perceiver

colour, depth = np.full((120, 160, 3), 128, np.uint8), np.full((120, 160), 3, np.float32)
colour[50:70, 70:90], depth[50:70, 70:90] = (220, 20, 20), 1
view = View(colour, depth, Intrinsics(200, 200, 80, 60), Pose.optical((0, 0, 1), 0))
domain = Domain.load("household")
perceiver = Perceiver(domain, make_segmenter(Backend.named("red_things"), domain))
(seen,) = perceiver.perceive(Observation(Moment(1), (view,))).items
print(seen.category, round(seen.box.centre[0]))
"""
BODIES = """
class Half:
    def places(self): return {}
    def where(self): return ""
class Whole(Half):
    def __init__(self, port, fast=False): self.given = port, fast
    def go_to(self, place): pass
    def look(self, wanted): return []
one, number = Whole(""), 7
def broken(): return 1 / 0
def forgetful(): Whole("")
"""


@pytest.fixture
def package(tmp_path, monkeypatch):
    site = tmp_path / "site"
    for folder in ("my_robot", "my_robot-1.0.dist-info"):
        (site / folder).mkdir(parents=True)
    for name, code in re.findall(r"the module `my_robot\.(\w+)`.*?```python\n(.*?)```", PAGE, re.S):
        (site / "my_robot" / f"{name}.py").write_text(code)
    groups = tomllib.loads(PAGE.split("```toml\n")[1].split("```")[0])["project"]["entry-points"]
    lines = (f"[{group}]\n{k} = {v}\n" for group, each in groups.items() for k, v in each.items())
    (site / "my_robot-1.0.dist-info" / "entry_points.txt").write_text("".join(lines))
    (site / "my_robot-1.0.dist-info" / "METADATA").write_text("Name: my-robot\nVersion: 1.0\n")
    monkeypatch.setenv("PYTHONPATH", str(site), prepend=":")


@pytest.fixture
def mine(tmp_path, monkeypatch):
    (tmp_path / "mine.py").write_text(BODIES)
    (tmp_path / "typo.py").write_text("x = (\n")
    (tmp_path / "needy.py").write_text("\nimport absent_driver\n")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())


@pytest.mark.long
def test_its_body_does_its_skill(package, ros_domain, command):
    chat = command("chat", "--body", "trolley", "--console", "none")
    ended = chat.finish("Take a picture of the plant\n")
    assert (ended.returncode, ended.stderr) == (0, "")
    assert "Click: the plant" in ended.stdout and "I took a photo of the plant" in ended.stdout


def test_its_detector_is_a_backend(package):
    ended = subprocess.run([sys.executable, "-c", SEEING], capture_output=True, text=True)
    assert ended.stdout == "apple 1\n", ended.stderr


def test_a_body_is_an_object_or_is_made_with_its_arguments(mine):
    assert make_body("mine.py:one").given == ("", False)
    assert make_body("mine.py:Whole", "'port=0 7' fast=yes").given == ("0 7", True)


@pytest.mark.parametrize(
    ("spec", "arguments", "complaint"),
    [
        ("mine.py", "", "as mine.py:NAME"),
        ("absent.py:Body", "", "no such file"),
        ("absent.module:Body", "", "No module named 'absent'"),
        ("mine.py:", "", "does not name a body"),
        ("mine.py:whole", "", "did you mean Half or Whole or one"),
        ("mine.py:number", "", "no method places, where"),
        ("mine.py:Whole", "", "missing a required argument: 'port'"),
        ("mine.py:Whole", "port=1 slow=1", "unexpected keyword argument 'slow'"),
        ("mine.py:Whole", "port=1 fast=very", "fast must be of type bool"),
        ("mine.py:one", "port=1", "takes no arguments"),
        ("mine.py:broken", "", r"ZeroDivisionError.*mine.py, line 10"),
        ("mine.py:forgetful", "", "NoneType"),
        ("typo.py:Body", "", r"SyntaxError.*line 1"),
        ("needy.py:Body", "", r"absent_driver.*needy.py, line 2"),
        ("pyrobosym", "", "choose from pyrobosim"),
    ],
)
def test_a_mistake_is_explained(mine, spec, arguments, complaint):
    with pytest.raises(InputError, match=complaint):
        make_body(spec, arguments)


def test_a_class_is_checked_before_any_node_starts(mine):
    with pytest.raises(InputError, match="has no method go_to, look"):
        check_apart("mine.py:Half")
