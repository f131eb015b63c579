"""Adds a scenario and a half-played save of it, as this release writes them, to tests/kept.

python -m tools.keep_files SCENARIO
"""

import json
from argparse import ArgumentParser
from importlib.metadata import version
from pathlib import Path
from random import Random

import tomlkit

from hexchase import Game
from hexchase.scenario.reader import read_scenario

KEPT = Path(__file__).parent.parent / "tests" / "kept"


def half_played(path: Path, seed: int) -> Game:
    game, random = Game(path, seed), Random(seed)
    while not game.state.outcome:
        game.play(random.choice(game.state.legal_actions()))
    return game.branch(len(game.steps) // 2)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("scenario")
    scenario = read_scenario(parser.parse_args().scenario)
    path = KEPT / version("hexchase") / f"{scenario.system}.toml"
    path.parent.mkdir(exist_ok=True)
    with path.open("x", encoding="utf-8") as file:
        tomlkit.dump(scenario.filled(), file)
    games = (half_played(path, seed) for seed in range(20))
    game = max(games, key=lambda each: (not each.state.outcome, len(each.steps)))
    game.save(path.with_suffix(".json"))
    snapshot = json.dumps(game.state.snapshot(), ensure_ascii=False)
    path.with_suffix(".snapshot").write_text(f"{snapshot}\n", "utf-8")


if __name__ == "__main__":
    main()
