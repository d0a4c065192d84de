"""People: how they look, and what they answer. They are drawn in blocks, as the building is."""

import math
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass

from embodied_dialog.sim.data_files import data_file
from embodied_dialog.sim.graphics import Block
from embodied_dialog.sim.robot.mover import Mover
from embodied_dialog.sim.robot.plan import Spot
from embodied_dialog.sim.robot.scene import Profile

PERSON = "Person"
_TROUSERS, _SKIN, _HAIR, _SEAT = (55, 58, 75), (205, 160, 125), (70, 50, 35), (150, 120, 90)
_SEAT_HEIGHT, _HIPS = 0.45, 0.7
_OUTFITS = 4
"""The first so many colours are given out in turn."""
_Part = tuple[float, float, float, float, float, tuple[int, int, int] | None]
"""From left to right, from low to high, half the depth, and the colour unless it is the shirt's."""
_LEGS: tuple[_Part, ...] = (
    (-0.16, -0.02, 0.02, _HIPS, 0.09, _TROUSERS),
    (0.02, 0.16, 0.02, _HIPS, 0.09, _TROUSERS),
)
_TRUNK: tuple[_Part, ...] = (
    (-0.17, 0.17, _HIPS, 1.46, 0.13, None),
    (-0.09, 0.09, 1.46, 1.68, 0.09, _SKIN),
    (-0.1, 0.1, 1.68, 1.74, 0.1, _HAIR),
)
_DOWN, _UP, _OUT, _WAVING = (
    (0.18, 0.25, 0.8, 1.44),
    (0.18, 0.25, 1.38, 2.0),
    (0.18, 0.7, 1.36, 1.44),
    (0.25, 0.33, 1.38, 1.8),
)
_ARMS = {
    "": (_DOWN, _DOWN),
    "waving": (_DOWN, _WAVING),
    "raising left arm": (_UP, _DOWN),
    "raising right arm": (_DOWN, _UP),
    "pointing left": (_OUT, _DOWN),
    "pointing right": (_DOWN, _OUT),
}


@dataclass(kw_only=True, eq=False)
class Person(Mover):
    profile: Profile
    number: int
    """From zero."""
    risen: bool = False
    """They have walked, and so no longer sit, lie or gesture."""
    met: bool = False
    guided: bool = False
    """They walk after the robot."""
    leading: bool = False

    @property
    def id(self) -> str:
        return self.profile.id or f"{PERSON}_{self.number + 1}"

    @property
    def wearing(self) -> str:
        data = data_file("people.yaml")
        usual = f"{list(data['colours'])[self.number % _OUTFITS]} {data['garment']}"
        return self.profile.wearing or usual

    @property
    def posture(self) -> str:
        return "standing" if self.risen else self.profile.posture

    @property
    def gesture(self) -> str:
        return "" if self.risen else self.profile.gesture

    @property
    def label(self) -> list[str]:
        """All that can be seen of them, which their name cannot."""
        shown = {"posture": self.posture, "gesture": self.gesture, "wearing": self.wearing}
        return [PERSON, *(f"{trait} {value}" for trait, value in shown.items() if value)]

    def walk(self, path: list[Spot]) -> None:
        self.path, self.risen = path, self.risen or bool(path)

    def reply_to(self, text: str) -> str:
        """Empty for silence."""
        profile, replies = self.profile, data_file("people.yaml")["replies"]
        if profile.question and cue("invitation", text):
            return profile.question
        if profile.name and (guess := cue("guessed_name", text)) and guess[1][:1].isupper():
            right = _folded(guess[1]) == _folded(profile.name)
            return str(replies["that_is_me" if right else "not_me"].format(name=profile.name))
        if profile.name and cue("name", text):
            return str(replies["name"].format(name=profile.name))
        return profile.answer if cue("question", text) else ""

    def figure(self, instance: int) -> Iterator[Block]:
        colours = data_file("people.yaml")["colours"]
        named = (colours[word] for word in self.wearing.lower().split() if word in colours)
        red, green, blue = next(named, colours["blue"])
        (left, right), x, z = _ARMS[self.gesture], -self.spot[1], self.spot[0]
        arms: tuple[_Part, ...] = (
            (-left[1], -left[0], left[2], left[3], 0.06, None),
            (*right, 0.06, None),
        )
        drop = (self.posture == "sitting") * (_HIPS - _SEAT_HEIGHT)
        for start, end, low, high, depth, colour in (*_LEGS, *_TRUNK, *arms):
            rgb = colour or (red, green, blue)
            if self.posture == "lying":
                middle = _SEAT_HEIGHT + 0.13
                corners = (
                    (x + start, middle - depth, z + low - 0.87),
                    (x + end, middle + depth, z + high - 0.87),
                )
            else:
                corners = (
                    (x + start, max(low - drop, 0.02), z - depth),
                    (x + end, high - drop, z + depth),
                )
            yield Block(*corners, rgb, instance)
        if self.posture == "lying":
            yield Block((x - 0.3, 0.0, z - 0.9), (x + 0.3, _SEAT_HEIGHT, z + 0.9), _SEAT)

    def off_the_heading_of(self, robot: Mover) -> float:
        """In radians."""
        (x, y), (from_x, from_y) = self.spot, robot.spot
        return abs(math.remainder(math.atan2(y - from_y, x - from_x) - robot.yaw, math.tau))


def cue(name: str, text: str) -> re.Match[str] | None:
    return re.search(data_file("people.yaml")["cues"][name], text, re.IGNORECASE)


def _folded(name: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", name.casefold())))
