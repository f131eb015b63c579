"""A line on what an action achieves, worked out from the rules' own previews."""

from fractions import Fraction

from hexchase.core.actions import Action
from hexchase.core.preview import forecast, odds_text
from hexchase.pursuit.actions import END, Choice, Play
from hexchase.pursuit.grid import cell_of, distance, hex_name, in_front_arc
from hexchase.pursuit.moves import Move
from hexchase.pursuit.position import MOVED
from hexchase.pursuit.preview import danger_to, move_previews, range_of, threat_of
from hexchase.pursuit.state import PursuitState
from hexchase.pursuit.tactics.tactic import Shaping


def reason(state: PursuitState, action: Action) -> str:
    who = state.actor
    assert who is not None
    if isinstance(action, Move):
        aim = _fleeing if who in state.setup.fugitives else _hunting
        return aim(state, who, action)
    if isinstance(action, Play):
        return _tactic(state, who, action)
    if isinstance(action, Choice):
        return f"{state.name(action.argument)} is the likeliest catch."
    if action == END:
        return "No tactic is worth a use here."
    return "It is a certain catch." if action == "seize" else "Nothing else does better."


def _fleeing(state: PursuitState, who: int, move: Move) -> str:
    preview = next(each for each in move_previews(state) if each.move == move)
    start, end = preview.trail[0], preview.trail[-1]
    if preview.escape_chance:
        return f"It reaches the refuge{_proviso(preview.escape_chance)}."
    refuges = state.setup.board.refuges
    before, after = (
        min((distance(pose, home) for home in refuges), default=0) for pose in (start, end)
    )
    gain = f"It gets {before - after} nearer a refuge" if after < before else "It buys time"
    if preview.hunters:
        answer = "a tactic must then fend off" if state.uses[who] else "it must risk"
        return f"{gain}, though {answer} a pounce."
    if preview.tricksters:
        return f"{gain}, and only a tactic could bring a pounce on {hex_name(end)}."
    return f"{gain}, and no pursuer can pounce on {hex_name(end)}."


def _hunting(state: PursuitState, who: int, move: Move) -> str:
    preview = next(each for each in move_previews(state) if each.move == move)
    prey, end = state.targets[who], preview.trail[-1]
    if prey is None:
        return "It gets into place for the next Target."
    name, there = state.name(prey), state.pose(prey)
    if preview.pounce_chance:
        return f"It pounces on {name}{_proviso(preview.pounce_chance)}."
    after = max(forecast(state, move), key=lambda prospect: prospect.chance).state
    ways = range_of(after, prey).plain
    if covered := len(ways & threat_of(after, who).plain):
        return f"It covers {covered} of the {len(ways)} hexes that {name} can run to next."
    refuges = state.setup.board.refuges
    if any(distance(end, home) < distance(there, home) for home in refuges):
        return f"It keeps between {name} and a refuge."
    facing = ", facing it" if in_front_arc(end, there) else ""
    return f"It ends {distance(end, there)} from {name}{facing}, ready for the turn after."


def _proviso(chance: Fraction) -> str:
    return "" if chance == 1 else f" if the dice allow: {odds_text(chance)}"


def _tactic(state: PursuitState, who: int, play: Play) -> str:
    title, prospects = play.tactic.title, forecast(state, play)
    if state.interrupts:
        saved = sum(each.chance for each in prospects if each.state.status[who] != "caught")
        return f"{title} gets clear of the pounce: {odds_text(Fraction(saved))}."
    if isinstance(play.tactic, Shaping):
        return f"{title} opens a better move than any plain one."
    likeliest = max(prospects, key=lambda prospect: prospect.chance)
    after = likeliest.state
    if who in state.setup.fugitives and state.stage is MOVED and after.poses[who] is not None:
        was, now = (
            cell_of(each.pose(who)) in danger_to(each, who).plain for each in (state, after)
        )
        if was and not now:
            return f"{title} takes it out of reach of a pounce."
    if len(prospects) > 1:
        return f"{title} is worth the gamble here."
    if play.tactic.steers and not after.outcome:
        return f"{title} gives it a better line than a plain move would."
    told = [event.text for event in likeliest.events if event.kind != "tactic"]
    return told[0] if told else f"{title} is worth a use here."
