"""What is said on a tour, and what only sounds like it."""

import pytest

from embodied_dialog.core.domain import Domain
from embodied_dialog.core.home.domain_merge import with_home
from embodied_dialog.core.home.edits import HomeEdit
from embodied_dialog.core.home.home import Home
from embodied_dialog.core.readings import DialogAct
from embodied_dialog.language.parser import UtteranceParser

HOME = Home(rooms=["lab 2", "lab 3", "kitchen"], people={"Tom": "lab 2"})
read = UtteranceParser(with_home(Domain.load("arena"), HOME, {})).read


def edits(text):
    reading = read(text)
    said = map(HomeEdit.of, reading.references if reading.act is DialogAct.EDIT_HOME else ())
    return "; ".join(":".join((each.change, each.name, each.target)).rstrip(":") for each in said)


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("This is Priya\u2019s office.", "room:Priya's office"),
        ("ok, and this here is priya's office", "room:Priya's office"),
        ("we're in the server room now", "room:server room"),
        ("this is room 3.07", "room:room 3.07"),
        ("This is Prof. Ng's lab.", "room:Prof. Ng's lab"),
        ("this room is called sales and marketing", "room:sales and marketing"),
        ("could you remember this spot as the front door?", "place:front door"),
        ("this is lab one", "room:lab 1"),
        ("this is another lab", "room:lab 1"),
        ("this is Ana's desk", "place:Ana's desk"),
        ("here's where you charge", "dock"),
        ("ana and li wei sit here", "seat:Ana; seat:Li Wei"),
        ("Ana works in the kitchen", "seat:Ana:kitchen"),
        ("Ana sits in the lab", "seat:Ana:lab 2|lab 3"),
        ("this is lab 5, and Ana sits here", "room:lab 5; seat:Ana"),
        ("rename lab 2 to the optics lab", "rename:optics lab:lab 2"),
        ("forget Tom", "remove::Tom"),
    ],
)
def test_it_is_read_for_sure(text, meant):
    assert edits(text) == meant
    assert read(text).confidence == 1


@pytest.mark.parametrize(
    "text",
    [
        *("this is great", "this is taking too long", "this is the wrong room", "this is Tom"),
        *("this is Ana's mug", "this is not the kitchen", "is this the kitchen?"),
        *("this is the kitchen?", "you are in the way", "the printer sits here"),
        *("the kitchen is now clean", "it is in the kitchen", "nobody sits here"),
        *("go to lab 2 and say this is a drill", "remove the mug", "this is the kitchen. Stop!"),
    ],
)
def test_other_talk_changes_nothing(text):
    assert edits(text) == ""


@pytest.mark.parametrize(
    "rest",
    ["where we keep the mugs", "where Tom works", "when you need a mug", "you can get coffee here"],
)
def test_a_description_of_the_place_is_no_order(rest):
    reading = read(f"this is lab 5, {rest}")
    assert (reading.act, reading.unread) == (DialogAct.EDIT_HOME, (rest,))
    assert not reading.program


def test_an_order_may_follow_and_nothing_else_is_dropped():
    assert read("This is lab 5. Follow me.").program.text == "follow(speaker)"
    assert read("this is lab 5, where the wug lives").unread == ("where the wug lives",)
