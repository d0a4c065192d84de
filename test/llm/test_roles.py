"""The three roles, the modes, and what follows from each fault."""

import json
import socket
from concurrent.futures import ThreadPoolExecutor

import pytest
from fakes.bodies import Thing
from fakes.llm import HANG, completion, step
from llm.advised import Advised

from embodied_dialog.core.advice import Consult, Fault, Mode
from embodied_dialog.core.bodies import Failure
from embodied_dialog.core.files import InputError
from embodied_dialog.llm.endpoint import KEY_VARIABLE, Endpoint

COMMAND = "put a book on the desk"
CARRY = [step("pick up", "potato"), step("put", "potato", "desk")]


def plan(*steps):
    return completion(json.dumps({"steps": steps}))


def choice(*words):
    return completion(json.dumps({"thought": "", "step": step(*words)}))


def test_the_roles_carry_out_a_command_on_one_and_the_same_object(llm, solver):
    llm.steps = [CARRY[0], step("heat", "potato"), CARRY[1]]
    robot = Advised(solver, Mode.FULL, url=llm.url, examples=2)

    assert robot.do("put a hot potato on the desk")[-1] == "reply.model_done"

    assert robot.on("desk") == ["hot potato"]
    assert "2 x potato in counter top" in llm.asked("Summary")[0]["messages"][1]["content"]
    (planned,) = llm.asked("Plan")
    shown = [message["content"] for message in planned["messages"]]
    assert len(shown) == 6 and shown[3] == "Command: put a hot egg on the counter"
    assert "All is quiet." in shown[-1]
    schema = json.dumps(planned["response_format"])
    assert '"potato"' in schema and '"pillow"' not in schema
    assert "heat potato (worked)" in llm.asked("Choice")[-1]["messages"][1]["content"]


def test_picking_up_after_putting_down_fetches_another(llm, solver):
    llm.steps = CARRY * 2
    robot = Advised(solver, Mode.FULL, url=llm.url)
    robot.do("put two potatoes on the desk")
    assert robot.on("desk") == ["potato", "potato"]


def test_a_third_is_neither_of_the_first_two(llm, solver):
    llm.steps = CARRY * 3
    robot = Advised(solver, Mode.FULL, {"third": Thing("potato", "counter")}, url=llm.url)
    robot.do("put three potatoes on the desk")
    assert robot.on("desk") == ["potato"] * 3


def test_the_users_description_still_picks_the_object(llm, solver):
    llm.steps = CARRY
    robot = Advised(solver, Mode.FULL, {"meant": Thing("potato", "microwave")}, url=llm.url)
    assert "inform.model_plan" in robot.do("take the potato from the microwave to the desk")
    assert robot.body.things["meant"].at == "desk"


def test_a_command_for_all_of_them_stays_with_the_symbolic_path(llm, solver):
    robot = Advised(solver, Mode.FULL, url=llm.url)
    robot.do("put all the potatoes on the desk")
    assert robot.on("desk") == ["potato", "potato"] and not llm.requests


def test_settings_that_a_server_refuses_are_left_out_from_then_on(llm, solver):
    llm.steps, llm.refused = CARRY, ("max_tokens", "temperature")
    robot = Advised(solver, Mode.FULL, url=llm.url)
    assert robot.do("put a potato on the desk")[-1] == "reply.model_done"
    assert sum(not request.keys().isdisjoint(llm.refused) for request in llm.requests) == 2


def test_the_executor_hears_why_a_step_failed(llm, solver):
    llm.steps = [step("open", "microwave"), step("pick up", "book")]
    robot = Advised(solver, Mode.FULL, url=llm.url)
    robot.body.answers["open"] = [Failure.UNSUPPORTED] * 9
    robot.do("open the microwave and pick up a book")
    assert "couldn't open" in llm.asked("Choice")[1]["messages"][1]["content"]
    assert robot.on("hand") == ["book"]


