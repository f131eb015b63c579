"""A round: a Trial for each creature, the sides' Bands compared, and what failure costs."""

from collections.abc import Mapping
from dataclasses import replace

from hexchase.core.dice import Check
from hexchase.core.events import Log, emit
from hexchase.core.sides import FUGITIVES, PURSUERS, Side
from hexchase.core.text import listed
from hexchase.gap import endings
from hexchase.gap.checks import Band, Trial, dr_text
from hexchase.gap.position import (
    Choosing,
    Discovering,
    Paces,
    Position,
    Racing,
    Rolling,
    round_start,
    with_pace,
)
from hexchase.gap.setup import (
    EFFECT_WORDS,
    TOGETHER,
    Consequence,
    Effect,
    Setup,
    SpeedState,
    step_names,
)

DISCOVERY_SKILL = "Intellect"
STEPS_FROM_A_HAZARD = {Band.FAILURE: 0, Band.NORMAL: 0, Band.STRONG: 1, Band.DEVASTATING: 2}
"""What Failure costs is the hazard's own consequence: a step, unless the scenario says."""
_STEP_AGAINST = {FUGITIVES: -1, PURSUERS: 1}


def trying(setup: Setup, position: Position) -> int:
    """The creature whose Trial is in hand."""
    if isinstance(position.phase, Racing):
        if not setup.has_party:  # The same answer, much sooner.
            return int(position.phase.quarry_band is not None)
        return setup.runners(position.paces)[len(position.bands)]
    return tracker(setup, position.paces)


def tracker(setup: Setup, paces: Paces) -> int:
    """The pursuer who is best at reading a trail."""
    present = setup.present(paces, PURSUERS)
    return max(present, key=lambda who: setup.creatures[who].modifier_for(DISCOVERY_SKILL))


def bands_by_creature(setup: Setup, position: Position) -> dict[int, Band]:
    return dict(zip(setup.runners(position.paces), position.bands, strict=False))


def trial_for(setup: Setup, position: Position, who: int, skill: int | None) -> Trial:
    """A Strive, or the Obstacle Trial that replaces it. Speed bears on Strives alone."""
    creature, edge, strain = setup.creatures[who], who in position.edges, who in position.strains
    if skill is None:
        edge = edge or setup.has_edge(who, position.paces)
        strain = strain or position.paces[who] is not SpeedState.FULL
        return Trial("Strive", creature.modifier, position.dr, setup.mechanics, edge, strain)
    name = position.leg(setup).skills[skill]
    return Trial(name, creature.modifier_for(name), position.dr, setup.mechanics, edge, strain)


def discovery_trial(setup: Setup, position: Position) -> Trial:
    who = tracker(setup, position.paces)
    name, modifier = (
        f"Discovery ({DISCOVERY_SKILL})",
        setup.creatures[who].modifier_for(DISCOVERY_SKILL),
    )
    edge, strain = who in position.edges, who in position.strains
    return Trial(name, modifier, position.dr, setup.mechanics, edge, strain)


def trial_in_hand(setup: Setup, position: Position) -> Trial | None:
    if isinstance(position.phase, Rolling):
        return trial_for(setup, position, trying(setup, position), position.phase.skill)
    return discovery_trial(setup, position) if isinstance(position.phase, Discovering) else None


def check_of(setup: Setup, trial: Trial, who: int) -> Check:
    purpose = f"{trial.title} for {setup.creatures[who].name}, against DR {trial.dr}"
    return Check(purpose, trial.dice, trial, setup.side_of(who), totals=trial.totals)


def attempt(
    setup: Setup, position: Position, phase: Choosing, skill: int | None, log: Log
) -> Position:
    who = trying(setup, position)
    if position.paces[who] is not SpeedState.ZERO:
        return position.then(Rolling(phase.quarry_band, skill, phase.more_bands))
    name = setup.creatures[who].name
    emit(log, "note", f"{name} cannot move, and fails without a roll.", name)
    return take_band(setup, position, Band.FAILURE, log)


def take_band(setup: Setup, position: Position, band: Band, log: Log) -> Position:
    """Carry on from the Band of the Trial in hand, whether it was rolled or entered."""
    if log is not None:
        name = setup.creatures[trying(setup, position)].name
        emit(log, "band", f"{name}: {band.word}.", name, detail=band.word)
    if not isinstance(position.phase, Racing):
        return _after_discovery(setup, position, band, log)
    bands, runners = (*position.bands, band), setup.runners(position.paces)
    if len(bands) < len(runners):
        return position.then(Choosing(bands[0], bands[1:]))
    failure, rolled = position.leg(setup).failure, dict(zip(runners, bands, strict=True))
    gap, paces = resolve(setup, failure, position.gap, position.paces, rolled, log)
    if endings.ending_of(setup, gap, paces) is None and position.round < setup.rounds:
        return next_round(setup, position.round, gap, paces, position.discoveries, log)
    position = replace(position, gap=gap).with_paces(paces)
    return endings.judge(setup, position, log) or endings.out_of_time(setup, position, log)


