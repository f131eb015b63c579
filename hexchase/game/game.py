"""A scenario and the steps played in it."""

import secrets
from collections.abc import Iterable, Mapping
from copy import copy
from itertools import chain
from os import PathLike
from pathlib import Path
from typing import Self

from hexchase.core.actions import IllegalActionError
from hexchase.core.dice import Roll
from hexchase.core.events import Event
from hexchase.core.sides import CHANCE, Side
from hexchase.core.state import State
from hexchase.game.dice import Luck, luck_of, nth_roll
from hexchase.game.history import Record, Step, take_step
from hexchase.game.players import Player
from hexchase.game.savefile import Header, Writer, open_save
from hexchase.game.storage import write_atomically
from hexchase.scenario.model import Scenario
from hexchase.scenario.reader import read_scenario
from hexchase.scenario.text import plain


class Game:
    """Rolls the dice and keeps the history. `match_game` is 1 or 2 in a match, and else 0."""

    def __init__(
        self,
        scenario: str | PathLike[str] | Scenario,
        seed: int | None = None,
        players: Mapping[Side, Player] | None = None,
        manual_dice: bool = False,
        match_game: int = 0,
    ) -> None:
        if seed is not None and type(seed) is not int:
            raise TypeError(f"a seed is a whole number, not {seed!r}")
        self.scenario = scenario if isinstance(scenario, Scenario) else read_scenario(scenario)
        self.seed = secrets.randbelow(10**9) if seed is None else seed
        self.players = {side: (players or {}).get(side, Player()) for side in Side}
        self.manual_dice = manual_dice
        self.match_game = match_game
        self.start = self.scenario.start()
        self.earlier: list[Record] = []
        """Steps that led to `start` under other rules, kept for their log."""
        self.steps: list[Step] = []
        self._rolls = 0
        self._writer = Writer(self.scenario, self.start)
        self.roll_on()

    @property
    def state(self) -> State:
        return self.steps[-1].state if self.steps else self.start

    @property
    def states(self) -> list[State]:
        return [self.start, *(step.state for step in self.steps)]

    @property
    def _history(self) -> list[Record | Step]:
        return [*self.earlier, *self.steps]

    # Playing

    def play(self, action: str) -> list[Step]:
        """Play an action or its text, and then roll whatever dice it calls for."""
        opening = self.roll_on()
        return [*opening, self.step(action), *self.roll_on()]

    def step(self, action: str) -> Step:
        """Play exactly one step, which may be any roll."""
        step = take_step(self.state, action)
        self.steps.append(step)
        self._rolls += step.by == CHANCE
        return step

    def next_roll(self) -> Roll:
        return nth_roll(self.seed, self._rolls, self.state.dice)

    def roll_on(self) -> list[Step]:
        """Roll until somebody decides, unless the players roll real dice."""
        rolled = []
        while self.state.to_act == CHANCE and not self.manual_dice:
            rolled.append(self.step(self.next_roll()))
        return rolled

    # Taking back

    def undo(self, practice: bool = False) -> None:
        """Take back a person's last decision. Only in practice does that reach past a roll."""
        if objection := self.undo_objection(practice):
            raise IllegalActionError(objection)
        self._keep(self._last_decision() or 0)

    def undo_objection(self, practice: bool = False) -> str | None:
        last = self._last_decision()
        if last is None:
            return "there is nothing to take back"
        if not practice and any(step.by == CHANCE for step in self.steps[last:]):
            return "the dice have been rolled, and undo stops at the last roll"
        return None

    def _last_decision(self) -> int | None:
        for index in reversed(range(len(self.steps))):
            by = self.steps[index].by
            if by is None or (self.manual_dice if by == CHANCE else self.players[by].is_human):
                return index
        return None

    def _keep(self, steps: int) -> None:
        self.steps = self.steps[:steps]
        self._rolls = sum(step.by == CHANCE for step in self._history)

    def branch(self, steps: int) -> Self:
        """A separate game that plays on after the first `steps` steps, with the same dice."""
        game = copy(self)
        game.players, game.match_game = _unscored(self.players), 0
        game._writer = Writer(self.scenario, self.scenario.start())
        game._keep(steps)
        game.roll_on()
        return game

    # The players

    @property
    def player(self) -> Player | None:
        """Who decides now, if anybody does."""
        side = self.state.to_act
        return self.players[side] if isinstance(side, Side) else None

    @property
    def bot_seed(self) -> int:
        """For the AI's next choice. It is the same after an undo or a load, and tells no dice."""
        return self.seed << 32 | len(self.earlier) + len(self.steps)

    @property
    def viewer(self) -> Side | None:
        """The side whose knowledge the screen may show now; None for everything."""
        people = [side for side in Side if self.players[side].is_human]
        if self.state.outcome or not people:
            return None
        if len(people) == 1:
            return people[0]
        deciders = chain([self.state.to_act], (step.by for step in reversed(self.steps)))
        return next((by for by in deciders if isinstance(by, Side)), people[0])

    def label(self, side: Side) -> str:
        player = self.players[side]
        name = plain(player.name) or ("" if player.is_human else f"{player.who} AI")
        return f"{name} ({side})" if name else str(side)

    @property
    def title(self) -> str:
        return f"{self.scenario.name}: {' against '.join(map(self.label, Side))}"

    def score(self) -> dict[Side, float]:
        """Each side's player's points in the match, with this game's once it is over."""
        outcome = self.state.outcome
        won = (outcome.score, 1 - outcome.score) if outcome else (0, 0)
        return {side: self.players[side].score + new for side, new in zip(Side, won, strict=True)}

    def rematch(self) -> Self:
        """The same chase with new dice. In a match the players change sides."""
        players = _unscored(self.players)
        if self.match_game == 1:
            players = {side: players[side]._replace(score=self.score()[side]) for side in Side}
        if self.match_game:
            players = {side.other: players[side] for side in Side}
        match_game = self.match_game and 3 - self.match_game
        return type(self)(self.scenario, None, players, self.manual_dice, match_game)

    # The log

    def events(self, viewer: Side | None = None) -> list[Event]:
        return self.readable((event for step in self._history for event in step.events), viewer)

    def readable(self, events: Iterable[Event], viewer: Side | None) -> list[Event]:
        """Those events that `viewer` may know of. A finished game has no secrets."""
        if viewer is None or self.state.outcome:
            return list(events)
        return [event for event in events if event.secret_to in (None, viewer)]

    def log_text(self, viewer: Side | None = None) -> str:
        dice = "Rolled with real dice." if self.manual_dice else f"Seed {self.seed}."
        lines = [event.text for event in self.events(viewer)]
        return "\n".join([self.title, dice, "", *lines, ""])

    def luck(self) -> dict[Side, Luck]:
        events = self.events()
        return {side: luck_of(side, events) for side in Side}

    # Saves

    def save(self, path: str | PathLike[str]) -> None:
        """Write the game atomically. Raises OSError."""
        write_atomically(Path(path), self.encoded())

    def encoded(self) -> bytes:
        """The content of this game's save."""
        header = Header(self.seed, self.players, self.manual_dice, self.match_game)
        return self._writer.encode(header, self.earlier, self.start, self.steps)

    @classmethod
    def open(cls, path: str | PathLike[str]) -> Self:
        """Raises SaveError with the cause if the file is not a sound save."""
        saved = open_save(Path(path))
        header = saved.header
        game = cls(saved.scenario, header.seed, header.players, True, header.match_game)
        game.manual_dice = header.manual_dice
        game.earlier, game.start, game.steps = saved.earlier, saved.start, saved.steps
        game._keep(len(game.steps))
        game.roll_on()
        return game


def _unscored(players: Mapping[Side, Player]) -> dict[Side, Player]:
    return {side: player._replace(score=0.0) for side, player in players.items()}
