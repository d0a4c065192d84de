import json

import pytest

from embodied_dialog.bodies.arena.missions import read_mission


def test_the_demo_finishes_its_mission(ros_domain, command):
    ended = command("demo").finish()

    assert (ended.returncode, ended.stderr) == (0, "")
    assert "Robot: " in ended.stdout
    assert "Mission done" in ended.stdout


@pytest.mark.long
def test_the_verdict_is_the_simulators_and_not_the_robots(ros_domain, command, tmp_path):
    mission = read_mission("mended-mug")
    mission["goal_text"] = ""
    for goal in mission["task_goals"]:
        goal["description"] = "Go to the break room"
    (tmp_path / "misleading.json").write_text(json.dumps(mission))

    ended = command("demo", "--mission", "misleading.json").finish()

    assert ended.returncode == 1
    assert "Mission not done: 0 of 3 goals met" in ended.stderr
    assert "Traceback" not in ended.stderr


@pytest.mark.long
def test_two_chats_in_one_domain_do_not_hear_each_other(ros_domain, command):
    going, staying = command("chat"), command("chat")
    staying.line_with("Robot: Hello")

    went = going.finish("go to the break room\n\nwhere are you?\n")
    stayed = staying.finish("where are you?\n")

    assert (went.returncode, stayed.returncode) == (0, 0)
    assert "break room" in went.stdout.splitlines()[-1]
    (reply,) = (line for line in stayed.stdout.splitlines() if line.startswith("Robot: "))
    assert "main office" in reply


@pytest.mark.long
def test_the_stand_in_robot_keeps_its_load_and_lets_its_people_answer(
    ros_domain, command, tmp_path
):
    (tmp_path / "office").mkdir()
    (tmp_path / "office" / "home.yaml").write_text(
        "version: 1\nrooms: [lobby]\nplaces: {shelf: {room: lobby}, bench: {room: lobby}}\n"
        "people: {Ada: bench}\nthings: {mallet: shelf}\n"
    )
    chat = ("chat", "--body", "stand-in-robot", "--home", "office", "--console", "none")
    command(*chat).finish("pick up the mallet\n")

    ended = command(*chat).finish("give the mallet to Ada\nwhere is the mallet?\n")

    assert "I handed a mallet to Ada" in ended.stdout.splitlines()[-1], ended.stdout
