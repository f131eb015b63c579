"""Moves on the hex board, by where they end."""

from hexchase.core.actions import Action
from hexchase.core.preview import odds_text
from hexchase.core.sides import FUGITIVES
from hexchase.pursuit.grid import FACINGS, cell_of, facing_name, hex_name, named_cell
from hexchase.pursuit.moves import Move
from hexchase.pursuit.preview import Danger, MovePreview, hurl_threat, move_previews
from hexchase.pursuit.state import PursuitState
from hexchase.terminal.console import Refusal
from hexchase.terminal.pursuit.shorthand import condense

_MOST_SPELT_OUT = 40
_DANGERS = {
    Danger.PLAIN: "in reach of a pounce",
    Danger.BY_TACTIC: "in reach of a pounce after a tactic",
}


def summary(state: PursuitState, previews: list[MovePreview]) -> list[str]:
    """Every move in a few lines, and then those that matter most."""
    moves = [preview.move for preview in previews]
    if len(moves) <= _MOST_SPELT_OUT:
        lines = ["Moves: " + "  ".join(f"{p.move}={_end(p)}" for p in previews)]
    else:
        lines = ["Moves (F3 is FFF; F2-4 is F2, F3 or F4): " + "  ".join(condense(moves))]
    kinds = {
        "Escapes": [p.move for p in previews if p.escape_chance],
        "Pounces": [p.move for p in previews if p.pounce_chance],
        "May be stopped by an obstacle": [p.move for p in previews if p.stops],
        "Ends in reach of a pounce": [p.move for p in previews if p.hunters],
        "Ends where a Hurl could catch": _hurled(state, previews),
    }
    for kind, chosen in kinds.items():
        if chosen:
            listed = chosen if len(moves) <= _MOST_SPELT_OUT else condense(chosen)
            lines.append(f"{kind}: {'every move' if chosen == moves else '  '.join(listed)}")
    return lines


def _hurled(state: PursuitState, previews: list[MovePreview]) -> list[Move]:
    brutes = state.setup.pursuers if state.to_act is FUGITIVES else ()
    threats = [hurl_threat(state, brute, state.queue[0]) for brute in brutes]
    return [p.move for p in previews if any(threat.reaches(p) for threat in threats)]


def details(state: PursuitState, place: str) -> list[str]:
    """A line for each move, or for each that ends on a given hex."""
    previews = _ending_at(state, place) if place else _some(state)
    width = max(len(preview.move) for preview in previews)
    return [f"  {p.move:{width}}  {_end(p):7}  {', '.join(_notes(p))}".rstrip() for p in previews]


def move_to(state: PursuitState, place: str) -> Action:
    """The surest, then shortest, move to a hex such as "D4", or "D4 NE" to choose the facing."""
    previews = _ending_at(state, place)
    facings = sorted({facing_name(p.trail[-1]) for p in previews}, key=FACINGS.index)
    if len(facings) > 1 and not all(p.pounce_chance or p.escape_chance for p in previews):
        raise Refusal(f"say which way to face: go {place.upper()} {' or '.join(facings)}")
    return min(previews, key=lambda preview: (preview.stop_chance, preview.move.cost)).move


def _some(state: PursuitState) -> list[MovePreview]:
    if not (previews := move_previews(state)):
        raise Refusal("there is no move to make now")
    return previews


def _ending_at(state: PursuitState, place: str) -> list[MovePreview]:
    name, _, facing = place.upper().replace(":", " ").partition(" ")
    try:
        cell = named_cell(name)
    except ValueError:
        raise Refusal("name a hex, and a facing if you like, such as D4 NE") from None
    ends = [preview for preview in _some(state) if cell_of(preview.trail[-1]) == cell]
    if not (ends := [p for p in ends if facing in ("", facing_name(p.trail[-1]))]):
        raise Refusal(f"no move ends on {name}" + (f" facing {facing}" if facing else ""))
    return ends


def _end(preview: MovePreview) -> str:
    return f"{hex_name(preview.trail[-1])}:{facing_name(preview.trail[-1])}"


def _notes(preview: MovePreview) -> list[str]:
    notes = ["escapes"] * bool(preview.escape_chance) + ["pounces"] * bool(preview.pounce_chance)
    notes += [f"stopped at {hex_name(at)}: {odds_text(p)}" for at, p in preview.stops.items()]
    return notes + ([_DANGERS[preview.peril]] if preview.peril else [])
