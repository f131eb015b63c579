"""Kills a process that does nothing but save. The file must be from just before or after.

python -m benchmarks.kill [--kills 200] [--only campaign]
"""

import os
import subprocess
import sys
from argparse import ArgumentParser
from collections.abc import Callable, Iterator
from contextlib import closing
from ctypes import c_int
from functools import partial
from itertools import count, islice
from multiprocessing import get_context
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import sleep

from hexchase.ai.bots import choose
from hexchase.game.autosave import Autosave
from hexchase.game.game import Game
from hexchase.game.saved_games import saved_games
from hexchase.scenario.drafts import blank
from hexchase.scenario.generator import random_chase
from hexchase.scenario.limits import MOST_ROUNDS
from hexchase.solo.campaign.data import FOUNDERS
from hexchase.solo.campaign.outings import chase_for, on_offer, outing_of
from hexchase.solo.campaign.saved import Campaign
from hexchase.ui.editor.document import Document
from hexchase.ui.editor.recovery import RecoveryFile, abandoned
from hexchase.ui.settings import load_settings, save_settings

_LONGEST_WAITS = {"campaign": 0.6}
"""Long enough for several outings."""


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


def _year_of_steps() -> Iterator[Campaign]:
    """The same year every time, a choice or a step at a time, with every one saved."""
    campaign, random = Campaign(1), Random(1)
    year = campaign.year
    campaign.found(year.members[:FOUNDERS], "gentle")
    while True:
        yield campaign
        if campaign.year.stage == "ended":
            campaign.begin_again(campaign.year.seed + 1)
            yield campaign
            campaign.found(campaign.year.members[:FOUNDERS], "gentle")
        elif campaign.year.stage == "evening":
            campaign.end_evening(None)
        else:
            year = campaign.year
            offer = outing_of(year, on_offer(year)[0])
            client = campaign.set_out(chase_for(offer, year.living[:1]))
            while year.stage == "chase":
                yield campaign
                if client.can_act:
                    client.submit(random.choice(client.view.state.legal_actions()))
                else:
                    client.advance(partial(choose, nodes=1))
                client.take_notices()


def _standing(campaign: Campaign) -> object:
    state = campaign.chase().view.state if campaign.year.stage == "chase" else None
    return campaign.year.model_dump(exclude={"key"}), state


def _save_years() -> Iterator[int]:
    return (version for version, _ in enumerate(_year_of_steps(), 1))


def _resume_year() -> int:
    """Which step of the same year, played again in another folder, the disk is at."""
    with closing(Campaign()) as campaign:
        found = _standing(campaign)
    with TemporaryDirectory() as os.environ["HEXCHASE_HOME"]:
        for version, model in enumerate(islice(_year_of_steps(), 5000), 1):
            if _standing(model) == found:
                model.close()
                return version
    raise AssertionError("the year on disk is at no step that was played")


FILES: dict[str, tuple[Callable[[], Iterator[int]], Callable[[], int]]] = {
    "game": (_save_games, _resume_game),
    "campaign": (_save_years, _resume_year),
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
    parser.add_argument("--only", choices=FILES)
    options, random = parser.parse_args(), Random(0)
    kills = options.kills
    for kind in [options.only] if options.only else FILES:
        interrupted = 0
        for _ in range(kills):
            with TemporaryDirectory() as os.environ["HEXCHASE_HOME"]:
                interrupted += kill_once(kind, random.uniform(0, _LONGEST_WAITS.get(kind, 0.05)))
        print(f"{kind}: {kills} kills, {interrupted} in the middle of a write, nothing lost")


if __name__ == "__main__":
    main()
