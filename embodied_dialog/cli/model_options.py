"""The options that choose an optional model."""

from pathlib import Path
from typing import Annotated

from typer import Option

from embodied_dialog.core.files import InputError
from embodied_dialog.core.llm_requests import PlannerMode
from embodied_dialog.llm.settings import ModelSettings

LlmMode = Annotated[
    PlannerMode | None,
    Option(help="When the model plans. [default: full if one is given, or else off]"),
]
LlmUrl = Annotated[
    str, Option(metavar="URL", help="An OpenAI-compatible server, like http://127.0.0.1:8080/v1.")
]
LlmModel = Annotated[str, Option(metavar="NAME", help="The server's name for the model.")]
LlmTimeout = Annotated[float, Option(help="Seconds for each call.")]
T5 = Annotated[Path | None, Option("--t5", metavar="DIR", help="What `train planner` wrote.")]
Stepwise = Annotated[bool, Option("--stepwise", help="The T5 planner writes a step at a time.")]


def chosen_models(
    mode: PlannerMode | None, url: str, model: str, timeout: float, t5: Path | None, stepwise: bool
) -> ModelSettings:
    if stepwise and not t5:
        raise InputError("--stepwise needs --t5")
    mode = mode or (PlannerMode.FULL if url or t5 else PlannerMode.OFF)
    if mode is not PlannerMode.OFF and bool(url) == bool(t5):
        raise InputError("give either --llm-url or --t5")
    return ModelSettings(mode, url, model, timeout, t5=str(t5 or ""), stepwise=stepwise)


def as_parameters(
    mode: PlannerMode | None, url: str, model: str, t5: Path | None
) -> dict[str, object]:
    """For `dialog_manager`. What is not given is left to the parameter file."""
    given: dict[str, object] = {"llm.mode": mode.value} if mode else {}
    if url or t5:
        chosen = chosen_models(mode, url, model, ModelSettings.timeout, t5, stepwise=False)
        given = {"llm.mode": chosen.mode.value, "llm.url": chosen.url, "llm.t5": chosen.t5}
    if url:
        from embodied_dialog.llm.endpoint import Endpoint

        Endpoint(url)  # One with a key in it must not get as far as a parameter.
    return given | ({"llm.model": model} if model else {})
