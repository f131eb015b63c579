"""A round: a Trial for each side, the Bands compared, and what failure costs."""

from dataclasses import replace

from hexchase.core.events import Event, Log
from hexchase.core.sides import FUGITIVES, PURSUERS, Side
from hexchase.gap import endings
from hexchase.gap.checks import Band, Trial, dr_text
from hexchase.gap.position import Choosing, Position, Racing
from hexchase.gap.setup import (
    EFFECT_WORDS,
    TOGETHER,
    Consequence,
    Effect,
    Hazard,
    Setup,
    SpeedState,
    step_names,
)

DISCOVERY_SKILL = "Intellect"
STEPS_FROM_A_HAZARD = {Band.FAILURE: 0, Band.NORMAL: 0, Band.STRONG: 1, Band.DEVASTATING: 2}
"""What Failure costs is the hazard's own consequence: a step, unless the scenario says."""
_STEP_AGAINST = {FUGITIVES: -1, PURSUERS: 1}


def trial_for(setup: Setup, position: Position, side: Side, skill: int | None) -> Trial:
    """A Strive, or the Obstacle Trial that replaces it. Speed bears on Strives alone."""
    creature = setup.creature(side)
    if skill is None:
        edge, strain = setup.has_edge(side), position.pace(side) is not SpeedState.FULL
        return Trial("Strive", creature.modifier, position.dr, setup.mechanics, edge, strain)
    name = setup.ground(position.round).skills[skill]
    return Trial(name, creature.modifier_for(name), position.dr, setup.mechanics)


def discovery_trial(setup: Setup, position: Position) -> Trial:
    modifier = setup.creature(PURSUERS).modifier_for(DISCOVERY_SKILL)
    return Trial(f"Discovery ({DISCOVERY_SKILL})", modifier, position.dr, setup.mechanics)


def take_band(setup: Setup, position: Position, band: Band, log: Log) -> Position:
    """Carry on from the Band of the Trial in hand, whether it was rolled or entered."""
    if log is not None:
        name = setup.creature(position.side).name
        log.append(Event("band", f"{name}: {band.word}.", name, detail=band.word))
    if not isinstance(position.phase, Racing):
        return _after_discovery(setup, position, band, log)
    if position.phase.quarry_band is not None:
        bands = {FUGITIVES: position.phase.quarry_band, PURSUERS: band}
        return _close_round(setup, position, bands, log)
    if isinstance(setup.pursuer, Hazard):
        return _close_round(setup, position, {FUGITIVES: band}, log)
    return position.then(Choosing(band))


def with_pace(position: Position, side: Side, pace: SpeedState) -> Position:
    if side is FUGITIVES:
        return replace(position, quarry_pace=pace)
    return replace(position, pursuer_pace=pace)


def _close_round(setup: Setup, position: Position, bands: dict[Side, Band], log: Log) -> Position:
    failures = [setup.ground(position.round).failure]
    if isinstance(setup.pursuer, Hazard):
        failures.append(setup.pursuer.failure)
        steps = STEPS_FROM_A_HAZARD[bands[FUGITIVES]]
    else:
        steps = (bands[FUGITIVES] > bands[PURSUERS]) - (bands[FUGITIVES] < bands[PURSUERS])
    slips = []
    for side, band in bands.items():
        for failure in failures if band is Band.FAILURE else ():
            position = _suffer(setup, position, side, failure, log)
            if failure.effect is Effect.STEP:
                slips.append(side)
    gap = position.gap + steps + sum(_STEP_AGAINST[side] for side in slips)
    gap = min(max(gap, TOGETHER), setup.lost)
    if log is not None:
        compared = " against ".join(band.word for band in bands.values())
        shifts = [(steps, compared)] if steps or not slips else []
        shifts += [(_STEP_AGAINST[s], f"{setup.creature(s).name}'s failure") for s in slips]
        log.append(_gap_event(setup, position.gap, shifts, gap))
    position = position.with_gap(gap)
    return endings.judge(setup, position, log) or _next_round(setup, position, log)


def _suffer(
    setup: Setup, position: Position, side: Side, failure: Consequence, log: Log
) -> Position:
    if log is not None and (failure.text or failure.effect is not Effect.NONE):
        name, effect = setup.creature(side).name, EFFECT_WORDS[failure.effect]
        text = f"{name} fails{f' and {effect}' if effect else ''}. {failure.text}".strip()
        log.append(Event("consequence", text, name, detail=failure.effect))
    if failure.effect is Effect.STOPPED:
        return with_pace(position, side, SpeedState.ZERO)
    if failure.effect is Effect.SLOWED and position.pace(side) is SpeedState.FULL:
        return with_pace(position, side, SpeedState.REDUCED)
    return position


def _gap_event(setup: Setup, before: int, shifts: list[tuple[int, str]], after: int) -> Event:
    names = step_names(setup.lost)
    parts = " ".join(f"{'−' if by < 0 else '+'} {abs(by)} for {why}" for by, why in shifts)
    verb = "stays at" if after == before else "goes to"
    return Event("gap", f"The Gap {verb} {names[after]}: {before} {parts}.", detail=names[after])


def _after_discovery(setup: Setup, position: Position, band: Band, log: Log) -> Position:
    position = position.with_discoveries(position.discoveries - 1)
    if band is Band.FAILURE:
        return endings.lost(setup, position, log)
    gap = setup.discovery.restart
    if log is not None:
        name = step_names(setup.lost)[gap]
        text = f"{setup.pursuer.name} picks up the trail, and a new chase starts at {name}."
        log.append(Event("gap", text, detail=name))
    # The new chase comes later, so what the old one did to anyone's Speed has worn off.
    quarry, pursuer = (setup.creature(side).pace for side in Side)
    fresh = replace(position, gap=gap, quarry_pace=quarry, pursuer_pace=pursuer)
    return _next_round(setup, fresh, log)


def _next_round(setup: Setup, position: Position, log: Log) -> Position:
    if position.round == setup.rounds:
        return endings.out_of_time(setup, position, log)
    round = position.round + 1
    ground = setup.ground(round)
    if log is not None:
        log.append(Event("round", f"Round {round}: {ground.name}, {dr_text(ground.dr)}."))
    paces = position.quarry_pace, position.pursuer_pace
    return Position(round, position.gap, ground.dr, *paces, position.discoveries, Choosing())
