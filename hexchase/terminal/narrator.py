"""Showing a game as it goes, to whoever is at the keyboard."""

from hexchase.core.sides import Side
from hexchase.game.client import Client
from hexchase.game.history import Step, shared_start
from hexchase.game.players import ONLOOKERS
from hexchase.game.view import SeatView
from hexchase.terminal import choices
from hexchase.terminal.console import ask, clear, height, is_interactive, say, say_all, screen_size
from hexchase.terminal.systems import system_text

_RECAP_STEPS = 6
_MOST_NEWS = 3
_MOST_FOR_CHOICES = 0.4
"""A longer list than this share of the terminal goes above the board."""


class Narrator:
    def __init__(self, client: Client) -> None:
        self._client = client
        self.draws_board = True
        self._told: dict[Side | None, list[Step]] = {}
        """The steps that have been told, from each side's knowledge."""
        self._drawn: list[str] = []
        self._news: list[str] = []
        """What has been told since the last prompt."""

    def catch_up(self) -> SeatView:
        """Tell the steps that whoever is at the keyboard has not heard of."""
        client, view = self._client, self._client.view
        if client.seat != ONLOOKERS or not client.next_seat:
            self._tell(view)
        if seat := client.next_seat:
            self._drawn = []
            if is_interactive():
                if self._told:
                    ask("Press Enter to hide this side's view. ")
                    clear()
                ask(f"Pass the keyboard to the {client.view.label(seat)}, then Enter. ")
            client.hand_over()
            self._tell(view := client.view)
        return view

    def _tell(self, view: SeatView) -> None:
        recap = 1 if self._told and view.state.outcome else _RECAP_STEPS
        told = self._told.get(view.hidden_from, view.steps[:-recap])
        for step in view.steps[shared_start(view.steps, told) :]:
            say_all(texts := [event.text for event in step.events])
            self._news += texts
        self._told[view.hidden_from] = view.steps

    def prompt(self) -> None:
        """The position and the choices. On a terminal the position is the last to scroll away."""
        head, *options = self._question()
        size, news, self._news = screen_size(), self._news, []
        spare = min(height(news), _MOST_NEWS) + 2
        if size is None:
            self.position()
        elif height(options) > size.lines * _MOST_FOR_CHOICES:
            say_all(["", *options])
            self.position(self.draws_board, other_lines=height([head]) + 1)
            options = []
        else:
            self.position(self.draws_board, other_lines=height([head, *options]) + spare)
        say_all([*[""] * (size is None), head, *options])

    def position(self, always: bool = False, other_lines: int = 1, place: str = "") -> None:
        """The board, or the position in sentences, if it has changed and no roll is awaited."""
        state, size = self._client.view.state, screen_size()
        lines = state.diagram() if self.draws_board else state.describe()
        is_old = lines == self._drawn or (self._drawn and state.check)
        if is_old and not always:
            return
        self._drawn = lines
        say()
        if self.draws_board or place:
            system_text(state).draw(state, size.lines - other_lines if size else None, place)
        else:
            say_all(lines)

    def question(self) -> None:
        say_all(["", *self._question()])

    def _question(self) -> list[str]:
        view = self._client.view
        state = view.state
        who = view.label(view.awaited) if view.awaited and not state.check else "dice"
        obvious = choices.obvious(view)
        enter = [f'Enter plays "{obvious}".'] * bool(obvious)
        return [f"[{who}] {state.prompt()}", *choices.summary(state), *enter]
