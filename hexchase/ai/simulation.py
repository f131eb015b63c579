"""Many games between bots, on every core. Each game depends only on the seed and its number."""

import os
import threading
from collections.abc import Callable, Generator, Mapping
from contextlib import closing, suppress
from hashlib import blake2b
from multiprocessing import get_context
from multiprocessing.connection import Connection, wait
from random import Random
from time import monotonic
from typing import Any, NamedTuple, Protocol, cast

from hexchase.ai.bots import bot
from hexchase.ai.interrupts import ignore_interrupts, interrupts_held
from hexchase.ai.report import Report, Result, wilson
from hexchase.core.actions import Action
from hexchase.core.dice import Roll
from hexchase.core.events import Event
from hexchase.core.sides import FUGITIVES, PURSUERS, Side
from hexchase.core.state import State
from hexchase.pursuit.grid import cell_of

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


class Player(Protocol):
    def choose(self, state: State) -> Action: ...


def play_game(state: State, players: Mapping[Side, Player], seed: int) -> Result:
    """Play to the end, with dice that depend only on `seed`."""
    dice = Random(seed)
    log: list[Event] = []
    story: list[str] = []
    while state.outcome is None:
        if check := state.check:
            roll = Roll([dice.randint(1, sides) for sides in check.dice])
            # Other faces with the same result do not make it another game.
            story.append(repr(check.judge(roll.faces)))
            state = state.advance(roll, log)
        else:
            action = players[Side(str(state.to_act))].choose(state)
            story.append(action)
            state = state.apply(action, log)
    return Result(
        outcome=state.outcome,
        rounds=state.snapshot()["round"],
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

    def batches(self, numbers: range) -> Generator[list[Result], None, None]:
        batch, began = [], monotonic()
        for number in numbers:
            batch.append(self.play(number))
            if number == numbers[-1] or monotonic() - began > _BATCH_SECONDS:
                yield batch
                batch, began = [], monotonic()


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
    levels = {FUGITIVES: fugitives, PURSUERS: pursuers}
    match = _Match(state, levels, seed, nodes or DEFAULT_NODES)
    jobs = min(jobs or os.cpu_count() or 1, games)
    elsewhere = jobs > 1 or in_background
    report = Report()
    with closing(_shared(match, games, jobs) if elsewhere else match.batches(range(games))) as work:
        for batch in work:
            for result in batch:
                report.add(result)
            if batch and progress:
                progress(report)
            if cancel and cancel.is_set():
                break
    return report


def _shared(match: _Match, games: int, jobs: int) -> Generator[list[Result], None, None]:
    """Batches from `jobs` processes, with an empty one whenever they keep us waiting."""
    context = get_context("spawn")
    processes = []
    owed: dict[Any, int] = {}
    try:
        for job in range(jobs):
            numbers = range(job, games, jobs)
            ours, theirs = context.Pipe(duplex=False)
            process = context.Process(target=_work, args=(match, numbers, theirs), daemon=True)
            with theirs, interrupts_held():
                process.start()
                processes.append(process)
            owed[ours] = len(numbers)
        while busy := [pipe for pipe, left in owed.items() if left]:
            yield []
            for pipe in wait(busy, _BATCH_SECONDS):
                batch = cast(Connection, pipe).recv()
                owed[pipe] -= len(batch)
                yield batch
    except (EOFError, OSError) as error:
        raise SimulationError("a process that was playing the games has stopped") from error
    finally:
        for process in processes:
            process.kill()
        for process in processes:
            process.join()
        for pipe in owed:
            pipe.close()


def _work(match: _Match, numbers: range, pipe: Connection) -> None:
    ignore_interrupts()
    with suppress(BrokenPipeError):  # Nobody is left to read the results.
        for batch in match.batches(numbers):
            pipe.send(batch)
