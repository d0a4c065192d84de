"""Times a mission in one process, stage by stage."""

import time
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from embodied_dialog.core.bodies import Step
from embodied_dialog.tools.bench.missions.arena import Settings, finish, session
from embodied_dialog.tools.bench.missions.arena_cases import Case


@dataclass(frozen=True)
class Timing:
    """From the briefing on, so without starting the agent or loading the mission."""

    success: bool
    steps: int
    seconds: float
    first_action_s: float | None
    stages_s: Mapping[str, float] = field(default_factory=dict)


def time_in_one_process(case: Case, settings: Settings) -> Timing:
    with session(case, settings) as (agent, body, recorded):
        agent.seconds.clear()
        start = time.perf_counter()
        agent.hear(case.utterances[0])
        acted = agent.run(lambda event: isinstance(event, Step))
        first = time.perf_counter() - start if acted else None
        result = finish(replace(case, utterances=()), settings, agent, body, recorded)
        seconds = time.perf_counter() - start
        return Timing(result.success, result.steps, seconds, first, dict(agent.seconds))
