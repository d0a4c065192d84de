"""A package outside the checkout adds a skill in one file."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
SCRIPT = """
import json, sys
from fakes.house import House
from embodied_dialog import Agent, RobotError

class WithACamera(House):
    def photograph(self, thing):
        self._note("photograph", thing, self.at)

house = WithACamera() if sys.argv[1] == "camera" else House()
house.add("plant1", "north office")
house.add("plant2", "south office")
try:
    agent = Agent(house)
except RobotError as error:
    sys.exit(str(error))
answers = [agent.ask(order) for order in sys.argv[2:]]
print(json.dumps([[answer.outcome or answer.text for answer in answers], house.deeds]))
"""


def documented_skill():
    section = (ROOT / "docs" / "extending.md").read_text().split("\n## A skill\n")[1]
    return section.split("```python\n")[1].split("```")[0]


@pytest.fixture
def run(tmp_path):
    def run(source, body, *orders):
        (tmp_path / "photos.py").write_text(source)
        info = tmp_path / "photos-1.0.dist-info"
        info.mkdir()
        (info / "METADATA").write_text("Metadata-Version: 2.1\nName: photos\nVersion: 1.0\n")
        (info / "entry_points.txt").write_text("[embodied_dialog.skills]\nphotos = photos\n")
        paths = os.pathsep.join(map(str, [tmp_path, ROOT, ROOT / "test"]))
        return subprocess.run(
            [sys.executable, "-c", SCRIPT, body, *orders],
            env=os.environ | {"PYTHONPATH": paths},
            capture_output=True,
            text=True,
            cwd=tmp_path,
        )

    return run


@pytest.mark.parametrize("body", ["camera", "plain"])
def test_help_names_it_if_the_body_can_do_it(run, body):
    (said,), _ = json.loads(run(documented_skill(), body, "help").stdout)
    assert said.endswith(": photograph.") == ("skills" in said) == (body == "camera")


def test_it_can_be_ordered_twice_and_inside_a_loop(run):
    loop = "Go to every office, and if there is a plant there, take a picture of it"
    done = run(documented_skill(), "camera", *["photograph the shelf"] * 2, loop)
    outcomes, deeds = json.loads(done.stdout or pytest.fail(done.stderr))
    assert outcomes == ["done"] * 3
    assert [deed[1:] for deed in deeds if deed[0] == "photograph"] == [
        ["shelf", "shelf"],
        ["shelf", "shelf"],
        ["plant1", "north office"],
        ["plant2", "south office"],
    ]


@pytest.mark.long
def test_a_body_without_its_verb_does_not_move(run):
    outcomes, deeds = json.loads(run(documented_skill(), "none", "photograph the shelf").stdout)
    assert outcomes != ["done"]
    assert deeds == []


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (("def photograph", "def follow"), "both have a skill called follow"),
        (("$target", "$tagret"), "tagret"),
        (("@skill", "@skil"), "photos cannot be loaded"),
    ],
)
def test_a_faulty_skill_is_named(run, change, cause):
    done = run(documented_skill().replace(*change), "camera")
    assert cause in done.stderr
    assert "Traceback" not in done.stderr
