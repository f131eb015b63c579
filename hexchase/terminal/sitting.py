"""A game at the terminal, with all that goes with it there."""

from pathlib import Path

from hexchase.game.autosave import Autosave
from hexchase.game.game import Game
from hexchase.game.saved_games import save_name
from hexchase.terminal.console import say
from hexchase.terminal.narrator import Narrator


class Sitting:
    def __init__(self, game: Game, path: Path | None) -> None:
        self.practice = False
        self.leaving = False
        self.seat(game, path)

    def seat(self, game: Game, path: Path | None = None) -> None:
        self.game = game
        self.narrator = Narrator(game)
        self.autosave = Autosave(game, path)

    def welcome(self) -> None:
        game = self.game
        self.keep()
        say(f"{game.title}. Seed {game.seed}.")
        if game.scenario.description:
            say(game.scenario.description)
        if game.earlier and not game.steps:
            say("Today's rules replay this save differently, so play goes on from its position.")
        say('Type "help" for the commands.')

    def farewell(self) -> None:
        self.keep()
        if self.autosave.safe:
            verb = "replay" if self.game.state.outcome else "resume"
            say(f'Saved. To {verb} it: hexchase {verb} "{save_name(self.autosave.path)}"')
        else:
            say("This game could not be saved.")

    def play(self, action: str) -> None:
        self.game.play(action)
        self.keep()

    def keep(self) -> None:
        if notice := self.autosave.save():
            say(notice)
