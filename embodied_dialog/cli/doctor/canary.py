"""`doctor --canary`: asks a running agent a question, once or on a timer, and raises the alarm."""

import time
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from embodied_dialog.cli.doctor.checks import FAILED, run_check, show_verdict
from embodied_dialog.cli.running_agent import import_client
from embodied_dialog.cli.stopping import Stopped, stop_requests
from embodied_dialog.core.files import InputError
from embodied_dialog.ros import graph

if TYPE_CHECKING:
    from embodied_dialog.console.webhook import Webhook


def watch(namespace: str, timeout: float, every: float | None, url: str) -> bool:
    """Returns whether the latest question was answered."""
    from embodied_dialog.console.webhook import Webhook

    alarm = _Alarm(Webhook.chosen(url), graph.full_name(namespace, ""))
    import_client()
    from embodied_dialog.ros.clients.canary import ask

    well = False
    with suppress(Stopped), stop_requests() as stop:
        while True:
            start = time.monotonic()
            name = f"canary at {time.strftime('%H:%M:%S')}" if every else "canary"
            problem = run_check(name, partial(ask, namespace, timeout, stop.check))
            well = not problem
            alarm.tell(problem)
            if every is None:
                break
            while time.monotonic() < start + every:
                stop.check()
                time.sleep(0.1)
    return well


class _Alarm:
    """Calls the webhook once for each change, and again next time if it could not."""

    def __init__(self, webhook: "Webhook | None", agent: str) -> None:
        self._webhook, self._agent = webhook, agent
        self._raised = False

    def tell(self, problem: str) -> None:
        if self._webhook is None or bool(problem) == self._raised:
            return
        event, news = (
            ("canary_failed", "does not answer")
            if problem
            else ("canary_recovered", "answers again")
        )
        try:
            text = f"The agent in {self._agent} {news}."
            self._webhook.send(event, text, namespace=self._agent, problem=problem)
        except InputError as error:
            show_verdict(FAILED, "webhook", str(error))
        else:
            self._raised = bool(problem)
