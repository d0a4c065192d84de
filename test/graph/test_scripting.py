import re

import pytest

from embodied_dialog import Robot, RobotError
from embodied_dialog.core.files import share_folder
from embodied_dialog.ros import graph, topics

PATIENCE = 180


@pytest.mark.long
def test_a_script_drives_the_robot(start, bridge, tap, tmp_path, capsys):
    start(*graph.seeing_by([bridge("breakfast"), *graph.AGENT], "oracle"))
    with Robot(timeout=PATIENCE) as robot:
        assert robot.ask("go to the break room").outcome == "done"
        assert robot.ask("are you a robot?").outcome == ""
        robot.ask("look around")
        (fridge, *_) = robot.find("fridge", room="break room")
        assert (fridge.category, fridge.room, len(fridge.position)) == ("fridge", "BreakRoom", 3)

        robot.save_map(tmp_path / "office.json")
        robot.ask("start over")
        robot.load_map(tmp_path / "office.json")
        assert robot.find("fridge")[0].position == pytest.approx(fridge.position, abs=0.2)

        with pytest.raises(RobotError, match="moon"):
            robot.find(room="moon")
        with pytest.raises(RobotError, match="absent"):
            robot.load_mission("absent")

        tap.hold = "Rotate"
        with pytest.raises(RobotError, match="was stopped"):
            robot.ask("turn left", timeout=5)
        assert tap.interrupted.is_set() == tap.holding.is_set()
        tap.hold = None

        robot.say("wait for ten minutes")
        assert "ten minutes" in robot.ask("what are you doing?", timeout=PATIENCE).text
        assert robot.ask("stop").outcome == "cancelled"

        for _ in range(topics.ROBOT_TEXT.depth):
            robot.say("hello")

    # The manual's example, which now joins after more replies than a latecomer is sent.
    page = (share_folder() / "docs" / "python.md").read_text()
    exec(re.search(r"```python\n(.*?)```", page, re.DOTALL)[1], {})
    verdict, mug, *_ = capsys.readouterr().out.splitlines()
    assert verdict == "done True"
    assert mug.startswith("mug_")


def test_an_absent_agent_is_named(ros_domain):
    with (
        pytest.raises(RobotError, match="nothing listens to /far/user_text"),
        Robot("far", timeout=0.5),
    ):
        pytest.fail("it connected")
    with pytest.raises(RobotError, match="not connected"):
        Robot().ask("hello")
