"""The ways in which OpenAI-compatible servers differ."""

import json
import threading
import time
from email.utils import formatdate

import pytest
from fakes.llm import completion, rejection
from pydantic import BaseModel, Field

from embodied_dialog.core.llm_requests import Fault
from embodied_dialog.llm.endpoint import Endpoint
from embodied_dialog.llm.faults import ModelError

QUIET = "All is quiet."


class Summary(BaseModel):
    summary: str = Field(max_length=240)
    notes: list[str] = Field([], max_length=3)


def ask(endpoint, cancelled=None):
    return endpoint.ask([("user", "Any news?")], Summary, cancelled=cancelled).summary


def failure(endpoint, cancelled=None):
    with pytest.raises(ModelError) as error:
        ask(endpoint, cancelled)
    return error.value


def busy(retry_after=None):
    headers = [("Retry-After", retry_after)] if retry_after else []
    return rejection(429, "Rate limit reached.", "rate_limit_exceeded", headers)


def test_a_thinking_model_is_told_not_to_think(llm):
    llm.thinks = "by default"
    assert ask(Endpoint(llm.url)) == QUIET
    assert len(llm.requests) == 1


def test_a_model_that_always_thinks_is_given_room_from_then_on(llm):
    llm.thinks, endpoint = "always", Endpoint(llm.url)
    assert ask(endpoint) == ask(endpoint) == QUIET
    assert ["max_tokens" in request for request in llm.requests] == [True, False, False]


def test_thinking_that_outlasts_the_servers_own_limit_is_named(llm):
    llm.overrides["Summary"] = completion("", "length")
    assert "thinking" in failure(Endpoint(llm.url)).detail


@pytest.mark.parametrize("complaint", ["'{}' is not permitted.", "Invalid argument."])
@pytest.mark.parametrize("word", ["maxLength", "maxItems", "reasoning_effort"])
def test_what_a_server_refuses_is_left_out_from_then_on(llm, word, complaint):
    llm.unknown, llm.complaint, endpoint = [word], complaint, Endpoint(llm.url)
    assert ask(endpoint) == QUIET
    llm.requests.clear()
    assert ask(endpoint) == QUIET
    assert len(llm.requests) == 1


def test_a_server_that_refuses_limits_by_name_is_still_told_not_to_think(llm):
    llm.unknown, llm.thinks = ["maxItems"], "by default"
    assert ask(Endpoint(llm.url)) == QUIET
    assert llm.requests[-1]["reasoning_effort"] == "none"


def test_a_refusal_for_another_reason_costs_later_calls_nothing(llm):
    endpoint = Endpoint(llm.url, "tiny")
    llm.overrides["Summary"] = rejection(400, "The context is too long.")
    assert failure(endpoint).detail == "HTTP 400"
    llm.overrides.clear()
    assert ask(endpoint) == QUIET
    assert llm.requests[-1] == llm.requests[0] and "maxItems" in json.dumps(llm.requests[-1])


@pytest.mark.parametrize("message", ["model is required", "you must provide a model parameter"])
def test_a_server_that_needs_a_model_has_the_setting_named(llm, message):
    llm.overrides["Summary"] = rejection(400, message)
    assert failure(Endpoint(llm.url)).detail == "HTTP 400, and llm.model is not set"


@pytest.mark.parametrize(("header", "least"), [("1", 1), (None, 0.5), ("soon", 0.5), ("nan", 0.5)])
def test_a_rate_limit_is_waited_out(llm, header, least):
    llm.first, start = [busy(header)], time.monotonic()
    assert ask(Endpoint(llm.url)) == QUIET
    assert time.monotonic() - start >= least


def test_a_rate_limit_that_stays_is_given_up_on(llm):
    llm.overrides["Summary"] = busy("0")
    assert failure(Endpoint(llm.url)).fault is Fault.RATE_LIMIT
    assert len(llm.requests) == 3


@pytest.mark.parametrize("as_date", [False, True])
def test_a_wait_longer_than_the_timeout_is_not_begun(llm, as_date):
    llm.first = [busy(formatdate(time.time() + 3600, usegmt=True) if as_date else "3600")]
    assert failure(Endpoint(llm.url)).fault is Fault.RATE_LIMIT


def test_a_cancel_ends_the_wait(llm):
    class OnceAsked(threading.Event):
        def is_set(self):
            return not llm.first and time.monotonic() > start + 0.3

    llm.first, start = [busy("300")], time.monotonic()
    assert failure(Endpoint(llm.url, timeout=600), OnceAsked()).fault is Fault.CANCELLED


def test_a_spent_quota_is_no_rate_limit(llm):
    llm.first = [rejection(429, "You exceeded your current quota.", "insufficient_quota")]
    error = failure(Endpoint(llm.url))
    assert (error.fault, error.detail) == (Fault.UNAVAILABLE, "its quota is used up")
