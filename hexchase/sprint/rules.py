"""A round: gaits, then Strength checks, then the ground covered, then Constitution checks."""

from hexchase.core.dice import Faces
from hexchase.core.events import Log, emit
from hexchase.core.text import number_text
from hexchase.sprint import checks, endings
from hexchase.sprint.checks import check_for
from hexchase.sprint.position import (
    Bursting,
    Choosing,
    ConstitutionCheck,
    Position,
    RunnerState,
    RunningBonus,
    StrengthCheck,
    Waiting,
)
from hexchase.sprint.setup import GAIT_WORDS, Gait, Setup
from hexchase.sprint.stamina import (
    PENALTY,
    Condition,
    after_check,
    after_round,
    clock_text,
    next_check,
)


def choose_gait(setup: Setup, position: Position, number: int, gait: Gait, log: Log) -> Position:
    was = position.runners[number]
    now = RunnerState(was.lead, gait, was.stamina, was.status, was.wounds)
    if log is not None:
        runner = setup.runners[number]
        text = f"{runner.name} goes {GAIT_WORDS[gait]}, {runner.feet(gait)} feet a round."
        emit(log, "gait", text, runner.name, detail=gait)
    return ask_next(setup, position.having(number, now), number, log)


def ask_next(setup: Setup, position: Position, after: int, log: Log) -> Position:
    """On to the next runner's gait or, when all have chosen, to the running."""
    chooser = position.next_runner(after)
    if chooser is not None:
        return position.then(Choosing(chooser))
    return _next_burst(setup, position, -1, (0,) * len(position.runners), log)


def run_on(setup: Setup, position: Position, waiting: Waiting, log: Log) -> Position:
    """After leads have changed: to an ending, to the gaits, or to the close of the round."""
    position = position.then(Choosing(position.fugitives[0]))
    position = endings.judge_leads(setup, position, waiting, log)
    if waiting is None or not isinstance(position.phase, Choosing):
        return position
    if position.round == setup.rounds:
        return endings.out_of_time(setup, position, log)
    due = waiting and tuple(number for number in waiting if number in position.in_chase)
    return _next_constitution(position, due, log)


def strength_counts(setup: Setup, position: Position, fugitive: int, pursuer: int) -> bool:
    """Whether Strength checks change the lead between these two, at the gaits they have picked."""
    sprinting = position.runners[fugitive].gait is position.runners[pursuer].gait is Gait.SPRINT
    return sprinting and setup.is_evenly_matched(fugitive, pursuer)


def contenders(setup: Setup, position: Position) -> list[int]:
    """Those who make a Strength check this round."""
    found: set[int] = set()
    for fugitive in position.fugitives:
        for pursuer in position.pursuers:
            if strength_counts(setup, position, fugitive, pursuer):
                found.update((fugitive, pursuer))
    return sorted(found)


def feet_covered(setup: Setup, position: Position, number: int) -> int:
    return setup.runners[number].feet(position.runners[number].gait or Gait.NORMAL)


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
    runner, was = setup.runners[phase.runner], position.runners[phase.runner].stamina
    check = check_for(setup, position, phase)
    passed = bool(check.judge(faces))
    stamina = after_check(was, passed)
    if log is not None:
        text = (
            f"{runner.name}, with {clock_text(stamina.clock)} on the clock, rolls {faces[0]} "
            f"against Constitution {checks.constitution_score(runner, was)}: "
            f"{'passes' if passed else 'fails'}."
        )
        log.append(check.event(faces, text, runner.name))
        if not passed:
            _emit_tiring(runner.name, stamina.condition, log)
    return _next_constitution(position.changing(phase.runner, stamina=stamina), phase.waiting, log)


def _add_burst(phase: Bursting, feet: int) -> tuple[int, ...]:
    bursts = list(phase.bursts)
    bursts[phase.runner] += feet
    return tuple(bursts)


def _next_burst(
    setup: Setup, position: Position, after: int, bursts: tuple[int, ...], log: Log
) -> Position:
    for number in contenders(setup, position):
        if number > after:
            return position.then(StrengthCheck(number, bursts))
    return _cover_ground(setup, position, bursts, log)


def _cover_ground(setup: Setup, position: Position, bursts: tuple[int, ...], log: Log) -> Position:
    runners, due = list(position.runners), []
    reached = {
        number: runners[number].lead + feet_covered(setup, position, number) + bursts[number]
        for number in reversed(position.fugitives)
    }
    hindmost = min(reached, key=reached.__getitem__)
    if log is not None:
        name = setup.runners[hindmost].name
        last = ", and is hindmost" * (len(reached) > 1)
        emit(
            log,
            "dash",
            f"{name} covers {feet_covered(setup, position, hindmost)} feet{last}.",
            name,
        )
    for number in position.in_chase:
        was = runners[number]
        if number in reached:
            lead = reached[number] - reached[hindmost]
        else:
            lead = _new_lead(setup, position, hindmost, number, bursts, log)
        stamina = after_round(was.stamina, was.gait or Gait.NORMAL)
        runners[number] = RunnerState(lead, was.gait, stamina, was.status, was.wounds)
        if stamina.clock >= next_check(setup.runners[number], was.stamina):
            due.append(number)
    return run_on(setup, position.then(position.phase, tuple(runners)), tuple(due), log)


def _new_lead(
    setup: Setup, position: Position, fugitive: int, pursuer: int, bursts: tuple[int, ...], log: Log
) -> int:
    was = position.runners[fugitive].lead + position.runners[pursuer].lead
    ahead, behind = feet_covered(setup, position, fugitive), feet_covered(setup, position, pursuer)
    contest = strength_counts(setup, position, fugitive, pursuer)
    lead = was + ahead - behind + (bursts[fugitive] - bursts[pursuer] if contest else 0)
    if log is not None:
        name, parts = setup.runners[pursuer].name, f"{was} + ({ahead} − {behind}) speed"
        if contest:
            parts += f" + ({bursts[fugitive]} − {bursts[pursuer]}) Strength"
        emit(log, "lead", f"Lead over {name}: {parts} = {feet_text(lead)}.", name)
    return max(lead, 0)


def feet_text(feet: int) -> str:
    return f"{number_text(feet)} {'foot' if abs(feet) == 1 else 'feet'}"


def _next_constitution(position: Position, waiting: tuple[int, ...], log: Log) -> Position:
    if waiting:
        return position.then(ConstitutionCheck(waiting[0], waiting[1:]))
    if log is not None:
        emit(log, "round", f"Round {position.round + 1} begins.")
    phase = Choosing(position.fugitives[0])
    return Position(position.round + 1, position.runners, phase, (), position.added, position.party)


def _emit_tiring(name: str, condition: Condition, log: Log) -> None:
    text = f"{name} is {condition}: −{PENALTY[condition]} on ability checks"
    if condition is Condition.EXHAUSTED:
        text += ", and no faster than normal speed"
    emit(log, "condition", f"{text}.", name, detail=condition)
