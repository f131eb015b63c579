"""How a proved puzzle answers a turn: with its best defence, or with the reply that beats it."""

from functools import lru_cache
from itertools import islice

from hexchase.core.actions import Action
from hexchase.core.sides import CHANCE, FUGITIVES, Side
from hexchase.core.state import State
from hexchase.pursuit.actions import Play
from hexchase.pursuit.setup import Goal, Setup
from hexchase.pursuit.state import PursuitState
from hexchase.solo.puzzles.attempt import Decision, Ending, Reply, goes_on
from hexchase.solo.puzzles.instinct import by_instinct
from hexchase.solo.puzzles.proof import is_obvious
from hexchase.solo.puzzles.search import SURE, TINY, Search, Way, ways_to_play
from hexchase.solo.puzzles.text import hints_for, turn_text

_GOOD_ENOUGH = 0.8
"""Where nothing is sure, a turn that keeps this share of the best chance is right."""
_DEFENCES_TRIED = 12


@lru_cache(maxsize=1)
def _search(side: Side, _setup: Setup) -> Search:
    """It remembers what it has worked out about the puzzle in hand."""
    return Search(side)


def judge(side: Side, why: str, state: State, asked: Decision, _played: tuple[str, ...]) -> Reply:
    assert isinstance(state, PursuitState)
    search = _search(side, state.setup)
    if search.reaches(state, 1 if asked.chance > SURE else asked.chance * _GOOD_ENOUGH):
        return _defend(search, state, why)
    return refute(search, state, asked.chance)


def _defend(search: Search, state: PursuitState, why: str) -> Reply:
    """The dice are kind, since the choice was right."""
    steps: list[Action] = []
    while not state.outcome and (state.to_act is not search.side or state.is_forced):
        if state.to_act is CHANCE:
            actions: tuple[Action, ...] = (search.roll(state, kind=True),)
        else:
            actions = _stubborn(search, state).actions
        for action in actions:
            state = state.advance(action)
        steps += actions
    if state.outcome:
        return Reply(tuple(steps), Ending(True, why))
    best = best_turn(search, state)
    return Reply(tuple(steps), Decision(search.chance(state), best, hints_for(state, best)))


def _stubborn(search: Search, state: PursuitState) -> Way:
    """Of the best defences, one that leaves the player something to find."""
    chance = search.chance(state)
    ways = sorted(ways_to_play(state), key=lambda way: (len(way.actions), "stay" in way.actions))
    best = (way for way in ways if not search.exceeds(way.state, chance))

    def ease(way: Way) -> tuple[bool, ...]:
        if way.state.to_act is not search.side or way.state.interrupts:
            return (way.state.outcome is not None,) * 2
        answers = [*ways_to_play(way.state)]
        obvious = (each for each in answers if is_obvious(way.state, each))
        return (
            any(e.state.outcome and e.state.outcome.winner is search.side for e in answers),
            any(search.reaches(each.state, chance) for each in obvious),
        )

    return min(islice(best, _DEFENCES_TRIED), key=ease)


def best_turn(search: Search, state: PursuitState) -> tuple[Action, ...]:
    """The decider's, with as few tactics as will do."""
    actions, after = [], state
    while goes_on(state, after):
        actions.append(next(search.best_actions(after)))
        after = after.advance(actions[-1])
    return tuple(actions)


def refute(search: Search, state: PursuitState, hoped: float) -> Reply:
    """The other side's best turn, with the worst dice, as far as the player's next turn."""
    start, side, chance = state, search.side, search.chance(state)
    steps: list[Action] = []
    told: list[str] = []
    while not state.outcome and not (told and state.to_act is side and not state.interrupts):
        if state.to_act is CHANCE:
            actions: tuple[Action, ...] = (search.roll(state, kind=False),)
        else:
            actions = best_turn(search, state)
        if state.to_act is side.other and not (told and state.interrupts):
            told.append(f"{turn_text(state, actions)}.")
        for action in actions:
            state = state.advance(action)
        steps += actions
    if chance > TINY:
        verdict = f"That way wins {chance:.0%} of the time, and the best wins {hoped:.0%}."
    elif state.outcome and state.outcome.kind != "time":
        verdict = state.outcome.reason
    elif state.outcome:
        told = []
        verdict = f"The turns are up, {'short of home' if side is FUGITIVES else 'with no catch'}."
    elif side is not FUGITIVES:
        verdict = "Now no catch can be forced in time."
    elif state.setup.goal is Goal.SURVIVE:
        verdict = "Now there is no holding out."
    elif is_too_slow(search, start):
        told, verdict = [], "From there, and facing that way, home cannot be reached in time."
    else:
        verdict = "Now there is no safe way home in time."
    return Reply(tuple(steps), Ending(False, " ".join([*told[-1:], verdict])))


def is_too_slow(search: Search, state: PursuitState) -> bool:
    """Whether the fugitives have lost even if the pursuers now make their feeblest moves."""
    while state.to_act is search.side.other:
        plain = [action for action in by_instinct(state) if not isinstance(action, Play)]
        state = state.advance(plain[-1])
    return not search.exceeds(state, 0)
