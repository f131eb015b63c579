"""The sprint, the Gap and the overland chase: the AI's strength and time, and simulation speed.

python -m benchmarks.other_chases [--quick] [SYSTEM ...]
"""

import argparse
from collections import defaultdict
from collections.abc import Iterator
from statistics import mean
from time import perf_counter
from typing import NamedTuple

from hexchase.ai.bots import Bot, bot
from hexchase.ai.simulation import play_game, simulate
from hexchase.core.actions import Action
from hexchase.core.sides import Side
from hexchase.core.state import State
from hexchase.scenario.catalogue import entries

LEAST_SCORE = 0.7
LONGEST_TURN = 1.0
LONGEST_SIMULATION = 5.0


class Targets(NamedTuple):
    """Which targets a system has, besides that for an AI turn."""

    beats_random: bool
    simulates_fast: bool


SYSTEMS = {
    "sprint": Targets(beats_random=True, simulates_fast=True),
    "gap": Targets(beats_random=False, simulates_fast=True),
    "overland": Targets(beats_random=True, simulates_fast=False),
}


class Size(NamedTuple):
    match: int
    timed_games: int
    chases: int


FULL, QUICK = Size(200, 4, 10_000), Size(20, 1, 500)


class Timed:
    """A bot that adds up its thinking: a turn is all of one side's decisions in one round."""

    def __init__(self, player: Bot) -> None:
        self._player = player
        self.turns: defaultdict[object, float] = defaultdict(float)

    def choose(self, state: State) -> Action:
        began = perf_counter()
        action = self._player.choose(state)
        self.turns[state.snapshot()["round"]] += perf_counter() - began
        return action


def turn_times(state: State, level: str, games: int) -> list[float]:
    times: list[float] = []
    for seed in range(games):
        players = {side: Timed(bot(level, seed)) for side in Side}
        play_game(state, players, seed)
        times += (seconds for player in players.values() for seconds in player.turns.values())
    return times


def score_against_random(state: State, games: int) -> dict[Side, float]:
    """What `normal` scores on each side, over half of the games."""
    scores = {}
    for side in Side:
        levels = {side.value: "normal", side.other.value: "random"}
        report = simulate(state, games // 2, **levels, jobs=1)
        scores[side] = (report.wins[side] + report.draws / 2) / report.games
    return scores


def measure(state: State, targets: Targets, size: Size) -> Iterator[tuple[str, bool]]:
    """Each figure, and whether it meets its target. Turns come first, while nothing is cached."""
    for level in ("hard", "normal"):
        times = turn_times(state, level, size.timed_games)
        line = f"{level} turn: {mean(times):.3f} s on average, {max(times):.3f} s at most"
        yield f"{line}, over {len(times)} turns", max(times) <= LONGEST_TURN
    if targets.beats_random:
        scores = score_against_random(state, size.match)
        sides = ", ".join(f"as {side} {score:.0%}" for side, score in scores.items())
        score = mean(scores.values())
        line = f"normal against random: {score:.1%} of {size.match} games ({sides})"
        yield line, score >= LEAST_SCORE
    if targets.simulates_fast:
        began = perf_counter()
        simulate(state, size.chases, "random", "random", jobs=1)
        seconds = perf_counter() - began
        allowed = LONGEST_SIMULATION * size.chases / FULL.chases
        yield f"{size.chases:,} random chases on one core: {seconds:.2f} s", seconds < allowed


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("systems", nargs="*", metavar="SYSTEM", help=", ".join(SYSTEMS))
    parser.add_argument("--quick", action="store_true", help="a short run")
    options = parser.parse_args()
    if unknown := set(options.systems) - set(SYSTEMS):
        parser.error(f"no benchmark for {', '.join(sorted(unknown))}")
    size, missed = QUICK if options.quick else FULL, 0
    scenarios = {entry.name: entry.scenario for entry in entries() if entry.shipped}
    for system in options.systems or SYSTEMS:
        for name, scenario in scenarios.items():
            if scenario and scenario.system == system:
                for line, met in measure(scenario.start(), SYSTEMS[system], size):
                    print(f"{system} {name}: {line}{'' if met else ' MISSED'}", flush=True)
                    missed += not met
    return 1 if missed else 0


if __name__ == "__main__":
    raise SystemExit(main())
