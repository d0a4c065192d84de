"""The format of a saved map. Stamps are nanoseconds, and lengths are metres."""

from typing import Annotated, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from embodied_dialog.mapping.occupancy import MAX_SIDE

FORMAT = "embodied_dialog map"
VERSION = 1

# The limits are those of the messages that a loaded map is published in.
_Text = Annotated[str, Field(pattern=r"^[^\x00]*$")]
_Id = Annotated[str, Field(pattern=r"^[a-z0-9_]*_[0-9]{1,15}$")]
_Stamp = Annotated[int, Field(ge=0, lt=2**31 * 10**9)]
_Count = Annotated[int, Field(ge=0, lt=10**15)]
_Share = Annotated[float, Field(ge=0, le=1)]
_Amount = Annotated[float, Field(ge=0, le=1e15)]
_Coordinate = Annotated[float, Field(ge=-1e8, le=1e8)]
_Point = tuple[_Coordinate, _Coordinate, _Coordinate]
_Cell = Annotated[int, Field(ge=-(10**9), le=10**9)]
_Side = Annotated[int, Field(ge=0, le=MAX_SIDE)]


class _Entry(BaseModel):
    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)


class _StoredTrait(_Entry):
    predicate: _Text
    value: _Text = ""
    holds: bool = True


class _StoredFact(_Entry):
    predicate: _Text
    value: _Text = ""
    source: Literal["seen", "told", "effect", "assumed"]
    stamp: _Stamp
    confidence: _Share


class _StoredClaim(_Entry):
    said: _StoredTrait
    seen: _StoredTrait | None = None
    stamp: _Stamp = 0
    insisted: bool = False


class StoredObject(_Entry):
    id: _Id
    category: Annotated[_Text, Field(min_length=1)]
    room: _Text = ""
    box: tuple[_Point, _Point] | None = None
    around: tuple[_Point, _Amount] | None = None
    """A centre and a radius, for what has been moved and not seen since."""
    rumoured: bool = False
    gone: bool = False
    """It is kept only for its conflict."""
    facts: list[_StoredFact] = []
    certainty: dict[_Text, _Share] = {}
    claims: list[_StoredClaim] = []
    votes: dict[_Text, tuple[Annotated[_Amount, Field(gt=0)], _Amount | None]] = {}
    """For each category, the weight and the least distance."""
    first_seen: _Stamp = 0
    last_seen: _Stamp | None = None
    handle: _Text = ""
    seen_from: _Text = ""
    best_area: _Count = 0
    closest: _Amount | None = None
    farthest: _Amount = 0.0
    apart: dict[_Id, _Amount] = {}
    looks: _Count = 0
    trust: _Share = 0.0
    doubt: _Amount = 0.0


class StoredGrid(_Entry):
    corner: tuple[_Cell, _Cell] = (0, 0)
    width: _Side = 0
    height: _Side = 0
    values: list[Annotated[int, Field(ge=-1, le=127)]] = []
    lengths: list[Annotated[int, Field(ge=1)]] = []
    """Of the run of each value, row by row."""

    @model_validator(mode="after")
    def _fills_its_rows(self) -> Self:
        if len(self.values) != len(self.lengths) or sum(self.lengths) != self.width * self.height:
            raise ValueError("its runs do not add up to its size")
        return self


class StoredMap(_Entry):
    format: str
    version: int
    run: _Text
    """Tells the maps of one run of the node from those of another."""
    last_number: _Count
    objects: list[StoredObject]
    surveyed: dict[_Text, _Stamp] = {}
    grid: StoredGrid = StoredGrid()

    @model_validator(mode="after")
    def _hangs_together(self) -> Self:
        ids: set[str] = set()
        for entry in self.objects:
            if entry.id in ids:
                raise ValueError(f"two objects have the id '{entry.id}'")
            ids.add(entry.id)
        return self
