"""A game at the terminal, with all that goes with it there."""

from hexchase.game.autosave import Autosave
from hexchase.game.client import Client, LocalClient
from hexchase.game.saved_games import save_name
from hexchase.terminal.console import say, say_all
from hexchase.terminal.narrator import Narrator


class TerminalGame:
    def __init__(self, client: Client) -> None:
        self.client = client
        self.narrator = Narrator(client)
        self.leaving = False

    @property
    def autosave(self) -> Autosave | None:
        saver = self.client.session.saver if isinstance(self.client, LocalClient) else None
        return saver if isinstance(saver, Autosave) else None

    def welcome(self) -> None:
        view = self.client.view
        self.narrator = Narrator(self.client)
        self.save()
        say(f"{view.title}.")
        if view.scenario.description:
            say(view.scenario.description)
        if view.earlier and not view.steps:
            say("Today's rules replay this save differently, so play goes on from its position.")
        say('Type "help" for the commands.')

    def save(self) -> None:
        self.client.save()
        say_all(self.client.take_notices())

    def farewell(self) -> None:
        self.save()
        self.client.close()
        view = self.client.view
        if self.client.unsaved:
            say("This game could not be saved.")
        elif self.autosave:
            verb = "replay" if view.state.outcome and view.match_game != 1 else "resume"
            say(f'Saved. To {verb} it: hexchase {verb} "{save_name(self.autosave.path)}"')
