"""A domain's worked examples, of which the planner is shown those most like the command."""

from collections.abc import Iterator

from pydantic import BaseModel, ConfigDict
from rapidfuzz import fuzz, process, utils

from embodied_dialog.core.domain import Domain
from embodied_dialog.core.domain_files import Version
from embodied_dialog.core.files import InputError, read_yaml
from embodied_dialog.core.program import Program
from embodied_dialog.core.program_syntax import ProgramError


class _File(BaseModel):
    model_config = ConfigDict(extra="forbid")
    version: Version
    examples: dict[str, str]


class Examples:
    def __init__(self, domain: Domain) -> None:
        """A domain need not have any."""
        path = domain.folder / "examples.yaml"
        written = read_yaml(path, _File).examples if path.exists() else {}
        self._programs = {said: Program(text.strip()) for said, text in written.items()}
        for said, program in self._programs.items():
            try:
                _ = program.goals, program.references
            except ProgramError as error:
                raise InputError(f"{path}: examples.{said}: is not a program: {error}") from None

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
