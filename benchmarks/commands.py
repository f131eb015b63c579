"""The time that each command and Python call takes, on usual inputs and on far larger ones.

python -m benchmarks.commands [--repeats 5]
"""

import os
import subprocess
import sys
from argparse import ArgumentParser
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

import hexchase
from hexchase.core.state import State
from hexchase.game.game import Game
from hexchase.scenario.catalogue import entries
from hexchase.scenario.generator import random_chase_data
from hexchase.scenario.limits import LARGEST_FILE, MOST_ROUNDS
from hexchase.scenario.model import SYSTEMS
from hexchase.scenario.writer import write_document

Task = tuple[str, Callable[[], object]]

_HEX_BOARDS = {
    "25x13, 2 animals": ((25, 13), 1, 50),
    "80x41, 20 animals": ((80, 41), 10, 500),
    "200x200, 24 animals": ((200, 200), 12, 5000),
}
"""The size, the animals on each side, and the steps in the saved game."""
_RANDOM = "--fugitives", "random", "--pursuers", "random"


def _command(*arguments: object, typed: str = "", status: int = 0) -> Callable[[], None]:
    def run() -> None:
        command = [sys.executable, "-m", "hexchase", *map(str, arguments)]
        done = subprocess.run(command, input=typed.encode(), capture_output=True)
        assert done.returncode == status, done.stderr.decode()

    return run


def _saved(board: Path, steps: int, path: Path) -> Game:
    """A game of random steps, stopped at the last decision if it ends sooner."""
    game, random = Game(board, seed=1), Random(1)
    while not game.state.outcome and len(game.steps) < steps:
        game.play(random.choice(game.state.legal_actions()))
    if game.state.outcome:
        game.undo(practice=True)
    game.save(path)
    return game


def _apply_each(state: State) -> None:
    for action in state.legal_actions():
        state.apply(str(action))


def _tasks(board: Path, steps: int, folder: Path) -> Iterator[Task]:
    save = folder / "game.json"
    game = _saved(board, steps, save)
    played = f"{len(game.steps)} steps"
    yield "check", _command("check", board)
    yield "render", _command("render", board, "-o", folder / "board.png")
    yield "play --text, to the first prompt", _command("play", board, "--text")
    yield "play --text, with a hint", _command("play", board, "--text", typed="hint")
    yield f"resume --text, {played}", _command("resume", save, "--text")
    yield f"replay --text, {played}", _command("replay", save, "--text")
    yield "simulate, 2 random games", _command("simulate", board, "--games", 2, *_RANDOM)
    yield "load()", partial(hexchase.load, board)
    yield "apply() of every legal action", partial(_apply_each, game.state)
    yield "snapshot()", game.state.snapshot
    yield f"Game.save(), {played}", partial(game.save, save)
    yield f"Game.open(), {played}", partial(Game.open, save)


def _groups(folder: Path) -> Iterator[tuple[str, Iterator[Task]]]:
    (too_large := folder / "too-large.toml").write_bytes(b"#" * (LARGEST_FILE + 1))
    (too_wide := folder / "too-wide.toml").write_text(f'map = """{("." * 999 + chr(10)) * 999}"""')
    general = [
        ("--help", _command("--help")),
        ("list", _command("list")),
        ("refusing a file over 1 MB", _command("check", too_large, status=1)),
        ("refusing a 999x999 map", _command("check", too_wide, status=1)),
    ]
    yield "any", iter(general)
    for title, (size, side, steps) in _HEX_BOARDS.items():
        board = folder / "board.toml"
        data = random_chase_data(424242, size, "coyote", side, side)
        board.write_text(write_document(data | {"catches": side, "rounds": MOST_ROUNDS}), "utf-8")
        cast = "--size", "{}x{}".format(*size), "--fugitives", side, "--pursuers", side
        yield title, iter([("generate", _command("generate", *cast))])
        yield title, _tasks(board, steps, folder)
    for system in SYSTEMS[1:]:
        boards = [
            each.path for each in entries() if each.scenario and each.scenario.system == system
        ]
        for board in boards[-1:]:
            yield f"{system}, {board.stem}", _tasks(board, 500, folder)


def _seconds(task: Callable[[], object]) -> float:
    began = perf_counter()
    task()
    return perf_counter() - began


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--repeats", type=int, default=5)
    repeats = parser.parse_args().repeats
    print(f"The median of {repeats}. A command's time includes starting Python.")
    with TemporaryDirectory() as folder:
        os.environ["HEXCHASE_HOME"] = folder
        for title, tasks in _groups(Path(folder)):
            for name, task in tasks:
                seconds = median(_seconds(task) for _ in range(repeats))
                print(f"{title:28}{name:36}{seconds * 1000:10.2f} ms", flush=True)


if __name__ == "__main__":
    main()
