"""The terminal game when others play too: it waits for them, and tells who comes and goes."""

from threading import Event

from hexchase.game.client import Client
from hexchase.game.players import GUEST, ONLOOKERS, WHO
from hexchase.net.errors import NetworkError
from hexchase.net.guest import Guest
from hexchase.net.host import Host
from hexchase.terminal.console import Command, Refusal, is_interactive, say, say_all
from hexchase.terminal.game import GameChangedError, TerminalGame
from hexchase.terminal.keyboard import Keyboard

_WAKE_SECONDS = 0.5
"""Windows hears no Ctrl-C during a wait."""


class NetworkGame(TerminalGame):
    def __init__(self, client: Client) -> None:
        super().__init__(client)
        self._woken = Event()
        client.on_change = self._woken.set
        self._keyboard = Keyboard(self._woken.set)
        self._away: list[str] = []
        self._question: str | None = None
        self._waiting_for = ""

    def catch_up(self) -> None:
        client = self.client
        client.advance(lambda *_: None)
        if client.failure:
            raise NetworkError(client.failure)
        super().catch_up()
        self._waiting_for *= not client.can_act
        self._tell_company()

    def _tell_company(self) -> None:
        away, question = self.client.away, self.client.question
        say_all(f"Waiting for {name} to connect." for name in away if name not in self._away)
        say_all(f"Connected: {name}." for name in self._away if name not in away)
        if question and question != self._question:
            say(f'{question} Type "yes" or "no".')
        self._away, self._question = away, question

    def ask(self) -> str | None:
        moment, state = self.moment, self.told.state
        self._keyboard.listen()
        print("> ", end="", flush=True)
        while not self._keyboard.has_line:
            if self._sleep():
                self.catch_up()
                if self.moment != moment or self.told.state is not state:
                    raise GameChangedError
        return self._keyboard.take()

    def _sleep(self) -> bool:
        woken = self._woken.wait(_WAKE_SECONDS)
        self._woken.clear()
        return woken

    def wait(self) -> bool:
        view = self.client.view
        awaited = view.awaited if view.awaited not in self.client.seats else None
        if awaited and (name := view.label(awaited)) != self._waiting_for:
            if self.client.seat == ONLOOKERS:
                self.narrator.position()
            say(f"Next to decide: {name}.")
            self._waiting_for = name
        if is_interactive() or self.client.question:
            return False
        self._sleep()
        return True

    @property
    def stays_after_the_end(self) -> bool:
        is_playing = self.client.seat != ONLOOKERS
        return is_interactive() or (is_playing and self.client.view.match_game == 1)

    def commands(self) -> list[Command]:
        return [
            Command("yes", "agree to an undo or a rematch", lambda _: self.client.answer(True)),
            Command("no", "refuse it", lambda _: self.client.answer(False)),
        ]


class HostedGame(NetworkGame):
    seat_choices = (*WHO, GUEST)

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._host = host
        self._invite("")

    def _invite(self, _rest: str) -> None:
        for seat, invitation in self._host.invitations().items():
            print(
                f"{seat.name}: {invitation.text}", flush=True
            )  # Never wrapped, so that it copies.
        if others := self._host.addresses[1:]:
            say(f"This computer is also {', '.join(others)}. --address chooses which they name.")

    def _withdraw(self, name: str) -> None:
        seats = {seat.name.casefold(): seat for seat in self._host.invitations()}
        if name.casefold() not in seats:
            raise Refusal(f"say which: {', '.join(seats)}")
        self._host.withdraw(seats[name.casefold()])
        self._invite("")

    def leave(self) -> None:
        """With nobody at this keyboard, go on for as long as the guests do."""
        host = self._host
        if is_interactive() or host.seats != [ONLOOKERS]:
            self.leaving = True
            return
        while not host.is_done and host.view.state is self.told.state:
            self._sleep()
        self.leaving = host.is_done

    def commands(self) -> list[Command]:
        return [
            *super().commands(),
            Command("invite", "show the invitations again", self._invite),
            Command("withdraw SEAT", "end an invitation, and make a new one", self._withdraw),
        ]


def guest_game(guest: Guest) -> NetworkGame:
    """Wait until the host has let the guest in. Raises NetworkError."""
    woken = Event()
    guest.on_change = woken.set
    while not guest.is_ready:
        if guest.failure:
            raise NetworkError(guest.failure)
        woken.wait(_WAKE_SECONDS)
    return NetworkGame(guest)
