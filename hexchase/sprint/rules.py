"""A round: gaits, then Strength checks, then the ground covered, then Constitution checks."""

from hexchase.core.dice import Check, Faces
from hexchase.core.events import Event, Log
from hexchase.sprint import checks, endings
from hexchase.sprint.position import (
    Bursting,
    Choosing,
    ConstitutionCheck,
    Over,
    Position,
    RunningBonus,
    StrengthCheck,
)
from hexchase.sprint.runners import GAIT_WORDS, PENALTY, Condition, Gait, RunnerState
from hexchase.sprint.setup import QUARRY, Setup
from hexchase.sprint.stamina import after_check, after_round, clock_text, next_check


def check_for(setup: Setup, position: Position, phase: Bursting | ConstitutionCheck) -> Check:
    runner, progress = setup.runners[phase.runner], position.runners[phase.runner]
    side = checks.side_of(phase.runner)
    match phase:
        case StrengthCheck():
            return checks.strength_check(runner, progress.condition, side)
        case RunningBonus():
            return checks.running_bonus(runner)
        case ConstitutionCheck():
            return checks.constitution_check(runner, progress.stamina, side)


def choose_gait(setup: Setup, position: Position, number: int, gait: Gait, log: Log) -> Position:
    was = position.runners[number]
    position = position.having(number, RunnerState(was.lead, gait, was.stamina, was.status))
    if log is not None:
        runner = setup.runners[number]
        text = f"{runner.name} goes {GAIT_WORDS[gait]}, {runner.feet(gait)} feet a round."
        log.append(Event("gait", text, runner.name, detail=gait))
    return ask_next(setup, position, number, log)


def ask_next(setup: Setup, position: Position, after: int, log: Log) -> Position:
    """On to the next pursuer's gait or, when all have chosen, to the running."""
    chooser = position.next_chaser(after)
    if chooser is not None:
        return position.then(Choosing(chooser))
    bursts = (0,) * len(position.runners)
    if _contenders(setup, position):
        return position.then(StrengthCheck(QUARRY, bursts))
    return _cover_ground(setup, position, bursts, log)


def strength_counts(setup: Setup, pursuer: int, ahead: Gait | None, behind: Gait | None) -> bool:
    """Whether Strength checks change the lead, at the quarry's gait and this pursuer's."""
    return ahead is behind is Gait.SPRINT and setup.is_evenly_matched(pursuer)


def roll_strength(
    setup: Setup, position: Position, phase: StrengthCheck, faces: Faces, log: Log
) -> Position:
    runner = setup.runners[phase.runner]
    score = checks.strength_score(runner, position.runners[phase.runner].condition)
    passed, feet = checks.Margin(score.total).burst(faces)
    if log is not None:
        result = f"passes by {feet}" if passed else "fails, which counts as 0"
        text = f"{runner.name} rolls {faces[0]} against Strength {score}: {result}."
        log.append(check_for(setup, position, phase).event(faces, text, runner.name))
    bursts = _add_burst(phase, feet)
    if passed and runner.running:
        return position.then(RunningBonus(phase.runner, bursts))
    return _next_burst(setup, position, phase.runner, bursts, log)


def roll_running(
    setup: Setup, position: Position, phase: RunningBonus, faces: Faces, log: Log
) -> Position:
    bursts = _add_burst(phase, faces[0])
    if log is not None:
        name = setup.runners[phase.runner].name
        parts = f"{phase.bursts[phase.runner]} + {faces[0]} = {bursts[phase.runner]}"
        text = f"{name} rolls {faces[0]} for Running: a burst of {parts}."
        log.append(check_for(setup, position, phase).event(faces, text, name))
    return _next_burst(setup, position, phase.runner, bursts, log)


