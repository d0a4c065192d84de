"""A user extends the agent by editing a domain's files, and hears plainly what is wrong in them."""

import json
import re
import shlex
import shutil
import subprocess

import pytest
from fakes.bodies import PlacelessBody, Thing, kitchen
from typer.testing import CliRunner

from embodied_dialog.cli.main import app
from embodied_dialog.core.domain import Domain
from embodied_dialog.core.files import InputError, share_folder
from embodied_dialog.core.task_reports import Status
from embodied_dialog.planning.pddl.action_index import ActionIndex
from embodied_dialog.planning.pddl.reader import read_actions
from embodied_dialog.planning.planner import TaskPlanner


@pytest.fixture
def folder(domain, tmp_path):
    return shutil.copytree(domain.folder, tmp_path / "mine")


def append(path, text):
    path.write_text(path.read_text() + text)


def add_action(folder, text):
    path = folder / "domain.pddl"
    path.write_text(f"{path.read_text().rstrip().removesuffix(')')}\n{text})")


def test_the_manuals_new_object_machine_and_task_need_no_python(tmp_path, robot_on):
    page = (share_folder() / "docs" / "domains.md").read_text()
    copy, *additions, parse = re.findall(r"```\w+\n(.*?)```", page, re.DOTALL)
    (tmp_path / "config").symlink_to(share_folder() / "config")
    subprocess.run(shlex.split(copy), cwd=tmp_path, check=True)
    folder = tmp_path / "mine"
    for addition in additions:
        comment, _, text = addition.partition("\n")
        path = folder / comment.split()[1]
        if path.suffix == ".pddl":
            add_action(folder, text)
        for entries, heading in re.findall(r"^((\w+:\n)(?: .*\n)+)", text, re.MULTILINE):
            path.write_text(path.read_text().replace(f"\n{heading}", f"\n{entries}"))

    arguments = shlex.split(parse.replace("mine", str(folder)))[1:]
    assert 'do("freshen"' in json.loads(CliRunner().invoke(app, arguments).stdout)["program"]
    body = PlacelessBody(
        kitchen(airer=Thing("airer", "Lab1", door=True), sock=Thing("sock", "counter"))
    )
    assert robot_on(body, Domain(folder)).do("freshen up the sock").status is Status.DONE
    assert body.steps.index(("place", "airer")) < body.steps.index(("place", "desk"))


@pytest.mark.parametrize(
    ("action", "complaint"),
    [
        ("(:action toggle-x :parameters (?m) :effect (on ?m)", r"line \d+.*not valid PDDL"),
        ("(:action toggle-x :parameters (?m) :precondition (sinc ?m) :effect (on ?m))", "'sinc'"),
        (
            "(:action toggle-x :parameters (?m) :precondition (and) :effect (on ?n))",
            r"'\?n' is",
        ),
        ("(:action toggle-x :parameters (?m) :precondition (in ?m) :effect (on ?m))", "takes 2"),
        ("(:action toggle-x :parameters () :precondition (and) :effect (hand-empty))", "a target"),
        ("(:action open :parameters (?m) :precondition (and) :effect (on ?m))", "defined twice"),
        (
            "(:action toggle-x :parameters (?m) :precondition (exists (?x) (in ?x ?m))"
            " :effect (on ?m))",
            "toggle-x: a condition may use",
        ),
        (
            f"(:action toggle-x :parameters (?m) :precondition (and {'(or (on ?m) (hot ?m))' * 20})"
            " :effect (on ?m))",
            "toggle-x: a condition can be met in over 1024 ways",
        ),
    ],
)
def test_a_mistake_in_an_action_is_one_line_that_says_where(folder, action, complaint):
    add_action(folder, action)
    with pytest.raises(InputError, match=rf"domain\.pddl.*{complaint}") as error:
        TaskPlanner(Domain(folder))
    assert "\n" not in str(error.value)


def test_a_later_format_is_refused(folder):
    path = folder / "domain.pddl"
    path.write_text(path.read_text().replace("version: 1", "version: 2"))
    with pytest.raises(InputError, match="version 2 needs a later release"):
        TaskPlanner(Domain(folder))


def test_actions_read_the_same_from_a_windows_editor_and_in_capitals(domain, folder):
    path = folder / "domain.pddl"
    path.write_text(f"; Café\n{path.read_text().upper()}", "utf-8-sig", newline="\r\n")
    assert read_actions(Domain(folder)) == read_actions(domain)


@pytest.mark.parametrize("line", ["hott target", "in target bin", "colour target mauve", "hot"])
def test_a_mistake_in_a_macro_is_named(folder, line):
    macro = f"  warm:\n    names: [warm over]\n    variants: [{{target: mug, goals: [[{line}]]}}]\n"
    append(folder / "macros.yaml", macro)
    with pytest.raises(InputError, match=f"macros.warm: '{line}'"):
        TaskPlanner(Domain(folder))


@pytest.mark.parametrize(
    ("section", "name"), [("states", "used"), ("states", "finished"), ("categories", "instrument")]
)
def test_a_name_that_the_planner_uses_itself_is_refused(folder, section, name):
    path, heading = folder / "objects.yaml", f"\n{section}:\n"
    path.write_text(path.read_text().replace(heading, f"{heading}  {name}: {{names: [{name}]}}\n"))
    with pytest.raises(InputError, match=rf"objects\.yaml: '{name}' .*another"):
        TaskPlanner(Domain(folder))


def test_can_without_a_verb_is_refused(tmp_path):
    folder = shutil.copytree(Domain.load("household").folder, tmp_path / "mine")
    path = folder / "domain.pddl"
    path.write_text(re.sub(r"\(can \w+\)", "(can)", path.read_text()))
    with pytest.raises(InputError, match="'can' takes 1"):
        TaskPlanner(Domain(folder))


def test_an_action_may_be_about_a_can(folder):
    add_action(folder, "(:action break-can :parameters (?x - can) :effect (broken ?x))")
    domain = Domain(folder)
    assert "break-can" in ActionIndex(domain, read_actions(domain)).actions


def test_an_empty_way_to_derive_a_predicate_is_refused(folder):
    path = folder / "objects.yaml"
    path.write_text(path.read_text().replace("\nderived:\n", "\nderived:\n  odd: [[]]\n"))
    with pytest.raises(InputError, match=r"derived\.odd"):
        Domain(folder)


def test_a_folder_in_a_home_that_does_not_exist_is_refused():
    with pytest.raises(InputError, match="no such home folder"):
        Domain.load("~nobody-at-all/mine")
