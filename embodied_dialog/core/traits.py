"""Properties of an object, and the predicates that every domain shares."""

from dataclasses import dataclass

COLOUR = "colour"
"""Valued by a colour's name. An object has one."""
FILLED = "filled"
"""Valued by a substance. A vessel may hold several."""
SOMETHING = "something"
"""The value of `FILLED` when a vessel is not empty, and nothing more is known."""
IN = "in"
"""On or in the receptacle that the value names. An object has one holder."""
HOLDING = "holding"
"""In the body's hand."""
OPEN = "open"
ON = "on"
"""Switched on."""
FULL = "full"
"""A receptacle with no room left."""
DID = "did"
"""The verb in the value has been done to the object during this task."""
MADE = "made"
"""The robot's own action brought the object about."""
CAME_FROM = "came-from"
"""Valued by the receptacle that the object was last picked up from."""
SEARCHED = "searched"
"""A receptacle whose contents have been looked at from close by."""
UNSURE = "unsure"
"""It looks like the thing that the robot was shown, but not enough to act on."""
GONE = "gone"
"""Told to the map to make it forget the object."""

PERSON = "person"
"""The category of people, in every domain that has them."""
# What a body's `look` may report besides colour.
NAME, POSTURE, GESTURE, WEARING = "name", "posture", "gesture", "wearing"
OF_A_PERSON = POSTURE, GESTURE, WEARING
STANDING, SITTING, LYING = "standing", "sitting", "lying"
WAVING = "waving"
RAISING, POINTING = ("raising left arm", "raising right arm"), ("pointing left", "pointing right")
TOP = "top"
"""The garment of somebody of whose clothes only the colour shows: `wearing red top`."""
SIZE, WEIGHT = "size", "weight"
AT, KIND = "at", "kind"
"""These rule out a place or a category: "all the fruit but the apple on the desk"."""

SINGLE_VALUED = frozenset({COLOUR, IN, CAME_FROM})


@dataclass(frozen=True)
class Trait:
    """One thing about an object: broken, not open, colour red, filled with milk."""

    predicate: str
    value: str = ""
    holds: bool = True

    @classmethod
    def parse(cls, text: str) -> "Trait":
        """Reads the spelling of the domain files: `broken`, `not open`, `filled milk`."""
        words = text.lower().split()
        holds = words[:1] != ["not"]
        words = words if holds else words[1:]
        if len(words) not in (1, 2):
            raise ValueError(f"'{text}' is not of the form '[not] state [value]'")
        return cls(words[0], "".join(words[1:]), holds)

    @classmethod
    def read(cls, text: str) -> "Trait":
        """Reads what `str` writes. The value may be any words: `wearing red jacket`."""
        predicate, _, value = text.removeprefix("not ").partition(" ")
        return cls(predicate, value, not text.startswith("not "))

    def __str__(self) -> str:
        return " ".join(filter(None, ["" if self.holds else "not", self.predicate, self.value]))
