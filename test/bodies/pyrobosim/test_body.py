import codecs

import pytest

from embodied_dialog import Agent, RobotError
from embodied_dialog.core.files import InputError

pytest.importorskip("pyrobosim", reason="needs the extra pyrobosim: use ./run test --all")

from embodied_dialog.bodies.pyrobosim.body import PyrobosimBody
from embodied_dialog.bodies.pyrobosim.worlds import examples


@pytest.fixture
def own_world(tmp_path):
    def write(old="", new=""):
        text = examples()["test_world"].read_text().replace(old, new).replace("\n", "\r\n")
        (path := tmp_path / "my world.yaml").write_bytes(codecs.BOM_UTF8 + text.encode())
        return str(path)

    return write


def test_a_users_own_world_is_read(own_world):
    assert PyrobosimBody(own_world("bedroom", "Küche")).places()["my_desk"] == "Küche"


def test_a_locked_room_is_reported_and_not_entered(own_world):
    world = own_world("is_open: True\n    is_locked: False", "is_open: False\n    is_locked: True")
    body = PyrobosimBody(world, speed=1000)
    answer = Agent(body).ask("Go to the bedroom")
    assert answer.outcome == "failed" and "locked" in answer.text
    assert body.where() == "kitchen"


def test_a_stop_ends_a_drive(monkeypatch):
    body = PyrobosimBody(speed=1000)
    set_pose = body.robot.set_pose
    monkeypatch.setattr(body.robot, "set_pose", lambda pose: (set_pose(pose), body.stop()))
    with pytest.raises(RobotError):
        body.go_to("bedroom")
    assert body.where() == "kitchen"


def test_a_wrong_world_or_robot_is_named():
    with pytest.raises(InputError, match="roscon_2024_workshop_world"):
        PyrobosimBody("moon")
    with pytest.raises(RobotError, match="it has robot"):
        PyrobosimBody(robot="marvin")
