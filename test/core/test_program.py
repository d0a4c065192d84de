import pytest

from embodied_dialog.core.program import Program
from embodied_dialog.core.program_syntax import ProgramError
from embodied_dialog.core.tasks import Condition, Goal, Quantifier, Reference, RelationKind
from embodied_dialog.core.traits import Trait


def test_the_text_of_a_goal():
    program = Program(
        'desk = the("desk")\n'
        'mug = several("mug", "not broken", on(desk), count=2)\n'
        'achieve(state(mug, "hot") or not inside(mug, desk))'
    )
    _, mug = program.references
    assert (mug.quantifier, mug.count) == (Quantifier.COUNT, 2)
    assert mug.traits == (Trait("broken", holds=False),)
    assert [(each.kind, each.other) for each in mug.relations] == [(RelationKind.IN, 0)]
    assert program.goals == (
        Goal((Condition(1, Trait("hot")), Condition(1, Trait("in", holds=False), 0, 1))),
    )
    assert Program.of(program.references, program.goals) == program


def test_names_are_never_keywords_or_the_speaker():
    references = [Reference(category) for category in ("class", "speaker", "3d", "mug", "mug")]
    names = Program.of(references, [Goal(verb="look")]).names
    assert names == ("class_2", "speaker_2", "d", "mug", "mug_2")


@pytest.mark.parametrize(
    "line",
    [
        "import os",
        "open('x').read()",
        "x = a.b",
        "x = y[0]",
        "def f(): pass",
        "x = lambda: 1",
        "x = [y for y in z]",
        "x = 9 ** 9",
        "a, b = 1, 2",
        "go_to(*places)",
        "go_to(**places)",
        'x = f"{y:>99999999}"',
        "x = " + "[" * 60 + "]" * 60,
        "go_to(",
    ],
)
def test_what_is_outside_the_subset_is_refused_with_its_line(line):
    with pytest.raises(ProgramError, match="line 2"):
        _ = Program(f"pass\n{line}").statements
