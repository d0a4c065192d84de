import pytest
from dialog.transcripts import play
from fakes.bodies import Thing

from embodied_dialog.planning.grounding import ambiguity


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(ambiguity, "_PATIENCE", {False: 1, True: 60})


def test_in_a_long_search_it_asks_and_uses_the_answer(robot_with, impatient):
    robot = robot_with(saw=Thing("saw", "microwave"))
    play(
        robot,
        """
        You: get the saw
        Robot: ... I haven't found the saw yet. Tell me where it is, if you know. Should I keep
               looking?
        You: it's in the microwave
        Robot: Thanks, I'll look there. ... I have the saw.
    """,
    )


@pytest.mark.parametrize(
    ("answer", "reply"),
    [("yes", "All right. ... I have the saw."), ("no", "All right, I'll leave it.")],
)
def test_it_goes_on_or_not_as_it_is_told(robot_with, impatient, answer, reply):
    play(
        robot_with(saw=Thing("saw", "microwave")),
        f"""
        You: get the saw
        Robot: ... Should I keep looking?
        You: {answer}
        Robot: {reply}
    """,
    )


def test_it_takes_a_hint_in_mid_search(robot_with):
    robot = robot_with(saw=Thing("saw", "desk"))
    play(
        robot,
        """
        You: get the saw
        Robot: OK. Looking for the saw ...
        You, soon: it's in the office
        Robot: ...Thanks, I'll look there. ... I have the saw.
    """,
    )
    assert robot.body.steps[1:] == [("go_to", "desk"), ("pickup", "saw")]


def test_told_where_it_looks_again_in_a_place_that_it_had_searched(robot):
    play(
        robot,
        """
        You: get the saw
        Robot: ... I can't find the saw. Where should I look?
    """,
    )
    robot.body.things["saw"] = Thing("saw", "fridge")
    play(
        robot,
        """
        You: check the fridge
        Robot: Thanks, I'll look there. ... I have the saw.
    """,
    )


def test_one_that_was_seen_somewhere_else_is_offered(robot):
    robot.do("find the mug")
    play(
        robot,
        """
        You: get the mug in the office
        Robot: ... I can't find the mug in the main office, but I have seen the mug on the
               shelving unit in the warehouse. Is that the one?
        You: yes
        Robot: OK. ... I have the mug.
    """,
    )


def test_it_looks_round_the_room_that_it_was_sent_to_before_leaving_for_a_known_desk(robot_among):
    robot = robot_among()
    robot.do("go to the desk in the robotics lab")
    robot.do("go to the main office")
    robot.do("go to the desk")
    assert robot.agent.world.moment.body.room == "MainOffice"


def test_it_offers_the_rooms_only_desk_before_searching_the_building_for_a_landmark(robot_among):
    robot = robot_among()
    play(
        robot,
        """
        You: go to the manager's office
        Robot: ...
        You: go to the desk next to the forklift
        Robot: ... Is that the one?
        You: yes
        Robot: OK. ... I'm at the desk...
    """,
    )
    assert "go_to" not in robot.verbs