def roll_constitution(
    setup: Setup, position: Position, phase: ConstitutionCheck, faces: Faces, log: Log
) -> Position:
    runner, was = setup.runners[phase.runner], position.runners[phase.runner]
    check = check_for(setup, position, phase)
    passed = bool(check.judge(faces))
    stamina = after_check(was.stamina, passed)
    if log is not None:
        text = (
            f"{runner.name}, with {clock_text(stamina.clock)} on the clock, rolls {faces[0]} "
            f"against Constitution {checks.constitution_score(runner, was.stamina)}: "
            f"{'passes' if passed else 'fails'}."
        )
        log.append(check.event(faces, text, runner.name))
        if not passed:
            log.append(_tiring(runner.name, stamina.condition))
    position = position.having(phase.runner, RunnerState(was.lead, was.gait, stamina, was.status))
    return _next_constitution(position, phase.waiting, log)


def _contenders(setup: Setup, position: Position) -> list[int]:
    ahead = position.runners[QUARRY].gait
    return [
        number
        for number in position.chasers
        if strength_counts(setup, number, ahead, position.runners[number].gait)
    ]


def _add_burst(phase: Bursting, feet: int) -> tuple[int, ...]:
    bursts = list(phase.bursts)
    bursts[phase.runner] += feet
    return tuple(bursts)


def _next_burst(
    setup: Setup, position: Position, after: int, bursts: tuple[int, ...], log: Log
) -> Position:
    for number in _contenders(setup, position):
        if number > after:
            return position.then(StrengthCheck(number, bursts))
    return _cover_ground(setup, position, bursts, log)


def _cover_ground(setup: Setup, position: Position, bursts: tuple[int, ...], log: Log) -> Position:
    runners, due = list(position.runners), []
    if log is not None:
        text = f"{setup.quarry.name} covers {_feet(setup, position, QUARRY)} feet."
        log.append(Event("dash", text, setup.quarry.name))
    for number in (QUARRY, *position.chasers):
        was = runners[number]
        lead = 0 if number == QUARRY else _new_lead(setup, position, number, bursts, log)
        stamina = after_round(was.stamina, was.gait or Gait.NORMAL)
        runners[number] = RunnerState(lead, was.gait, stamina)
        if stamina.clock >= next_check(setup.runners[number], was.stamina):
            due.append(number)
    moved = Position(position.round, tuple(runners), position.phase, position.tried)
    moved = endings.judge_leads(setup, moved, log)
    if isinstance(moved.phase, Over):
        return moved
    if moved.round == setup.rounds:
        return endings.out_of_time(setup, moved, log)
    waiting = tuple(number for number in due if number == QUARRY or number in moved.chasers)
    return _next_constitution(moved, waiting, log)


def _feet(setup: Setup, position: Position, number: int) -> int:
    return setup.runners[number].feet(position.runners[number].gait or Gait.NORMAL)


def _new_lead(
    setup: Setup, position: Position, pursuer: int, bursts: tuple[int, ...], log: Log
) -> int:
    was = position.runners[pursuer]
    ahead, behind = _feet(setup, position, QUARRY), _feet(setup, position, pursuer)
    contest = strength_counts(setup, pursuer, position.runners[QUARRY].gait, was.gait)
    lead = was.lead + ahead - behind + (bursts[QUARRY] - bursts[pursuer] if contest else 0)
    if log is not None:
        name = setup.runners[pursuer].name
        parts = f"{was.lead} + ({ahead} − {behind}) speed"
        if contest:
            parts += f" + ({bursts[QUARRY]} − {bursts[pursuer]}) Strength"
        text = f"Lead over {name}: {parts} = {checks.feet_text(lead)}."
        log.append(Event("lead", text, name))
    return max(lead, 0)


def _next_constitution(position: Position, waiting: tuple[int, ...], log: Log) -> Position:
    if waiting:
        return position.then(ConstitutionCheck(waiting[0], waiting[1:]))
    if log is not None:
        log.append(Event("round", f"Round {position.round + 1} begins."))
    return Position(position.round + 1, position.runners, Choosing(QUARRY))


def _tiring(name: str, condition: Condition) -> Event:
    text = f"{name} is {condition}: −{PENALTY[condition]} on ability checks"
    if condition is Condition.EXHAUSTED:
        text += ", and no faster than normal speed"
    return Event("condition", f"{text}.", name, detail=condition)
