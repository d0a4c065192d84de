"""A three-by-five block font, for signs and labels."""

import re
from collections.abc import Iterator

# One octal digit a row, from the top; its three bits are the columns.
_GLYPHS = {
    "A": "25755", "B": "65656", "C": "34443", "D": "65556", "E": "74647", "F": "74644",
    "G": "34553", "H": "55755", "I": "72227", "J": "11152", "K": "55655", "L": "44447",
    "M": "57755", "N": "75555", "O": "25552", "P": "65644", "Q": "25573", "R": "65655",
    "S": "34216", "T": "72222", "U": "55557", "V": "55552", "W": "55775", "X": "55255",
    "Y": "55222", "Z": "71247", "0": "75557", "1": "26227", "2": "61247", "3": "61216",
    "4": "55711", "5": "74616", "6": "34757", "7": "71222", "8": "75757", "9": "75716",
    "!": "22202", "?": "61202", "=": "07070", "+": "02720", " ": "00000",
}  # fmt: skip


def strokes(text: str) -> Iterator[tuple[float, float, float, float]]:
    """Left, right, bottom and top of each bar of a line of text that fills the unit square."""
    columns = 4 * len(text) - 1
    for index, letter in enumerate(text):
        for row, digit in enumerate(_GLYPHS[letter]):
            for run in re.finditer("1+", f"{int(digit):03b}"):
                left, right = (4 * index + edge for edge in run.span())
                yield left / columns, right / columns, (4 - row) / 5, (5 - row) / 5
