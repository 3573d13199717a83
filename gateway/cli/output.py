"""Text for a terminal."""

from collections.abc import Sequence


def printable(text: str) -> str:
    """The text with spaces for control characters, so that it cannot steer the terminal."""
    return "".join(character if character.isprintable() else " " for character in text)


def print_table(rows: Sequence[Sequence[object]]) -> None:
    cells = [[printable(str(cell)) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    for row in cells:
        print("  ".join(map(str.ljust, row, widths)).rstrip())
