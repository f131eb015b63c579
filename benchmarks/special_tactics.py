"""What each special tactic whose effect is ours adds to the fugitives' chance, on even boards.

A duel is solved exactly, with and without the tactic. Its gain on a board is the mean over every
start that is even without it. Encourage needs a team, so its games are played, with paired dice.
"""

import argparse
from functools import cache
from itertools import count, islice, product
from math import sqrt
from random import Random
from statistics import mean, stdev

from hexchase.ai.pursuit.solver import Solver
from hexchase.ai.simulation import simulate
from hexchase.core.sides import FUGITIVES
from hexchase.pursuit.bestiary import bestiary
from hexchase.pursuit.board import Terrain
from hexchase.pursuit.grid import (
    cell_at,
    cell_of,
    cells_within,
    distance,
    facing_name,
    facing_of,
    hex_name,
    in_front_arc,
    neighbours,
)
from hexchase.pursuit.tactics import TACTICS
from hexchase.scenario.generator.countryside import Countryside
from hexchase.scenario.reader import scenario_from

WIDTH, HEIGHT, ROUNDS = 14, 7, 7
HUNTERS = "fox", "bobcat", "fox", "coyote", "barn-cat"
EVEN = 0.35, 0.65
FEWEST_STARTS = 50
GAMES, NODES = 2, 100
STUDENT = 2.26
"""Standard errors in a 95% interval, for ten boards."""
OURS = [name for name, each in TACTICS.items() if each.gate.profession and name != "vault"]


@cache
def land(seed):
    """A map with a refuge at its far end, and that refuge."""
    random = Random(seed)
    country = Countryside(WIDTH, HEIGHT, random)
    country.grow()
    for cell in random.sample(country.cells, 7):
        country.terrain[cell] = random.choice([Terrain.MINOR, Terrain.MINOR, Terrain.TREE])
    home = cell_at(WIDTH - 2, random.randrange(2, HEIGHT - 2))
    country.clear([*neighbours(home), cell_at(1, 3), cell_at(8, 3)])
    country.terrain[home] = Terrain.REFUGE
    return country.rows(), home


def scenario(seed, fugitives, **pursuer):
    hunter = {"name": "Hunter", "species": HUNTERS[seed % len(HUNTERS)], "at": "I4", "facing": "NW"}
    data = {"map": land(seed)[0], "rounds": ROUNDS, "last_ditch": [], "fugitives": fugitives}
    return scenario_from(data | {"pursuers": [hunter | pursuer]})


def fugitive(tactic=None, as_rabbit=False):
    """A rabbit's speed, so that one baseline serves all, and the usual species' other ratings."""
    table = {"name": "Runner", "species": "rabbit", "at": "B4", "facing": "NE"}
    if tactic is None:
        return table
    profession = TACTICS[tactic].gate.profession
    usual = [each for each in bestiary().values() if each.profession == profession]
    if usual and not as_rabbit:
        ratings = usual[0].ratings
        table |= {"int": ratings.wits, "con": ratings.con, "agi": ratings.agi, "mys": ratings.mys}
    return table | {"profession": profession}


def solved(seed, table):
    home = land(seed)[1]
    state = scenario(seed, [table]).start()
    far = [cell for cell in state.setup.board.terrain if distance(cell, home) >= 10]
    far = [cell for cell in far if state.setup.board.terrain[cell] is Terrain.OPEN]
    return Solver(state, threads=1).starts(far), far


@cache
def even_starts(seed):
    """Pairs of poses, with their chances: the hunter is 3 to 8 hexes off, and facing its prey."""
    starts, far = solved(seed, fugitive())
    home = land(seed)[1]
    runs = [pose for pose in starts.poses[0] if cell_of(pose) in far and in_front_arc(pose, home)]
    pairs = product(map(int, runs), map(int, starts.poses[1]))
    hunts = [(a, b) for a, b in pairs if 3 <= distance(a, b) <= 8 and in_front_arc(b, a)]
    chances = {pair: starts.chance(*pair) for pair in hunts}
    return {pair: chance for pair, chance in chances.items() if EVEN[0] <= chance <= EVEN[1]}


def exact_gain(seed, tactic, as_rabbit=False):
    starts, _ = solved(seed, fugitive(tactic, as_rabbit))
    return mean(starts.chance(*pair) - chance for pair, chance in even_starts(seed).items())


def placed(pose):
    return {"at": hex_name(pose), "facing": facing_name(pose)}


def team_wins(seed, profession, starts):
    """The Target starts as in an even duel, with a faster friend close by, nearer home."""
    terrain, wins = scenario(seed, [fugitive()]).setup().board.terrain, []
    for number, (prey, hunter) in enumerate(Random(seed).sample([*even_starts(seed)], starts)):
        near = [cell for cell in cells_within(prey, 2) if terrain.get(cell) is Terrain.OPEN]
        cell = min(
            near, key=lambda cell: (distance(cell, hunter) < 3, distance(cell, land(seed)[1]))
        )
        friend = {"name": "Friend", "species": "rabbit", "profession": profession, "allowance": 4}
        team = [fugitive() | placed(prey), friend | placed(cell + facing_of(prey))]
        state = scenario(seed, team, target="Runner", **placed(hunter)).start()
        report = simulate(state, GAMES, "hard", "hard", seed * starts + number, NODES, jobs=1)
        wins.append(report.rate(FUGITIVES))
    return mean(wins)


def played_gains(seeds, starts):
    without = [team_wins(seed, None, starts) for seed in seeds]
    print(f"Teams win {mean(without):.0%} of {len(seeds) * starts * GAMES} games without Encourage")
    return [
        team_wins(s, "storyteller", starts) - wins for s, wins in zip(seeds, without, strict=True)
    ]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tactics", nargs="*", default=OURS, help="default: all")
    parser.add_argument("--boards", type=int, default=10)
    parser.add_argument("--seed", type=int, default=0, help="of the first board")
    parser.add_argument("--rabbit", action="store_true", help="with a rabbit's ratings throughout")
    parser.add_argument("--starts", type=int, default=10, help="of each board, for Encourage")
    options = parser.parse_args()
    usable = (seed for seed in count(options.seed) if len(even_starts(seed)) >= FEWEST_STARTS)
    seeds = [*islice(usable, options.boards)]
    print(f"{sum(len(even_starts(seed)) for seed in seeds):,} even starts on boards {seeds}")
    for name in options.tactics:
        if name == "encourage":
            gains = [100 * gain for gain in played_gains(seeds, options.starts)]
        else:
            gains = [100 * exact_gain(seed, name, options.rabbit) for seed in seeds]
        error = STUDENT * stdev(gains) / sqrt(len(gains))
        spread = f"{min(gains):.0f} to {max(gains):.0f}"
        print(f"{TACTICS[name].title}: {mean(gains):.1f} ± {error:.1f} ({spread})", flush=True)


if __name__ == "__main__":
    main()
