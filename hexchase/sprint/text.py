"""A sprint in words, in lines of text and as plain data."""

from typing import Any

from hexchase.core.preview import odds_text
from hexchase.sprint import checks
from hexchase.sprint.openings import Opening
from hexchase.sprint.position import Over, Position
from hexchase.sprint.preview import LeadRange, gait_outlook
from hexchase.sprint.runners import GAIT_WORDS, Condition, Gait, Runner, Stamina, Status
from hexchase.sprint.setup import QUARRY, Setup
from hexchase.sprint.stamina import TENTHS, clock_text, next_check, rounds_to_check

_TRACK = 40


def check_timing(runner: Runner, stamina: Stamina, gait: Gait) -> str:
    """When this gait would bring the next Constitution check."""
    rounds = rounds_to_check(runner, stamina, gait)
    if rounds is None:
        return "no Con check"
    return "Con check " + ("this round" if rounds == 1 else f"in {rounds} rounds")


def lead_text(outlook: LeadRange) -> str:
    least, most = outlook.least, outlook.most
    return checks.feet_text(most) if least == most else f"{least} to {most} feet"


def gait_text(setup: Setup, position: Position, chooser: int, gait: Gait) -> str:
    """What a gait would mean for the lead and for the runner's wind."""
    outlook = gait_outlook(setup, position, chooser, gait).overall
    parts = [f"Lead {lead_text(outlook)}{' if chased flat out' if chooser == QUARRY else ''}"]
    fates = {"capture": outlook.caught, "out of sight": outlook.lost}
    parts += [f"{fate} {odds_text(chance)}" for fate, chance in fates.items() if chance]
    parts.append(check_timing(setup.runners[chooser], position.runners[chooser].stamina, gait))
    return "; ".join(parts) + "."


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
        for number, opening in sorted(enumerate(setup.openings), key=lambda pair: pair[1].round)
        if opening.round >= position.round and number not in position.tried
    }


def describe(setup: Setup, position: Position) -> list[str]:
    lines = [
        f"Round {position.round} of {setup.rounds}. "
        f"A pursuer more than {setup.lost_at:,} feet behind is lost."
    ]
    for number, (runner, progress) in enumerate(zip(setup.runners, position.runners, strict=True)):
        if progress.status is not Status.RUNNING:
            lines.append(f"{runner.name} is out of the chase: {progress.status.words}.")
            continue
        place = "the quarry" if number == QUARRY else f"{checks.feet_text(progress.lead)} behind"
        gait = f", going {GAIT_WORDS[progress.gait]}" if progress.gait else ""
        lines.append(f"{runner.name} is {place}{gait}. {stamina_text(runner, progress.stamina)}")
    lines += [
        f"In round {opening.round}, a chance to slip away: {opening.name}. {opening.rule}"
        for opening in openings_ahead(setup, position).values()
    ]
    return lines


def diagram(setup: Setup, position: Position) -> list[str]:
    furthest = max((position.runners[number].lead for number in position.chasers), default=0)
    lines = [f"Round {position.round} of {setup.rounds}"]
    for number, (runner, progress) in enumerate(zip(setup.runners, position.runners, strict=True)):
        if progress.status is not Status.RUNNING:
            lines.append(f"{'':.<{_TRACK + 1}}  {runner.name}: {progress.status.words}")
            continue
        behind = -(-progress.lead * _TRACK // max(furthest, 2 * _TRACK))
        track = "." * (_TRACK - behind) + ("Q" if number == QUARRY else ">") + "." * behind
        notes = [f"{progress.lead} ft behind"] if number != QUARRY else []
        notes += [progress.gait] if progress.gait else []
        notes.append(progress.condition)
        if progress.condition is not Condition.EXHAUSTED:
            chance = checks.constitution_check(runner, progress.stamina).chance()
            falls = clock_text(next_check(runner, progress.stamina))
            notes.append(f"clock {clock_text(progress.stamina.clock)}")
            notes.append(f"Con {float(chance):.0%} at {falls}")
        lines.append(f"{track}  {runner.name}: {', '.join(notes)}")
    ahead = [
        f"{opening.name} ({opening.kind}, round {opening.round})"
        for opening in openings_ahead(setup, position).values()
    ]
    return [*lines, f"Chances: {'; '.join(ahead)}"] if ahead else lines


def snapshot(setup: Setup, position: Position) -> dict[str, Any]:
    engaged = position.phase.engaged if isinstance(position.phase, Over) else ()
    runners = {
        runner.name: {
            "side": str(checks.side_of(number)),
            "status": str(progress.status),
            "lead": None if number == QUARRY else progress.lead,
            "gait": progress.gait and str(progress.gait),
            "condition": str(progress.condition),
            "clock": progress.stamina.clock / TENTHS,
            "penalty": progress.stamina.checks,
            "engaged": number in engaged,
        }
        for number, (runner, progress) in enumerate(
            zip(setup.runners, position.runners, strict=True)
        )
    }
    return {"round": position.round, "runners": runners}
