import random

from hexchase import Game


def play_randomly(scenario, seed, steps=None):
    """A game played by random choices, to its end or for about that many steps."""
    game, choices = Game(scenario, seed), random.Random(seed)
    while not game.state.outcome and (steps is None or len(game.steps) < steps):
        game.play(choices.choice(game.state.legal_actions()))
    return game
