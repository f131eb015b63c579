"""An engaged fugitive runs again, past an opportunity attack from each who engaged it."""

from hexchase.core.dice import Faces
from hexchase.core.events import Log, emit
from hexchase.core.text import counted
from hexchase.sprint import checks, endings, rules
from hexchase.sprint.position import Attack, Engaged, Position
from hexchase.sprint.setup import Setup

BREAK_AWAY = 10
"""The feet that a pursuer loses by stopping to strike."""


def flee(setup: Setup, position: Position, phase: Engaged, log: Log) -> Position:
    name = setup.runners[phase.runner].name
    emit(log, "note", f"{name} flees, and gives an opportunity attack.", name)
    return position.then(Attack(phase.engaged[0], phase))


def roll_attack(
    setup: Setup, position: Position, phase: Attack, faces: Faces, log: Log
) -> Position:
    check, name = checks.check_for(setup, position, phase), setup.runners[phase.runner].name
    hits, fugitive = check.judge(faces), setup.runners[phase.fleeing.runner]
    if log is not None:
        text = (
            f"{name} rolls {checks.attack_score(position, phase.runner, faces[0])} to attack, "
            f"against {checks.attack_target(setup, phase)}: {'hits' if hits else 'misses'}."
        )
        log.append(check.event(faces, text, name))
    if not hits:
        return _next_attack(setup, position, phase, log)
    if fugitive.hit_points is None:
        return _struck_down(setup, position, phase, log)
    return position.then(Attack(phase.runner, phase.fleeing, hit=True))


def roll_damage(
    setup: Setup, position: Position, phase: Attack, faces: Faces, log: Log
) -> Position:
    number, name = phase.fleeing.runner, setup.runners[phase.runner].name
    damage = checks.damage_done(setup.runners[phase.runner], faces)
    fugitive, wounds = setup.runners[number], position.runners[number].wounds + damage
    left = max((fugitive.hit_points or 0) - wounds, 0)
    if log is not None:
        text = (
            f"{name} rolls {damage} for damage: {fugitive.name} has {counted(left, 'hit point')}."
        )
        log.append(checks.check_for(setup, position, phase).event(faces, text, name))
    position = position.changing(number, wounds=wounds)
    return (_next_attack if left else _struck_down)(setup, position, phase, log)


def _struck_down(setup: Setup, position: Position, phase: Attack, log: Log) -> Position:
    fugitive, pursuer = setup.runners[phase.fleeing.runner], setup.runners[phase.runner]
    reason = f"{fugitive.name} turns to flee, and is stopped by a blow from {pursuer.name}."
    return endings.caught_engaged(setup, position, phase.fleeing, log, reason)


def _next_attack(setup: Setup, position: Position, phase: Attack, log: Log) -> Position:
    for pursuer in phase.fleeing.engaged:
        if pursuer > phase.runner:
            return position.then(Attack(pursuer, phase.fleeing))
    return break_away(setup, position, phase.fleeing, log)


def break_away(setup: Setup, position: Position, phase: Engaged, log: Log) -> Position:
    name = setup.runners[phase.runner].name
    emit(log, "stumble", f"{name} breaks away by {rules.feet_text(BREAK_AWAY)}.", name)
    for pursuer in position.pursuers:
        if position.runners[pursuer].lead == 0:
            position = position.changing(pursuer, lead=BREAK_AWAY)
    return rules.run_on(setup, position, phase.waiting, log)
