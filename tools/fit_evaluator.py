"""Fit the hex evaluator's networks to self-play on generated boards.

    python -m tools.fit_evaluator --boards 100 --seed 0 --data FOLDER

Each run adds its games to the folder and refits on the newest of them, so repeat it a few times.
Boards come from seeds below 100,000; the benchmarks use higher ones.
"""

import argparse
import json
from dataclasses import replace
from pathlib import Path
from random import Random

import numpy as np

from hexchase.ai.bots import SEARCH_LEVELS, Budget, SearchBot
from hexchase.ai.pursuit import PursuitAI
from hexchase.ai.pursuit.evaluation import Evaluation, standing_of
from hexchase.ai.pursuit.features import table_features
from hexchase.ai.pursuit.network import WEIGHTS
from hexchase.ai.search import Search
from hexchase.core.files import shipped
from hexchase.pursuit.animals import Age, Kind
from hexchase.pursuit.bestiary import bestiary
from hexchase.pursuit.grid import cell_of, distance
from hexchase.pursuit.position import OPENING
from hexchase.pursuit.setup import Goal
from hexchase.pursuit.state import PursuitState, start
from hexchase.scenario.generator import random_chase

TABLE_FEATURES = 7
HIDDEN = 48
FARSIGHT = 0.8
"""How much of a position's target is the next position's, and how little its own search's."""
WANDERING = 0.12


