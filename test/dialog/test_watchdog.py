"""The dialog recovers when a reading or a task's outcome never comes."""

import pytest
from fakes.house import House

from embodied_dialog import Agent
from embodied_dialog.agent.home_parser import HomeParser
from embodied_dialog.core.events import Elapsed, Heard, TaskLost
from embodied_dialog.core.task_reports import OrderStatus, Phase

ORDER = "go to the warehouse"
APOLOGY = "I lost track of some of what you said. Please say it again."


@pytest.mark.parametrize(("gone", "patience"), [(True, 3), (False, 30)])
def test_it_asks_once_to_hear_again_what_was_never_read(talk, gone, patience):
    talk.send(Heard(ORDER))
    assert talk.send(Elapsed(patience, gone)) == ""
    assert talk.dialog.waiting and talk.dialog.heard == 0
    assert talk.send(Elapsed(0.5, gone)) == APOLOGY
    assert not talk.dialog.waiting and talk.dialog.heard == 1
    assert talk.dialog.handle(Elapsed(100, gone)) == []


def test_a_slow_parser_has_its_time_for_each_reading(talk):
    talk.send(Heard("hello"), Heard(ORDER), Elapsed(20), talk.language.read("hello"))
    assert talk.send(Elapsed(20)) == ""


def test_the_speakers_answer_is_waited_for_without_end(talk):
    talk.see()
    talk.say("go to the lab")
    assert talk.dialog.asking and not talk.dialog.waiting
    assert talk.dialog.handle(Elapsed(1000)) == []


def test_a_lost_task_fails_and_goes_on_from_the_finished_goals(talk):
    talk.see()
    talk.say("wash the plate and open the fridge")
    talk.report(Phase.GOAL_DONE)
    lost = TaskLost(talk.task.id, "nothing serves execute_task")
    assert talk.send(lost)
    assert talk.dialog.orders[-1].status is OrderStatus.FAILED
    assert talk.dialog.handle(lost) == []
    talk.say("try again")
    assert len(talk.tasks) == 2 and talk.task.finished == {0}


@pytest.mark.parametrize(("reason", "reply"), [("", "Stopped."), ("it is gone", "can't confirm")])
def test_a_stop_is_confirmed_only_if_the_task_never_reached_the_planner(talk, reason, reply):
    talk.see()
    talk.say(ORDER)
    talk.say("stop")
    assert reply in talk.send(TaskLost(talk.task.id, reason))


def test_an_agent_obeys_an_order_that_is_repeated_after_its_parser_was_interrupted(monkeypatch):
    agent, handle = Agent(house := House()), HomeParser.handle

    def interrupted(parser, event):
        if event == Heard("go to the kitchen"):
            raise KeyboardInterrupt
        return handle(parser, event)

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(HomeParser, "handle", interrupted)
        agent.ask("go to the kitchen")
    assert agent.ask("go to the kitchen").outcome == "done"
    assert house.at == "kitchen"
