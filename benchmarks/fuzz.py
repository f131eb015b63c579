"""Spoilt scenarios, saves and action texts. Each must be played, or refused by our own error.

python -m benchmarks.fuzz [--minutes 10] [--seed N]
"""

import json
import tomllib
import traceback
from argparse import ArgumentParser
from collections import Counter
from collections.abc import Callable
from functools import cache
from itertools import count
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import monotonic
from typing import Any, NamedTuple

from benchmarks.soak import assert_reopens, look_at, play_on
from benchmarks.spoiling import spoil_bytes, spoil_data
from hexchase import Game, IllegalActionError, SaveError, ScenarioError
from hexchase.core.files import shipped
from hexchase.game.envelope import line_of, seal
from hexchase.scenario.pursuit.warnings import contest_warnings
from hexchase.scenario.reader import scenario_from
from hexchase.scenario.text import printable

_PLAYED_ON = 12
_MOMENTS = (0, 1, 2, 3, 5, 8, 13, 21, 55, 500)


class Sample(NamedTuple):
    """A shipped scenario, and a game of it at several moments."""

    text: bytes
    games: list[Game]
    saves: list[dict[str, Any]]


@cache
def _sample(path: Path) -> Sample:
    games = [Game(path, seed) for seed in _MOMENTS]
    for game, decisions in zip(games, _MOMENTS, strict=True):
        play_on(game, Random(game.seed), decisions)
        if decisions % 2 and not game.state.outcome:
            game.step(game.state.legal_actions()[-1])  # which may leave dice to roll
    return Sample(path.read_bytes(), games, [json.loads(game.encoded()) for game in games])


def _scenario_text(sample: Sample, random: Random, path: Path) -> None:
    path.write_bytes(spoil_bytes(sample.text, random))
    _play(Game(path, seed=1), random, path)


def _scenario_data(sample: Sample, random: Random, path: Path) -> None:
    forms = [tomllib.loads(sample.text.decode()), sample.saves[0]["scenario"]]
    data = random.choice(forms)
    for _ in range(random.randint(1, 3)):
        data = spoil_data(data, random, forms)
    game = Game(scenario_from(data), seed=1)
    contest_warnings(game.start)
    _play(game, random, path)


def _save_text(sample: Sample, random: Random, path: Path) -> None:
    path.write_bytes(spoil_bytes(random.choice(sample.games).encoded(), random))
    _play(Game.open(path), random, path)


def _save_data(sample: Sample, random: Random, path: Path) -> None:
    """With the checksum mended, so that the checks behind it are reached."""
    head = dict(random.choice(sample.saves))
    del head["game"], head["format"], head["checksum"]
    part = random.choice([*head, *["position"] * len(head)])
    donors = [save[part] for save in sample.saves if part == "position"]
    head[part] = (spoil_data([head[part]], random, donors) or [None])[0]
    steps = head.pop("steps")
    lines = map(line_of, steps if isinstance(steps, list) else [steps])
    path.write_bytes(seal({key: line_of(value) for key, value in head.items()}, list(lines)))
    _play(Game.open(path), random, path)


def _action_text(sample: Sample, random: Random, _path: Path) -> None:
    game = random.choice(sample.games)
    state = random.choice(game.states)
    texts = [*state.legal_actions(), *(step.action for step in game.steps), "give up", "roll 1"]
    texts += [adjustable.example(random.choice) for adjustable in state.adjustables()[:8]]
    text = random.choice(texts).encode()
    for _ in range(random.randrange(3)):
        text = spoil_bytes(text, random)
    look_at(state.apply(text.decode(errors="surrogateescape"), []))


def _play(game: Game, random: Random, path: Path) -> None:
    """What was accepted must then work: now even our own errors are faults."""
    try:
        look_at(game.state)
        play_on(game, random, _PLAYED_ON)
        game.log_text(), game.luck()
        assert_reopens(game, path)
    except (IllegalActionError, SaveError, ScenarioError) as error:
        raise AssertionError("it was accepted, and then it failed") from error


READERS: dict[str, tuple[Callable[[Sample, Random, Path], None], type[Exception]]] = {
    "scenario text": (_scenario_text, ScenarioError),
    "scenario data": (_scenario_data, ScenarioError),
    "save text": (_save_text, SaveError),
    "save data": (_save_data, SaveError),
    "action text": (_action_text, IllegalActionError),
}


def is_accepted(reader: str, board: Path, seed: int, scratch: Path) -> bool:
    """Feed a reader one input. Any error but the reader's own clear one is raised."""
    feed, refusal = READERS[reader]
    try:
        feed(_sample(board), Random(seed), scratch / "input")
    except refusal as error:
        assert all(line == printable(line) for line in str(error).split("\n")), "it is not plain"
        return False
    return True


def main() -> int:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=float, default=10)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    boards = sorted(shipped("boards").rglob("*.toml"))
    results: Counter[tuple[str, bool]] = Counter()
    faults: Counter[str] = Counter()
    deadline = monotonic() + options.minutes * 60
    with TemporaryDirectory() as folder:
        for seed in count(options.seed):
            if monotonic() > deadline:
                break
            reader = list(READERS)[seed % len(READERS)]
            board = Random(f"board {seed}").choice(boards)
            try:
                results[reader, is_accepted(reader, board, seed, Path(folder))] += 1
            except Exception as error:
                place = str(traceback.extract_tb((error.__cause__ or error).__traceback__)[-1])
                faults[place] += 1
                if faults[place] == 1:
                    print(f"FAULT in {reader} of {board.stem}. To repeat it: --seed {seed}")
                    print(traceback.format_exc())
    for reader in READERS:
        print(f"{reader}: {results[reader, True]} played, {results[reader, False]} refused")
    inputs = results.total() + faults.total()
    print(f"{inputs} inputs in {options.minutes:g} minutes, {faults.total()} faults")
    return int(bool(faults))


if __name__ == "__main__":
    raise SystemExit(main())
