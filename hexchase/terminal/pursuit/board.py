"""The hex board in a terminal: in colour, and cut down to what fits."""

from collections.abc import Sequence

from hexchase.pursuit import text
from hexchase.pursuit.food import food_left
from hexchase.pursuit.grid import Cell, cell_of, column_row, distance, hex_name, named_cell
from hexchase.pursuit.state import PursuitState
from hexchase.terminal.console import Refusal, draw, height, say_all, screen_size

_MARGIN = 4
_FEWEST_ROWS = 5
_COLOURS = {
    r"[.']": "bright_black",
    r"[*T]": "green",
    r"[#!]": "yellow",
    r"~": "blue",
    r"\+\d": "bold magenta",
    r"O": "bold reverse yellow",
    r"[a-z][:+]\w+": "bold reverse cyan",
    r"[A-Z][:+]\w+": "bold reverse red",
}


def show(state: PursuitState, lines: int | None, place: str = "") -> None:
    """All of it if it fits. Else the parts round the hex named, or round the heart of the chase."""
    board, size = state.setup.board, screen_size()
    columns: Sequence[int] = range(board.width)
    rows: Sequence[int] = range(board.height)
    above, below, flat = [text.heading(state)], text.key(state), False
    animals = _rivals(state)
    cells = [cell_of(state.pose(who)) for who in animals]
    home = min(sorted(board.refuges), key=lambda cell: _way(state, animals, cell), default=None)
    if place:
        cells = [_named(place)]
    elif home is not None:
        cells.append(home)
    wanted = [column_row(cell) for cell in cells] or [(0, 0)]
    if size and lines is not None:
        across = (size.columns - _MARGIN) // text.HEX_WIDTH
        columns = _nearest([column for column, _ in wanted], board.width, across)
        if len(columns) < board.width or height(above + below) + 1 + 2 * board.height > lines:
            above, below = [], [text.key_line(state, who) for who in animals]
            below.append(_summary(state, animals, home))
            room = max(lines - height(below) - 1, _FEWEST_ROWS)
            needed = [row for _, row in wanted]
            flat = 2 * min(max(needed) - min(needed) + _FEWEST_ROWS, board.height) > room
            rows = _nearest(needed, board.height, room if flat else room // 2)
    letters, *hexes = text.grid(state, columns, rows, flat)
    say_all(above)
    draw([letters])
    draw(hexes, _COLOURS)
    say_all(below)


def _rivals(state: PursuitState) -> list[int]:
    """The animal that decides, and the one of the other side that matters most to it."""
    placed = [who for who in state.setup.everyone if state.poses[who] is not None]
    if not placed:
        return []
    first, actors = state.actor if state.actor in placed else placed[0], state.actors
    assert first is not None

    def remoteness(who: int) -> tuple[bool, int]:
        is_hunt = state.targets[first] == who or state.targets[who] == first
        return not is_hunt, state.pd(first, who)

    foes = [who for who in placed if actors[who].side is not actors[first].side]
    return [first, *sorted(foes, key=remoteness)[:1]]


def _way(state: PursuitState, animals: list[int], cell: Cell) -> int:
    fugitives = [who for who in animals if who in state.setup.fugitives]
    return distance(state.pose(fugitives[0]), cell) if fugitives else 0


def _summary(state: PursuitState, animals: list[int], home: Cell | None) -> str:
    summary = f"Round {state.round} of {state.setup.rounds}."
    if home is not None and (way := _way(state, animals, home)):
        summary += f" Home (O) is at {hex_name(home)}, {way} away."
    if food := food_left(state):
        summary += f" Food: {' '.join(f'{hex_name(cell)}+{food[cell]}' for cell in food)}."
    return f'{summary} "board HEX" looks elsewhere.'


def _nearest(wanted: list[int], length: int, room: int) -> list[int]:
    """As many rows or columns as there is room for. Those between far places may be left out."""
    low, high = min(wanted), max(wanted)

    def remoteness(index: int) -> tuple[float, int]:
        gaps = [abs(index - each) for each in wanted]
        if high - low < room:
            return max(low - index, index - high, 0), gaps[0]
        return min(gaps[0] / 2, *gaps), gaps[0]

    return sorted(sorted(range(length), key=remoteness)[: max(room, len(wanted))])


def _named(place: str) -> Cell:
    try:
        return named_cell(place)
    except ValueError as error:
        raise Refusal(str(error)) from None
