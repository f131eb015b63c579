"""A Gap chase in words, in lines of text and as plain data."""

from typing import Any

from hexchase.core.sides import FUGITIVES, Side
from hexchase.gap.checks import dr_text
from hexchase.gap.position import Position, Searching
from hexchase.gap.preview import Endings
from hexchase.gap.rules import bands_by_creature, side_band
from hexchase.gap.setup import EFFECT_WORDS, Consequence, Setup, SpeedState, step_names

HAZARD_RULE = "Against a hazard, Normal holds the Gap, Strong gains a step and Devastating two."


def failure_text(failure: Consequence) -> str:
    """What failing costs beyond the round; empty if nothing."""
    effect = EFFECT_WORDS[failure.effect]
    return f"{f'Whoever fails {effect}.' if effect else ''} {failure.text}".strip()


def speed_text(setup: Setup, position: Position, who: int) -> str:
    pace = position.paces[who]
    if pace is SpeedState.OUT:
        return "Out of the chase"
    notes = [f"Speed {setup.creatures[who].speed} ft"]
    if setup.has_edge(who, position.paces):
        notes.append("Edge")
    if pace is not SpeedState.FULL:
        notes.append("reduced: Strain" if pace is SpeedState.REDUCED else "held at 0")
    notes += ["Edge this round"] * (who in position.edges)
    return ", ".join(notes + ["Strain this round"] * (who in position.strains))


def round_text(setup: Setup, position: Position) -> str:
    if isinstance(position.phase, Searching):
        return f"The trail has gone cold: a Discovery Trial at {dr_text(position.dr)}."
    leg = position.leg(setup)
    trial = f"a Trial of {' or '.join(leg.skills)}" if leg.skills else "a Strive"
    text = f"Round {position.round}: {leg.name}, {trial} at {dr_text(position.dr)}."
    return f"{text} {failure_text(leg.failure)}".strip()


def endings_text(endings: Endings) -> str:
    time = f", out of rounds {endings.time:.1%}" if round(endings.time, 3) else ""
    return f"How it will end: Together {endings.together:.1%}, Lost {endings.lost:.1%}{time}."


def describe(setup: Setup, position: Position) -> list[str]:
    quarry, pursuer = (setup.side_name(side, position.paces) for side in Side)
    step = f"{step_names(setup.lost)[position.gap]} ({position.gap} of {setup.lost})"
    lines = [f"The Gap between {quarry} and {pursuer} is {step}.", round_text(setup, position)]
    for who, creature in enumerate(setup.creatures):
        lines.append(f"{creature.name}: {speed_text(setup, position, who)}.")
    if setup.hazard:
        lines.append(f"{HAZARD_RULE} {failure_text(setup.hazard.failure)}".strip())
    bands = bands_by_creature(setup, position).items()
    return lines + [f"{setup.creatures[who].name}'s Band is {band.word}." for who, band in bands]


def track(setup: Setup, position: Position) -> str:
    return " --- ".join(
        f"[{name.upper()}]" if gap == position.gap else name
        for gap, name in enumerate(step_names(setup.lost))
    )


def snapshot(setup: Setup, position: Position) -> dict[str, Any]:
    leg, bands = position.leg(setup), bands_by_creature(setup, position)
    done = bands and bands.keys() >= set(setup.runners(position.paces, FUGITIVES))
    return {
        "round": position.round,
        "gap": position.gap,
        "step": step_names(setup.lost)[position.gap],
        "dr": position.dr,
        "ground": leg.name,
        "skills": list(leg.skills),
        "quarry_band": side_band(setup, bands, FUGITIVES).word if done else None,
        "bands": {setup.creatures[who].name: band.word for who, band in bands.items()},
        "speeds": {each.name: str(position.paces[who]) for who, each in enumerate(setup.creatures)},
        "discoveries": position.discoveries,
    }
