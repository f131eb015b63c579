"""What a front end holds: some seats of a session, on this computer or on another."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Literal

from hexchase.core.actions import GiveUp, IllegalActionError
from hexchase.game.autosave import Autosave
from hexchase.game.game import Game
from hexchase.game.history import read_step
from hexchase.game.players import MASTER, ONLOOKERS, Player, Seat
from hexchase.game.session import Request, Session, Think
from hexchase.game.view import SeatView


class Client(ABC):
    """Whatever may not be done raises IllegalActionError with the reason."""

    practice = False
    """The player would like undo to go back over dice."""
    shows_players_view = False
    """The game master has turned the screen to the players."""
    is_networked = False
    """Whether people elsewhere can change the game. Then `on_change` is called, on any thread."""
    on_change: Callable[[], object] = staticmethod(lambda: None)
    failure: str | None = None
    """Why a guest has lost its place for good, and what to do."""

    @property
    @abstractmethod
    def game_number(self) -> int:
        """It changes with each rematch."""

    @property
    def away(self) -> list[str]:
        """Who should be connected, and is not."""
        return []

    @property
    def question(self) -> str | None:
        """What the other side would like, for the people here to answer."""
        return None

    def answer(self, agrees: bool) -> None:
        raise IllegalActionError("nobody is waiting for an answer")

    @property
    @abstractmethod
    def seat(self) -> Seat:
        """Whose eyes are on the screen."""

    @property
    @abstractmethod
    def seats(self) -> list[Seat]:
        """Those that the people at this screen hold."""

    @property
    @abstractmethod
    def view(self) -> SeatView: ...

    @property
    def public_view(self) -> SeatView:
        """What may be shown to every player, as on a picture for the table."""
        return self.view

    @property
    def can_act(self) -> bool:
        """Whether a decision, or the faces of real dice, are wanted from whoever is looking."""
        awaited = self.view.awaited
        if awaited is None or self.next_seat:
            return False
        return awaited == self.seat or (self.seat == MASTER and awaited in self.seats)

    @property
    def next_seat(self) -> Seat | None:
        """The seat that must have the screen to itself before more is shown."""
        return None

    def hand_over(self) -> None:
        """Only `next_seat` is looking now."""
        return

    @abstractmethod
    def objection(self, request: Request) -> str | None: ...

    @abstractmethod
    def submit(self, text: str) -> None: ...

    @abstractmethod
    def roll(self) -> None: ...

    @abstractmethod
    def undo(self) -> None: ...

    @abstractmethod
    def consult(self, request: Literal["hint", "review"]) -> SeatView: ...

    @abstractmethod
    def rematch(self) -> None: ...

    @abstractmethod
    def set_player(self, seat: Seat, player: Player | None) -> None: ...

    @abstractmethod
    def set_master(self, present: bool) -> None: ...

    @abstractmethod
    def copy(self, steps: int | None = None) -> Game:
        """A separate game, to save or to play on: all of this one, or the view's first steps."""

    def for_game(self, game: Game) -> "LocalClient":
        """For another game at this screen, saved as this one is."""
        return local_client(game)

    @property
    def unsaved(self) -> bool:
        """Whether leaving now would lose moves."""
        return False

    def save(self) -> None:
        """Now, even if nothing has changed."""
        return

    def close(self) -> None:
        return

    @abstractmethod
    def advance(self, think: Think | None, script: str | None = None) -> bool:
        """Let one thing happen that needs nobody here. False if nothing did."""

    @abstractmethod
    def take_notices(self) -> list[str]:
        """Make sure that the game is saved, and return what the people here have not been told."""


class LocalClient(Client):
    """Everybody plays at one screen."""

    def __init__(self, session: Session) -> None:
        self.session = session
        self._looking: Seat | None = None

    @property
    def game_number(self) -> int:
        return self.session.game_number

    @property
    def seats(self) -> list[Seat]:
        session = self.session
        return [*session.people, *[MASTER] * (session.game.has_master or not session.people)]

    @property
    def seat(self) -> Seat:
        seats, blind = self.seats, self.session.blind_side
        if len(seats) == 1 and not self.shows_players_view:
            return seats[0]
        if MASTER in seats and not self.shows_players_view:
            return MASTER
        if MASTER in seats:
            seats = [seat for seat in seats[:-1] if blind(seat) == blind(ONLOOKERS)] or [ONLOOKERS]
        if self._looking not in seats:
            if len({*map(blind, seats)}) > 1:
                return ONLOOKERS  # Nobody has said who is looking.
            self._looking = seats[0]
        assert self._looking is not None
        if (awaited := self.session.awaited) in seats and blind(awaited) == blind(self._looking):
            self._looking = awaited
        return self._looking

    @property
    def next_seat(self) -> Seat | None:
        awaited = self.session.awaited
        elsewhere = awaited in self.seats and awaited != self.seat
        return awaited if elsewhere and MASTER not in self.seats else None

    def hand_over(self) -> None:
        self._looking = self.next_seat or self._looking

    @property
    def view(self) -> SeatView:
        return self.session.view(self.seat)

    @property
    def public_view(self) -> SeatView:
        return self.session.view(ONLOOKERS)

    def objection(self, request: Request) -> str | None:
        return self.session.objection(self.seat, request, self.practice)

    def submit(self, text: str) -> None:
        self.session.submit(self._seat_for(text), text)

    def _seat_for(self, text: str) -> Seat:
        """Anybody at the screen may give up, whoever's turn it is."""
        with suppress(IllegalActionError):
            action = read_step(self.view.state, text)
            if isinstance(action, GiveUp):
                return next((seat for seat in self.seats if seat.side is action.side), self.seat)
        return self.seat

    def roll(self) -> None:
        self.session.roll(self.seat)

    def undo(self) -> None:
        self.session.undo(self.seat, self.practice)

    def consult(self, request: Literal["hint", "review"]) -> SeatView:
        return self.session.consult(self.seat, request)

    def rematch(self) -> None:
        self.session.rematch(self.seat)
        self._looking = None

    def set_player(self, seat: Seat, player: Player | None) -> None:
        self.session.require(self.seat, "players")
        self.session.set_player(seat, player)

    def set_master(self, present: bool) -> None:
        self.session.require(self.seat, "players")
        self.session.set_master(present)

    def copy(self, steps: int | None = None) -> Game:
        return self.session.copy(self.seat, steps)

    def for_game(self, game: Game) -> "LocalClient":
        return local_client(game) if self.session.saver else unsaved_client(game)

    @property
    def unsaved(self) -> bool:
        saver = self.session.saver
        return saver is not None and not saver.safe

    def save(self) -> None:
        self.session.save(even_unchanged=True)

    def close(self) -> None:
        self.session.save()

    def advance(self, think: Think | None, script: str | None = None) -> bool:
        return self.session.advance(think, script)

    def take_notices(self) -> list[str]:
        self.session.save()
        notices, self.session.notices = self.session.notices, []
        return notices


def local_client(game: Game, path: Path | None = None) -> LocalClient:
    """For a game that saves itself after every step: to `path`, or else to a new autosave."""
    session = Session(game, Autosave(game, path))
    session.save(even_unchanged=path is not None)
    return LocalClient(session)


def unsaved_client(game: Game) -> LocalClient:
    """For a lesson, a test of a board, or looking through a save."""
    return LocalClient(Session(game))
