"""The sprint's AI against just sprinting, its win chances against results, and first frames.

python -m benchmarks.on_foot [levels] [chances] [frames] [--games 200] [--seed 1]

`levels` and `chances` use the shipped sprints and as many drawn at random, all with shared dice.
"""

from argparse import ArgumentParser
from collections import defaultdict
from collections.abc import Iterator, Mapping
from math import sqrt
from random import Random
from statistics import mean, stdev
from time import process_time
from typing import Any

from hexchase import load
from hexchase.ai.analysis import analyse
from hexchase.ai.bots import Bot, bot
from hexchase.core.actions import Action
from hexchase.core.dice import Roll
from hexchase.core.sides import Side
from hexchase.core.state import State
from hexchase.scenario.reader import scenario_from
from hexchase.ui.render import thumbnail

SHIPPED = "fighter-and-thief", "long-road", "night-watch"
NODES = {"easy": 1, "normal": 12, "hard": 40}
"""Budgets that repeat, in place of the clock's."""


class JustSprinting:
    """Goes as fast as it can, flees when engaged, and guesses the first way."""

    def choose(self, state: State) -> Action:
        return state.legal_actions()[0]


def player(level: str, seed: int) -> Bot:
    return JustSprinting() if level == "sprinting" else bot(level, seed, nodes=NODES[level])


def drawn(random: Random, quarries: int = 1, pursuers: int = 1) -> State:
    def runner(name: str) -> dict[str, Any]:
        scores = {key: random.randint(8, 17) for key in ("strength", "constitution", "dexterity")}
        return {
            "name": name,
            "running": random.random() < 0.3,
            "endurance": random.random() < 0.2,
        } | scores

    rounds, kinds = random.randint(8, 16), random.choices(("corner", "wall", "trick"), k=2)
    return scenario_from(
        {
            "system": "sprint",
            "rounds": rounds,
            "quarries": [runner(f"Q{n}") for n in range(quarries)],
            "pursuers": [
                runner(f"P{n}") | {"lead": random.choice((15, 30, 80, 300))}
                for n in range(pursuers)
            ],
            "chances": [{"kind": kind, "round": random.randint(2, rounds)} for kind in kinds],
        }
    ).start()


def played(state: State, players: Mapping[Side, Bot], seed: int) -> list[State]:
    """Every decision's state, and then the last. Each runner has the same dice in every match."""
    states = []
    dice: dict[object, Random] = {}
    while not state.outcome:
        if isinstance(state.to_act, Side):
            states.append(state)
            state = state.advance(players[state.to_act].choose(state))
        else:
            key = f"{seed} {state.actor} {state.check and state.check.purpose[:4]}"
            random = dice.get(key) or dice.setdefault(key, Random(key))
            state = state.advance(Roll([random.randint(1, sides) for sides in state.dice]))
    return [*states, state]


def score(state: State, side: Side, level: str, against: str, seed: int) -> bool:
    players = {side: player(level, seed), side.other: player(against, seed)}
    outcome = played(state, players, seed)[-1].outcome
    return outcome is not None and outcome.winner is side


def levels(games: int, random: Random) -> Iterator[str]:
    starts = [*map(load, SHIPPED), drawn(random), drawn(random, 1, 2), drawn(random, 2, 1)]
    matches = [(starts[seed * len(starts) // games], seed) for seed in range(games)]
    for side in Side:
        for against in "sprinting", "normal":
            plain = [score(start, side, "sprinting", against, seed) for start, seed in matches]
            line = f"{side} against {against}: just sprinting wins {mean(plain):.0%}"
            for level in NODES:
                wins = [score(start, side, level, against, seed) for start, seed in matches]
                gains = [100 * (new - old) for new, old in zip(wins, plain, strict=True)]
                line += f"; {level} {mean(gains):+.1f} ± {stdev(gains) / sqrt(games):.1f}"
            yield line


def chances(games: int, random: Random) -> Iterator[str]:
    for quarries, pursuers in (1, 1), (1, 3), (3, 1):
        bins: defaultdict[int, list[tuple[float, float]]] = defaultdict(list)
        for seed in range(games):
            if seed % 20 == 0:
                start = drawn(random, quarries, pursuers)
            *states, end = played(start, dict.fromkeys(Side, player("normal", seed)), seed)
            for state in states[:: len(start.actors) * 2]:
                if end.outcome and (chance := analyse(state, nodes=12).chance) is not None:
                    bins[min(int(chance * 5), 4)].append((chance, end.outcome.score))
        rows = [(len(b), *map(mean, zip(*b, strict=True))) for _, b in sorted(bins.items())]
        told = "; ".join(f"said {said:.0%} won {won:.0%} ({n})" for n, said, won in rows)
        error = sum(n * abs(said - won) for n, said, won in rows) / max(sum(r[0] for r in rows), 1)
        yield f"{quarries} from {pursuers}: " + (
            f"{told}; out by {error:.1%}" if rows else "none shown"
        )


def frames(games: int, random: Random) -> Iterator[str]:
    """The largest scenarios allowed, drawn for the first time with all that their panels ask."""
    six = [{"name": f"N{n}", "strength": 25 - n, "running": True} for n in range(12)]
    effects = "slowed", "stopped", "step"
    largest = {
        "sprint": {
            "rounds": 500,
            "quarries": six[:6],
            "pursuers": six[6:],
            "chances": [{"kind": kind, "round": 1} for kind in ("corner", "wall", "trick") * 8],
        },
        "gap": {
            "lost_at": 6,
            "speed_zero_ends": False,
            "discovery": {"attempts": 5},
            "course": [{"dr": 5 + n % 17, "failure": effects[n % 3]} for n in range(100)],
        },
    }
    for system, data in largest.items():
        thumbnail(scenario_from({"system": system}).start(), (1280, 720))
        state, began = scenario_from({"system": system} | data).start(), process_time()
        thumbnail(state, (1280, 720)), state.offers()
        yield f"the first frame of the longest {system}: {process_time() - began:.2f} s"


def main() -> None:
    parts = {part.__name__: part for part in (levels, chances, frames)}
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(parts))
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    for name in options.parts or parts:
        for line in parts[name](options.games, Random(options.seed)):
            print(line, flush=True)


if __name__ == "__main__":
    main()
