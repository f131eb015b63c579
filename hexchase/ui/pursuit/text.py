"""The hex game's actions and facts, in a player's words."""

from collections.abc import Iterable
from itertools import groupby

from hexchase.pursuit.actions import Choice, Play
from hexchase.pursuit.animals import Animal, Kind
from hexchase.pursuit.grid import cell_of, facing_name, hex_name
from hexchase.pursuit.movement import Reacting
from hexchase.pursuit.moves import Move
from hexchase.pursuit.state import PursuitState
from hexchase.pursuit.tactics.tactic import Aimed
from hexchase.pursuit.text import species_text

_NEXT_TURN = "its next turn"
_LETTERS = {
    "F": "forward",
    "L": "left",
    "R": "right",
    "J": "leap",
    "<": "drift left",
    ">": "drift right",
}


def action_text(state: PursuitState, text: str) -> str:
    action = state.read(text)
    if isinstance(action, Move):
        start = state.pose(state.queue[0])
        end = action.end(start)
        if cell_of(end) != cell_of(start):
            return f"Move to {hex_name(end)}, facing {facing_name(end)}"
        return f"Turn to face {facing_name(end)}" if action.letters else "Stay"
    if isinstance(action, Play):
        word = action.removeprefix(action.tactic.name)
        return action.tactic.title + (":" if isinstance(action.tactic, Aimed) else "") + word
    if isinstance(action, Choice):
        return f"Hunt {state.name(action.argument)}"
    return "End turn" if action == "end" else action.capitalize()


def spelt_out(move: Move) -> str:
    """With its letters too, which is how a newcomer learns to read the log."""
    runs = ((_LETTERS[letter], len([*run])) for letter, run in groupby(move.letters))
    parts = [f"{count} {word}" if count > 1 or word == "forward" else word for word, count in runs]
    return f"{', '.join(parts)} ({move})" if parts else move


def how_far(state: PursuitState, who: int, other: int) -> str:
    """It says what PD means."""
    pd = state.pd(who, other)
    return f"{state.name(other)}, {hexes(pd)} away (PD {pd})"


def is_reacting(state: PursuitState) -> bool:
    return bool(state.interrupts) and isinstance(state.interrupts[0], Reacting)


def afflictions(state: PursuitState, who: int) -> list[tuple[str, str]]:
    """An icon and a sentence for each thing that hampers an animal."""
    turn = "this turn" if state.queue[:1] == (who,) else _NEXT_TURN
    found = [
        (each.value, f"{each.adjective.capitalize()}: {each.effect.replace(_NEXT_TURN, turn)}.")
        for each in sorted(state.conditions[who])
    ]
    if (lost := state.lost[who]) is not None:
        found.append(("lost-track", f"Has lost track of {state.name(lost)}, and cannot pounce."))
    return found


def kind_text(animal: Animal) -> str:
    species = species_text(animal.species)
    if animal.kind is Kind.FUGITIVE:
        return f"{species} {animal.profession or ''}".strip().capitalize()
    return f"{animal.age} {species}, {animal.kind}".capitalize()


def names(state: PursuitState, animals: Iterable[int]) -> str:
    return listed([state.name(who) for who in sorted(animals)])


def listed(items: list[str], most: int = 4) -> str:
    if len(items) > most:
        items = [*items[: most - 1], f"{len(items) - most + 1} more"]
    return " and ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))


def hexes(count: int) -> str:
    return f"{count} hex" + "es" * (count != 1)
