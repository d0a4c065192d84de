"""A domain's worked examples, of which the planner is shown those most like the command."""

from pydantic import BaseModel, ConfigDict
from rapidfuzz import fuzz, process, utils

from embodied_dialog.core.beliefs import World
from embodied_dialog.core.domain import Domain
from embodied_dialog.core.domain_files import Version
from embodied_dialog.core.files import InputError, read_yaml
from embodied_dialog.llm.check import Check
from embodied_dialog.llm.faults import ModelError
from embodied_dialog.llm.steps import steps_in


class _File(BaseModel):
    model_config = ConfigDict(extra="forbid")
    version: Version
    examples: dict[str, str]


class Examples:
    def __init__(self, domain: Domain) -> None:
        """A domain need not have any."""
        path = domain.folder / "examples.yaml"
        written = read_yaml(path, _File).examples if path.exists() else {}
        self._plans = {text: steps_in(plan) for text, plan in written.items()}
        for text, plan in self._plans.items():
            try:
                Check(domain, World(), written[text]).program(plan)
            except ModelError as error:
                raise InputError(
                    f"{path}: examples.{text}: '{error.detail}' cannot be done"
                ) from None

    def like(self, text: str, count: int) -> list[tuple[str, list[str]]]:
        """The most similar comes last, next to the command."""
        best = process.extract(
            text,
            list(self._plans),
            scorer=fuzz.token_sort_ratio,
            processor=utils.default_process,
            limit=count,
        )
        return [(said, self._plans[said]) for said, _, _ in reversed(best)]
