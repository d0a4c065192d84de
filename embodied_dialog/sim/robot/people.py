"""People: where they are, what they are doing, and what they answer."""

import math
import re
import unicodedata
from dataclasses import dataclass

from embodied_dialog.sim.appearance import PERSON, Appearance
from embodied_dialog.sim.data_files import data_file
from embodied_dialog.sim.geometry import UnityPose
from embodied_dialog.sim.robot.mover import Mover
from embodied_dialog.sim.robot.plan import Spot
from embodied_dialog.sim.robot.scene import Profile

_OUTFITS = 4
"""The first so many colours are given out in turn."""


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

    def appearance(self, robot: Mover) -> Appearance:
        """Somebody who has not set off is turned to the robot, unless they are lying."""
        (x, y), (to_x, to_y) = self.spot, robot.spot
        watching = not self.risen and self.posture != "lying"
        yaw = math.atan2(to_y - y, to_x - x) if watching else self.yaw
        pose = UnityPose(-y, 0.0, x, -math.degrees(yaw) % 360)
        return Appearance(pose, self.wearing, self.posture, self.gesture, self.number)

    def off_the_heading_of(self, robot: Mover) -> float:
        """In radians."""
        (x, y), (from_x, from_y) = self.spot, robot.spot
        return abs(math.remainder(math.atan2(y - from_y, x - from_x) - robot.yaw, math.tau))


def cue(name: str, text: str) -> re.Match[str] | None:
    return re.search(data_file("people.yaml")["cues"][name], text, re.IGNORECASE)


def _folded(name: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", name.casefold())))
