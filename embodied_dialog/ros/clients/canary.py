"""Asks a running agent a question that changes nothing, to see whether it answers."""

import time
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from diagnostic_msgs.msg import DiagnosticStatus

import embodied_dialog.srv as srv
from embodied_dialog.core.files import InputError
from embodied_dialog.ros import graph, topics
from embodied_dialog.ros.clients.agent_client import AgentClient

_QUESTION = "Where are you?"
_ESSENTIAL = ("nlu", "dialog_manager", "task_planner", "semantic_map")
"""Every body has them, and they report it if the body or perception has gone."""


def ask(namespace: str, timeout: float, check: Callable[[], object]) -> str:
    """Returns what came of it, or raises InputError. `check` raises to end the wait."""
    deadline = time.monotonic() + timeout
    with AgentClient(namespace, check=check) as client:

        def listen(topic: topics.Topic) -> list[Any]:
            messages: list[Any] = []
            topic.subscription(client.node, messages.append)
            return messages

        def expect(condition: Callable[[], object], problem: str) -> None:
            if not client.wait(condition, deadline - time.monotonic()):
                raise InputError(f"{problem} in {timeout:g} s")

        states = listen(topics.DIALOG_STATE)
        replies = listen(replace(topics.ROBOT_TEXT, latched=False))
        where = graph.full_name(namespace, "")

        def own() -> list[Any]:
            return [status for status in client.health.values() if status.hardware_id == where]

        expect(
            own,
            f"no agent was found in {where} of ROS domain {client.node.context.get_domain_id()}",
        )
        client.wait_until_ready(
            (graph.full_name(namespace, name) for name in _ESSENTIAL), deadline - time.monotonic()
        )
        expect(lambda: states, "the dialog gave no state")
        before, count, start = states[-1], len(states), time.monotonic()
        if before.question:
            # An utterance could pass for the user's answer.
            client.call(srv.ReadText, "read_text", deadline - time.monotonic(), text=_QUESTION)
            expect(lambda: len(states) > count, "the dialog did not stir")
            answer = "is waiting for its user, and reads what it is sent"
        else:
            replies.clear()
            client.say(_QUESTION)
            expect(
                lambda: (
                    replies and states[-1].heard > before.heard and states[-1].said > before.said
                ),
                f'"{_QUESTION}" got no answer',
            )
            answer = f'answered "{replies[-1].data}"'
        for status in own():
            if status.level != DiagnosticStatus.OK:
                raise InputError(f"{status.name}: {status.message}")
        return f"{where} {answer} ({time.monotonic() - start:.2f} s)"
