"""The overland AI on generated chases: its levels, what its tactics gain, and its slowest hour.

python -m benchmarks.overland [levels | tactics | hour] [--chases N] [--seed N]
"""

import argparse
from collections import defaultdict
from collections.abc import Callable, Iterator
from itertools import count
from math import sqrt
from random import Random
from statistics import mean, stdev
from time import process_time
from typing import Any

from hexchase.ai.bots import bot
from hexchase.core.sides import FUGITIVES, Side
from hexchase.core.state import State
from hexchase.game.dice import nth_roll
from hexchase.overland.terrain import SAMPLES, TOOLS
from hexchase.scenario.reader import scenario_from

_TERRAINS = ("plain", "road", "forest", "forest", "hill", "swamp", "mountain", "urban", "jungle")
_SKILLS = sorted({"Diplomacy", *(sample.skill for sample in SAMPLES.values())})


def party(random: Random, name: str, size: int) -> list[dict[str, Any]]:
    members: list[dict[str, Any]] = [
        {
            "name": f"{name} {number}",
            "speed": random.choice((20, 30, 30, 30, 30, 40)),
            "hit_points": random.randint(15, 45),
            "constitution": random.randint(0, 4),
            "heals": random.choice((0, 0, 0, "1d8+3")),
            "skills": {skill: random.randint(3, 13) for skill in random.sample(_SKILLS, 5)},
        }
        for number in range(size)
    ]
    members[0]["skills"]["Survival"] = random.randint(14, 22)
    return members


def chase(seed: int) -> dict[str, Any]:
    """A race or a direct pursuit between two parties with the same character sheets."""
    random = Random(seed)
    size, tiles = random.randint(1, 4), random.choices(_TERRAINS, k=random.randint(4, 6))
    scenario: dict[str, Any] = {
        "system": "overland",
        "quarries": {"members": party(Random(seed), "Quarry", size)},
        "pursuers": {"members": party(Random(seed), "Pursuer", size)},
        "tiles": [*({"terrain": each} for each in tiles), {"terrain": "road", "name": "End"}],
        "days": 10,
    }
    if seed % 2:
        return scenario | {"destination": "End"}
    scenario["quarries"]["progress"] = random.randint(3, 7)
    return scenario


def played(state: State, choose: Callable[[State], str], seed: int) -> Iterator[tuple[str, State]]:
    """Each step of a game, with the state that it leads to."""
    for nth in count():
        if state.outcome:
            return
        step = nth_roll(seed, nth, state.dice) if state.dice else choose(state)
        state = state.apply(step)
        yield step, state


def score(start: State, side: Side, level: str, other: str, seed: int) -> float:
    bots = {True: bot(level, seed), False: bot(other, seed)}
    *_, (_, end) = played(start, lambda state: bots[state.to_act is side].choose(state), seed)
    assert end.outcome
    return end.outcome.score if side is FUGITIVES else 1 - end.outcome.score


def share(scores: list[float]) -> str:
    return f"{mean(scores):.0%} ± {stdev(scores) / sqrt(len(scores)):.0%} of {len(scores)} games"


def levels(seeds: range) -> None:
    for level, other in (("easy", "random"), ("normal", "easy"), ("hard", "normal")):
        scores = defaultdict(list)
        for seed in seeds:
            state = scenario_from(chase(seed)).start()
            for side in Side:
                scores["races" if seed % 2 else side].append(score(state, side, level, other, seed))
        parts = ", ".join(f"{kind} {mean(each):.0%}" for kind, each in scores.items())
        every = [each for kind in scores.values() for each in kind]
        print(f"{level} against {other}: {share(every)} ({parts})", flush=True)


def hours_alone(scenario: dict[str, Any], seed: int) -> tuple[int, set[str]]:
    """The hours of daylight that `hard` needs to win a race against a camp, and what it orders."""

    def choose(state: State) -> str:
        return bot("hard").choose(state) if state.to_act is FUGITIVES else "camp"

    steps = [*played(scenario_from(scenario).start(), choose, seed)]
    return steps[-1][1].snapshot()["round"], {step for step, _ in steps}


def tactics(seeds: range) -> None:
    """Each race in which `hard` uses a tactic is run again with that tactic taken away."""
    others = [name for name in SAMPLES if name != TOOLS]
    saved = defaultdict(list)
    for seed in seeds:
        race = chase(seed) | {"destination": "End"}
        race["tiles"] = [tile | {"advantages": [*SAMPLES]} for tile in race["tiles"]]
        for member in race["quarries"]["members"]:
            member["skills"]["Craft"] = seed % 15
        no_tools = {"tiles": [tile | {"advantages": others} for tile in race["tiles"]]}
        hours, orders = hours_alone(race, seed)
        for order, without in (("split-up", {"splitting": False}), ("craft-tools", no_tools)):
            if order in orders:
                saved[order].append(hours_alone(race | without, seed)[0] - hours)
    for order, each in saved.items():
        error = stdev(each) / sqrt(len(each)) if len(each) > 1 else float("nan")
        print(f"{order}: used in {len(each)} of {len(seeds)} races,", end=" ")
        print(f"saving {mean(each):.1f} ± {error:.1f} hours")


def hour(seeds: range) -> None:
    """Twelve a side, with sixty tiles and eight tactics: the most that a scenario may have."""
    random = Random(seeds[0])
    gifts = [{"boost": 10, "boost_hours": 4, "fly": 40 * (n % 2)} for n in range(12)]
    scenario: dict[str, Any] = {
        side: {"members": [*map(dict.__or__, party(random, side, 12), gifts)]}
        for side in ("quarries", "pursuers")
    }
    scenario["quarries"]["start"] = "T9"
    scenario["tiles"] = [
        {
            "name": f"T{n}",
            "terrain": random.choice(_TERRAINS),
            "next": [f"T{m}" for m in range(n + 1, min(n + 3, 60))],
        }
        for n in range(60)
    ]
    scenario["tactics"] = [
        {"name": f"Trick {n}", "progress": 1, "tracking": n % 2, "nonlethal": n % 3, "uses": 2}
        for n in range(8)
    ]
    state = scenario_from(scenario | {"system": "overland", "must_catch": "everyone"}).start()
    times, turn, began = defaultdict[object, float](float), (1, state.to_act), process_time()
    for _, after in played(state, bot("hard").choose, seeds[0]):
        times[turn] += process_time() - began
        turn, began = (after.snapshot()["round"], after.to_act), process_time()
        if turn[0] > 12:
            break
    print(f"one side's hour, of the first twelve: {max(times.values()):.2f} s of processor at most")


def main() -> None:
    parts = {part.__name__: part for part in (levels, tactics, hour)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", nargs="?", choices=parts)
    parser.add_argument("--chases", type=int, default=40)
    parser.add_argument("--seed", type=int, default=1000)
    options = parser.parse_args()
    for name in [options.part] if options.part else parts:
        parts[name](range(options.seed, options.seed + options.chases))


if __name__ == "__main__":
    main()