@pytest.mark.parametrize(
    ("role", "answer", "act"),
    [
        ("Plan", plan(*CARRY, step("pick up", "unicorn")), "invented"),
        ("Plan", plan(*CARRY, step("pick up", "pillow")), "invented"),
        ("Plan", plan(step("slice", "potato")), "invented"),
        ("Choice", choice("juggle", "potato"), "invented"),
        ("Choice", choice("pick up", "counter top"), "impossible"),
        ("Choice", choice("done"), "stuck"),
        ("Choice", choice("done", "potato"), "stuck"),
        ("Summary", HANG, "slow"),
        ("Plan", (429, "{}", ("Retry-After", "3600")), "busy"),
        ("Plan", (500, "oh dear"), "unavailable"),
        ("Plan", completion(None, refusal="No."), "declined"),
        ("Plan", completion("", "content_filter"), "declined"),
        ("Plan", plan(), "declined"),
        ("Plan", completion('{"steps": [{"skill": "pi', "length"), "garbled"),
        ("Choice", completion('{"step": 3}'), "garbled"),
        ("Summary", (200, "<html>"), "garbled"),
    ],
)
def test_a_fault_is_named_and_the_symbolic_path_does_the_job(llm, solver, role, answer, act):
    llm.steps, llm.overrides = CARRY, {role: answer}
    robot = Advised(solver, Mode.FULL, url=llm.url, timeout=0.2 if answer is HANG else 600)

    acts = robot.do(COMMAND)

    assert acts[1:3] == [f"fallback.model_{act}", "fallback.without_model"]
    assert robot.on("desk") == ["book"]
    assert not any("potato" in name for _, name in robot.body.steps)


def test_a_server_that_is_not_there_is_a_fault_too(solver):
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        robot = Advised(solver, Mode.FULL, url=f"http://127.0.0.1:{unheard.getsockname()[1]}/v1")
        assert "fallback.model_unavailable" in robot.do(COMMAND)
    assert robot.on("desk") == ["book"]


def test_an_executor_that_repeats_itself_is_dropped(llm, solver):
    llm.steps, llm.overrides = CARRY, {"Choice": choice("pick up", "book")}
    robot = Advised(solver, Mode.FULL, url=llm.url)
    assert "fallback.model_stuck" in robot.do(COMMAND)
    assert robot.on("desk") == ["book"]


def test_as_a_fallback_it_gets_only_what_is_not_understood_or_has_no_plan(llm, solver):
    robot = Advised(solver, Mode.FALLBACK, url=llm.url)
    for text in (COMMAND, "hello", "where is the book?", "kill him"):
        robot.do(text)
    assert not llm.requests

    llm.steps = [step("pick up", "potato")]
    assert "confirm.model_plan" in robot.do("my stomach is rumbling")
    assert robot.on("hand") == []
    robot.do("yes")
    assert robot.on("hand") == ["potato"]

    llm.overrides["Plan"] = plan()
    acts = robot.do("slice a potato with the book")
    assert acts.count("reply.consulting") == 1 and "fallback.without_model" in acts


def test_when_off_nothing_is_asked(llm, solver):
    robot = Advised(solver, Mode.OFF, url=llm.url)
    robot.do("my stomach is rumbling")
    assert not llm.requests


def test_a_cancel_hangs_up_on_the_server(llm, solver):
    llm.overrides["Summary"] = HANG
    robot = Advised(solver, Mode.FULL, url=llm.url, timeout=600)
    with ThreadPoolExecutor() as pool:
        advice = pool.submit(robot.adviser.advise, Consult("one", COMMAND, robot.agent.world))
        assert llm.hanging.wait(120)
        robot.adviser.cancel("one")
        assert advice.result(120).fault is Fault.CANCELLED
    assert llm.hung_up.wait(120)


def test_a_key_that_the_server_echoes_is_not_spoken(llm, solver, monkeypatch):
    monkeypatch.setenv(KEY_VARIABLE, "made-up-key")
    llm.overrides["Plan"] = plan(step("pick up", "made-up-key"))
    robot = Advised(solver, Mode.FULL, url=llm.url)
    robot.do(COMMAND)
    assert llm.keys[0] == "Bearer made-up-key"
    assert "made-up" not in repr(robot.agent.history)


@pytest.mark.parametrize(
    "url", ["127.0.0.1/secret", "http://me:secret@127.0.0.1/v1", "http://127.0.0.1/v1?key=secret"]
)
def test_a_bad_url_is_refused_without_being_repeated(url):
    with pytest.raises(InputError) as error:
        Endpoint(url)
    assert "secret" not in str(error.value)
