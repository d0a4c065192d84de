"""Answers the dialog's requests for a program, with an LLM or T5. Every answer is checked."""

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
from embodied_dialog.llm.roles import LlmRoles
from embodied_dialog.llm.settings import ModelSettings
from embodied_dialog.llm.t5_check import StepCheck
from embodied_dialog.llm.t5_prompts import task_text


class LlmPlanner:
    """Plans for one request at a time, on one thread. Any thread may cancel."""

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
            self._roles = LlmRoles(domain, endpoint, settings.examples)
        else:
            require("train")
            from embodied_dialog.llm.t5 import T5Planner

            self._t5 = T5Planner(user_path(settings.t5), stepwise=settings.stepwise)

    def advise(self, request: LlmRequest) -> LlmResult:
        with self._lock:
            if request.id in self._cancelled:
                self._cancelled.remove(request.id)
                return LlmResult(request.id, fault=Fault.CANCELLED)
            self._running = request.id, (stop := threading.Event())
        try:
            if self._roles:
                summary = self._roles.observe(request, stop)
                return LlmResult(request.id, self._roles.plan(request, summary, stop))
            return LlmResult(request.id, self._by_t5(request, stop))
        except ModelError as error:
            return LlmResult(request.id, fault=error.fault, detail=error.detail)

    def cancel(self, request_id: str = "") -> None:
        """With no id, whichever is running."""
        with self._lock:
            if request_id in ("", self._running[0]):
                self._running[1].set()
            else:
                self._cancelled.append(request_id)

    def _by_t5(self, request: LlmRequest, stop: threading.Event) -> Program:
        """Empty for a skill, a branch, an "all" or a "turn left", which its steps cannot say."""
        if (
            not request.draft.is_plain
            or any(said.quantifier is Quantifier.ALL for said in request.described)
            or any(is_a_bare_movement(goal, self._domain) for goal in request.draft.goals)
        ):
            return Program()
        plan = self._t5.plans([task_text([request.text], dialogue=False)], stop.is_set)[0]
        if stop.is_set():
            raise ModelError(Fault.CANCELLED)
        if not plan:
            raise ModelError(Fault.REFUSAL)
        check = StepCheck(self._domain, request.world, request.text, request.described)
        return check.program(check.without_walks(plan))
