"""No word that bears on an order is left out of a program that runs unconfirmed."""

from functools import cache

import pytest
from fakes.house import PLACES
from hypothesis import example, given, settings
from hypothesis import strategies as st

from embodied_dialog.core.domain import Domain
from embodied_dialog.core.home.domain_merge import home_domain
from embodied_dialog.core.program import Program
from embodied_dialog.core.readings import SURE_ENOUGH
from embodied_dialog.core.tasks import Goal, Reference
from embodied_dialog.language.parser import UtteranceParser

SURE_ENOUGH_OF_A_SLIP = 0.5
# "_" stands where a describing word may.
ORDERS = [
    "pick up the _ mug",
    "bring me the _ apple",
    "open the _ fridge",
    "heat the _ mug",
    "wash all the _ bowls",
    "put the _ apple in the _ fridge",
    "put a _ clean mug on the _ table",
    "take two _ apples to the _ desk",
    "fill the _ mug with water",
    "go to the _ sink",
    "snatch the _ apple",
    "poor the _ water into the _ bowl",
    "pick up the red mug, no, the _ blue one",
    "wash the _ plate and put it on the _ shelf",
    "a _ cold apple on the _ table",
    "turn left",
    "go to the _ office",
    "go to every _ office",
    "give the _ mug to Ana",
    "tell me how many _ apples there are in the kitchen",
    "go to the kitchen, and if there is a _ mug there, bring it to me",
    "find the _ waving person in the kitchen and greet them",
    "wait two minutes and then take the _ apple to the hall",
]
ADJECTIVES = ["plastic", "cheap", "antique", "heavy", "wrong", "good", "spare", "Tom's", "Priya's"]
ADJECTIVES += ["other", "second", "nearest"]
ADVERBIALS = [
    *("halfway", "twice", "upside down", "with both hands", "for 30 seconds", "slowly"),
    *("tomorrow", "later", "at 5", "at one", "in five minutes", "after lunch", "every morning"),
    *("if it rains", "as soon as the mug is hot", "provided that it is ripe", "in case I forget"),
    *("once Tom is here", "as long as it is safe", "until noon", "after the door is shut"),
    *("for Tom", "for the receptionist", "in Priya's office"),
]
ENDINGS = [
    *("but the green one", "except the broken ones", "instead of the spoon"),
    *("to Tom", "to her", "next to the unicorn", "that Tom likes", "that is not on the chair"),
]
FRAMES = [
    *("he told me to", "Tom wants to", "I'm going to", "remind me to", "tell Tom to", "she will"),
    *("what would happen if you", "Priya said:", "is it ok to", "the note says", "I might"),
]
PAUSES = st.sampled_from([" ", ", ", ". "])


@cache
def reader(name):
    domain = home_domain(PLACES, None) if name == "a Python body's" else Domain.load(name)
    return UtteranceParser(domain).read


def plain(order):
    return order.replace("_ ", "")


@st.composite
def altered(draw):
    order = draw(st.sampled_from(ORDERS))
    ways = [
        st.tuples(st.sampled_from(FRAMES), st.just(" "), st.just(plain(order))),
        st.tuples(st.sampled_from(ADVERBIALS), PAUSES, st.just(plain(order))),
        st.tuples(st.just(plain(order)), PAUSES, st.sampled_from(ADVERBIALS + ENDINGS)),
    ]
    for at in (at for at, letter in enumerate(order) if letter == "_"):
        before, after = plain(order[:at]), plain(order[at + 1 :])
        ways.append(st.tuples(st.just(before), st.sampled_from(ADJECTIVES), st.just(after)))
    return plain(order), "".join(draw(st.one_of(ways)))


@pytest.mark.long
@settings(max_examples=400)
@example(
    "arena", ("wait two minutes and go to the hall", "wait two minutes and go to the hall. later")
)
@example(
    "household", ("put a clean mug on the table", "put a clean mug on the table, but the green one")
)
@example("a Python body's", ("take two apples to the desk", "take two plastic apples to the desk"))
@example("a Python body's", ("put a mug on the table", "put a spare clean mug on the table"))
@given(st.sampled_from(["arena", "household", "a Python body's"]), altered())
def test_a_word_that_bears_on_an_order_changes_it_or_is_asked_about(domain, texts):
    before, after = map(reader(domain), texts)
    guessed = after.confidence < (SURE_ENOUGH_OF_A_SLIP if after.understood_as else SURE_ENOUGH)
    if after.program and not after.unread and not guessed:
        assert (after.program, after.urgent) != (before.program, before.urgent)


@pytest.mark.long
@given(st.sampled_from(["arena", "household"]), altered())
def test_the_text_of_a_program_holds_all_of_its_goals(domain, texts):
    program = reader(domain)(texts[1]).program
    if program.is_plain:
        assert Program.of(program.references, program.goals) == program


@given(st.text())
def test_whatever_a_user_typed_stays_text(text):
    program = Program.of([Reference(text, room=text)], [Goal(verb="look", target=0)])
    assert program.references == (Reference(text, room=text),)
    assert len(program.statements) == 1
