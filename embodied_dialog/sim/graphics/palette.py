"""The paints that shapes are drawn with."""

from dataclasses import dataclass, replace


@dataclass(frozen=True)
class Paint:
    """A colour. One that `glows` ignores lighting; a `fast` one survives the colour changer."""

    red: float
    green: float
    blue: float
    glows: bool = False
    fast: bool = False

    def shade(self, factor: float) -> "Paint":
        red, green, blue = (min(255, v * factor) for v in (self.red, self.green, self.blue))
        return replace(self, red=red, green=green, blue=blue)

    def lit(self, on: bool = True) -> "Paint":
        """This paint as a lamp: glowing when on, dull when off."""
        return replace(self.shade(1.25), glows=True, fast=True) if on else self.shade(0.55)


WHITE = Paint(242, 242, 240)
CREAM = Paint(238, 224, 186)
SILVER = Paint(196, 200, 205)
GRAY = Paint(142, 144, 148)
SLATE = Paint(78, 81, 87)
BLACK = Paint(30, 30, 33)
RED = Paint(208, 36, 34)
ORANGE = Paint(240, 128, 24)
YELLOW = Paint(246, 208, 36)
GOLD = Paint(222, 172, 48)
GREEN = Paint(44, 168, 62)
LEAF = Paint(52, 122, 50)
LIME = Paint(146, 196, 58)
CYAN = Paint(96, 200, 226)
BLUE = Paint(38, 88, 216)
NAVY = Paint(36, 50, 98)
PURPLE = Paint(132, 56, 186)
PINK = Paint(244, 116, 182)
BROWN = Paint(118, 74, 42)
WOOD = Paint(166, 116, 68)
CARDBOARD = Paint(190, 148, 98)
CRUST = Paint(178, 120, 64)
COPPER = Paint(196, 108, 56)
GLASS = Paint(188, 214, 222)

NAMED = {
    "black": BLACK,
    "blue": BLUE,
    "brown": BROWN,
    "gray": GRAY,
    "green": GREEN,
    "grey": GRAY,
    "orange": ORANGE,
    "pink": PINK,
    "purple": PURPLE,
    "red": RED,
    "white": WHITE,
    "yellow": YELLOW,
}

CONTENTS = {
    "water": Paint(92, 172, 238, fast=True),
    "milk": Paint(255, 250, 226, fast=True),
    "coffee": Paint(70, 40, 20, fast=True),
    "cereal": Paint(232, 164, 58, fast=True),
    "beans": Paint(98, 56, 30, fast=True),
}

ASSORTED = (RED, BLUE, GREEN, ORANGE, NAVY, YELLOW, PURPLE, BROWN)
