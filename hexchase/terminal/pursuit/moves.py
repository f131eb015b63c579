"""Moves on the hex board, by where they end."""

from collections.abc import Sequence

from hexchase.core.actions import Action
from hexchase.core.preview import odds_text
from hexchase.core.text import counted, listed
from hexchase.pursuit.grid import FACINGS, cell_of, facing_name, hex_name, named_cell
from hexchase.pursuit.preview import (
    Danger,
    Route,
    move_routes,
    route_cautions,
    route_danger,
    routes,
    threats,
)
from hexchase.pursuit.state import PursuitState
from hexchase.terminal.console import Refusal
from hexchase.terminal.pursuit.shorthand import condense

_MOST_SPELT_OUT = 40


def summary(state: PursuitState, free: list[Route]) -> list[str]:
    """Every move in a few lines, and then those that matter most."""
    moves = [route.actions[0] for route in free]
    if len(moves) <= _MOST_SPELT_OUT:
        lines = ["Moves: " + "  ".join(f"{route.move}={_end(route)}" for route in free)]
    else:
        lines = ["Moves (F3 is FFF; F2-4 is F2, F3 or F4): " + "  ".join(condense(moves))]
    dangers = [route_danger(route) for route in free]
    kinds = {
        "Escapes": [route.escape_chance > 0 for route in free],
        "Pounces": [route.pounce_chance > 0 for route in free],
        "Picks up food": [route.food > 0 for route in free],
        "May be stopped by an obstacle": [bool(route.stops) for route in free],
        "Ends in reach of a pounce": [each is Danger.PLAIN for each in dangers],
        "Ends where a tactic could bring a catch": [each is Danger.BY_TACTIC for each in dangers],
    }
    for kind, marks in kinds.items():
        if chosen := [move for move, marked in zip(moves, marks, strict=True) if marked]:
            shown = chosen if len(moves) <= _MOST_SPELT_OUT else condense(chosen)
            lines.append(f"{kind}: {'every move' if all(marks) else '  '.join(shown)}")
    return lines


def table(state: PursuitState) -> list[str]:
    """A line for each move, naming what could follow it. Then the other hexes, by their price."""
    free = _some(move_routes(state))
    width = max(len(route.actions[0]) for route in free)
    lines = []
    for route in free:
        notes = "; ".join(_notes(route) + _replies(route))
        lines.append(f"  {route.actions[0]:{width}}  {_end(route):7}  {notes}".rstrip())
    prices = {hex_name(route.end): route.uses for route in reversed(routes(state))}
    for price in sorted({*prices.values()} - {0}):
        hexes = sorted(name for name in prices if prices[name] == price)
        lines.append(f"For {counted(price, 'use')}: {' '.join(hexes)}")
    return [*lines, '"moves HEX" tells the way there, and what each threat would cost.']


def details(state: PursuitState, place: str) -> list[str]:
    """Each route to a hex, with all that could be done to the animal there."""
    lines = []
    for route in _ending_at(routes(state), place):
        notes = [counted(route.uses, "use")] * bool(route.uses) + _notes(route)
        lines.append("  ".join([", ".join(route.actions), _end(route), "; ".join(notes)]).rstrip())
        lines += cautions(route)
    return lines


def cautions(route: Route) -> list[str]:
    safe = (
        [] if route.escape_chance or route.pounce_chance else ["Nothing could be done to it there."]
    )
    return [f"  {text}" for text in [each.text for each in route_cautions(route)] or safe]


def move_to(state: PursuitState, place: str) -> Action:
    """The surest, then shortest, move to a hex such as "D4", or "D4 NE" to choose the facing."""
    ways = _ending_at(routes(state), place)
    if not (free := [route for route in ways if not route.uses]):
        raise Refusal(
            f"getting there takes {counted(ways[0].uses, 'use')}: {', '.join(ways[0].actions)}"
        )
    facings = sorted({facing_name(route.end) for route in free}, key=FACINGS.index)
    if len(facings) > 1 and not all(each.pounce_chance or each.escape_chance for each in free):
        raise Refusal(f"say which way to face: go {place.upper()} {' or '.join(facings)}")
    return max(free, key=lambda route: route.food).actions[0]


def _some(found: Sequence[Route]) -> Sequence[Route]:
    if not found:
        raise Refusal("there is no move to make now")
    return found


def _ending_at(found: Sequence[Route], place: str) -> list[Route]:
    name, _, facing = place.upper().replace(":", " ").partition(" ")
    try:
        cell = named_cell(name)
    except ValueError:
        raise Refusal("name a hex, and a facing if you like, such as D4 NE") from None
    ends = [route for route in _some(found) if cell_of(route.end) == cell]
    if not (ends := [route for route in ends if facing in ("", facing_name(route.end))]):
        raise Refusal(f"no move ends on {name}" + (f" facing {facing}" if facing else ""))
    return ends


def _end(route: Route) -> str:
    return f"{hex_name(route.end)}:{facing_name(route.end)}"


def _notes(route: Route) -> list[str]:
    notes = ["escapes"] * bool(route.escape_chance)
    notes += [f"picks up {route.food} food"] * bool(route.food)
    notes += [f"pounces, and catches: {odds_text(route.catch_chance)}"] * bool(route.pounce_chance)
    return notes + [f"stopped at {hex_name(at)}: {odds_text(p)}" for at, p in route.stops.items()]


def _replies(route: Route) -> list[str]:
    found = (threat for state, _ in route.endings for threat in threats(state, route.who))
    titles = dict.fromkeys(each.tactic.title if each.tactic else "a pounce" for each in found)
    return [f"open to {listed(titles)}"] if titles else []
