"""Trying to slip away: initiative against each pursuer, then the guess, the climb or the trick."""

from dataclasses import replace

from hexchase.core.dice import Check, Faces
from hexchase.core.events import Event, Log
from hexchase.core.sides import PURSUERS
from hexchase.sprint import checks, endings
from hexchase.sprint.checks import AtMost, Score, number_text
from hexchase.sprint.openings import Corner, Trick, Wall
from hexchase.sprint.position import Choosing, Climb, Guess, Initiative, Position, Slipping
from hexchase.sprint.runners import Status
from hexchase.sprint.setup import QUARRY, Setup


def attempt(setup: Setup, position: Position, number: int, log: Log) -> Position:
    if log is not None:
        opening, name = setup.openings[number], setup.quarry.name
        text = f"{name} tries to slip away: {opening.name}."
        log.append(Event("slip", text, name, opening.name, opening.kind))
    tried = tuple(sorted((*position.tried, number)))
    return Position(position.round, position.runners, Initiative(QUARRY, number), tried)


def check_for(setup: Setup, position: Position, phase: Slipping) -> Check:
    name = setup.runners[phase.runner].name
    match phase:
        case Initiative() if phase.runner == QUARRY:
            return Check(f"Initiative for {name}, low wins", (10,), sum)
        case Initiative():
            highest = phase.mark - 1 - _initiative(setup, position, phase.runner, 0).total
            purpose = f"Initiative for {name}, to get under {number_text(phase.mark)}"
            return Check(purpose, (10,), AtMost(highest), PURSUERS)
        case Guess():
            corner = setup.openings[phase.opening]
            assert isinstance(corner, Corner)
            purpose = f"A guess for {name} among {corner.ways} ways, 1 is right"
            return Check(purpose, (corner.ways,), AtMost(1), PURSUERS)
        case Climb():
            score = _climbing(setup, position, phase).total
            purpose = f"Climb Walls for {name}, {score} or less"
            return Check(purpose, (100,), AtMost(score), checks.side_of(phase.runner))


def roll_initiative(
    setup: Setup, position: Position, phase: Initiative, faces: Faces, log: Log
) -> Position:
    check, name = check_for(setup, position, phase), setup.runners[phase.runner].name
    score = _initiative(setup, position, phase.runner, faces[0])
    if phase.runner == QUARRY:
        if log is not None:
            log.append(check.event(faces, f"{name} rolls {score} for initiative.", name))
        return _next_pursuer(setup, position, replace(phase, mark=score.total), log)
    keeps_up = bool(check.judge(faces))
    if log is not None:
        result = "wins" if keeps_up else "loses the tie" if score.total == phase.mark else "loses"
        text = f"{name} rolls {score} for initiative, against {number_text(phase.mark)}: {result}."
        log.append(check.event(faces, text, name))
    match setup.openings[phase.opening]:
        case Corner() if not keeps_up:
            return position.then(Guess(phase.runner, phase.opening, phase.mark))
        case Corner() if log is not None:
            log.append(Event("seen", f"{name} sees which way {setup.quarry.name} went.", name))
        case Wall() if keeps_up:
            return endings.caught_at_wall(setup, position, phase.runner, log)
        case Trick() as trick:
            position = _play_trick(setup, position, phase.runner, trick, keeps_up, log)
    return _next_pursuer(setup, position, phase, log)


def roll_guess(setup: Setup, position: Position, phase: Guess, faces: Faces, log: Log) -> Position:
    check, name = check_for(setup, position, phase), setup.runners[phase.runner].name
    right = check.judge(faces)
    if log is not None:
        result = "the right way" if right else "a wrong way"
        text = (
            f"{name} guesses among {check.dice[0]} ways and rolls {faces[0]}, needing 1: {result}."
        )
        log.append(check.event(faces, text, name))
    if not right:
        position = endings.drop_out(setup, position, phase.runner, Status.THROWN_OFF, log)
    return _next_pursuer(setup, position, phase, log)


def roll_climb(setup: Setup, position: Position, phase: Climb, faces: Faces, log: Log) -> Position:
    check, name = check_for(setup, position, phase), setup.runners[phase.runner].name
    over = check.judge(faces)
    if log is not None:
        score, result = _climbing(setup, position, phase), "gets over" if over else "slides back"
        text = f"{name} rolls {faces[0]} against Climb Walls {score}%: {result}."
        log.append(check.event(faces, text, name))
    if phase.runner == QUARRY and not over:
        nearest = min(position.chasers, key=lambda number: position.runners[number].lead)
        return endings.caught_at_wall(setup, position, nearest, log)
    if not over:
        position = endings.drop_out(setup, position, phase.runner, Status.THROWN_OFF, log)
    if not _wall(setup, phase).follow:
        for number in position.chasers:
            position = endings.drop_out(setup, position, number, Status.THROWN_OFF, log)
    climber = position.next_chaser(phase.runner)
    if climber is None:
        return _run_on(setup, position, log)
    return position.then(Climb(climber, phase.opening))


def _initiative(setup: Setup, position: Position, number: int, face: int) -> Score:
    return checks.initiative_score(face, setup.runners[number], position.runners[number].condition)


def _wall(setup: Setup, phase: Climb) -> Wall:
    wall = setup.openings[phase.opening]
    assert isinstance(wall, Wall)
    return wall


def _climbing(setup: Setup, position: Position, phase: Climb) -> Score:
    wall = _wall(setup, phase)
    percentage = wall.climb if phase.runner == QUARRY else wall.follow
    return checks.climbing_score(percentage, position.runners[phase.runner].condition)


def _play_trick(
    setup: Setup, position: Position, pursuer: int, trick: Trick, keeps_up: bool, log: Log
) -> Position:
    name, was = setup.runners[pursuer].name, position.runners[pursuer]
    if log is not None and not keeps_up:
        log.append(Event("trick", f"It works on {name}. {trick.result}".strip(), name))
    change = -trick.loss if keeps_up else trick.gain
    if change is None:
        return endings.drop_out(setup, position, pursuer, Status.THROWN_OFF, log)
    if log is not None and change:
        lead = Score(was.lead, ((change, f"for {trick.name}"),))
        log.append(Event("stumble", f"Lead over {name}, in feet: {lead}.", name))
    return position.having(pursuer, replace(was, lead=max(was.lead + change, 0)))


def _next_pursuer(
    setup: Setup, position: Position, phase: Initiative | Guess, log: Log
) -> Position:
    pursuer = position.next_chaser(phase.runner)
    if pursuer is not None:
        return position.then(Initiative(pursuer, phase.opening, phase.mark))
    if isinstance(setup.openings[phase.opening], Wall):
        return position.then(Climb(QUARRY, phase.opening))
    return _run_on(setup, position, log)


def _run_on(setup: Setup, position: Position, log: Log) -> Position:
    return endings.judge_leads(setup, position.then(Choosing(QUARRY)), log)
