from tests.stories import play


def bands(state, *words):
    return play(state, *(f"band {word}" for word in words))


def step(state):
    return state.snapshot()["step"]
