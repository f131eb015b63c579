"""Fit the hex evaluator's networks to the exact solver, on generated duels.

    python -m tools.fit_evaluator --data FOLDER

Solved boards are kept in the folder, so a second run only fits. Boards come from seeds below
100,000; the benchmarks use higher ones.
"""

import argparse
import json
import pickle
from collections.abc import Callable
from itertools import pairwise
from pathlib import Path

import numpy as np

from hexchase.ai.pursuit.distance_home import DistanceHome
from hexchase.ai.pursuit.duel_tables.study import ENTRIES, MOST_PASSES, Study
from hexchase.ai.pursuit.duels import beside_the_ordinary
from hexchase.ai.pursuit.features import Features, duel_key, table_features
from hexchase.ai.pursuit.network import WEIGHTS
from hexchase.core.files import shipped
from tools.teacher import Lesson, estimated_lesson, solved_lesson

FIRST_ESTIMATED = 1000
HIDDEN = {"plain": (48, 24), "tabled": (16,)}
DECAY = {"plain": 0.05, "tabled": 0.2}


def plain_rows(lesson: Lesson) -> list[list[float]]:
    """Features, ending with the chance to be learnt."""
    features = Features(lesson.start, DistanceHome(lesson.start.setup), 0, 1)
    return [[*features(duel_key(state, 0, 1)), chance] for state, chance in lesson.positions]


def tabled_rows(lesson: Lesson) -> list[list[float]]:
    """The network must know what to make of a table both early and late in its study."""
    home, rows = DistanceHome(lesson.start.setup), []
    for passes in (3, MOST_PASSES):
        study = Study(lesson.start, home, passes * ENTRIES)
        study.work(None)
        for state, chance in lesson.positions if study.tables else ():
            known = table_features(study.tables[0, 1], home, duel_key(state, 0, 1))
            if known and study.covers(state):
                rows.append([*known, chance])
    return rows


def predict(layers: list[np.ndarray], inputs: np.ndarray, name: str) -> tuple[np.ndarray, list]:
    """The chances, and each layer's inputs. The tabled network only corrects the table's odds."""
    values, seen = beside_the_ordinary(inputs) if name == "tabled" else inputs, []
    for weights in layers:
        seen.append(np.maximum(values, 0) if seen else values)
        values = seen[-1] @ weights[:-1] + weights[-1]
    odds = values[:, 0]
    if name == "tabled":
        odds = inputs[:, 0] + odds[: len(inputs)] - odds[len(inputs) :]
    return 1 / (1 + np.exp(-np.clip(odds, -30, 30))), seen


def fit(rows: np.ndarray, name: str, steps: int = 12_000) -> list[np.ndarray]:
    """Adam on the cross-entropy, with weight decay to keep the surface smooth."""
    random = np.random.default_rng(0)
    sizes = rows.shape[1] - 1, *HIDDEN[name], 1
    layers = [
        random.normal(0, 0.7 / wide**0.5, (wide + 1, high)).astype(np.float32)
        for wide, high in pairwise(sizes)
    ]
    means, squares = [0 * each for each in layers], [0 * each for each in layers]
    for step in range(steps):
        batch = rows[random.integers(len(rows), size=256)]
        chances, seen = predict(layers, batch[:, :-1], name)
        error, rate = (chances - batch[:, -1])[:, None], 0.004 * (1 - step / steps)
        if name == "tabled":
            error = np.concatenate([error, -error])
        for weights, inputs, mean, square in reversed(
            [*zip(layers, seen, means, squares, strict=True)]
        ):
            slope = np.vstack([inputs.T @ error, error.sum(0)])
            error = (error @ weights[:-1].T) * (inputs > 0)
            mean += 0.1 * (slope - mean)
            square += 0.01 * (slope**2 - square)
            weights -= rate * (mean / (np.sqrt(square) + 1e-6) + DECAY[name] * weights)
    return layers


def kept(folder: Path, make: Callable[[int], Lesson], seed: int) -> Lesson:
    path = folder / f"{seed:06}.pickle"
    if not path.exists():
        path.write_bytes(pickle.dumps(make(seed)))
    return pickle.loads(path.read_bytes())


def store(name: str, rows: list[list[float]]) -> None:
    table, path = np.array(rows, np.float32), shipped("assets") / WEIGHTS
    layers = fit(table, name)
    error = np.abs(predict(layers, table[:, :-1], name)[0] - table[:, -1]).mean()
    print(f"{name}: {len(rows)} positions, out by {100 * error:.1f} points on average")
    networks = json.loads(path.read_bytes())
    networks[name] = [np.round(each.astype(float), 3).tolist() for each in layers]
    path.write_text(json.dumps(networks) + "\n", encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--solved", type=int, default=24, help="small boards, solved exactly")
    parser.add_argument("--estimated", type=int, default=120, help="boards of any size")
    parser.add_argument("--data", type=Path, required=True)
    options = parser.parse_args()
    options.data.mkdir(exist_ok=True)
    lessons = [kept(options.data, solved_lesson, seed) for seed in range(options.solved)]
    store("tabled", [row for lesson in lessons for row in tabled_rows(lesson)])
    seeds = range(FIRST_ESTIMATED, FIRST_ESTIMATED + options.estimated)
    lessons += [kept(options.data, estimated_lesson, seed) for seed in seeds]
    store("plain", [row for lesson in lessons for row in plain_rows(lesson)])


if __name__ == "__main__":
    main()
