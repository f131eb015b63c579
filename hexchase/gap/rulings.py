"""What a game master may change in mid-chase, or to reopen one."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from hexchase.core.actions import IllegalActionError, fold
from hexchase.core.events import Log
from hexchase.core.rulings import Adjustable, Blank, Ruling, Typed, setting
from hexchase.gap import endings, rules
from hexchase.gap.position import (
    Choosing,
    Over,
    Position,
    Racing,
    Searching,
    round_start,
    with_pace,
)
from hexchase.gap.setup import (
    CLOSE,
    MOST_SKILLS,
    OBSTACLE,
    OPEN_GROUND,
    Consequence,
    Effect,
    Leg,
    Setup,
    SpeedState,
    step_names,
)

DRS = range(1, 101)
DISCOVERIES = range(6)
ALWAYS = "always"

_LONGEST_SKILL = 30
_SPEEDS = SpeedState.FULL, SpeedState.REDUCED, SpeedState.ZERO


def adjustables(setup: Setup, position: Position) -> list[Adjustable]:
    names, phase = step_names(setup.lost), position.phase
    found = [setting("Gap", names[position.gap], names, _set_gap)]
    if not isinstance(phase, Over):
        found.append(setting("DR", position.dr, DRS, _set_dr, "For the Trials in hand."))
    if isinstance(phase, Racing):
        found += _obstacles(setup, position)
    if not setup.hazard:
        left = ALWAYS if position.discoveries is None else position.discoveries
        allowed, about = (*map(str, DISCOVERIES), ALWAYS), "The Discovery Trials left."
        found.append(setting("discoveries", left, allowed, _set_discoveries, about))
    if not isinstance(phase, Searching):
        rounds, about = range(1, setup.rounds + 1), "Its Trials are made afresh."
        found.append(setting("round", position.round, rounds, _set_round, about))
    for who in range(len(setup.creatures)):
        found += _for_creature(setup, position, who)
    return found


def rule(setup: Setup, position: Position, ruling: Ruling, log: Log) -> Position:
    if log is not None:
        log.append(ruling.event)
    after: Position = ruling.carry_out(setup, position)
    return (isinstance(after.phase, Racing) and endings.judge(setup, after, log)) or after


def read_skills(text: str) -> tuple[str, ...]:
    skills = tuple(skill.strip() for skill in text.replace(" or ", ",").split(","))
    letters = (skill.translate(dict.fromkeys(map(ord, " -'()"))) for skill in skills)
    if not all(map(str.isalpha, letters)) or max(map(len, skills)) > _LONGEST_SKILL:
        raise IllegalActionError(f"a skill is a name of up to {_LONGEST_SKILL} letters")
    if not len({fold(skill.replace("-", " ")) for skill in skills}) == len(skills) <= MOST_SKILLS:
        raise IllegalActionError(f"an obstacle has up to {MOST_SKILLS} different skills")
    return skills


def _obstacles(setup: Setup, position: Position) -> Iterator[Adjustable]:
    examples = "Athletics", "Acrobatics, Stealth"
    skills = Blank("skills", Typed("skills, with commas between", examples, read_skills))
    blanks = skills, Blank("DR", DRS, position.dr), Blank("failure", tuple(Effect), Effect.NONE)
    about = "An obstacle now, in place of this round. Trials already made are made again."
    yield Adjustable("add obstacle", blanks, _add_obstacle, about)
    if position.leg(setup).skills:
        yield Adjustable("remove obstacle", (), _remove_obstacle, "This round is open ground.")


def _for_creature(setup: Setup, position: Position, who: int) -> Iterator[Adjustable]:
    name, pace = setup.creatures[who].name, position.paces[who]
    if not isinstance(position.phase, Searching):
        speeds = tuple(SpeedState) if len(setup.team(setup.side_of(who))) > 1 else _SPEEDS
        about = "Reduced gives Strain, and zero is caught or left behind."
        yield setting("Speed", pace, speeds, partial(_set_speed, who), about, name)
    if not isinstance(position.phase, Over) and pace is not SpeedState.OUT:
        for word, field in (("Edge", "edges"), ("Strain", "strains")):
            verb = "remove" if who in getattr(position, field) else "add"
            about = f"{word} on its Trial in this round."
            yield Adjustable(f"{verb} {word} {name}", (), partial(_toggle, field, who), about, name)


def _afresh(setup: Setup, position: Position) -> Position:
    """A chase that had stopped runs again, with whoever stopped it able to move."""
    paces = position.paces
    if endings.ending_of(setup, CLOSE, paces):
        paces = tuple(SpeedState.FULL if each is SpeedState.ZERO else each for each in paces)
    round = min(position.round + 1, setup.rounds)
    return round_start(setup, round, position.gap, paces, position.discoveries)


def _set_gap(setup: Setup, position: Position, step: str) -> Position:
    position = replace(position, gap=step_names(setup.lost).index(step))
    if isinstance(position.phase, Racing):
        return position
    if position.gap not in range(CLOSE, setup.lost):
        raise IllegalActionError(f"the running is over, and a Gap of {step} would not restart it")
    return _afresh(setup, position)


def _set_dr(setup: Setup, position: Position, dr: int) -> Position:
    return replace(position, dr=dr)


def _set_round(setup: Setup, position: Position, round: int) -> Position:
    if endings.ending_of(setup, position.gap, position.paces):
        raise IllegalActionError("the Gap has ended the chase; set the Gap to reopen it")
    return round_start(setup, round, position.gap, position.paces, position.discoveries)


def _set_discoveries(setup: Setup, position: Position, left: str) -> Position:
    position = replace(position, discoveries=None if left == ALWAYS else int(left))
    if isinstance(position.phase, Over) and position.gap < setup.lost:
        raise IllegalActionError("only a chase that ended in Lost leaves a trail to pick up")
    return position if isinstance(position.phase, Racing) else position.then(Choosing())


def _add_obstacle(
    setup: Setup, position: Position, skills: tuple[str, ...], dr: int, effect: Effect
) -> Position:
    leg = Leg(OBSTACLE, dr, skills, Consequence(effect=effect))
    return replace(position, dr=dr, ruled_leg=leg, phase=Choosing())


def _remove_obstacle(setup: Setup, position: Position) -> Position:
    return replace(position, ruled_leg=Leg(OPEN_GROUND, position.dr), phase=Choosing())


def _set_speed(who: int, setup: Setup, position: Position, pace: SpeedState) -> Position:
    paces, phase = with_pace(position.paces, who, pace), position.phase
    if not setup.present(paces, setup.side_of(who)):
        raise IllegalActionError("nobody else is left on that side; to end the chase, abandon it")
    after = position.with_paces(paces)
    if isinstance(phase, Over):
        if phase.outcome.kind not in ("together", "stopped", "left behind"):
            raise IllegalActionError("no Speed ended this chase; set the Gap to reopen it")
        if phase.outcome.kind == "together" and pace is not SpeedState.OUT:
            raise IllegalActionError("the Gap ended this chase; set the Gap to reopen it")
        round = min(position.round + 1, setup.rounds)
        gap = min(max(position.gap, CLOSE), setup.lost - 1)
        return round_start(setup, round, gap, paces, position.discoveries)
    # The Bands so far go by place in the order, so they stand only if that is unchanged.
    was, now, bands = setup.runners(position.paces), setup.runners(paces), position.bands
    if now[: len(bands) + 1] == was[: len(bands) + 1]:
        return after
    stand = bands and now[: len(bands)] == was[: len(bands)] and len(now) > len(bands)
    return after.then(Choosing(bands[0], bands[1:]) if stand else Choosing())


def _toggle(field: str, who: int, setup: Setup, position: Position) -> Position:
    searching = isinstance(position.phase, Searching)
    if who in rules.bands_by_creature(setup, position) or (
        searching and who != rules.trying(setup, position)
    ):
        raise IllegalActionError(f"{setup.creatures[who].name} has no Trial left in this round")
    changed = tuple(sorted({who}.symmetric_difference(getattr(position, field))))
    return (
        replace(position, edges=changed) if field == "edges" else replace(position, strains=changed)
    )
