"""Brings a conversation that was stored in the first format up to the present one."""

from typing import Any

from pydantic import TypeAdapter

from embodied_dialog.core.bodies import HAND_OVER
from embodied_dialog.core.program import Program
from embodied_dialog.core.program_text import literal, names_for, write_goal
from embodied_dialog.core.tasks import Goal, Reference

_Json = dict[str, Any]
_REFERENCES, _GOAL = TypeAdapter(tuple[Reference, ...]), TypeAdapter(Goal)
_HALF_A_SENTENCE = ("gap", "room")
"""Questions that kept words to be read again. They have no program to fill in."""


def from_first_format(state: _Json) -> _Json:
    jobs = {key: state[key] and _job(state[key]) for key in ("running", "unfinished", "latest")}
    guesses = [runner_up_from_first_format(guess) for guess in state.pop("second_guesses")]
    question = _question(state["question"])
    return state | jobs | {"version": 2, "runners_up": guesses, "question": question}


def reading_from_first_format(reading: _Json) -> _Json:
    others = {"runners_up": [runner_up_from_first_format(each) for each in reading["runners_up"]]}
    known = reading["act"] not in ("ask_to_come", "ask_to_follow", "send_message")
    return (reading | others) | {
        "act": reading["act"] if known else "directive",
        "program": {"text": _program(reading).text},
        "references": [] if reading["goals"] else reading["references"],
    }


def runner_up_from_first_format(other: _Json) -> _Json:
    return other | {"program": {"text": _program(other).text}}


def _program(meaning: _Json, finished: tuple[int, ...] = (), message: str = "") -> Program:
    """What was to be handed over or said comes last, once the goals have been met."""
    references = _REFERENCES.validate_python(meaning["references"])
    names, goals, deliveries = names_for(references), list[Goal](), list[Goal]()
    for at, entry in enumerate(meaning["goals"]):
        goal = _GOAL.validate_python(entry)
        if goal.verb != HAND_OVER:
            goals.append(goal)
        if at not in finished and (entry["for_speaker"] or goal.verb == HAND_OVER):
            bringing = Goal(verb=HAND_OVER, instrument=goal.target)
            deliveries.append(goal if goal.verb == HAND_OVER else bringing)
    lines = [write_goal(goal, names) for goal in (*goals, *deliveries)]
    lines += [f"tell({names[0]}, {literal(message)})"] if message else []
    return Program.written(references, names, lines)


def _job(job: _Json) -> _Json:
    task = job["task"]
    finished = (*task["finished"], *job["done"])
    handing = [at for at, goal in enumerate(task["goals"]) if goal["verb"] == HAND_OVER]
    run = {
        "program": {"text": _program(task, finished, job["message"]).text},
        "origin": {"pose": task["origin"]},
    }
    complete = set(finished) >= set(range(len(task["goals"]))) and not job["given_up"]
    task = task | {"finished": sorted({*task["finished"], *handing})}
    return job | {
        "id": task["id"],
        "run": run,
        "task": task,
        "status": "done" if complete else "cancelled",
    }


def _question(question: _Json | None) -> _Json | None:
    if question is None or question["kind"] in _HALF_A_SENTENCE:
        return question and _question(question["outer"])
    return question | {"readings": list(map(reading_from_first_format, question["readings"]))}
