"""Many games between bots, on every core. Each game depends only on the seed and its number."""

import os
import pickle
import threading
from collections.abc import Callable, Generator, Mapping
from concurrent.futures import FIRST_COMPLETED, wait
from contextlib import closing
from functools import lru_cache
from hashlib import blake2b
from random import Random
from time import monotonic
from typing import Any, NamedTuple

from hexchase.ai.bots import Bot, bot, level_for
from hexchase.ai.processes import Worker, WorkerDiedError
from hexchase.ai.report import Report, Result, wilson
from hexchase.core.actions import Action
from hexchase.core.dice import Roll
from hexchase.core.sides import FUGITIVES, PURSUERS, Side
from hexchase.core.state import State
from hexchase.game.game import Game
from hexchase.game.players import Player
from hexchase.game.session import Session
from hexchase.pursuit.grid import cell_of
from hexchase.scenario.model import Scenario

__all__ = [
    "DEFAULT_NODES",
    "Report",
    "Result",
    "SimulationError",
    "play_game",
    "simulate",
    "wilson",
]

DEFAULT_NODES = 300
"""For one decision: about 20 ms for a turn of two or three."""
_BATCH_SECONDS = 0.1


class SimulationError(RuntimeError):
    """A process that was playing games stopped before it had played them."""


class _Position(Scenario):
    """A position to play from, with no file behind it."""

    state: Any

    def start(self) -> State:
        first: State = self.state
        return first


def play_game(state: State, bots: Mapping[Side, Bot], seed: int) -> Result:
    """Play to the end, with dice that depend only on `seed`."""
    scenario = _Position.model_construct(state=state, system=state.system)
    game = Game(scenario, seed, {side: Player(side) for side in Side})
    session = Session(game)

    def think(seen: State, side: str, _seed: int) -> Action:
        return bots[Side(side)].choose(seen)

    while session.advance(think):
        pass
    assert game.state.outcome is not None
    log = game.events()
    # Other faces with the same result do not make it another game.
    story = [
        repr(before.check.judge(step.action.faces))
        if before.check and isinstance(step.action, Roll)
        else step.action
        for before, step in zip(game.states, game.steps, strict=False)
    ]
    return Result(
        outcome=game.state.outcome,
        rounds=game.state.snapshot()["round"],
        steps=len(story),
        tactics=tuple(event.detail for event in log if event.kind == "tactic" and event.detail),
        catches=tuple(cell_of(e.trail[-1]) for e in log if e.kind == "caught" and e.trail),
        fingerprint=blake2b("\n".join(story).encode(), digest_size=8).digest(),
    )


class _Match(NamedTuple):
    state: State
    levels: dict[Side, str]
    seed: int
    nodes: int

    def play(self, number: int) -> Result:
        seeds = Random(f"{self.seed}/{number}")
        players = {
            side: bot(level, seed=seeds.getrandbits(48), nodes=self.nodes)
            for side, level in self.levels.items()
        }
        return play_game(self.state, players, seeds.getrandbits(48))

    def batch(self, numbers: range) -> list[Result]:
        """The first of these games: as many as there is time for before a report is due."""
        results, began = [], monotonic()
        for number in numbers:
            results.append(self.play(number))
            if monotonic() - began > _BATCH_SECONDS:
                break
        return results


def simulate(
    state: State,
    games: int = 200,
    fugitives: str = "normal",
    pursuers: str = "normal",
    seed: int = 0,
    nodes: int | None = None,
    jobs: int | None = None,
    progress: Callable[[Report], object] | None = None,
    cancel: threading.Event | None = None,
    in_background: bool = False,
) -> Report:
    """Play `games` from `state`. Once `cancel` is set, report the games played so far.

    One job plays in this process, unless `in_background` asks to keep this process free.
    """
    # `perfect` solves the board here, once, and the other processes find it on disk.
    levels = {FUGITIVES: level_for(state, fugitives), PURSUERS: level_for(state, pursuers)}
    match = _Match(state, levels, seed, nodes or DEFAULT_NODES)
    jobs = min(jobs or os.cpu_count() or 1, games)
    elsewhere = jobs > 1 or in_background
    report = Report()
    with closing(_shared(match, games, jobs) if elsewhere else _here(match, games)) as work:
        for batch in work:
            for result in batch:
                report.add(result)
            if batch and progress:
                progress(report)
            if cancel and cancel.is_set():
                break
    return report


def _here(match: _Match, games: int) -> Generator[list[Result], None, None]:
    left = range(games)
    while left:
        batch = match.batch(left)
        left = left[len(batch) :]
        yield batch


def _shared(match: _Match, games: int, jobs: int) -> Generator[list[Result], None, None]:
    """Batches from `jobs` processes, with an empty one whenever they keep us waiting."""
    packed = pickle.dumps(match)
    left = {Worker(): range(job, games, jobs) for job in range(jobs)}
    try:
        busy = {worker.submit(_batch, packed, left[worker]): worker for worker in left}
        while busy:
            yield []
            for future in wait(busy, _BATCH_SECONDS, FIRST_COMPLETED).done:
                worker, batch = busy.pop(future), future.result()
                left[worker] = left[worker][len(batch) :]
                if left[worker]:
                    busy[worker.submit(_batch, packed, left[worker])] = worker
                yield batch
    except (WorkerDiedError, OSError) as error:
        raise SimulationError("a process that was playing the games has stopped") from error
    finally:
        for worker in left:
            worker.close()


def _batch(packed: bytes, numbers: range) -> list[Result]:
    return _unpacked(packed).batch(numbers)


@lru_cache(maxsize=1)
def _unpacked(packed: bytes) -> _Match:
    """Only once, so that what the rules remember of the board lasts from batch to batch."""
    match: _Match = pickle.loads(packed)
    return match