def varied_board(seed: int) -> PursuitState:
    random = Random(seed)
    hunters = [name for name, each in bestiary().items() if each.kind is not Kind.FUGITIVE]
    species = random.choice(hunters + ["fox", "coyote", "wolf", "dog", "bobcat"] * 4)
    size = random.choice([(12, 9), (15, 9), (18, 11), (21, 11), (25, 13), (36, 18)])
    setup = random_chase(seed, size, species).start().setup
    runner, hunter = setup.animals
    runner = replace(
        runner,
        allowance=random.choice([runner.allowance] * 4 + [2, 3, 4, 5]),
        ratings=replace(runner.ratings, spd=random.randint(2, 5 + size[0] // 12)),
        profession=random.choice([None] * 8 + ["fighter", "scout", "spy", "grifter"]),
    )
    hunter = replace(
        hunter,
        age=random.choice([Age.MATURE] * 4 + [Age.APEX, *Age]),
        ratings=replace(hunter.ratings, wits=random.randint(2, 5)),
    )
    goal = Goal.SURVIVE if random.random() < 0.12 else Goal.ESCAPE
    return start(replace(setup, animals=(runner, hunter), goal=goal, last_ditch=frozenset()))


def scattered(first: PursuitState, random: Random) -> PursuitState:
    """The same board with the animals, their uses and the clock set at random."""
    setup, state = first.setup, first.copy()
    runner, hunter = setup.animals
    cells = [cell for cell, here in setup.board.terrain.items() if hunter.may_enter(here)]
    open_cells = [
        c
        for c in cells
        if runner.may_enter(setup.board.terrain[c]) and c not in setup.board.refuges
    ]
    here = random.choice([runner.start, random.choice(open_cells) + random.randrange(6)])
    near = [cell for cell in cells if 2 <= distance(cell, cell_of(here)) <= 9] or cells
    state.poses = here, random.choice(near) + random.randrange(6)
    state.uses = tuple(
        random.randint(0, each.full_uses) if random.random() < 0.7 else each.full_uses
        for each in setup.animals
    )
    short = setup.goal is Goal.SURVIVE or random.random() < 0.25
    state.round = max(1, setup.rounds - random.randint(1, 9)) if short else 1
    state.interrupts, state.queue, state.stage, state.origin = (), (0, 1), OPENING, here
    return first.at(state.position)


def self_play(state: PursuitState, evaluation: Evaluation, nodes: int, random: Random) -> list:
    """Rows of features, each ending with the value that the rest of the game gave it."""
    player = SearchBot(SEARCH_LEVELS["normal"], random.getrandbits(32), Budget())
    seen = []
    while not state.outcome:
        if state.check:
            rolls, odds = zip(*state.check.results(), strict=True)
            state = state.advance(random.choices(rolls, odds)[0])
            continue
        root = Search(state, lambda states: [*map(evaluation, states)]).run(nodes)
        wanders = random.random() < WANDERING
        features = None
        if state.stage is OPENING and not (state.interrupts or state.played):
            standing = standing_of(state, 0, 1)
            known = table_features(evaluation.duels[0, 1], standing)
            features = known and evaluation.pairs[0, 1].features(standing) + known
        seen.append((features, root.value, wanders or root.exact))
        state = state.advance(random.choice(root.steps) if wanders else player.pick(root))
    rows, target = [], state.outcome.score
    for features, value, cut in reversed(seen):
        if cut:
            target = value
        if features:
            target = FARSIGHT * target + (1 - FARSIGHT) * value
            rows.append([*features, target])
    return rows


def fit(features: np.ndarray, targets: np.ndarray, steps: int = 40_000) -> dict:
    """Adam on the cross-entropy, with a little weight decay to keep the surface smooth."""
    random = np.random.default_rng(0)
    inputs = np.c_[features, np.ones(len(features))].astype(np.float32)
    weights = [
        random.normal(0, 0.1, shape).astype(np.float32)
        for shape in ((HIDDEN, inputs.shape[1]), HIDDEN)
    ]
    means, squares = [0 * each for each in weights], [0 * each for each in weights]
    for step in range(steps):
        batch = random.integers(len(inputs), size=256)
        hidden = np.maximum(inputs[batch] @ weights[0].T, 0)
        error = (1 / (1 + np.exp(-hidden @ weights[1])) - targets[batch]) / len(batch)
        slopes = (np.outer(error, weights[1]) * (hidden > 0)).T @ inputs[batch], error @ hidden
        for weight, slope, mean, square in zip(weights, slopes, means, squares, strict=True):
            slope += 1e-4 * weight
            mean += 0.1 * (slope - mean)
            square += 0.01 * (slope**2 - square)
            weight -= 0.005 * (1 - step / steps) * mean / (np.sqrt(square) + 1e-6)
    chances = 1 / (1 + np.exp(-np.maximum(inputs @ weights[0].T, 0) @ weights[1]))
    print(f"{len(inputs)} positions, root mean square error {np.std(chances - targets):.3f}")
    hidden, output = (np.round(each.astype(float), 3).tolist() for each in weights)
    return {"hidden": hidden, "output": output}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--boards", type=int, default=100)
    parser.add_argument("--games", type=int, default=40, help="on each board")
    parser.add_argument("--nodes", type=int, default=150)
    parser.add_argument("--seed", type=int, default=0, help="of the first board")
    parser.add_argument("--keep", type=int, default=300, help="the newest boards to fit on")
    parser.add_argument("--data", type=Path, required=True)
    options = parser.parse_args()
    options.data.mkdir(exist_ok=True)
    for seed in range(options.seed, options.seed + options.boards):
        first, random = varied_board(seed), Random(seed)
        evaluation = PursuitAI().expert(first, None)
        games = (scattered(first, random) for _ in range(options.games))
        rows = [row for game in games for row in self_play(game, evaluation, options.nodes, random)]
        np.save(options.data / f"{seed:06}.npy", np.array(rows, np.float32))
    data = np.concatenate(
        [np.load(path) for path in sorted(options.data.glob("*.npy"))[-options.keep :]]
    )
    networks = {
        "plain": fit(data[:, : -1 - TABLE_FEATURES], data[:, -1]),
        "tabled": fit(data[:, :-1], data[:, -1]),
    }
    (shipped("assets") / WEIGHTS).write_text(json.dumps(networks) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
