from tests.stories import play

NO_TRAIL = {"attempts": 0}


def bands(state, *words):
    return play(state, *(f"band {word}" for word in words))


def step(state):
    return state.snapshot()["step"]
