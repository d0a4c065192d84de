"""Runs the optional model beside the dialog, on a thread of its own."""

from concurrent.futures import ThreadPoolExecutor

from embodied_dialog.core.domain import Domain
from embodied_dialog.core.files import InputError
from embodied_dialog.core.llm_requests import (
    CancelLlmRequest,
    Fault,
    LlmRequest,
    LlmResult,
    PlannerMode,
)
from embodied_dialog.llm.settings import ModelSettings
from embodied_dialog.ros.runtime.host import Host
from embodied_dialog.ros.runtime.parameters import overrides


def serve_llm_requests(host: Host, domain: Domain) -> PlannerMode:
    settings = _settings(host)
    if settings.mode is PlannerMode.OFF:
        return settings.mode
    from embodied_dialog.llm.llm_planner import LlmPlanner

    planner, worker = LlmPlanner(domain, settings), ThreadPoolExecutor(1)
    host.cleanup.callback(worker.shutdown, cancel_futures=True)
    host.cleanup.callback(planner.cancel)

    def answer(request: LlmRequest) -> None:
        try:
            result = planner.advise(request)
        except Exception as error:  # the pool would swallow it, and the dialog would wait for good
            result = LlmResult(request.id, fault=Fault.UNAVAILABLE, detail=type(error).__name__)
        host.post(result)

    host.route(LlmRequest, lambda request: worker.submit(answer, request))
    host.route(CancelLlmRequest, lambda cancel: planner.cancel(cancel.id))
    return settings.mode


def _settings(host: Host) -> ModelSettings:
    usual, modes = ModelSettings(), [mode.value for mode in PlannerMode]
    if (given := overrides(host.node).get("llm.mode")) and given.value is False:
        return usual  # YAML reads a bare off as false.
    mode = host.parameter("llm.mode", usual.mode.value, "off, fallback or full.").lower()
    if mode not in modes:
        raise InputError(f"llm.mode is '{mode}': it must be one of {', '.join(modes)}")
    return ModelSettings(
        PlannerMode(mode),
        host.parameter("llm.url", usual.url, "An OpenAI-compatible server."),
        host.parameter("llm.model", usual.model, "The server's name for the model."),
        host.parameter("llm.timeout", usual.timeout, "Seconds for each call."),
        host.parameter("llm.examples", usual.examples, "How many the planner is shown."),
        host.parameter("llm.t5", usual.t5, "What `train planner` wrote, in place of an LLM."),
        host.parameter("llm.stepwise", usual.stepwise, "The T5 planner writes a step at a time."),
    )
