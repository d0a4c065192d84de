"""The LLM's system prompt: the program language, and the robot's skills, places and tasks."""

from collections.abc import Iterable, Mapping, Sequence
from inspect import Parameter
from string import Template

from pydantic import BaseModel, ConfigDict

from embodied_dialog.core.domain import Domain
from embodied_dialog.core.domain_files import Version
from embodied_dialog.core.files import read_yaml, share_folder
from embodied_dialog.core.traits import COLOUR, FILLED
from embodied_dialog.executive.skill import Kind, Skill


class _File(BaseModel):
    model_config = ConfigDict(extra="forbid")
    version: Version
    language: str
    goals: str
    retry: str


class Prompt:
    def __init__(self, domain: Domain, skills: Mapping[str, Skill]) -> None:
        self._file = file = read_yaml(share_folder() / "config" / "llm_prompt.yaml", _File)
        self._template = Template(f"{file.language}\n{file.goals * domain.plans}".strip())
        colours = (f"{COLOUR} {name}" for name in domain.colours)
        fillings = (f"{FILLED} {name}" for name in domain.substances)
        self._slots = {
            "skills": "\n".join(map(_signature, skills.values())),
            "places": _listed(domain.rooms),
            "things": _listed(domain.categories),
            "people": _listed(domain.people),
            "states": _listed([*domain.states, *colours, *fillings]),
            "tasks": _listed(domain.macros),
        }

    def text(self, verbs: Sequence[str]) -> str:
        """`verbs` are the body's."""
        return self._template.substitute(self._slots, verbs=_listed(verbs))

    def retry(self, problems: str) -> str:
        return Template(self._file.retry).substitute(problems=problems).strip()


def _signature(skill: Skill) -> str:
    def written(parameter: Parameter) -> str:
        kind = skill.kinds[parameter.name]
        evident = kind is Kind.ANY or kind.name.lower() == parameter.name
        optional = "?" * (parameter.default is not parameter.empty)
        return parameter.name + optional + ("" if evident else f": {kind.name.lower()}")

    parameters = ", ".join(map(written, skill.signature.parameters.values()))
    return f"{skill.name}({parameters})  # {skill.summary}"


def _listed(names: Iterable[str]) -> str:
    return ", ".join(names) or "-"
