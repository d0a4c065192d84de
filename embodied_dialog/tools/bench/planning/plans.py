"""The `plans` suite: a planner's steps against the `plan` of ALFRED's or TEACh's cases."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import partial
from pathlib import Path
from threading import Event

from embodied_dialog.core.beliefs import World
from embodied_dialog.core.domain import Domain
from embodied_dialog.core.extras import require
from embodied_dialog.core.llm_requests import LlmRequest
from embodied_dialog.core.readings import DialogAct, Reading
from embodied_dialog.dialog.context import Context
from embodied_dialog.dialog.generation.replies import read_replies
from embodied_dialog.dialog.policies.llm_fallback import problems_of
from embodied_dialog.llm.endpoint import Endpoint
from embodied_dialog.llm.faults import ModelError
from embodied_dialog.llm.roles import LlmRoles
from embodied_dialog.llm.settings import ModelSettings
from embodied_dialog.llm.t5_check import StepCheck
from embodied_dialog.llm.t5_steps import spell
from embodied_dialog.tools.bench.language.parsing_suites import load_understander
from embodied_dialog.tools.bench.planning.plan_cases import PlanCase
from embodied_dialog.tools.bench.planning.plan_spelling import spelt_out

Planner = Callable[[Sequence[PlanCase]], Sequence[list[str] | ModelError]]
_BATCH = 32


@dataclass(frozen=True)
class Result:
    id: str
    prediction: str = ""
    exact: bool | None = False
    """None when the case has no plan."""
    exact_without_walks: bool | None = False
    """Where a thing is fetched from is seldom in the words."""
    reason: str = ""
    """Why nothing was predicted, or why the check would refuse it."""


def load_planner(domain: Domain, name: str, models: ModelSettings) -> Planner:
    """`name` is the domain's. With no model in `models`, it is the default path."""
    if models.t5:
        require("train")
        from embodied_dialog.llm.t5 import T5Planner

        t5 = T5Planner(Path(models.t5), stepwise=models.stepwise)
        return lambda cases: t5.plans([case.task for case in cases])
    if models.url:
        return _by_llm(domain, models)
    understander = load_understander(name, None)

    def by_default(case: PlanCase) -> list[str]:
        if case.dialogue:
            return spelt_out(understander.read_conversation(case.turns), domain, by_hand=True)
        return spelt_out(understander.read(case.said[0]), domain, by_hand=False)

    return lambda cases: list(map(by_default, cases))


def _by_llm(domain: Domain, models: ModelSettings) -> Planner:
    """Its program's goals are spelt out as those of the default path are."""
    roles = LlmRoles(domain, Endpoint(models.url, models.model, models.timeout), models.examples)
    problems = partial(problems_of, Context(domain, read_replies(), datetime.now).environment)

    def plan(case: PlanCase) -> list[str] | ModelError:
        text = " ".join(case.said)
        try:
            program = roles.plan(LlmRequest("", text, World(), problems), "", Event())
        except ModelError as error:
            return error
        return spelt_out(Reading(text, DialogAct.DIRECTIVE, program), domain, by_hand=case.dialogue)

    return lambda cases: list(map(plan, cases))


def score(cases: Sequence[PlanCase], planner: Planner, domain: Domain) -> Iterator[Result]:
    yield from (Result(case.id, reason=case.problem) for case in cases if case.problem)
    # Those of like length go together, so that little of a batch is padding.
    sound = sorted((case for case in cases if not case.problem), key=lambda case: len(case.task))
    for start in range(0, len(sound), _BATCH):
        batch = sound[start : start + _BATCH]
        for case, plan in zip(batch, planner(batch), strict=True):
            yield _result(case, plan, domain)


def _result(case: PlanCase, plan: list[str] | ModelError, domain: Domain) -> Result:
    check, reason = StepCheck(domain, World(), " ".join(case.said)), ""
    if isinstance(plan, ModelError):
        plan, reason = [], str(plan)
    try:
        check.program(check.without_walks(plan))
    except ModelError as error:
        reason = str(error)
    if case.plan is None:
        return Result(case.id, spell(plan), None, None, reason)
    own, wanted = ([s for s in steps if not check.is_walk(s)] for steps in (plan, case.plan))
    return Result(case.id, spell(plan), tuple(plan) == case.plan, own == wanted, reason)
