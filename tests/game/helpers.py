import random
import threading

from hexchase import Game
from hexchase.game.autosave import TIDYING
from hexchase.scenario.catalogue import shipped_names
from hexchase.scenario.reader import parse_scenario, read_scenario
from tests.scenario.samples import CLEAN, changed

EXAMPLES = {read_scenario(name).system: name for name in shipped_names()} | {"pursuit": "meadow"}
"""A shipped scenario of each system."""

BRAMBLE = changed('at = "D2"\nfacing = "NE"', 'at = "D1"\nfacing = "NE"')
"""Clover faces a minor obstacle, so that FL takes an obstacle roll."""


def await_tidying():
    for thread in threading.enumerate():
        if thread.name == TIDYING:
            thread.join()


def small_game(text=CLEAN, seed=1, **settings):
    return Game(parse_scenario(text), seed, **settings)


def play_randomly(scenario, seed, steps=None):
    """A game played by random choices, to its end or for about that many steps."""
    return play_on(Game(scenario, seed), seed, steps)


def play_on(game, seed, steps=None):
    choices = random.Random(seed)
    while not game.state.outcome and (steps is None or len(game.steps) < steps):
        game.play(choices.choice(game.state.legal_actions()))
    return game
