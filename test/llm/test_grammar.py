"""The grammar, read as a recursive regular expression. llama.cpp reads it in test_real_server."""

import re

import pytest

from embodied_dialog.core.domain import Domain
from embodied_dialog.executive.skill import installed_skills
from embodied_dialog.llm.examples import Examples
from embodied_dialog.llm.grammar import grammar_for

regex = pytest.importorskip("regex")
NESTED = """tom = the("person", "name Tom", at="Kitchen")
seen = []
for room in every("room"):
    while not look_for(tom, at=room) and len(seen) < 2:
        if ask(speaker, "Go on?", ["yes", "no"]) == "no":
            break
        elif room in seen:
            wait(1.5)
        else:
            seen.append(room)
    do("turn", degrees=-90)
tell(speaker, f"I tried {seen}")"""


def fits(text, *, goals=True):
    def part(match):
        if match[1] is not None:
            return f"(?:{re.escape(match[1].encode().decode('unicode_escape'))})"
        return match[2] or (f"(?&{match[3].replace('-', '_')})" if match[3] else "")

    def rule(name, body):
        pattern = re.sub(r'"((?:\\.|[^"\\])*)"|(\[(?:\\.|[^]\\])*\])|([a-z][\w-]*)|\s+', part, body)
        return f"(?P<{name.replace('-', '_')}>{pattern})"

    _, *pieces = re.split(r"(?m)^([\w-]+) ::=", grammar_for(installed_skills(), goals=goals))
    rules = "".join(map(rule, pieces[::2], pieces[1::2]))
    return bool(regex.fullmatch(f"(?(DEFINE){rules})(?&root)", text))


@pytest.mark.parametrize("name", ["arena", "household"])
def test_it_allows_the_examples(name):
    examples = Examples(Domain.load(name)).like("")
    assert [said for said, program in examples if not fits(program.text)] == []


def test_it_allows_nested_blocks_and_declining():
    assert fits(NESTED) and fits("pass")


@pytest.mark.parametrize(
    "text",
    ["Sure!", "import os", "juggle()", "x = y[0]", "if x:\ncome()", 'if x:\n    y = a("mug")'],
)
def test_it_allows_nothing_else(text):
    assert not fits(text)


def test_goals_need_a_planner():
    assert fits("come()", goals=False) and not fits('do("scan")', goals=False)
