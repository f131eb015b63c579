"""The levels, hints and review against the exact solver, on boards that nothing was fitted on.

Time is counted on the processor's clock, so a busy computer gives the same figures.
"""

import argparse
from collections import defaultdict
from dataclasses import replace
from itertools import cycle
from pathlib import Path
from random import Random
from statistics import fmean, stdev
from time import process_time

from benchmarks.arena import FIRST_SEED
from hexchase.ai import analysis, search, thinking
from hexchase.ai.bots import bot
from hexchase.ai.pursuit.duel_tables import study
from hexchase.ai.pursuit.judges import judges_for
from hexchase.ai.pursuit.solver import Solver
from hexchase.ai.review import TELLING_LOSS, review
from hexchase.ai.verdict import chance_for
from hexchase.core.sides import Side
from hexchase.pursuit.grid import distance, in_front_arc
from hexchase.pursuit.state import start
from hexchase.scenario.generator import random_chase

PREDATORS = "fox", "bobcat", "goshawk", "wolf", "badger", "stoat", "barn-owl", "coyote"
FALSE_MARK = 0.08
"""A mistake is falsely marked if it truly cost less than this."""


def even_starts(first, solution, random):
    """The board's own fugitive, with its pursuer wherever that makes the chase nearly even."""
    starts, (runner, hunter) = solution.starts(), first.setup.animals
    places = [
        (abs(starts.chance(runner.start, pose, (uses, first.uses[1])) - 0.5), uses, pose)
        for pose in starts.poses[1]
        for uses in range(1, runner.full_uses + 1)
        if 5 <= distance(pose, runner.start) <= 10 and in_front_arc(pose, runner.start)
    ]
    even = [each for each in places if each[0] <= max(0.15, min(places)[0])]
    while True:
        _, uses, pose = random.choice(even)
        animals = replace(runner, uses_spent=runner.full_uses - uses), replace(hunter, start=pose)
        yield start(replace(first.setup, animals=animals))


def play(state, players, solution, random):
    """The states, the steps, and what each step truly cost its side. None plays perfectly."""
    states, steps, losses = [state], [], []
    natural = bot("normal", random.random(), nodes=1)
    while not state.outcome:
        loss = 0.0
        if state.check:
            rolls, odds = zip(*state.check.results(), strict=True)
            step = random.choices(rolls, odds)[0]
        else:
            side = state.to_act
            values = {a: chance_for(side, v) for a, v in solution.values(state).items()}
            best = [a for a in values if values[a] > max(values.values()) - 1e-9]
            step = (players[side] or natural).choose(state)
            if players[side] is None and step not in best:
                step = random.choice(best)
            loss = values[best[0]] - values[step]
        state = state.advance(step)
        states.append(state)
        steps.append(step)
        losses.append(loss)
    return states, steps, losses


def measure(first, solution, options, found):
    random = Random(0)
    starts = even_starts(first, solution, random)
    for seed in range(options.games):
        state = next(starts)
        for level in options.levels:
            for side in Side:
                judges_for.cache_clear()  # Each game meets its board for the first time.
                players = {side: bot(level, seed, nodes=options.nodes), side.other: None}
                _, _, losses = play(state, players, solution, random)
                found[f"points thrown away by {level} as the {side}"].append(100 * sum(losses))
    players = {side: bot("normal", 0, nodes=200) for side in Side}
    for _ in range(options.reviews):
        states, steps, losses = play(next(starts), players, solution, random)
        for verdict, loss in zip(review(states, steps), losses, strict=True):
            if verdict.kind == "mistake":
                found["% of marked mistakes that are false"].append(100 * (loss < FALSE_MARK))
            if loss >= TELLING_LOSS:
                found["% of real mistakes that are missed"].append(100 * (not verdict.kind))
            error = abs(verdict.after - solution.value(states[verdict.index + 1]))
            found["points of error in an estimated review"].append(100 * error)
        for state in [each for each in states[:-1] if not (each.played or each.path)][::2]:
            error = abs(analysis.analyse(state, nodes=options.nodes).chance - solution.value(state))
            found["points of error in a hint"].append(100 * error)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("levels", nargs="*", default=["hard", "normal", "easy"])
    parser.add_argument("--boards", type=int, default=len(PREDATORS))
    parser.add_argument("--size", type=int, nargs=2, default=(21, 11))
    parser.add_argument("--games", type=int, default=3, help="for each level, side and board")
    parser.add_argument("--reviews", type=int, default=3, help="on each board")
    parser.add_argument("--nodes", type=int, help="in place of the usual time")
    parser.add_argument("--solved", type=Path, help="a folder to keep the solutions in")
    options = parser.parse_args()
    for module in (analysis, search, study, thinking):
        module.perf_counter = process_time
    found = defaultdict(list)
    for seed, predator in zip(range(options.boards), cycle(PREDATORS)):
        first = random_chase(FIRST_SEED + seed, tuple(options.size), predator).start()
        measure(first, Solver(first).solution(options.solved), options, found)
        print(f"After {seed + 1} boards:")
        for name, values in sorted(found.items()):
            error = stdev(values) / len(values) ** 0.5 if len(values) > 1 else float("nan")
            print(f"  {name}: {fmean(values):.1f} ± {error:.1f} ({len(values)})", flush=True)


if __name__ == "__main__":
    main()
