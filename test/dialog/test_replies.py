"""The files that hold the robot's words."""

import ast
import re
import shutil
from pathlib import Path
from xml.etree import ElementTree

import pytest
from dialog.conversation import REPLIES

from embodied_dialog import dialog, executive
from embodied_dialog.core.files import InputError, share_folder
from embodied_dialog.dialog.generation.replies import FAMILIES, read_replies
from embodied_dialog.dialog.generation.wording import Wording, line

AWKWARD = '<b> & "$x" {0} %s'
SOURCE = [
    node
    for package in (dialog, executive)
    for path in Path(package.__file__).parent.rglob("*.py")
    for node in ast.walk(ast.parse(path.read_text()))
]


def act_in(node):
    text = node.value if isinstance(node, ast.Constant) else None
    return (
        text
        if isinstance(text, str) and re.fullmatch(rf"({'|'.join(FAMILIES)})\.\w+", text)
        else None
    )


def test_every_wording_renders_as_text_and_as_ssml():
    wording = Wording(REPLIES.acts)
    for act, entry in REPLIES.acts.items():
        said = [
            wording.say([line(act, **dict.fromkeys(entry.slots, AWKWARD))]) for _ in entry.phrases
        ]
        assert len({say.text for say in said}) == len(said) > 1, act
        for say in said:
            assert (AWKWARD in say.text) == bool(entry.slots), act
            assert say.text.endswith((".", "?", "!", AWKWARD)), act
            assert not set(say.text.replace(AWKWARD, "")) & set("$<>"), act
            assert "".join(ElementTree.fromstring(say.ssml).itertext()) == say.text


def test_the_files_and_the_policies_agree_on_the_acts_and_their_slots():
    assert set(filter(None, map(act_in, SOURCE))) == REPLIES.acts.keys()
    for call in (
        node for node in SOURCE if isinstance(node, ast.Call) and node.keywords and node.args
    ):
        for act in filter(None, map(act_in, ast.walk(call.args[0]))):
            assert {keyword.arg for keyword in call.keywords} == set(REPLIES.acts[act].slots), act


def test_a_folder_of_ones_own_replaces_some_wordings(tmp_path):
    text = "version: 1\r\nacts:\r\n  fetched: ['Voilà, <emphasis>$thing</emphasis>.']\r\n"
    (tmp_path / "reply.yaml").write_bytes(text.encode("utf-16"))
    say = Wording(read_replies(tmp_path).acts).say(
        [line("reply.fetched", thing="it"), line("reply.done")]
    )
    assert say.text == "Voilà, it. Done."
    assert say.ssml == "<speak>Voilà, <emphasis>it</emphasis>. Done.</speak>"


@pytest.mark.parametrize(
    ("name", "old", "new", "complaint"),
    [
        ("reply", "I have $thing.", "I have $stuff.", r"acts.fetched.*\$stuff cannot be filled in"),
        ("reply", "[Done.", "[That is 5$.", r"acts.done: has a \$"),
        ("reply", "[Done.", "[Done & dusted.", "acts.done: is not valid SSML"),
        ("reply", "  done:", "  dun:", "acts.dun: not one of"),
        ("phrases", "  hand_full: my hand is full\n", "", "'hand_full' is missing"),
        ("cues", "version: 1", "version: 2", "version"),
    ],
)
def test_a_mistake_in_the_wording_is_named_when_it_is_loaded(tmp_path, name, old, new, complaint):
    path = Path(shutil.copy(share_folder() / "config" / "replies" / f"{name}.yaml", tmp_path))
    path.write_text(path.read_text().replace(old, new))
    with pytest.raises(InputError, match=complaint):
        read_replies(tmp_path)


@pytest.mark.parametrize("name", ["reply.yml", "Reply.YAML", "replies.yaml"])
def test_a_misnamed_file_is_not_passed_over(tmp_path, name):
    (tmp_path / name).write_text("version: 1\nacts: {done: [Finished.]}\n")
    with pytest.raises(InputError, match=f"{name}: .*reply.yaml"):
        read_replies(tmp_path)
