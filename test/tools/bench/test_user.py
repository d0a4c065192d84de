"""`bench arena --questions`, and the missions that need it."""

import pytest

from embodied_dialog.bodies.arena.missions import briefing
from embodied_dialog.bodies.arena.replies import ArenaReply
from embodied_dialog.core.domain import Domain
from embodied_dialog.perception.backends import Backend
from embodied_dialog.sim.puzzles import KINDS, generate
from embodied_dialog.tools.bench.missions.arena import Settings, play, session
from embodied_dialog.tools.bench.missions.arena_cases import Case
from embodied_dialog.tools.bench.missions.simulated_user import SimulatedUser

ALONE = Settings(perception=Backend.named("oracle"))
ANSWERED = Settings(perception=ALONE.perception, questions=True)


def case(kind, seed):
    mission = generate(kind, seed)
    return Case(kind, mission, (briefing(mission),))


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.long
def test_each_kind_is_finished_with_a_question_or_two(kind):
    result = play(case(kind, 2), ANSWERED)
    assert (result.success, result.wrong_steps) == (True, 0), result.reason
    assert 1 <= result.questions <= 2


def test_with_nobody_to_answer_the_wrong_twin_is_broken_and_counted():
    result = play(case("twins", 0), ALONE)
    assert (result.success, result.wrong_steps) == (False, 1)


def test_the_user_answers_only_what_is_asked():
    scan = case("colours", 0)  # The red one of some mugs in the robotics lab.
    with session(scan, ALONE) as (_, body, _):
        scene = ArenaReply.model_validate(body.reply)
    user = SimulatedUser(Domain.load("arena"), scan.mission)
    (meant,) = scan.mission["task_goals"][0]["object_states"][0]
    pointing = "I'm pointing at the mug. Is this the one?"

    assert (
        user.answer("Which mug do you mean: the red mug or the blue mug?", scene, "")
        == "The red mug."
    )
    assert [user.answer(pointing, scene, name) for name in (meant, "other", "")] == [
        "Yes.",
        "No.",
        "No.",
    ]
    where = user.answer("I can't find the mug. Where should I look?", scene, "")
    assert where.endswith("in the robotics lab.")
    assert "red mug" not in where
    assert (
        user.answer("Which lab: the robotics lab or the quantum lab?", scene, "")
        == "The robotics lab."
    )
    assert user.answer("What comes first?", scene, "") == "I don't know."
