"""The values that a program works with, and how they are stored as JSON."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, replace
from typing import Any

from embodied_dialog.core.tasks import SPEAKER, Quantifier, Reference
from embodied_dialog.core.traits import NAME, PERSON, Trait


@dataclass(frozen=True)
class Entity:
    """A thing or a person that the robot has seen."""

    id: str
    category: str
    place: str = ""
    """Where it was last."""
    traits: Mapping[str, Any] = field(default_factory=dict)

    @property
    def name(self) -> str:
        return str(self.traits.get(NAME) or "")


@dataclass(frozen=True)
class Description:
    """What a skill is to act on. It is `known` once the program has found it."""

    references: tuple[Reference, ...]
    """The first is of the thing itself, and the rest are its landmarks."""
    name: str = ""
    """In the program."""
    known: tuple[Entity, ...] = ()

    @classmethod
    def of(cls, *entities: Entity) -> "Description":
        amount = Quantifier.THE if len(entities) == 1 else Quantifier.ALL
        category = entities[0].category if entities else ""
        return cls((Reference(category, quantifier=amount),), known=entities)

    @property
    def reference(self) -> Reference:
        return self.references[0]

    @property
    def is_person(self) -> bool:
        return self.reference.category == PERSON

    @property
    def is_speaker(self) -> bool:
        return any(entity.id == SPEAKER for entity in self.known)

    @property
    def called(self) -> str:
        """The name of the person who is meant, if they have one."""
        said = (t.value for t in self.reference.traits if t.predicate == NAME and t.holds)
        return next(said, "") or next((entity.name for entity in self.known), "")

    def changed(self, **details: Any) -> "Description":
        return replace(self, references=(replace(self.reference, **details), *self.references[1:]))


THE_SPEAKER = Description.of(Entity(SPEAKER, PERSON))
SOMEBODY = Description((Reference(PERSON, quantifier=Quantifier.ANY),))


def person_called(name: str) -> Description:
    return Description((Reference(PERSON, (Trait(NAME, name),)),))


@dataclass(frozen=True)
class Finding:
    """A skill's result that can be passed on. A program compares `value`, and tells `sentence`."""

    value: Any
    sentence: str


def unwrapped(value: Any) -> Any:
    return value.value if isinstance(value, Finding) else value


def to_json(value: Any) -> Any:
    match value:
        case Entity():
            return {"entity": asdict(value)}
        case Finding():
            return {"finding": to_json(value.value), "sentence": value.sentence}
        case Description() if value.known:
            return to_json(value.known[0] if len(value.known) == 1 else value.known)
        case Description():
            return {"reference": value.name}
        case list() | tuple():
            return [to_json(item) for item in value]
        case str() | int() | float() | None:
            return value
    raise TypeError(f"a program cannot keep a {type(value).__name__}")


def from_json(value: Any, references: Mapping[str, Description]) -> Any:
    match value:
        case {"entity": fields}:
            return Entity(**fields)
        case {"finding": inner, "sentence": sentence}:
            return Finding(from_json(inner, references), sentence)
        case {"reference": name}:
            return references[name]
        case list():
            return [from_json(item, references) for item in value]
    return value
