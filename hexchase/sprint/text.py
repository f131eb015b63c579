"""A sprint in words, in lines of text and as plain data."""

from fractions import Fraction
from typing import Any

from hexchase.core.preview import odds_text
from hexchase.core.text import listed
from hexchase.sprint import checks
from hexchase.sprint.position import Attack, Engaged, Guess, Over, Position, Status
from hexchase.sprint.preview import LeadRange, SlipOdds, gait_preview
from hexchase.sprint.rules import feet_text
from hexchase.sprint.setup import GAIT_WORDS, Gait, Opening, Runner, Setup
from hexchase.sprint.stamina import (
    TENTHS,
    Condition,
    Stamina,
    clock_text,
    next_check,
    rounds_to_check,
)

STANDING = "The chase ends here, in a fight."

_TRACK = 40


def check_timing(runner: Runner, stamina: Stamina, gait: Gait) -> str:
    """When this gait would bring the next Constitution check."""
    rounds = rounds_to_check(runner, stamina, gait)
    if rounds is None:
        return "no Con check"
    return "Con check " + ("this round" if rounds == 1 else f"in {rounds} rounds")


def lead_text(leads: LeadRange) -> str:
    least, most = leads.least, leads.most
    return feet_text(most) if least == most else f"{least} to {most} feet"


def gait_text(setup: Setup, position: Position, chooser: int, gait: Gait) -> str:
    """What a gait would mean for the lead and for the runner's wind."""
    leads = gait_preview(setup, position, chooser, gait).overall
    parts = [f"Lead {lead_text(leads)}" + " if chased flat out" * (chooser < position.party)]
    fates = {"caught up": leads.caught, "out of sight": leads.lost}
    parts += [f"{fate} {odds_text(chance)}" for fate, chance in fates.items() if chance]
    parts.append(check_timing(setup.runners[chooser], position.runners[chooser].stamina, gait))
    return "; ".join(parts) + "."


def slip_text(odds: SlipOdds) -> str:
    works, away, caught = odds
    parts = [("Getting away", away), ("Being caught", caught)]
    if works != away:
        parts.insert(0, ("Setting a pursuer back", works))
    told = [f"{what}: {odds_text(chance)}." for what, chance in parts if chance]
    return " ".join(told) or "It cannot work."


def guess_text(setup: Setup, phase: Guess, way: int) -> str:
    if names := [setup.runners[who].name for who, guessed in phase.guesses if guessed == way]:
        return f"Already taken by {listed(names)}."
    return "Nobody has gone this way yet."


def flee_text(chance: Fraction) -> str:
    return f"Gives an opportunity attack. Breaking away is {odds_text(chance)}."


def place_text(position: Position, number: int) -> str:
    lead = position.runners[number].lead
    if number >= position.party:
        return f"{lead:,} ft behind"
    if len(position.fugitives) == 1:
        return "the quarry"
    return f"{lead:,} ft ahead" if lead else "hindmost"


def hit_points(setup: Setup, position: Position, number: int) -> int | None:
    most = setup.runners[number].hit_points
    return most and max(most - position.runners[number].wounds, 0)


def stamina_text(runner: Runner, stamina: Stamina) -> str:
    if stamina.condition is Condition.EXHAUSTED:
        return "Exhausted, and held to normal speed."
    return (
        f"{stamina.condition.capitalize()}, with {clock_text(stamina.clock)} on the clock. "
        f"The next Constitution check, at {clock_text(next_check(runner, stamina))}, "
        f"is against {checks.constitution_score(runner, stamina)}; "
        f"passing is {odds_text(checks.constitution_check(runner, stamina).chance())}."
    )


def openings_ahead(setup: Setup, position: Position) -> dict[int, Opening]:
    """The chances to slip away that are still to be had, soonest first, by their numbers."""
    if isinstance(position.phase, Over):
        return {}
    return {
        number: opening
        for number, opening in sorted(
            enumerate(position.openings(setup)), key=lambda pair: pair[1].round
        )
        if opening.round >= position.round and number not in position.tried
    }


def describe(setup: Setup, position: Position) -> list[str]:
    lines = [
        f"Round {position.round} of {setup.rounds}. "
        f"A pursuer more than {setup.lost_at:,} feet behind is lost."
    ]
    for number, (runner, now) in enumerate(zip(setup.runners, position.runners, strict=True)):
        if now.status is not Status.RUNNING:
            lines.append(f"{runner.name} is out of the chase: {now.status.words}.")
            continue
        place = place_text(position, number)
        gait = f", going {GAIT_WORDS[now.gait]}" if now.gait else ""
        lines.append(f"{runner.name} is {place}{gait}. {stamina_text(runner, now.stamina)}")
    lines += [
        f"In round {opening.round}, a chance to slip away: {opening.name}. {opening.rule}"
        for opening in openings_ahead(setup, position).values()
    ]
    return lines


def diagram(setup: Setup, position: Position) -> list[str]:
    front = max(position.runners[number].lead for number in position.fugitives)
    span = front + max((position.runners[number].lead for number in position.pursuers), default=0)
    lines = [f"Round {position.round} of {setup.rounds}"]
    for number, (runner, now) in enumerate(zip(setup.runners, position.runners, strict=True)):
        if now.status is not Status.RUNNING:
            lines.append(f"{'':.<{_TRACK + 1}}  {runner.name}: {now.status.words}")
            continue
        fleeing = number < position.party
        feet = front - now.lead if fleeing else front + now.lead
        behind = -(-feet * _TRACK // max(span, 2 * _TRACK))
        track = "." * (_TRACK - behind) + ("Q" if fleeing else ">") + "." * behind
        notes = [] if position.fugitives == [number] else [place_text(position, number)]
        notes += [f"{hit_points(setup, position, number)} hp"] if runner.hit_points else []
        notes += [now.gait] if now.gait else []
        notes.append(now.condition)
        if now.condition is not Condition.EXHAUSTED:
            chance = checks.constitution_check(runner, now.stamina).chance()
            falls = clock_text(next_check(runner, now.stamina))
            notes.append(f"clock {clock_text(now.stamina.clock)}")
            notes.append(f"Con {float(chance):.0%} at {falls}")
        lines.append(f"{track}  {runner.name}: {', '.join(notes)}")
    ahead = [
        f"{opening.name} ({opening.kind}, round {opening.round})"
        for opening in openings_ahead(setup, position).values()
    ]
    return [*lines, f"Chances: {'; '.join(ahead)}"] if ahead else lines


def snapshot(setup: Setup, position: Position) -> dict[str, Any]:
    phase = position.phase.fleeing if isinstance(position.phase, Attack) else position.phase
    engaged = phase.engaged if isinstance(phase, Engaged | Over) else ()
    runners = {
        runner.name: {
            "side": str(position.side_of(number)),
            "status": str(now.status),
            "lead": None if number < position.party else now.lead,
            "ahead": now.lead if number < position.party else None,
            "hit_points": hit_points(setup, position, number),
            "gait": now.gait and str(now.gait),
            "condition": str(now.condition),
            "clock": now.stamina.clock / TENTHS,
            "penalty": now.stamina.checks,
            "engaged": number in engaged,
        }
        for number, (runner, now) in enumerate(zip(setup.runners, position.runners, strict=True))
    }
    return {"round": position.round, "runners": runners}
