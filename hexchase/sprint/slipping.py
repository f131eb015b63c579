"""Trying to slip away: initiative against each pursuer, then the guess, the climb or the trick."""

from dataclasses import replace

from hexchase.core.dice import Faces
from hexchase.core.events import Log, emit
from hexchase.core.sums import Sum, Term
from hexchase.core.text import number_text
from hexchase.sprint import checks, endings, rules
from hexchase.sprint.checks import check_for
from hexchase.sprint.position import Climb, Guess, Initiative, Position, Reveal, Status
from hexchase.sprint.setup import Corner, Setup, Trick, Wall


def attempt(setup: Setup, position: Position, number: int, log: Log) -> Position:
    opening, name = position.openings(setup)[number], endings.party_name(setup, position)
    text = f"{name} tries to slip away: {opening.name}."
    emit(log, "slip", text, name, subject=opening.name, detail=opening.kind)
    tried = tuple(sorted((*position.tried, number)))
    return replace(position, phase=Initiative(position.fugitives[0], number), tried=tried)


def reach(setup: Setup, position: Position, pursuer: int) -> int:
    """The most feet that a pursuer can cover in a round."""
    return setup.runners[pursuer].feet(position.runners[pursuer].stamina.gaits[0])


def can_reach(setup: Setup, position: Position, pursuer: int) -> bool:
    return position.runners[pursuer].lead <= reach(setup, position, pursuer)


def roll_initiative(
    setup: Setup, position: Position, phase: Initiative, faces: Faces, log: Log
) -> Position:
    check, name = check_for(setup, position, phase), setup.runners[phase.runner].name
    score = checks.initiative_score(setup, position, phase.runner, faces[0])
    if phase.runner < position.party:
        if log is not None:
            log.append(check.event(faces, f"{name} rolls {score} for initiative.", name))
        first = phase.runner == position.fugitives[0]
        mark = score.total if first else max(score.total, phase.mark)
        return _next_initiative(setup, position, replace(phase, mark=mark), log)
    wins, opening = bool(check.judge(faces)), position.openings(setup)[phase.opening]
    if log is not None:
        result = "wins" if wins else "loses the tie" if score.total == phase.mark else "loses"
        text = f"{name} rolls {score} for initiative, against {number_text(phase.mark)}: {result}."
        log.append(check.event(faces, text, name))
    if isinstance(opening, Trick):
        position = _play_trick(setup, position, phase.runner, opening, wins, log)
    elif wins and can_reach(setup, position, phase.runner):
        if isinstance(opening, Wall):
            return endings.caught_at_wall(setup, position, position.hindmost, phase.runner, log)
        emit(
            log, "seen", f"{name} sees which way {endings.party_name(setup, position)} went.", name
        )
    else:
        if wins:
            emit(log, "note", f"{name} is too far behind to get there in time.", name)
        if isinstance(opening, Corner):
            return position.then(Guess(phase.runner, phase.opening, phase.mark, phase.guesses))
    return _next_initiative(setup, position, phase, log)


def guess(setup: Setup, position: Position, phase: Guess, way: int, log: Log) -> Position:
    name = setup.runners[phase.runner].name
    emit(log, "note", f"{name} guesses way {way}.", name)
    guesses = (*phase.guesses, (phase.runner, way))
    return _next_initiative(setup, position, replace(phase, guesses=guesses), log)


def roll_way(setup: Setup, position: Position, phase: Reveal, faces: Faces, log: Log) -> Position:
    if log is not None:
        text = f"{endings.party_name(setup, position)} took way {faces[0]}."
        name = setup.runners[phase.runner].name
        log.append(check_for(setup, position, phase).event(faces, text, name))
    for pursuer, way in phase.guesses:
        if way == faces[0]:
            emit(log, "seen", f"{setup.runners[pursuer].name} guessed right.")
        else:
            position = endings.drop_out(setup, position, pursuer, Status.THROWN_OFF, log)
    return rules.run_on(setup, position, None, log)


def roll_climb(setup: Setup, position: Position, phase: Climb, faces: Faces, log: Log) -> Position:
    check, name = check_for(setup, position, phase), setup.runners[phase.runner].name
    over = check.judge(faces)
    if log is not None:
        score = checks.climbing_score(setup, position, phase)
        result = "gets over" if over else "slides back"
        text = f"{name} rolls {faces[0]} against Climb Walls {score}%: {result}."
        log.append(check.event(faces, text, name))
    if not over and phase.runner < position.party:
        return _slide_back(setup, position, phase.runner, log)
    if not over:
        position = endings.drop_out(setup, position, phase.runner, Status.THROWN_OFF, log)
    while (climber := position.next_runner(phase.runner)) is not None:
        phase = Climb(climber, phase.opening)
        if climber < position.party or checks.climbing_score(setup, position, phase)[0].amount:
            return position.then(phase)
        position = endings.drop_out(setup, position, climber, Status.THROWN_OFF, log)
    return rules.run_on(setup, position, None, log)


def _slide_back(setup: Setup, position: Position, fugitive: int, log: Log) -> Position:
    """The nearest who can get to the wall has the fugitive. If none can, all gain a round's run."""
    if near := [number for number in position.pursuers if can_reach(setup, position, number)]:
        nearest = min(near, key=lambda number: position.runners[number].lead)
        return endings.caught_at_wall(setup, position, fugitive, nearest, log)
    for number in position.pursuers:
        lost = Term(-reach(setup, position, number), "for the time lost")
        position = _shift_lead(setup, position, number, lost, log)
    return rules.run_on(setup, position, None, log)


def _play_trick(
    setup: Setup, position: Position, pursuer: int, trick: Trick, wins: bool, log: Log
) -> Position:
    if not wins:
        name = setup.runners[pursuer].name
        emit(log, "trick", f"It works on {name}. {trick.result}".strip(), name)
    change = -trick.loss if wins else trick.gain
    if change is None:
        return endings.drop_out(setup, position, pursuer, Status.THROWN_OFF, log)
    return _shift_lead(setup, position, pursuer, Term(change, f"for {trick.name}"), log)


def _shift_lead(setup: Setup, position: Position, pursuer: int, by: Term, log: Log) -> Position:
    name, lead = setup.runners[pursuer].name, Sum.of(Term(position.runners[pursuer].lead), by)
    if by.amount:
        emit(log, "stumble", f"Lead over {name}, in feet: {lead}.", name)
    return position.changing(pursuer, lead=max(lead.total, 0))


def _next_initiative(
    setup: Setup, position: Position, phase: Initiative | Guess, log: Log
) -> Position:
    runner, first = position.next_runner(phase.runner), position.fugitives[0]
    if runner is not None:
        return position.then(Initiative(runner, phase.opening, phase.mark, phase.guesses))
    if phase.guesses:
        return position.then(Reveal(first, phase.opening, phase.guesses))
    if isinstance(position.openings(setup)[phase.opening], Wall):
        return position.then(Climb(first, phase.opening))
    return rules.run_on(setup, position, None, log)
