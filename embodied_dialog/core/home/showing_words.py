"""The format of `config/showing.yaml`, and what the words of a shown thing's name say of it."""

from functools import cache
from typing import Annotated

from pydantic import BaseModel, ConfigDict, PlainValidator

from embodied_dialog.core.domain_files import Version
from embodied_dialog.core.files import read_yaml, share_folder
from embodied_dialog.core.home.tour_words import owner_in
from embodied_dialog.core.patterns import Pattern, parse_pattern

_Patterns = tuple[
    Annotated[Pattern, PlainValidator(lambda text: parse_pattern(text, ("name",)))], ...
]


class _Owner(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    said: str
    read: str


class ShowingWords(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    version: Version
    owners: dict[str, _Owner]
    forgotten: str
    not_things: frozenset[str]
    teach: _Patterns
    teach_pointed: _Patterns
    identify: _Patterns
    list: _Patterns
    forget: _Patterns

    def without_owner(self, name: str) -> str:
        """Empty for a name that has none: "mug", of "my mug" and of "Priya's mug"."""
        first, _, rest = name.partition(" ")
        if owner := owner_in(name):
            return name[len(owner) :].partition(" ")[2]
        return rest if first.lower() in self.owners else ""

    def forms(self, name: str) -> tuple[str, ...]:
        """The one that the robot says, first, and the one that the parser reads, last."""
        first, _, rest = name.partition(" ")
        owner = self.owners.get(first.lower()) if rest else None
        return (f"{owner.said} {rest}", name, f"{owner.read} {rest}") if owner else (name,)

    def is_owned(self, said: str) -> bool:
        """Whether the robot's name for a thing takes no article."""
        return bool(owner_in(said)) or any(
            said.startswith(f"{o.said} ") for o in self.owners.values()
        )


@cache
def read_showing_words() -> ShowingWords:
    return read_yaml(share_folder() / "config" / "showing.yaml", ShowingWords)
