"""The hex game's actions and facts, in a player's words."""

from collections.abc import Iterable

from hexchase.core.actions import Action
from hexchase.core.text import listed
from hexchase.pursuit.actions import Choice, Play
from hexchase.pursuit.animals import Animal, Kind
from hexchase.pursuit.grid import Pose, cell_of, facing_name, hex_name, pose_name
from hexchase.pursuit.movement import can_pounce
from hexchase.pursuit.moves import Move
from hexchase.pursuit.preview import Route, Threat
from hexchase.pursuit.state import PursuitState
from hexchase.pursuit.tactics.reaction import Reacting
from hexchase.pursuit.tactics.tactic import Aimed
from hexchase.pursuit.text import move_text, species_text

_NEXT_TURN = "its next turn"
RATINGS = {
    "SPD": "Speed. A fugitive has this many tactic uses, and adds it when it leaps from a pounce.",
    "INT": "Intelligence. A pursuer has this many tactic uses. It is added in contests of wits.",
    "CON": "Constitution: how tough it is.",
    "AGI": "Agility: how nimble it is, in aiming and in dodging.",
    "MYS": "Mysticism: its strength of spirit, which helps it to keep or recover its nerve.",
    "HP": "Hit points. A fugitive that a Hurl leaves with none is caught.",
}
ALLOWANCE = "Allowance: the points that it has for a move. Each step and each turn costs one."
USES = "Each tactic costs a use, and these must last for the whole chase."
PD = "PD, the pursuit distance, is the number of hexes between two animals."


def action_text(state: PursuitState, text: str) -> str:
    action = text if isinstance(text, Move | Play | Choice) else state.read(text)
    if isinstance(action, Move):
        start = state.pose(state.queue[0])
        end = action.end(start)
        prey = _target_at(state, end)
        if prey and can_pounce(state, state.queue[0], action, cell_of(end)):
            return f"Pounce on {prey}"
        if cell_of(end) != cell_of(start):
            return f"Move to {hex_name(end)}, facing {facing_name(end)}"
        return f"Turn to face {facing_name(end)}" if action.letters else "Stay"
    if isinstance(action, Play):
        word = action.removeprefix(action.tactic.name)
        return action.tactic.title + (":" if isinstance(action.tactic, Aimed) else "") + word
    if isinstance(action, Choice):
        return f"Hunt {state.name(action.argument)}"
    return "End turn" if action == "end" else action.capitalize()


def route_title(state: PursuitState, route: Route) -> str:
    if route.pounce_chance and (prey := _target_at(state, route.end)):
        return f"Pounce on {prey}"
    if cell_of(route.end) != cell_of(state.pose(state.queue[0])):
        return f"To {pose_name(route.end)}"
    return "Stay" if route.actions == ("stay",) else f"Turn to face {facing_name(route.end)}"


def _target_at(state: PursuitState, end: Pose) -> str | None:
    target = state.targets[state.queue[0]]
    if target is None or cell_of(state.pose(target)) != cell_of(end):
        return None
    return state.name(target)


def route_text(state: PursuitState, route: Route) -> str:
    """Such as "Twist left, then Clover runs three hexes to D4 facing N"."""
    animal, pose, parts = state.animal(state.queue[0]), route.trail[0], []
    for action in route.actions:
        if isinstance(action, Move):
            parts.append(f"{animal.name} {move_text(animal, action, pose).partition(' to ')[0]}")
        else:
            parts.append(action_text(state, action))
        move = action.move if isinstance(action, Play) else action
        pose = move.end(pose) if isinstance(move, Move) else pose
    return ", then ".join(part.rstrip(",") for part in parts)


def threat_lines(state: PursuitState, threats: Iterable[Threat]) -> list[str]:
    """Such as "Vix could pounce" and "Vix could Worry or Bash"."""
    threats = [*threats]
    lines = []
    if pouncers := {threat.by for threat in threats if threat.tactic is None}:
        lines.append(f"{names(state, pouncers)} could pounce")
    if players := {threat.by for threat in threats if threat.tactic}:
        titles = [*dict.fromkeys(threat.tactic.title for threat in threats if threat.tactic)]
        who = names(state, players) if len(players) == 1 else "They"
        lines.append(f"{who} could {few_listed(titles, joint='or')}")
    return lines


def animal_named(action: Action) -> int | None:
    if isinstance(action, Play):
        return action.argument if isinstance(action.tactic, Aimed) else None
    return action.argument if isinstance(action, Choice) else None


def how_far(state: PursuitState, who: int, other: int) -> str:
    return f"{state.name(other)}, {hexes(state.pd(who, other))} away"


def is_reacting(state: PursuitState) -> bool:
    return bool(state.interrupts) and isinstance(state.interrupts[0], Reacting)


def afflictions(state: PursuitState, who: int) -> list[tuple[str, str]]:
    """An icon and a sentence for each thing that hampers or helps an animal."""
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
    return few_listed([state.name(who) for who in sorted(animals)])


def few_listed(items: list[str], most: int = 4, joint: str = "and") -> str:
    if len(items) > most:
        items = [*items[: most - 1], f"{len(items) - most + 1} more"]
    return listed(items, joint)


def hexes(count: int) -> str:
    return f"{count} hex" + "es" * (count != 1)
