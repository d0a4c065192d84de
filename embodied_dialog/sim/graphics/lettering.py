"""A block font five dots high, for signs and labels."""

import re
from collections.abc import Iterator

# One octal digit a row, from the top; its three bits are the columns.
_GLYPHS = {
    "A": "25755", "B": "65656", "C": "34443", "D": "65556", "E": "74647", "F": "74644",
    "G": "34553", "H": "55755", "I": "72227", "J": "11152", "K": "55655", "L": "44447",
    "O": "25552", "P": "65644", "Q": "25573", "R": "65655",
    "S": "34216", "T": "72222", "U": "55557", "V": "55552", "X": "55255",
    "Y": "55222", "Z": "71247", "0": "75557", "1": "26227", "2": "61247", "3": "61216",
    "4": "55711", "5": "74616", "6": "34757", "7": "71222", "8": "75757", "9": "75716",
    "!": "22202", "?": "61202", "=": "07070", "+": "02720", " ": "00000",
}  # fmt: skip
_ROWS = {letter: [f"{int(digit):03b}" for digit in rows] for letter, rows in _GLYPHS.items()}
# In three columns these cannot be told from H.
_ROWS["M"] = ["10001", "11011", "10101", "10001", "10001"]
_ROWS["N"] = ["1001", "1101", "1011", "1001", "1001"]
_ROWS["W"] = _ROWS["M"][::-1]


def strokes(text: str) -> Iterator[tuple[float, float, float, float]]:
    """Left, right, bottom and top of each bar of a line of text that fills the unit square."""
    for row in range(5):
        dots = "0".join(_ROWS[letter][row] for letter in text)
        for run in re.finditer("1+", dots):
            yield run.start() / len(dots), run.end() / len(dots), (4 - row) / 5, (5 - row) / 5
