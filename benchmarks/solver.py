"""The exact solver, and what rests on it.

python -m benchmarks.solver speed [SCENARIO]     time and memory of `hexchase solve`
python -m benchmarks.solver boards [NAME ...]    the value of each shipped duel
python -m benchmarks.solver chases [--teams]     how fair random chases really are
"""

import argparse
import sys
from contextlib import suppress
from random import Random
from statistics import fmean
from time import perf_counter, process_time, sleep

import psutil

import hexchase
from hexchase.ai.pursuit.fair_chase import fair_chase
from hexchase.ai.pursuit.fair_chase.fit import EARLY_ROUNDS
from hexchase.ai.pursuit.solver import Solver, UnsolvableError
from hexchase.ai.simulation import DEFAULT_NODES, play_game
from hexchase.core.files import shipped
from hexchase.core.sides import Side
from hexchase.scenario.generator import Recipe, predators
from hexchase.scenario.reader import scenario_from

SIZES = (17, 11), (21, 11), (25, 13)
TEAMS = (2, 1), (3, 1), (1, 2), (2, 2), (4, 2), (1, 3)
NEAR = 0.15


def speed(options: argparse.Namespace) -> None:
    for name in options.names or ["meadow"]:
        began, peak = perf_counter(), 0
        process = psutil.Popen([sys.executable, "-m", "hexchase", "solve", name])
        while process.poll() is None:
            with suppress(psutil.Error):
                peak, used = max(peak, process.memory_info().rss), sum(process.cpu_times()[:2])
            sleep(0.05)
        print(f"{name}: {perf_counter() - began:.1f} s, {used:.1f} s of CPU, {peak / 1e6:.0f} MB")


def boards(options: argparse.Namespace) -> None:
    for name in options.names or sorted(path.stem for path in shipped("boards").glob("*.toml")):
        began = process_time()
        with suppress(UnsolvableError):
            chance = Solver(hexchase.load(name)).chance()
            print(f"{name}: {chance:.1%}, in {process_time() - began:.0f} s of CPU", flush=True)


def chases(options: argparse.Namespace) -> None:
    """A duel is solved whole. A team's chance is the share of games that hard wins against hard."""
    random, misses, early = Random(options.seed), [], []
    for _ in range(options.count):
        cast = random.choice(TEAMS) if options.teams else (1, 1)
        chance = random.choice([50, 50, 30, 70])
        seed, size = random.randrange(10**6), random.choice(SIZES)
        recipe = Recipe(seed, size, random.choice(predators()), *cast, chance)
        began = perf_counter(), process_time()
        chase = fair_chase(recipe)
        took = f"{perf_counter() - began[0]:.1f} s, {process_time() - began[1]:.1f} s of CPU"
        state = scenario_from(chase.data).start()
        games = [
            play_game(state, {s: hexchase.bot("hard", n, nodes=DEFAULT_NODES) for s in Side}, n)
            for n in range(options.games)
        ]
        true = fmean(g.outcome.score for g in games) if options.teams else Solver(state).chance()
        misses.append(abs(true - chance / 100))
        early += [game.rounds <= EARLY_ROUNDS for game in games]
        print(f"{recipe[:]}: said {chase.chance:.0%}, is {true:.0%}; {took}", flush=True)
    print(f"{sum(miss <= NEAR for miss in misses)} of {len(misses)} are within 15 points.")
    print(f"{sum(early)} of {len(early)} games of hard against hard ended within two rounds.")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parts = {part.__name__: part for part in (speed, boards, chases)}
    parser.add_argument("part", choices=parts)
    parser.add_argument("names", nargs="*")
    parser.add_argument("--teams", action="store_true")
    parser.add_argument("--count", type=int, default=20)
    parser.add_argument("--games", type=int, default=40)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    parts[options.part](options)


if __name__ == "__main__":
    main()
