"""Knows which garments are tops, by the words in `config/clothes.yaml`."""

from functools import cache

from pydantic import BaseModel, ConfigDict

from embodied_dialog.core.domain_files import Version, Words
from embodied_dialog.core.files import read_yaml, share_folder
from embodied_dialog.core.names import stems


class _Clothes(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    version: Version
    tops: Words


@cache
def _tops() -> list[tuple[str, ...]]:
    return [stems(top) for top in read_yaml(share_folder() / "config/clothes.yaml", _Clothes).tops]


def is_a_top(garment: str) -> bool:
    """A "light jacket" is one, and a "dress shoe" is not."""
    said = stems(garment)
    return any(said[-len(top) :] == top for top in _tops())
