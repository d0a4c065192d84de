"""What the model can say of a word."""

from enum import StrEnum, auto


class Tag(StrEnum):
    """An action marks the first word of a verb, and a role the head of a noun phrase."""

    NONE = auto()
    ATTRIBUTE = auto()

    OBJECT = auto()
    DESTINATION = auto()
    LOCATION = auto()
    """Where the object is taken from, looked for or said to be."""
    CONTAINER = auto()
    TOOL = auto()
    LANDMARK = auto()
    """It only helps to pick out something else."""

    HOLD = auto()
    BRING = auto()
    PUT = auto()
    GO = auto()
    TURN = auto()
    LOOK = auto()
    FIND = auto()
    FOLLOW = auto()
    TELL = auto()
    SWITCH_ON = auto()
    SWITCH_OFF = auto()
    PRESS = auto()
    OPEN = auto()
    CLOSE = auto()
    HEAT = auto()
    CHILL = auto()
    CLEAN = auto()
    SLICE = auto()
    BREAK = auto()
    REPAIR = auto()
    POUR = auto()
    FILL = auto()
    SCAN = auto()
    EXAMINE = auto()
    PAINT = auto()
    MAKE = auto()
    OTHER = auto()
    """A verb for something else."""


ROLES = frozenset(
    {Tag.OBJECT, Tag.DESTINATION, Tag.LOCATION, Tag.CONTAINER, Tag.TOOL, Tag.LANDMARK}
)
ACTIONS = frozenset(Tag) - ROLES - {Tag.NONE, Tag.ATTRIBUTE}
