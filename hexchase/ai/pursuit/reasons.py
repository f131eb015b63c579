"""Why an action is good or bad, told from the play that the search expects to follow it."""

from collections.abc import Iterator, Sequence

from hexchase.ai.pursuit.distance_home import NO_WAY, DistanceHome
from hexchase.ai.pursuit.phrases import Turn, deed, turns_in
from hexchase.core.actions import Action
from hexchase.core.preview import odds_text
from hexchase.core.text import counted, listed
from hexchase.pursuit.actions import Choice, Play
from hexchase.pursuit.grid import cell_of, distance, hex_name, pose_name
from hexchase.pursuit.position import Status
from hexchase.pursuit.preview import Danger, cautions, danger, range_of, threat_of
from hexchase.pursuit.preview.turns import catch_chance
from hexchase.pursuit.setup import Goal
from hexchase.pursuit.state import PursuitState


def merit(state: PursuitState, line: Sequence[Action], home: DistanceHome) -> str:
    """What the first turn of a line achieves."""
    action, (own, *later) = line[0], turns_in(state, line)
    if state.interrupts:
        return _interruption(state, action)
    name, fleeing = state.name(own.who), own.who in state.setup.fugitives
    if own.settles_it:
        return f"{name} can {deed(own)}."
    gain = (_fugitives_gain if fleeing else _pursuers_gain)(own, home)
    sequel = next((turn for turn in later if turn.who == own.who and turn.settles_it), None)
    forced = next((turn for turn in later[:1] if turn.is_against(own) and turn.plays), None)
    plan = (
        f"{name} can {deed(own)}"
        if own.plays or own.moved
        else f"{name} needs no tactic at {hex_name(own.end)}"
    )
    if sequel:
        return f"{plan}{gain}. With best play it can then {deed(sequel)}."
    if forced:
        return f"{plan}{gain}. {state.name(forced.who)}'s best answer is to {deed(forced)}."
    return f"{plan}{gain}."


def flaw(state: PursuitState, line: Sequence[Action], home: DistanceHome) -> str:
    """What the opponents' best reply does to the first turn of a line."""
    if state.interrupts:
        return ""
    own, *later = turns_in(state, line)
    replies = [turn for turn in later if turn.is_against(own)]
    if not replies or own.after.poses[own.who] is None:
        return _last_word(own)
    first_round = [turn for turn in replies if turn.number < len(state.setup.animals)]
    reply = max(first_round or replies[:1], key=lambda turn: (turn.settles_it, len(turn.plays)))
    name, other = state.name(own.who), state.name(reply.who)
    place = f"With {name} at {pose_name(own.end)}"
    if own.stopped:
        place = f"If the obstacle at {hex_name(own.end)} stops {name}"
    elif (left := own.after.uses[own.who]) < state.uses[own.who]:
        place += f" and down to {counted(left, 'use')}" if left else " and out of uses"
    opening = f"{place}, {other} can {deed(reply)}"
    if reply.settles_it:
        return f"{opening}."
    rest = [turn for turn in later if turn.number > reply.number]
    return f"{opening}{next(_consequences(own, reply, rest, home), '')}."


def _consequences(own: Turn, reply: Turn, rest: list[Turn], home: DistanceHome) -> Iterator[str]:
    """Ways to go on with "…can do so", the most telling first."""
    state, name = reply.after, own.before.name(own.who)
    fleeing = own.who in state.setup.fugitives
    if fleeing and (loss := _loss(own, reply)):
        yield f", and then {name} {loss}"
    gain = (_pursuers_gain if fleeing else _fugitives_gain)(reply, home)
    if end := next((turn for turn in rest if turn.is_against(own) and turn.settles_it), None):
        who = "it" if end.who == reply.who else state.name(end.who)
        yield f"{gain}. With best play {who} can then {deed(end)}"
    if (answer := next((turn for turn in rest if turn.who == own.who), None)) and answer.plays:
        titles = listed(play.tactic.title for play in answer.plays)
        yield f"{gain}. {name} does best to spend {counted(len(answer.plays), 'use')} on {titles}"
    yield gain


