"""A scenario and the steps played in it, with its dice."""

import secrets
from collections.abc import Mapping
from copy import copy
from os import PathLike
from pathlib import Path
from typing import Self

from hexchase.core.actions import Action
from hexchase.core.dice import Roll
from hexchase.core.sides import CHANCE, Side
from hexchase.game.dice import nth_roll
from hexchase.game.history import History, Step, read_step, take_step
from hexchase.game.players import Player
from hexchase.game.savefile import Writer, open_save
from hexchase.game.storage import write_atomically
from hexchase.game.undo import steps_to_keep
from hexchase.scenario.model import Scenario
from hexchase.scenario.reader import read_scenario

# Too many to find the seed from the rolls seen, and few enough for any JSON tool to keep whole.
_SEEDS = 2**53


class Game(History):
    """It knows everything and lets anything be played. A `Session` says who may do what."""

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
        scenario = scenario if isinstance(scenario, Scenario) else read_scenario(scenario)
        super().__init__(
            scenario=scenario,
            start=scenario.start(),
            players={side: (players or {}).get(side, Player()) for side in Side},
            manual_dice=manual_dice,
            match_game=match_game,
        )
        self.seed = secrets.randbelow(_SEEDS) if seed is None else seed
        self._rolls = 0
        self._writer = Writer(scenario, self.start)
        self.roll_on()

    # Playing

    def play(self, action: str) -> list[Step]:
        """Play an action or its text, and then roll whatever dice it calls for."""
        opening = self.roll_on()
        return [*opening, self.step(action), *self.roll_on()]

    def step(self, action: str) -> Step:
        """Play exactly one step, which may be any roll."""
        return self.advance(read_step(self.state, action))

    def advance(self, action: Action) -> Step:
        """Play a step that the present state has read or offered."""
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
            rolled.append(self.advance(self.next_roll()))
        return rolled

    @property
    def bot_seed(self) -> int:
        """For the AI's next choice. It is the same after an undo or a load, and tells no dice."""
        return self.seed << 32 | len(self.earlier) + len(self.steps)

    def log_text(self) -> str:
        return self._log_text(self.seed)

    # Going back, and going on

    def undo(self, practice: bool = False) -> None:
        """Take back a person's last decision. Only in practice does that reach past a roll."""
        self.keep(steps_to_keep(self, practice))

    def keep(self, steps: int) -> None:
        """Forget all but the first steps."""
        self.steps = self.steps[:steps]
        self._rolls = sum(record.by == CHANCE for record in self.records)

    def branch(self, steps: int) -> Self:
        """A separate game that plays on after the first `steps` steps, with the same dice."""
        game = copy(self)
        game.players = {side: player._replace(score=0.0) for side, player in self.players.items()}
        game.match_game, game.assisted, game.hosting_id = 0, True, None
        game._writer = Writer(self.scenario, self.scenario.start())
        game.keep(steps)
        game.roll_on()
        return game

    def rematch(self) -> Self:
        """The same chase with new dice. After a game of a match the players change sides."""
        players, match_game = self.players, self.match_game
        if match_game and self.state.outcome:
            scores = self.score() if match_game == 1 else dict.fromkeys(Side, 0.0)
            players = {side.other: players[side]._replace(score=scores[side]) for side in Side}
            match_game = 3 - match_game
        game = type(self)(self.scenario, None, players, self.manual_dice, match_game)
        game.actor_players = {} if match_game else self.actor_players
        game.has_master, game.hosting_id = self.has_master, self.hosting_id
        return game

    # Saves

    def save(self, path: str | PathLike[str]) -> None:
        """Write the game atomically. Raises OSError."""
        write_atomically(Path(path), self.encoded())

    def encoded(self) -> bytes:
        """The content of this game's save."""
        return self._writer.encode(self, self.seed)

    @classmethod
    def open(cls, path: str | PathLike[str]) -> Self:
        """Raises SaveError with the cause if the file is not a sound save."""
        history, seed = open_save(Path(path))
        game = cls(history.scenario, seed, manual_dice=True)
        vars(game).update(vars(history))
        game.keep(len(game.steps))
        game.roll_on()
        return game
