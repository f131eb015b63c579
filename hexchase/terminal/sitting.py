"""A game at the terminal, with all that goes with it there."""

from pathlib import Path
from typing import TYPE_CHECKING

from hexchase.core.sides import Side
from hexchase.game.autosave import Autosave
from hexchase.game.game import Game
from hexchase.terminal.console import is_interactive, say
from hexchase.terminal.narrator import Narrator

if TYPE_CHECKING:
    from hexchase.ai.bots import Bot


class Sitting:
    def __init__(self, game: Game, path: Path | None) -> None:
        self.practice = False
        self.leaving = False
        self.seat(game, path)

    def seat(self, game: Game, path: Path | None = None) -> None:
        self.game = game
        self.narrator = Narrator(game)
        self.keeper = Autosave(game, path)
        self._bots: dict[Side, Bot] = {}

    def welcome(self) -> None:
        game = self.game
        game.roll_on()
        self.keep()
        say(f"{game.title}. Seed {game.seed}.")
        if game.scenario.description:
            say(game.scenario.description)
        if game.earlier and not game.steps:
            say("Today's rules replay this save differently, so play goes on from its position.")
        say('Type "help" for the commands.')

    def farewell(self) -> None:
        self.keep()
        if self.keeper.safe:
            verb = "replay" if self.game.state.outcome else "resume"
            say(f'Saved. To {verb} it: hexchase {verb} "{self.keeper.path}"')
        else:
            say("This game could not be saved.")

    def play(self, action: str) -> None:
        self.game.play(action)
        self.keep()

    def keep(self) -> None:
        if notice := self.keeper.save():
            say(notice)

    @property
    def is_forced(self) -> bool:
        """A person is not asked when there is no choice. A script lists every action anyway."""
        return len(self.game.state.options()) == 1 and is_interactive()

    def bot(self) -> "Bot":
        """The AI that decides now."""
        from hexchase.ai.bots import bot

        side = Side(str(self.game.state.to_act))
        if side not in self._bots:
            seed = 2 * self.game.seed + list(Side).index(side)
            self._bots[side] = bot(self.game.players[side].who, seed=seed)
        return self._bots[side]
