"""The formats of a domain's `objects.yaml` and `macros.yaml`."""

from typing import Annotated, Literal

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    StringConstraints,
    model_validator,
)

from embodied_dialog.core.bodies import Failure
from embodied_dialog.core.traits import Trait

# These end up in PDDL, so they can hold nothing that PDDL would read as syntax.
Name = Annotated[str, StringConstraints(pattern=r"^[a-z][a-z0-9_-]*$")]
Words = tuple[Annotated[str, StringConstraints(to_lower=True, min_length=1)], ...]
_Names = tuple[Annotated[str, StringConstraints(min_length=1)], ...]
"""The robot says these, so they keep their capitals."""
WrittenTrait = Annotated[
    Trait, BeforeValidator(lambda text: Trait.parse(text) if isinstance(text, str) else text)
]
_Fitting = Annotated[str, StringConstraints(pattern=r"^([a-z]+ )?[a-z][a-z0-9_-]*$")]
_FailureName = Annotated[Failure, BeforeValidator(lambda name: _FAILURES.get(name, name))]
_FAILURES = {failure.name.lower(): failure for failure in Failure}
Version = Annotated[Literal["1"], BeforeValidator(str)]


class _Entry(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class RoomEntry(_Entry):
    names: _Names = Field(min_length=1)
    """The robot uses the first."""


class Substance(_Entry):
    names: _Names = Field(min_length=1)
    mixes: tuple[Name, ...] = ()
    """What it may be poured on top of."""


class StateEntry(_Entry):
    names: _Names = Field(min_length=1)
    """Adjectives for when it holds."""
    opposites: Words = ()
    pieces: Words = ()
    """Nouns that say it too: "a slice of bread", "a bread slice"."""
    verbs: Words = ()
    """That bring it about."""
    undo_verbs: Words = ()
    needs: Name | None = None
    """The affordance without which an object never has it."""
    visible: bool = False
    flaw: bool = False
    """A new thing never has it, and one that has it is what gets replaced."""
    hazard: bool = False
    """An object in this state must not be touched."""


class EffectEntry(_Entry):
    """A way to say what a machine does: a verb, a thing, and then a result if any are listed."""

    verbs: _Names = Field(min_length=1)
    results: Words = ()
    runs: bool = False
    """As an order, it means putting the thing in the machine and running that."""


class Category(_Entry):
    names: _Names = Field(min_length=1)
    """The robot uses the first."""
    kind: Name | None = None
    """A wider category, which lends its affordances and whatever is not set here."""
    labels: tuple[str, ...] = ()
    """What detectors and simulators call it. `*` matches anything."""
    variants: dict[str, tuple[WrittenTrait, ...]] = {}
    """Labels that also say something of its state."""
    affordances: frozenset[Name] = Field(default=frozenset(), alias="is")
    links: dict[Name, tuple[Name, ...]] = {}
    """Two-place predicates that hold between it and objects of other categories."""
    colour: Name | None = None
    """Set when all of the category have the one colour."""
    starts: tuple[WrittenTrait, ...] = ()
    """Assumed until something shows otherwise."""
    left: WrittenTrait | None = None
    """How the robot leaves it after switching it for its own ends."""
    capacity: int | None = Field(default=None, ge=1)
    accepts: tuple[Name, ...] = ()
    """Categories or affordances. Empty for anything."""
    refuses: tuple[Name, ...] = ()
    parts: tuple[Name, ...] = ()
    """What is assumed to be in it until the robot has had a close look."""
    rooms: tuple[str, ...] = ()
    """Where it is likely to be."""
    holders: tuple[Name, ...] = ()
    """What it is likely to be on or in."""
    unblocks: tuple[str, ...] = ()
    """The rooms where switching it on may clear a blocked way."""
    purpose: str = ""
    effects: tuple[EffectEntry, ...] = ()
    fittings: tuple[_Fitting, ...] = ()
    """The parts that people name in place of the whole: `door`, `red door`."""
    resembles: tuple[Name, ...] = ()
    """The categories whose names people also use for it."""


class ObjectsFile(_Entry):
    version: Version
    rooms: dict[str, RoomEntry]
    colours: dict[Name, Words] = {}
    substances: dict[Name, Substance] = {}
    states: dict[Name, StateEntry] = {}
    affordances: dict[Name, str] = {}
    """Each with the words that complete "it can't ..." for an object that lacks it."""
    derived: dict[Name, tuple[Annotated[tuple[WrittenTrait, ...], Field(min_length=1)], ...]] = {}
    """Predicates that hold at the start of a plan when all of any one list do."""
    touchless: tuple[Name, ...] = ()
    """The verbs that are safe on a hazard."""
    lessons: dict[_FailureName, WrittenTrait] = {}
    """What a step's failure shows about its target."""
    categories: dict[Name, Category]


class MacroVariant(_Entry):
    target: Name | None = None
    """The category that this variant is for. Any such object serves when none was named."""
    when: tuple[WrittenTrait, ...] = ()
    """What must be believed of the target."""
    objects: dict[Name, Name] = {}
    """The other objects that the goals name, each with its category."""
    goals: tuple[tuple[str, ...], ...] = Field(min_length=1)
    """Each a list of conditions, written `[not] predicate object [value or object]`."""


class Macro(_Entry):
    names: _Names = Field(min_length=1)
    variants: tuple[MacroVariant, ...] = Field(min_length=1)
    """The first that fits is used."""


class Irreversible(_Entry):
    """What the robot does only to an object that it is sure of."""

    verbs: tuple[Name, ...] = ()
    wants: tuple[WrittenTrait, ...] = ()


class Use(_Entry):
    """What a machine or a tool can do to a thing, for suggestions and for "how do I"."""

    tool: Name
    wants: WrittenTrait
    thing: Name = "portable"
    """A category or an affordance."""
    when: tuple[WrittenTrait, ...] = ()
    """What must be believed of the thing."""


class MacrosFile(_Entry):
    version: Version
    macros: dict[Name, Macro] = {}
    irreversible: Irreversible = Irreversible()
    uses: tuple[Use, ...] = ()
    readable: tuple[Name, ...] = ()
    """The categories that the robot offers to read aloud."""

    @model_validator(mode="before")
    @classmethod
    def _migrated(cls, fields: object) -> object:
        """A stored folder may list `errands`, which the parser knows by itself."""
        return (
            {k: v for k, v in fields.items() if k != "errands"}
            if isinstance(fields, dict)
            else fields
        )