def side_band(setup: Setup, bands: Mapping[int, Band], side: Side) -> Band:
    """The highest Band that enough of the side have reached."""
    own = sorted((band for who, band in bands.items() if setup.side_of(who) is side), reverse=True)
    return own[setup.group_band.needed(len(own)) - 1]


def resolve(
    setup: Setup, failure: Consequence, gap: int, paces: Paces, bands: Mapping[int, Band], log: Log
) -> tuple[int, Paces]:
    """Where a round's Bands leave the Gap and the Speeds."""
    failures, sides = [failure], {side: side_band(setup, bands, side) for side in setup.sides}
    if setup.hazard:
        failures.append(setup.hazard.failure)
        steps = STEPS_FROM_A_HAZARD[sides[FUGITIVES]]
    else:
        steps = (sides[FUGITIVES] > sides[PURSUERS]) - (sides[FUGITIVES] < sides[PURSUERS])
    failed = [side for side, band in sides.items() if band is Band.FAILURE]
    slips = [side for side in failed for each in failures if each.effect is Effect.STEP]
    after = min(max(gap + steps + sum(_STEP_AGAINST[s] for s in slips), TOGETHER), setup.lost)
    if log is not None:
        _emit_side_bands(setup, paces, bands, sides, log)
    for who, band in bands.items():
        for each in failures if band is Band.FAILURE else ():
            # A step is lost by a whole side, and so not by one who fails among successes.
            spared = each.effect is Effect.STEP and setup.side_of(who) not in failed
            paces = _suffer(setup, paces, who, Consequence(each.text) if spared else each, log)
    if log is not None:
        compared = " against ".join(band.word for band in sides.values())
        shifts = [(steps, compared)] if steps or not slips else []
        shifts += [(_STEP_AGAINST[s], f"{setup.side_name(s, paces)}'s failure") for s in slips]
        parts = " ".join(f"{'−' if by < 0 else '+'} {abs(by)} for {why}" for by, why in shifts)
        verb, name = "stays at" if after == gap else "goes to", step_names(setup.lost)[after]
        emit(log, "gap", f"The Gap {verb} {name}: {gap} {parts}.", detail=name)
    return after, paces


def next_round(
    setup: Setup, round: int, gap: int, paces: Paces, left: int | None, log: Log
) -> Position:
    if log is not None:
        leg = setup.leg(round + 1)
        emit(log, "round", f"Round {round + 1}: {leg.name}, {dr_text(leg.dr)}.")
    return round_start(setup, round + 1, gap, paces, left)


def _emit_side_bands(
    setup: Setup, paces: Paces, bands: Mapping[int, Band], sides: Mapping[Side, Band], log: Log
) -> None:
    for side, band in sides.items():
        own = [each.word for who, each in bands.items() if setup.side_of(who) is side]
        if len(own) > 1:
            name = setup.side_name(side, paces)
            emit(log, "note", f"{name}: {band.word}, the {setup.group_band} of {listed(own)}.")


def _suffer(setup: Setup, paces: Paces, who: int, failure: Consequence, log: Log) -> Paces:
    if log is not None and failure != Consequence():
        name, effect = setup.creatures[who].name, EFFECT_WORDS[failure.effect]
        text = f"{name} fails{f' and {effect}' if effect else ''}. {failure.text}".strip()
        emit(log, "consequence", text, name, detail=failure.effect)
    if failure.effect is Effect.STOPPED:
        return with_pace(paces, who, SpeedState.ZERO)
    if failure.effect is Effect.SLOWED and paces[who] is SpeedState.FULL:
        return with_pace(paces, who, SpeedState.REDUCED)
    return paces


def _after_discovery(setup: Setup, position: Position, band: Band, log: Log) -> Position:
    left = position.discoveries and position.discoveries - 1
    if band is Band.FAILURE:
        return endings.lost(setup, replace(position, discoveries=left), log)
    gap, paces = setup.discovery.restart, endings.rested(setup, position.paces)
    name, step = setup.side_name(PURSUERS, paces), step_names(setup.lost)[gap]
    emit(log, "gap", f"{name} picks up the trail, and a new chase starts at {step}.", detail=step)
    return next_round(setup, position.round, gap, paces, left, log)
