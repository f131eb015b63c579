"""Kills a process that does nothing but save. The file must be from just before or after.

python -m benchmarks.kill [--kills 200]
"""

import os
import subprocess
import sys
from argparse import ArgumentParser
from collections.abc import Callable, Iterator
from ctypes import c_int
from itertools import count
from multiprocessing import get_context
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import sleep

from hexchase.game.autosave import Autosave
from hexchase.game.game import Game
from hexchase.game.saved_games import saved_games
from hexchase.scenario.drafts import blank
from hexchase.scenario.generator import random_chase
from hexchase.scenario.limits import MOST_ROUNDS
from hexchase.ui.editor.document import Document
from hexchase.ui.editor.recovery import RecoveryFile, abandoned
from hexchase.ui.settings import load_settings, save_settings

_LONGEST_WAIT = 0.05


def _long_game() -> Game:
    return Game(random_chase(1).model_copy(update={"rounds": MOST_ROUNDS}), seed=1)


def _turn_on_the_spot(game: Game) -> None:
    game.play("end" if "end" in game.state.legal_actions() else "L")


def _save_games() -> Iterator[int]:
    autosave = Autosave(_long_game())
    for actions in count(1):
        _turn_on_the_spot(autosave.game)
        autosave.save()
        yield actions


def _resume_game() -> int:
    resume = [sys.executable, "-m", "hexchase", "resume", "--text"]
    subprocess.run(resume, input=b"", capture_output=True, check=True)
    [saved] = saved_games()
    game, model = Game.open(saved.path), _long_game()
    for _ in game.steps:
        _turn_on_the_spot(model)
    assert game.state == model.state
    return len(game.steps)


def _save_settings() -> Iterator[int]:
    for version in count(1):
        save_settings({"names": (str(version), "")})
        yield version


def _save_drafts() -> Iterator[int]:
    recovery, draft = RecoveryFile(), blank("pursuit")
    for version in count(1):
        recovery.keep(Document(draft.but(name=str(version))))
        yield version


def _recover_draft() -> int:
    found = abandoned()
    assert found, "the draft is lost"
    return int(found[1].draft.name)


FILES: dict[str, tuple[Callable[[], Iterator[int]], Callable[[], int]]] = {
    "game": (_save_games, _resume_game),
    "settings": (_save_settings, lambda: int(load_settings().names[0])),
    "editor recovery": (_save_drafts, _recover_draft),
}
"""How each is written in numbered versions, and how the version on disk is read."""


def _keep_saving(kind: str, finished: c_int) -> None:
    for version in FILES[kind][0]():
        finished.value = version


def kill_once(kind: str, wait: float) -> bool:
    """Whether the kill came in the middle of a write. Raises if anything was lost."""
    context = get_context("spawn")
    finished = context.RawValue(c_int, 0)
    saver = context.Process(target=_keep_saving, args=(kind, finished), daemon=True)
    saver.start()
    while saver.is_alive() and not finished.value:
        sleep(0.002)
    sleep(wait)
    assert saver.is_alive(), "it stopped by itself"
    saver.kill()
    saver.join()
    interrupted = any(Path(os.environ["HEXCHASE_HOME"]).rglob("*.tmp"))
    assert FILES[kind][1]() in (finished.value, finished.value + 1)
    return interrupted


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    kills, random = parser.parse_args().kills, Random(0)
    for kind in FILES:
        interrupted = 0
        for _ in range(kills):
            with TemporaryDirectory() as os.environ["HEXCHASE_HOME"]:
                interrupted += kill_once(kind, random.uniform(0, _LONGEST_WAIT))
        print(f"{kind}: {kills} kills, {interrupted} in the middle of a write, nothing lost")


if __name__ == "__main__":
    main()
