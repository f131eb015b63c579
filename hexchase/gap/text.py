"""A Gap chase in words, in lines of text and as plain data."""

from typing import Any

from hexchase.core.sides import Side
from hexchase.gap.checks import dr_text
from hexchase.gap.position import Position, Racing, Searching
from hexchase.gap.preview import Endings
from hexchase.gap.setup import EFFECT_WORDS, Consequence, Hazard, Setup, SpeedState, step_names

HAZARD_RULE = "Against a hazard, Normal holds the Gap, Strong gains a step and Devastating two."


def failure_text(failure: Consequence) -> str:
    """What failing costs beyond the round; empty if nothing."""
    effect = EFFECT_WORDS[failure.effect]
    return f"{f'Whoever fails {effect}.' if effect else ''} {failure.text}".strip()


def speed_text(setup: Setup, position: Position, side: Side) -> str:
    notes = [f"Speed {setup.creature(side).speed} ft"]
    if setup.has_edge(side):
        notes.append("Edge")
    if position.pace(side) is not SpeedState.FULL:
        notes.append(
            "reduced: Strain" if position.pace(side) is SpeedState.REDUCED else "held at 0"
        )
    return ", ".join(notes)


def round_text(setup: Setup, position: Position) -> str:
    if isinstance(position.phase, Searching):
        return f"The trail has gone cold: a Discovery Trial at {dr_text(position.dr)}."
    ground = setup.ground(position.round)
    trial = f"an obstacle for {' or '.join(ground.skills)}" if ground.skills else "a Strive"
    text = f"Round {position.round}: {ground.name}, {trial} at {dr_text(position.dr)}."
    return f"{text} {failure_text(ground.failure)}".strip()


def endings_text(endings: Endings) -> str:
    time = f", out of rounds {endings.time:.1%}" if round(endings.time, 3) else ""
    return f"How it will end: Together {endings.together:.1%}, Lost {endings.lost:.1%}{time}."


def describe(setup: Setup, position: Position) -> list[str]:
    lines = [
        f"The Gap between {setup.quarry.name} and {setup.pursuer.name} is "
        f"{step_names(setup.lost)[position.gap]} ({position.gap} of {setup.lost}).",
        round_text(setup, position),
        *(
            f"{setup.creature(side).name}: {speed_text(setup, position, side)}."
            for side in setup.sides
        ),
    ]
    if isinstance(setup.pursuer, Hazard):
        lines.append(f"{HAZARD_RULE} {failure_text(setup.pursuer.failure)}".strip())
    if isinstance(position.phase, Racing) and position.phase.quarry_band is not None:
        lines.append(f"{setup.quarry.name}'s Band is {position.phase.quarry_band.word}.")
    return lines


def track(setup: Setup, position: Position) -> str:
    return " --- ".join(
        f"[{name.upper()}]" if gap == position.gap else name
        for gap, name in enumerate(step_names(setup.lost))
    )


def snapshot(setup: Setup, position: Position) -> dict[str, Any]:
    ground = setup.ground(position.round)
    band = position.phase.quarry_band if isinstance(position.phase, Racing) else None
    return {
        "round": position.round,
        "gap": position.gap,
        "step": step_names(setup.lost)[position.gap],
        "dr": position.dr,
        "ground": ground.name,
        "skills": list(ground.skills),
        "quarry_band": None if band is None else band.word,
        "speeds": {setup.creature(side).name: str(position.pace(side)) for side in setup.sides},
        "discoveries": position.discoveries,
    }
