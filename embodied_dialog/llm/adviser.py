"""Answers the dialog's consultations, with an LLM or the T5 planner. Nothing unchecked gets out."""

import threading
from collections import deque
from collections.abc import Sequence

from embodied_dialog.core.advice import Advice, Consult, Fault
from embodied_dialog.core.domain import Domain
from embodied_dialog.core.extras import needing
from embodied_dialog.core.files import InputError, user_path
from embodied_dialog.llm.check import Check
from embodied_dialog.llm.endpoint import Endpoint
from embodied_dialog.llm.faults import ModelError
from embodied_dialog.llm.roles import DONE, Roles
from embodied_dialog.llm.settings import ModelSettings
from embodied_dialog.llm.t5_prompts import task_text

_SPARE_STEPS = 3
"""That the executor may take beyond the plan's."""
_MOST_FAILURES = 3


class Adviser:
    """One thread consults, and any may cancel."""

    def __init__(self, domain: Domain, settings: ModelSettings) -> None:
        if bool(settings.url) == bool(settings.t5):
            raise InputError("give either an LLM's URL or the folder of a T5 planner")
        if settings.examples < 0:
            raise InputError("the LLM's number of examples cannot be negative")
        self._domain = domain
        self._lock = threading.Lock()
        self._running = "", threading.Event()
        self._cancelled = deque[str](maxlen=100)  # An id that has already run is never taken out.
        self._roles = None
        if settings.url:
            endpoint = Endpoint(settings.url, settings.model, settings.timeout)
            self._roles = Roles(domain, endpoint, settings.examples)
        else:
            with needing("train"):
                from embodied_dialog.llm.t5 import T5Planner
            self._t5 = T5Planner(user_path(settings.t5), stepwise=settings.stepwise)

    def advise(self, consult: Consult) -> Advice:
        with self._lock:
            if consult.id in self._cancelled:
                self._cancelled.remove(consult.id)
                return Advice(consult.id, fault=Fault.CANCELLED)
            self._running = consult.id, (stop := threading.Event())
        check = Check(self._domain, consult.world, consult.text, consult.described)
        try:
            if self._roles:
                return self._next_step(self._roles, consult, check, stop)
            plan = self._t5.plans([task_text([consult.text], dialogue=False)], stop.is_set)[0]
            if stop.is_set():
                raise ModelError(Fault.CANCELLED)
            plan = check.without_walks(plan)
            return Advice(consult.id, _checked(plan, check), check.program(plan))
        except ModelError as error:
            return Advice(consult.id, fault=error.fault, detail=error.detail)

    def cancel(self, consult_id: str = "") -> None:
        """With no id, whichever is running."""
        with self._lock:
            if consult_id in ("", self._running[0]):
                self._running[1].set()
            else:
                self._cancelled.append(consult_id)

    def _next_step(
        self, roles: Roles, consult: Consult, check: Check, stop: threading.Event
    ) -> Advice:
        attempts = consult.attempts
        if sum(bool(attempt.trouble) for attempt in attempts) >= _MOST_FAILURES:
            raise ModelError(Fault.NO_PROGRESS)
        summary = roles.observe(consult, stop)
        plan = consult.plan or _checked(roles.plan(consult, summary, check, stop), check)
        step = roles.choose(consult, summary, plan, check, stop)
        if step == DONE:
            # Its word that the work is done needs grounds too.
            if len(attempts) < len(check.without_walks(plan)) or attempts[-1].trouble:
                raise ModelError(Fault.NO_PROGRESS)
            return Advice(consult.id, plan)
        again = attempts and attempts[-1].step == step
        if again or len(attempts) >= len(plan) + _SPARE_STEPS:
            raise ModelError(Fault.NO_PROGRESS)
        program = check.program([step], earlier=[attempt.step for attempt in attempts])
        return Advice(consult.id, plan, program, step)


def _checked(plan: Sequence[str], check: Check) -> tuple[str, ...]:
    if not plan:
        raise ModelError(Fault.REFUSAL)
    check.program(plan)
    return tuple(plan)
