"""What the launch files check before they start a node. This needs no `launch`."""

import json
import os
import subprocess
import sys
from xml.etree import ElementTree

import pytest

from embodied_dialog.core import extras
from embodied_dialog.core.files import InputError, share_folder
from embodied_dialog.ros import graph, preflight
from embodied_dialog.ros.startup.restarts import EXPLAINED_EXIT


@pytest.fixture
def checked(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))

    def check(params_file, *program):
        request = {
            "nodes": [(node.name, {}) for node in graph.AGENT],
            "params_file": params_file,
            "copy": str(tmp_path / "copy.yaml"),
            "namespace": "lab",
        }
        program = program or (sys.executable, "-m", preflight.__name__)
        return subprocess.run(program, input=json.dumps(request), capture_output=True, text=True)

    return check


def test_a_file_in_the_home_folder_is_handed_on_as_rcl_reads_it(checked, tmp_path):
    text = "# Küche\n/**: {ros__parameters: {domain: household}}"
    (tmp_path / "mine.yaml").write_text(text, "utf-16")
    assert checked("~/mine.yaml").returncode == 0
    assert (tmp_path / "copy.yaml").read_text("utf-8") == text


@pytest.mark.parametrize(
    ("name", "complaint"),
    [("absent.yaml", "No such file"), ("", "Is a directory"), ("mine.yaml", "namespace /lab")],
)
def test_a_wrong_file_stops_the_launch(checked, tmp_path, name, complaint):
    (tmp_path / "mine.yaml").write_text("dialog_manager: {ros__parameters: {database: none}}")
    ended = checked(f"~/{name}")
    assert ended.returncode == EXPLAINED_EXIT
    assert complaint in ended.stderr


@pytest.mark.parametrize(("name", "module"), [("preflight", "preflight"), ("nlu", "nodes.nlu")])
def test_a_workspace_without_the_libraries_names_the_command(
    checked, tmp_path, monkeypatch, name, module
):
    script = (share_folder() / "resource" / "program.sh.in").read_text()
    values = {"name": name, "module": f"embodied_dialog.ros.{module}", "CHECKOUT": "/my checkout"}
    for key, value in values.items():
        script = script.replace(f"@{key}@", value)
    (program := tmp_path / "lib" / "embodied_dialog" / name).parent.mkdir(parents=True)
    program.write_text(script)
    (bare := tmp_path / "python3").write_text(f'#!/bin/sh\nexec "{sys.executable}" -S "$@"')
    bare.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path), prepend=os.pathsep)
    monkeypatch.setenv("PYTHONPATH", str(share_folder()))
    monkeypatch.delenv("EMBODIED_DIALOG_PYTHON", raising=False)

    ended = checked("mine.yaml", "sh", program)

    assert ended.returncode == EXPLAINED_EXIT
    assert ended.stderr.splitlines()[1:] == ["  '/my checkout/run' install"]


def test_a_backend_without_torch_names_the_command(monkeypatch):
    monkeypatch.setattr(extras, "find_spec", lambda name: name != "torch")
    nodes = graph.seeing_by(graph.on_a_robot(), "detr")
    with pytest.raises(InputError, match=r"detr needs torch.*\./run install detectors"):
        preflight.check(nodes, share_folder() / graph.ROBOT_PARAMETERS, "")


def test_the_manifest_declares_what_a_launch_uses():
    manifest = ElementTree.parse(share_folder() / "package.xml")
    declared = {each.text for each in manifest.iter("exec_depend")}
    assert declared >= {"ament_index_python", "launch", "launch_ros", "python3-yaml", "ros2launch"}
