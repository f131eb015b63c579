"""The hex board in a terminal: in colour, and cut down to what fits."""

from hexchase.pursuit import text
from hexchase.pursuit.grid import Cell, cell_of, column_name, column_row, named_cell
from hexchase.pursuit.state import PursuitState
from hexchase.terminal.console import Refusal, draw, say, say_all, screen_size

_MARGIN = 5
_OTHER_LINES = 10
_FEWEST_ROWS = 15
"""A short terminal scrolls rather than show less of the board than this."""
_COLOURS = {
    r"[.]": "bright_black",
    r"[*T]": "green",
    r"[#!]": "yellow",
    r"~": "blue",
    r"O": "bold reverse yellow",
    r"[a-z][:+]\w+": "bold reverse cyan",
    r"[A-Z][:+]\w+": "bold reverse red",
}


def show(state: PursuitState, place: str = "") -> None:
    """Round the hex named, or else round the animal that decides."""
    board = state.setup.board
    columns, rows = range(board.width), range(board.height)
    column, row = column_row(_named(state, place) if place else _busiest(state))
    if size := screen_size():
        columns = _around(column, board.width, (size.columns - _MARGIN) // text.HEX_WIDTH)
        rows = _around(row, board.height, max((size.lines - _OTHER_LINES) // 2, _FEWEST_ROWS))
    letters, *hexes = text.grid(state, columns, rows)
    say(text.heading(state))
    draw([letters])
    draw(hexes, _COLOURS)
    if (len(columns), len(rows)) != (board.width, board.height):
        last = f"{column_name(board.width - 1)}{board.height}"
        say(f'The board runs from A1 to {last}. "board HEX" shows another part.')
    say_all(text.key(state))


def _around(middle: int, length: int, room: int) -> range:
    room = min(max(room, 1), length)
    first = min(max(middle - room // 2, 0), length - room)
    return range(first, first + room)


def _named(state: PursuitState, place: str) -> Cell:
    try:
        return named_cell(place)
    except ValueError as error:
        raise Refusal(str(error)) from None


def _busiest(state: PursuitState) -> Cell:
    deciding = () if state.actor is None else (state.poses[state.actor],)
    return cell_of(next((pose for pose in (*deciding, *state.poses) if pose is not None), 0))
