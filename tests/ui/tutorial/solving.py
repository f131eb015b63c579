"""Finding a win that holds whatever the other side and the dice do."""

from functools import cache


@cache
def is_won(state, side, by_round):
    if state.outcome:
        return state.outcome.winner is side and state.outcome.kind != "time"
    if state.round > by_round:
        return False
    steps = [roll for roll, _ in state.chance_outcomes()] or state.legal_actions()
    results = (is_won(state.apply(step), side, by_round) for step in steps)
    return any(results) if state.to_act is side else all(results)


def sure_actions(state, rounds=3):
    """Those that make sure of the soonest win, if one lies within so many rounds."""
    for by_round in range(state.round, state.round + rounds):
        options = state.legal_actions()
        if sure := [each for each in options if is_won(state.apply(each), state.to_act, by_round)]:
            return sure
    return []
