"""Balanced boards that nothing was tuned on, and matches on them with the sides swapped."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Executor
from functools import partial
from itertools import count, cycle
from typing import NamedTuple

from hexchase.ai.bots import Bot, bot
from hexchase.ai.simulation import DEFAULT_NODES, Result, play_game, wilson
from hexchase.core.sides import FUGITIVES, PURSUERS, Side
from hexchase.pursuit.state import PursuitState
from hexchase.scenario.generator import random_chase

FIRST_SEED = 100_000
"""The evaluator is fitted on lower seeds only."""
CASTS = (
    ("fox", 1, 1),
    ("bobcat", 1, 1),
    ("wolf", 1, 1),
    ("goshawk", 1, 1),
    ("coyote", 2, 1),
    ("badger", 1, 1),
    ("stoat", 1, 1),
    ("dog", 1, 2),
)
TRIAL_GAMES = 20

Entrant = Callable[[int], Bot]
"""Makes a player from a seed. It must be picklable."""


class Ground(NamedTuple):
    seed: int
    predator: str
    fugitives: int
    pursuers: int

    def start(self) -> PursuitState:
        return random_chase(self.seed, (25, 13), *self[1:]).start()

    def __str__(self) -> str:
        return f"{self.predator} {self.fugitives}v{self.pursuers} #{self.seed}"


def balanced_grounds(pool: Executor, number: int = len(CASTS)) -> list[Ground]:
    """For each cast, the first generated board that each side wins 30 to 70% of the time."""
    searches = zip(range(FIRST_SEED, FIRST_SEED + 1000 * number, 1000), cycle(CASTS))
    return list(pool.map(_first_balanced, *zip(*searches, strict=True)))


def _first_balanced(first_seed: int, cast: tuple[str, int, int]) -> Ground:
    return next(filter(_is_balanced, (Ground(seed, *cast) for seed in count(first_seed))))


def _is_balanced(ground: Ground) -> bool:
    hard, wins = partial(bot, "hard", nodes=DEFAULT_NODES), 0
    for played, result in enumerate(games(ground, hard, hard, TRIAL_GAMES), 1):
        wins += result.outcome.winner is FUGITIVES
        if played == TRIAL_GAMES // 4 and wins in (0, played):
            return False
    return 0.3 <= wins / TRIAL_GAMES <= 0.7


def games(ground: Ground, fugitives: Entrant, pursuers: Entrant, number: int) -> Iterator[Result]:
    state = ground.start()
    for seed in range(number):
        yield play_game(state, {FUGITIVES: fugitives(seed), PURSUERS: pursuers(seed)}, seed)


class Score(NamedTuple):
    """One entrant's games, by the side that it played."""

    results: dict[Side, list[Result]]

    def wins(self, side: Side) -> int:
        return sum(result.outcome.winner is side for result in self.results[side])

    def __str__(self) -> str:
        each = len(self.results[FUGITIVES])
        wins = sum(map(self.wins, Side))
        low, high = wilson(wins, 2 * each)
        late = sum(result.outcome.kind == "time" for result in self.results[FUGITIVES])
        return (
            f"{wins / (2 * each):.1%} of {2 * each} games ({low:.0%} to {high:.0%}); "
            f"as fugitives {self.wins(FUGITIVES) / each:.0%}, with {late / each:.1%} ending on "
            f"time; as pursuers {self.wins(PURSUERS) / each:.0%}"
        )


def match(
    pool: Executor, grounds: Sequence[Ground], one: Entrant, other: Entrant, number: int
) -> Score:
    """At least `number` games. Each seed is played twice on a board, once from each side."""
    pairs = -(-number // (2 * len(grounds)))
    score = Score({FUGITIVES: [], PURSUERS: []})
    for fleeing, hunting in pool.map(partial(_both_ways, one, other, pairs), grounds):
        score.results[FUGITIVES] += fleeing
        score.results[PURSUERS] += hunting
    return score


def _both_ways(one: Entrant, other: Entrant, pairs: int, ground: Ground) -> list[list[Result]]:
    return [list(games(ground, one, other, pairs)), list(games(ground, other, one, pairs))]
