"""The map, and the names of hexes and facings, as a file writes them."""

from collections import Counter
from collections.abc import Iterator
from typing import Annotated, Any

from pydantic import BeforeValidator

from hexchase.pursuit.board import OFF_BOARD, Board, Terrain
from hexchase.pursuit.grid import FACINGS, cell_at, column_name, hex_name, named_cell
from hexchase.scenario.fields import read_name, word
from hexchase.scenario.limits import LARGEST_SIDE
from hexchase.scenario.problems import Problem
from hexchase.scenario.text import printable, shown

_LETTERS = "".join(Terrain) + OFF_BOARD
_UPPER = str.maketrans(_LETTERS.lower(), _LETTERS)
_LOOKALIKES = {"0": "O", ",": ".", "_": "-", "–": "-", "x": "#", "X": "#", "w": "~", "W": "~"}
_COMPASS = ("north", "north-east", "south-east", "south", "south-west", "north-west")


def _read_map(value: Any) -> tuple[str, ...]:
    if isinstance(value, list | tuple) and all(isinstance(row, str) for row in value):
        value = "\n".join(value)
    if not isinstance(value, str):
        raise ValueError(f'must be rows of letters between """ and """, not {shown(value)}')
    lines = value.strip().splitlines()
    rows = tuple("".join(printable(line).split()).translate(_UPPER) for line in lines)
    width = max(map(len, rows), default=0)
    if max(width, len(rows)) > LARGEST_SIDE:
        limit = f"{LARGEST_SIDE} by {LARGEST_SIDE}"
        raise ValueError(f"is {width} hexes wide and {len(rows)} high; the limit is {limit}")
    if not "".join(rows).strip(OFF_BOARD):
        raise ValueError("has no hexes")
    return rows


def _read_hex(value: Any) -> str:
    try:
        return hex_name(named_cell(read_name(value)))
    except ValueError:
        raise ValueError(f'must be a column and a row, such as "D2", not {shown(value)}') from None


Map = Annotated[tuple[str, ...], BeforeValidator(_read_map)]
Hex = Annotated[str, BeforeValidator(_read_hex)]
Heading = Annotated[str, word(FACINGS, dict(zip(_COMPASS, FACINGS, strict=True)))]


def map_problems(rows: tuple[str, ...]) -> Iterator[Problem]:
    [(width, _)] = Counter(len(row) for row in rows if row).most_common(1)
    seen = set(_LETTERS)
    for number, row in enumerate(rows):
        if len(row) != width:
            yield Problem(
                ("map", number),
                f"row {number + 1} has {len(row)} hexes where other rows have {width}; all rows "
                f'must be the same length ("{OFF_BOARD}" fills a place that is not on the board)',
            )
        for letter in sorted(set(row) - seen, key=row.index):
            seen.add(letter)
            guess = f'Did you mean "{_LOOKALIKES[letter]}"? ' if letter in _LOOKALIKES else ""
            yield Problem(
                ("map", number),
                f'"{letter}" at {hex_name(cell_at(row.index(letter), number))} is not a terrain. '
                f"{guess}Allowed: {' '.join(_LETTERS)}",
            )


def mended_board(rows: tuple[str, ...]) -> Board:
    """The board with open ground wherever the map is faulty, so that the rest can be checked."""
    width = max(map(len, rows))
    faulty = str.maketrans(dict.fromkeys(set("".join(rows)) - set(_LETTERS), Terrain.OPEN))
    return Board(tuple(row.translate(faulty).ljust(width, Terrain.OPEN) for row in rows))


def off_board(board: Board, name: str) -> str:
    """Why a hex that has no terrain is not on the board."""
    last = f"{column_name(board.width - 1)}{board.height}"
    return f'{name} is off the board, which runs from A1 to {last} without the places marked "-"'
