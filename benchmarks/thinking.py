"""How long `hard` thinks by default, how well it keeps to `seconds=`, and its memory."""

from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from random import Random
from statistics import quantiles
from time import perf_counter

import psutil

import hexchase
from hexchase.scenario.generator import random_chase

CHASES = {
    "fox, 25×13": ((25, 13), "fox", 1, 1),
    "8 against 4 wolves, 60×40": ((60, 40), "wolf", 8, 4),
    "8 against 4 hawks, 60×40": ((60, 40), "red-tailed-hawk", 8, 4),
    "12 against 12 foxes, 200×200": ((200, 200), "fox", 12, 12),
}
ROUNDS = 6


def decisions(chase, seconds):
    """Each state that had a choice, with the time taken and the memory in use afterwards."""
    state, random = random_chase(100_000, *chase).start(), Random(0)
    hard = hexchase.bot("hard", seed=0, seconds=seconds)
    while not state.outcome and state.round <= ROUNDS:
        if state.check:
            rolls, odds = zip(*state.chance_outcomes(), strict=True)
            state = state.apply(random.choices(rolls, odds)[0])
            continue
        began = perf_counter()
        action = hard.choose(state)
        yield state, perf_counter() - began, psutil.Process().memory_info().rss
        state = state.apply(action)


def by_default(chase):
    turns, rounds, memory = Counter(), Counter(), 0
    for state, seconds, in_use in decisions(chase, None):
        turns[state.round, state.actor] += seconds
        rounds[state.round, state.to_act] += seconds
        memory = max(memory, in_use)
    return (
        f"longest turn {max(turns.values()):.2f} s, longest round of a side "
        f"{max(rounds.values()):.2f} s, memory {memory / 1e6:.0f} MB"
    )


def by_the_clock(chase, budget):
    shares = [seconds / budget for _, seconds, _ in decisions(chase, budget)]
    return (
        f"seconds={budget}: median {quantiles(shares)[1]:.0%} of it, longest {max(shares):.0%}, "
        f"{sum(share > 1.1 for share in shares)} of {len(shares)} decisions over 110%"
    )


def main():
    # Each run has a new process, so that it includes meeting the board for the first time.
    with ProcessPoolExecutor(1, max_tasks_per_child=1) as pool:
        for name, chase in CHASES.items():
            print(f"{name}: {pool.submit(by_default, chase).result()}", flush=True)
            for budget in (0.02, 0.1):
                print(f"  {pool.submit(by_the_clock, chase, budget).result()}", flush=True)


if __name__ == "__main__":
    main()
