import pytest
from dialog.transcripts import play
from planning.robots import thing

TABLE = "TableRound_02_1"


def mugs(*kinds):
    return [
        thing(TABLE, "BreakRoom"),
        thing("Hammer_1", on=TABLE),
        *(
            thing(f"CoffeeMug_Yellow_{n}", on=TABLE, Unique=True, **kind)
            for n, kind in enumerate(kinds, 1)
        ),
    ]


def broken(robot):
    return [
        name
        for name in robot.truth
        if name.startswith("CoffeeMug") and "BROKEN" in robot.states(name)
    ]


@pytest.mark.parametrize(
    ("first", "second", "choices", "answer"),
    [
        ({"colour": "Red"}, {"colour": "Blue"}, "red mug", "blue"),
        ({"isHot": True}, {}, "hot mug", "the one that is not hot"),
        ({"isBroken": True}, {}, "intact mug", "not the broken one"),
    ],
)
def test_it_asks_about_what_tells_them_apart(robot_among, first, second, choices, answer):
    robot = robot_among(*mugs(first, second))
    play(
        robot,
        f"""
        You: pick up the mug
        Robot: OK. ...Which mug do you mean: ...{choices}...?
        You: {answer}
        Robot: OK. Picking up the mug. I have the mug...
    """,
    )
    assert robot.held == "CoffeeMug_Yellow_2"


def test_it_does_not_ask_when_any_would_do_or_context_settles_it(robot_among):
    play(
        robot_among(*mugs({"colour": "Red"}, {"colour": "Blue"})),
        """
        You: scan a mug
        Robot: OK. ...Scanning the mug. Done...
        You: pick up the mug
        Robot: OK. Picking up the mug. I have the mug...
    """,
    )


def test_twins_are_pointed_at_in_turn_before_one_is_broken(robot_among):
    robot = robot_among(*mugs({}, {}))
    play(
        robot,
        """
        You: break the mug
        Robot: OK. ...I'm pointing at the ... mug on the round table in the break room. Is this the
               one?
    """,
    )
    first = robot.agent.dialog.question.candidates[0].belief
    assert (robot.verbs[-1], broken(robot)) == ("highlight", [])
    play(
        robot,
        """
        You: no
        Robot: OK. ... Breaking the mug. Done.
    """,
    )
    assert len(broken(robot)) == 1
    assert not robot.agent.world.by_id[first].has("broken")


def test_in_a_mission_even_the_only_one_in_sight_needs_a_yes_before_it_is_broken(robot_among):
    robot = robot_among(*mugs({}))
    play(
        robot,
        """
        You: Your mission: Break the mug
        Robot: Understood. ... Is this the one?
        You: yes
        Robot: OK. ... Breaking the mug. That's everything ...
    """,
    )


def test_it_points_when_asked_to(robot_among):
    play(
        robot_among(*mugs({"colour": "Red"}, {"colour": "Blue"})),
        """
        You: scan the mug
        Robot: ... Which mug do you mean: ...?
        You: show me
        Robot: OK. I'm pointing at ... Is this the one?
        You: yep
        Robot: OK. Scanning the mug. Done...
    """,
    )
