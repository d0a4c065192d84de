"""Each gives one line that says what is wrong."""

import json
import shutil
import socket
import subprocess
from contextlib import suppress

import psutil
import pytest

from embodied_dialog.bodies.arena.missions import read_mission
from embodied_dialog.core.domain import Domain


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (["demo", "--mission", "absent.json"], "no such mission file"),
        (["demo", "--perception", "oracle", "--checkpoint", "21.pth"], "has no model"),
        (["up", "--namespace", "2nd robot"], "not a namespace"),
        (["up", "--params-file", "absent.yaml"], "absent.yaml"),
        (["parse", "--domain", "moon", "hello"], "no domain 'moon'"),
    ],
)
def test_a_wrong_argument(command, arguments, complaint):
    assert complaint in command(*arguments).error_line()


@pytest.mark.parametrize("text", ["", '{"scene": ', "[]", '{"scene": {}}'])
def test_a_malformed_mission(command, tmp_path, text):
    (tmp_path / "bad.json").write_text(text)
    assert "bad.json" in command("demo", "--mission", "bad.json").error_line()


def test_a_mission_that_the_stand_in_cannot_play(command, tmp_path):
    mission = read_mission("mended-mug")
    mission["scene"]["roomLocation"] = ["Attic"]
    (tmp_path / "attic.json").write_text(json.dumps(mission))
    assert "Attic" in command("chat", "--mission", "attic.json").error_line()


@pytest.mark.long
@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("domain: arena", "ros__parameters"),
        ("/**: {ros__parameters: {domain: moon}}", "no domain 'moon'"),
        ("/**/NLU: {ros__parameters: {domain: arena}}", "lower case, as nlu"),
        ("/**: {ros__parameters: {step_timeout: soon}}", "step_timeout must be"),
    ],
)
def test_a_wrong_parameter_file(ros_domain, command, tmp_path, text, complaint):
    (tmp_path / "mine.yaml").write_text(text)
    assert complaint in command("up", "--params-file", "mine.yaml").error_line()


@pytest.mark.long
@pytest.mark.parametrize(
    ("arguments", "block"),
    [
        (["up"], "/**/dialog_manger"),
        (["up", "--namespace", "lab"], "dialog_manager"),
        (["demo"], "dialog_manager"),
        (["chat"], "dialog_manager"),
    ],
)
def test_a_block_that_reaches_no_node(ros_domain, command, tmp_path, arguments, block):
    (tmp_path / "mine.yaml").write_text(f"{block}: {{ros__parameters: {{database: none}}}}")
    assert "/**/dialog_manager" in command(*arguments, "--params-file", "mine.yaml").error_line()


@pytest.mark.long
def test_a_faulty_domain_is_refused_before_a_node_starts(ros_domain, command, tmp_path):
    folder = shutil.copytree(Domain.load("arena").folder, tmp_path / "deep")
    (folder / "domain.pddl").write_text("(" * 200 + ")" * 200)
    (tmp_path / "mine.yaml").write_text("/**: {ros__parameters: {domain: deep}}")
    up = command("up", "--params-file", "mine.yaml")
    started = set()
    while up.process.poll() is None:
        with suppress(psutil.Error, subprocess.TimeoutExpired):
            started |= {child.cmdline()[3] for child in up.descendants() if child.cmdline()[3:]}
            up.process.wait(0.05)

    assert "nested more deeply" in up.error_line()
    assert not [module for module in started if ".nodes." in module]


def test_a_busy_port(command):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        assert "cannot listen" in command("sim", "--port", busy.getsockname()[1]).error_line()


@pytest.mark.long
def test_a_simulator_that_is_not_listening(ros_domain, command):
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        demo = command("demo", "--arena-port", reserved.getsockname()[1])
        assert "is not listening" in demo.error_line()


@pytest.mark.long
def test_a_domain_id_that_is_not_a_number(ros_domain, command, monkeypatch):
    monkeypatch.setenv("ROS_DOMAIN_ID", "lab")
    assert "ROS_DOMAIN_ID" in command("demo").error_line()
