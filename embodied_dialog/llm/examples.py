"""A domain's few-shot examples, ranked by their similarity to the command."""

from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict
from rapidfuzz import fuzz, process, utils

from embodied_dialog.core.beliefs import World
from embodied_dialog.core.domain import Domain
from embodied_dialog.core.files import InputError, read_yaml
from embodied_dialog.core.program import Program
from embodied_dialog.core.program_syntax import ProgramError
from embodied_dialog.llm.faults import ModelError
from embodied_dialog.llm.t5_check import StepCheck
from embodied_dialog.llm.t5_steps import steps_in


class _File(BaseModel):
    model_config = ConfigDict(extra="forbid")
    version: Annotated[Literal["1", "2"], BeforeValidator(str)]
    """In the first, each has a plan of T5's steps and not a program."""
    examples: dict[str, str]


class Examples:
    def __init__(self, domain: Domain) -> None:
        """A domain need not have any."""
        path = domain.folder / "examples.yaml"
        file = read_yaml(path, _File) if path.exists() else _File(version="2", examples={})
        self._programs: dict[str, Program] = {}
        for said, text in file.examples.items():
            try:
                program = Program(text.strip())
                if file.version == "1":
                    program = StepCheck(domain, World(), text).program(steps_in(text))
                _ = program.goals, program.references
            except (ProgramError, ModelError) as error:
                raise InputError(f"{path}: examples.{said}: is not a program: {error}") from None
            self._programs[said] = program

    def like(self, text: str) -> Iterator[tuple[str, Program]]:
        """The most similar comes first."""
        ranked = process.extract(
            text,
            list(self._programs),
            scorer=fuzz.token_sort_ratio,
            processor=utils.default_process,
            limit=None,
        )
        return ((said, self._programs[said]) for said, _, _ in ranked)
