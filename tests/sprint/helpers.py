from tests.stories import play

LEVEL_ROUND = ("sprint", "sprint", 20, 20)
"""Both sprint and both fail their Strength checks, so only the clocks move."""


def runner(state, name):
    return state.snapshot()["runners"][name]


def lead(state, name="Fighter"):
    return runner(state, name)["lead"]


def sprinted(state, rounds):
    return play(state, *LEVEL_ROUND * rounds)


def catches(state):
    """Whether a pursuer has caught up, for good or not."""
    return "flee" in state.legal_actions() or bool(state.outcome and not state.outcome.score)
