"""Whether the analysis's win chance comes true, in games of `hard` against itself."""

import argparse
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from statistics import fmean

from benchmarks.arena import CASTS, FIRST_SEED, Ground
from hexchase.ai.analysis import analyse
from hexchase.ai.bots import bot
from hexchase.ai.simulation import DEFAULT_NODES, play_game
from hexchase.core.sides import Side

GAMES_ON_A_BOARD = 6


class Forecaster:
    """Plays as `hard` does, and notes the win chance at its first decision of each round."""

    def __init__(self, seed):
        self.bot = bot("hard", seed, nodes=DEFAULT_NODES)
        self.calls = {}

    def choose(self, state):
        if state.round not in self.calls:
            self.calls[state.round] = analyse(state, nodes=DEFAULT_NODES).chance
        return self.bot.choose(state)


def forecasts(number):
    state, found = Ground(FIRST_SEED + number, *CASTS[number % len(CASTS)]).start(), []
    for seed in range(GAMES_ON_A_BOARD):
        players = {side: Forecaster(seed) for side in Side}
        score = play_game(state, players, seed).outcome.score
        found += [(call, score) for player in players.values() for call in player.calls.values()]
    return found


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--boards", type=int, default=96)
    parser.add_argument("--jobs", type=int)
    options = parser.parse_args()
    bands = defaultdict(list)
    with ProcessPoolExecutor(options.jobs) as pool:
        for board in pool.map(forecasts, range(options.boards)):
            for call, score in board:
                bands[round(call * 10)].append((call, score))
    error = 0
    for _, band in sorted(bands.items()):
        called, won = map(fmean, zip(*band, strict=True))
        error += abs(called - won) * len(band)
        print(f"called {called:.0%}: won {won:.0%} of {len(band)}")
    positions = sum(map(len, bands.values()))
    print(f"mean calibration error {error / positions:.1%} over {positions} positions")


if __name__ == "__main__":
    main()
