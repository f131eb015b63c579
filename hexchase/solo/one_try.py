"""A game that cannot be taken back or begun again, as a campaign's chase or the daily one."""

from collections.abc import Callable
from pathlib import Path

from hexchase.game.client import LocalClient
from hexchase.game.envelope import SaveError
from hexchase.game.game import Game
from hexchase.game.session import Policy, Session
from hexchase.solo import store
from hexchase.solo.store import StoreError

_ONCE = "this chase is run only once"
POLICY = Policy(
    no_undo="in this chase, what is done is done",
    no_practice=_ONCE,
    no_hints="this chase is run without help",
    no_rulings="this chase has no game master",
    no_new_players="this chase keeps its players",
    no_rematch=_ONCE,
    no_restart=_ONCE,
    no_copies="this chase saves itself after every step",
)


class OneTrySaver:
    """`ended` is called after each saving of the finished game. It may raise StoreError."""

    def __init__(self, game: Game, path: Path, ended: Callable[[Game], object]) -> None:
        self._game, self._path, self._ended = game, path, ended
        self.safe = True

    def save(self) -> str | None:
        was_safe, self.safe = self.safe, False
        try:
            try:
                with store.writing(self._path):
                    self._game.save(self._path)
            finally:
                if self._game.state.outcome:
                    self._ended(self._game)
        except StoreError as error:
            return f"{error} Saving is tried again after each step." if was_safe else None
        self.safe = True
        return None

    def pass_on(self, game: Game) -> "OneTrySaver":
        raise AssertionError(_ONCE)


def client_for(
    game: Game, path: Path, ended: Callable[[Game], object], policy: Policy = POLICY
) -> LocalClient:
    client = LocalClient(Session(game, OneTrySaver(game, path, ended), policy))
    client.save()
    return client


def reopen(path: Path) -> Game:
    """Raises StoreError."""
    try:
        return Game.open(path)
    except SaveError as error:
        raise store.unreadable(path.parent, f"{path.name}: {error.cause}") from None
