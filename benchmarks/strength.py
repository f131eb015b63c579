"""How the levels score against each other, a hand-written evaluation and OpenSpiel's MCTS."""

import argparse
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from time import perf_counter

import numpy as np
from open_spiel.python.algorithms import mcts

from benchmarks.arena import balanced_grounds, match
from benchmarks.baseline import Baseline
from hexchase.ai.bots import bot
from hexchase.ai.openspiel import OpenSpielBot
from hexchase.ai.thinking import Budget

DECISION = 0.02
MCTS_DECISION = 10 * DECISION


class TimedMCTS(mcts.MCTSBot):
    """OpenSpiel's bot counts simulations; this one stops at a time instead."""

    def __init__(self, game, seed):
        random = np.random.RandomState(seed)
        rollouts = mcts.RandomRolloutEvaluator(1, random)
        super().__init__(game, 2**0.5, 10**9, rollouts, random_state=random)
        self.deadline = perf_counter() + MCTS_DECISION
        self.root = None

    def _apply_tree_policy(self, root, state):
        self.root = root
        if root.children and perf_counter() > self.deadline:
            raise TimeoutError
        return super()._apply_tree_policy(root, state)

    def step(self, state):
        try:
            return super().step(state)
        except TimeoutError:
            return self.root.best_child().action


def timed_mcts(seed):
    random = np.random.RandomState(seed)
    return OpenSpielBot(lambda game: TimedMCTS(game, random.randint(2**31)))


def level(name):
    return partial(bot, name, seconds=DECISION)


MATCHES = {
    "easy-random": (level("easy"), level("random")),
    # A stand-in for a newcomer: rules of thumb, and no look past the present decision.
    "novice-easy": (partial(Baseline, budget=Budget(nodes=1)), level("easy")),
    "normal-easy": (level("normal"), level("easy")),
    "hard-normal": (level("hard"), level("normal")),
    "hard-baseline": (level("hard"), partial(Baseline, budget=Budget(seconds=DECISION))),
    "hard-mcts": (level("hard"), timed_mcts),
}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("matches", nargs="*", default=MATCHES, help=", ".join(MATCHES))
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--jobs", type=int)
    options = parser.parse_args()
    with ProcessPoolExecutor(options.jobs) as pool:
        grounds = balanced_grounds(pool)
    print("boards:", ", ".join(map(str, grounds)), flush=True)
    for name in options.matches:
        # New processes, so that no tables are carried in from an earlier match.
        with ProcessPoolExecutor(options.jobs) as pool:
            print(f"{name}: {match(pool, grounds, *MATCHES[name], options.games)}", flush=True)


if __name__ == "__main__":
    main()
