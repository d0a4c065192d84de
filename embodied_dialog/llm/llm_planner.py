"""Answers the dialog's consultations, with an LLM or the T5 planner. Nothing unchecked gets out."""

import threading
from collections import deque

from embodied_dialog.core.domain import Domain
from embodied_dialog.core.extras import require
from embodied_dialog.core.files import InputError, user_path
from embodied_dialog.core.llm_requests import Fault, LlmRequest, LlmResult, is_a_bare_movement
from embodied_dialog.core.program import Program
from embodied_dialog.core.tasks import Quantifier
from embodied_dialog.llm.endpoint import Endpoint
from embodied_dialog.llm.faults import ModelError
from embodied_dialog.llm.roles import Roles
from embodied_dialog.llm.settings import ModelSettings
from embodied_dialog.llm.t5_check import Check
from embodied_dialog.llm.t5_prompts import task_text


class LlmPlanner:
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
            require("train")
            from embodied_dialog.llm.t5 import T5Planner

            self._t5 = T5Planner(user_path(settings.t5), stepwise=settings.stepwise)

    def advise(self, consult: LlmRequest) -> LlmResult:
        with self._lock:
            if consult.id in self._cancelled:
                self._cancelled.remove(consult.id)
                return LlmResult(consult.id, fault=Fault.CANCELLED)
            self._running = consult.id, (stop := threading.Event())
        try:
            if self._roles:
                summary = self._roles.observe(consult, stop)
                return LlmResult(consult.id, self._roles.plan(consult, summary, stop))
            return LlmResult(consult.id, self._by_t5(consult, stop))
        except ModelError as error:
            return LlmResult(consult.id, fault=error.fault, detail=error.detail)

    def cancel(self, consult_id: str = "") -> None:
        """With no id, whichever is running."""
        with self._lock:
            if consult_id in ("", self._running[0]):
                self._running[1].set()
            else:
                self._cancelled.append(consult_id)

    def _by_t5(self, consult: LlmRequest, stop: threading.Event) -> Program:
        """Empty for a skill, a branch, an "all" or a "turn left", which its steps cannot say."""
        if (
            not consult.draft.is_plain
            or any(said.quantifier is Quantifier.ALL for said in consult.described)
            or any(is_a_bare_movement(goal, self._domain) for goal in consult.draft.goals)
        ):
            return Program()
        plan = self._t5.plans([task_text([consult.text], dialogue=False)], stop.is_set)[0]
        if stop.is_set():
            raise ModelError(Fault.CANCELLED)
        if not plan:
            raise ModelError(Fault.REFUSAL)
        check = Check(self._domain, consult.world, consult.text, consult.described)
        return check.program(check.without_walks(plan))
