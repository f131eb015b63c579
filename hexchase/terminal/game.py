"""A game at the terminal, with all that goes with it there."""

from collections.abc import Sequence
from functools import partial

from hexchase.ai.bots import PERFECT, choose
from hexchase.game.autosave import Autosave
from hexchase.game.client import Client, LocalClient
from hexchase.game.game import Game
from hexchase.game.players import WHO
from hexchase.game.saved_games import save_name
from hexchase.solo.results import Entered, enter, thrown_away_text, weigh_game
from hexchase.solo.store import StoreError
from hexchase.terminal.console import Command, ask, is_interactive, say, say_all
from hexchase.terminal.narrator import Narrator
from hexchase.terminal.progress import prepare_with_bar, progress_bar


class GameChangedError(Exception):
    """Somebody elsewhere has changed the game while a line was awaited."""


class TerminalGame:
    seat_choices: Sequence[str] = WHO

    def __init__(self, client: Client) -> None:
        self.client = client
        self.narrator = Narrator(client)
        self.told = client.view
        """The game as far as it has been told."""
        self.leaving = False
        self._welcomed: int | None = None
        self._solver_notice = ""

    @property
    def autosave(self) -> Autosave | None:
        saver = self.client.session.saver if isinstance(self.client, LocalClient) else None
        return saver if isinstance(saver, Autosave) else None

    @property
    def moment(self) -> tuple[object, ...]:
        """A prompt holds for as long as this stays the same."""
        client = self.client
        return client.game_number, client.seat, client.can_act, client.question

    def play_instead(self, game: Game) -> None:
        self.farewell()
        self.client, self._welcomed = self.client.for_game(game), None

    def catch_up(self) -> None:
        """Tell what has happened."""
        if self._welcomed != self.client.game_number:
            self._welcomed = self.client.game_number
            self._welcome()
        self.told = self.narrator.catch_up()
        say_all(self.client.take_notices())
        self._prepare_perfect()

    def _prepare_perfect(self) -> None:
        """It solves the board before play, and again if a ruling calls for that."""
        view = self.told
        is_playing = any(player.who == PERFECT for player in view.seats.values())
        if is_playing and not (view.state.outcome or self.client.is_networked):
            notice = prepare_with_bar(view.state)
            say_all([notice] if notice and notice != self._solver_notice else [])
            self._solver_notice = notice or self._solver_notice

    def ask(self) -> str | None:
        return ask()

    def wait(self) -> bool:
        """Let the game go on without the keyboard. False if a line should be read instead."""
        if self.client.advance(partial(choose, nodes=None)):
            return True
        say('The players must wait. Type "view" for the game master’s view.')
        return False

    @property
    def stays_after_the_end(self) -> bool:
        is_watching = not self.client.view.has_master and not any(s.side for s in self.client.seats)
        return is_interactive() and not is_watching

    def ended(self) -> None:
        """The result has just been told."""

    def leave(self) -> None:
        """The game is over, and nobody is to be asked what next."""
        self.leaving = True

    def commands(self) -> list[Command]:
        """Any besides the usual ones."""
        return []

    def _welcome(self) -> None:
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


class RecordedGame(TerminalGame):
    """Its result goes into the player's record."""

    def ended(self) -> None:
        try:
            if entered := enter(self.told):
                self._tell(entered)
        except StoreError as error:
            say(str(error))

    def _tell(self, entered: Entered) -> None:
        say(entered.text)
        if entered.is_to_weigh and is_interactive():
            steps = [step.action for step in self.told.steps]
            with progress_bar("Looking back") as progress:
                points = weigh_game(entered.result, self.told.start, steps, None, progress)
            say_all([] if points is None else [thrown_away_text(points)])
        if entered.next and (command := entered.next.command):
            say(f"{entered.next.label}. {command}")


class OneTryGame(TerminalGame):
    """Something else follows it."""

    @property
    def stays_after_the_end(self) -> bool:
        return False
