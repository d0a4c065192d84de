"""The settings that choose an optional model. Importing them loads no model or HTTP client."""

from dataclasses import dataclass

from embodied_dialog.core.llm_requests import PlannerMode


@dataclass(frozen=True)
class ModelSettings:
    mode: PlannerMode = PlannerMode.OFF
    url: str = ""
    model: str = ""
    timeout: float = 30.0
    examples: int = 4
    """How many the planner is shown."""
    t5: str = ""
    """A folder that `train planner` wrote, in place of an LLM."""
    stepwise: bool = False
    """The T5 planner writes one step at a time."""