def _loss(own: Turn, reply: Turn) -> str:
    """What a condition that the reply inflicts takes from the fugitive."""
    played = {play.tactic for play in reply.plays}
    for caution in cautions(reply.before, own.who) if played else ():
        if caution.threat.tactic in played and caution.threat.by == reply.who:
            cost = caution.cost
            if cost.turn:
                return "may lose its turn"
            if cost.way_home:
                plays = [each for each in cost.way_home.actions if isinstance(each, Play)]
                means = f" by {listed(each.tactic.title for each in plays)}" if plays else ""
                return f"cannot get home{means}"
            if cost.all_tactics and cost.tactics:
                return "can play no tactic"
            if cost.hexes[1] < cost.hexes[0]:
                return f"can reach only {cost.hexes[1]} of its {cost.hexes[0]} hexes"
    return ""


def _last_word(own: Turn) -> str:
    outcome = own.after.outcome
    return outcome.reason if outcome else ""


def _fugitives_gain(turn: Turn, home: DistanceHome) -> str:
    state, who = turn.after, turn.who
    if state.outcome or state.poses[who] is None:
        return ""
    hunters = state.pursuers_of(who) or state.setup.pursuers
    nearest = min(hunters, key=lambda each: state.pd(who, each))
    hunter, gains = state.name(nearest), []
    way, was = (home.from_cell(cell_of(pose)) for pose in (turn.end, turn.before.pose(who)))
    if state.setup.goal is Goal.ESCAPE and way < NO_WAY:
        theirs = home.from_cell(cell_of(state.pose(nearest)), 0)
        if way < theirs <= was:
            gains.append(f"now nearer home than {hunter}")
        elif way < was:
            gains.append(f"{_hexes(_hexes_home(state, who))} from home")
    if turn.hindered:
        gains.append(f"with {listed(turn.hindered)}")
    peril = danger(state, who)
    if peril is Danger.NONE:
        gains.append("where no pounce can reach it")
    elif peril is Danger.BY_TACTIC:
        gains.append(f"where {hunter} would need a tactic to catch it")
    elif state.uses[who]:
        gains.append("with a use in hand to dodge a pounce")
    return "".join(f", {gain}" for gain in gains[-2:])


def _hexes(count: int) -> str:
    return "1 hex" if count == 1 else f"{count} hexes"


def _hexes_home(state: PursuitState, who: int) -> int:
    homes = state.setup.board.refuges or state.setup.ditches
    return min(distance(state.pose(who), cell) for cell in homes)


def _pursuers_gain(turn: Turn, home: DistanceHome) -> str:
    state, who = turn.after, turn.who
    prey = state.targets[who]
    if state.outcome or prey is None:
        return ""
    name, ways = state.name(prey), range_of(state, prey).plain
    covered = len(ways & threat_of(state, who).plain)
    if covered and covered == len(ways):
        return f", threatening every hex that {name} can reach without a tactic"
    if covered:
        return f", threatening {covered} of the {len(ways)} hexes that {name} can reach"
    theirs = home.from_cell(cell_of(state.pose(prey)))
    if state.setup.goal is Goal.ESCAPE and home.from_cell(cell_of(turn.end)) < theirs < NO_WAY:
        return f", staying nearer the refuge than {name}"
    return f", {_hexes(state.pd(who, prey))} from {name}"


def _interruption(state: PursuitState, action: Action) -> str:
    who = state.actor
    assert who is not None
    after = state.advance(action)
    if isinstance(action, Play):
        saved = odds_text(1 - catch_chance(after, who))
        return f"{action.tactic.title} gets {state.name(who)} clear of the pounce: {saved}."
    if isinstance(action, Choice):
        return f"{state.name(action.argument)} is the likeliest catch."
    if after.status.count(Status.CAUGHT) > state.status.count(Status.CAUGHT):
        return (
            "It is a certain catch." if who in state.setup.pursuers else "No Reaction would help."
        )
    return "Leaving it alone keeps the better place."
