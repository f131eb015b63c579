"""The daily chase: one board and one run of dice for everybody on a date, and one scored try."""

from datetime import date
from pathlib import Path
from random import Random

from hexchase.ai.processes import Progress, unwatched
from hexchase.ai.pursuit.fair_chase import fair_chase
from hexchase.core.sides import FUGITIVES, PURSUERS, Side
from hexchase.core.text import counted
from hexchase.game.client import LocalClient
from hexchase.game.game import Game
from hexchase.game.players import Player
from hexchase.pursuit.state import PursuitState
from hexchase.scenario.folders import user_folder
from hexchase.scenario.generator import Recipe
from hexchase.scenario.model import Scenario
from hexchase.scenario.reader import scenario_from
from hexchase.solo import one_try, store
from hexchase.solo.record import DailyResult, changing_record, load_record

LEVEL = "normal"
"""It thinks by work and not by the clock, so it too is the same on every computer."""
_SIZE = (17, 11)
_WEEK = (
    (FUGITIVES, ("fox", "dog", "coyote")),
    (FUGITIVES, ("barn-cat", "feral-cat", "bobcat")),
    (PURSUERS, ("fox", "marten", "lynx")),
    (FUGITIVES, ("barn-owl", "harrier", "goshawk")),
    (FUGITIVES, ("stoat", "mink", "mongoose")),
    (PURSUERS, ("stoat", "wolverine", "ocelot")),
    (FUGITIVES, ("wolf", "lynx", "bear")),
)
"""The player's side, and the hunters, from Monday on."""


def side_on(day: date) -> Side:
    return _WEEK[day.weekday()][0]


def premise(day: date) -> str:
    task = "run for home" if side_on(day) is FUGITIVES else "are the hunter"
    return (
        f"Everybody has this board, these dice and this opponent, and one scored try. You {task}."
        + " Only a chase begun on its own day counts for the streak." * (day != date.today())
    )


def board_of(day: date, progress: Progress = unwatched) -> Scenario:
    """An even one. It takes some seconds."""
    hunter = Random(f"daily/{day}").choice(_WEEK[day.weekday()][1])
    data = fair_chase(Recipe(day.toordinal(), _SIZE, hunter), progress).data
    return scenario_from(data | {"description": f"The daily chase of {day}."})


def game_of(day: date, board: Scenario) -> Game:
    dice = Random(f"daily/{day}/dice").getrandbits(52)
    return Game(board, dice, {side_on(day).other: Player(LEVEL)})


def result_line(day: date, game: Game) -> str:
    """It gives no move away."""
    state, side = game.state, side_on(day)
    assert isinstance(state, PursuitState) and state.outcome
    who = (state.setup.fugitives if side is FUGITIVES else state.setup.pursuers)[0]
    home = state.outcome.winner is FUGITIVES
    if state.outcome.kind in ("time", "gave up"):
        what = {"time": "time ran out", "gave up": "gave up"}[state.outcome.kind]
    elif side is FUGITIVES:
        what = "home" if home else "caught"
    else:
        what = "it got away" if home else "a catch"
    verdict = "won" if state.outcome.winner is side else "lost"
    left = f"{counted(state.uses[who], 'use')} left"
    animal = state.animal(who).species
    return f"hexchase daily {day}: {verdict} as the {animal}, {what} in round {state.round}, {left}"


class Daily:
    """A date's chase. No other copy of the game can open one until `close`. Raises StoreError."""

    def __init__(self, day: date | None = None) -> None:
        self.day = day or date.today()
        self._path: Path = user_folder() / "daily" / f"{self.day}.json"
        busy = "The daily chase is open in another copy of hexchase."
        self._lock = store.lock(self._path.parent, 0, busy)
        try:
            self.record = load_record()
            self.game = one_try.reopen(self._path) if self._path.exists() else None
            if self.game and self.game.state.outcome:
                self._ended(self.game)
        except BaseException:
            self.close()
            raise

    @property
    def result(self) -> DailyResult | None:
        """Once the scored try is over."""
        result = self.record.dailies.get(self.day)
        return result if result and result.line else None

    @property
    def streak(self) -> int:
        return self.record.streak(date.today())

    @property
    def streak_text(self) -> str:
        best = self.record.longest_streak()
        text = f"Your streak is {counted(self.streak, 'day')}"
        return f"{text}, and your longest was {best}." if best > self.streak else f"{text}."

    def play(self, board: Scenario) -> LocalClient:
        """Begin the scored try, or go on with it."""
        assert not self.result
        with changing_record() as self.record:
            self.record.dailies.setdefault(
                self.day, DailyResult(on_the_day=self.day == date.today())
            )
        self.game = self.game or game_of(self.day, board)
        return one_try.client_for(self.game, self._path, self._ended)

    def _ended(self, game: Game) -> None:
        assert game.state.outcome
        if not self.result:
            with changing_record() as record:
                result = record.dailies.setdefault(self.day, DailyResult(on_the_day=False))
                result.won = game.state.outcome.winner is side_on(self.day)
                result.line = result_line(self.day, game)
            self.record = record

    def close(self) -> None:
        self._lock.release()
