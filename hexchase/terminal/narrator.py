"""Showing a game as it goes, to whoever is at the keyboard."""

from hexchase.core.sides import Side
from hexchase.core.state import State
from hexchase.game.client import Client
from hexchase.game.history import Step, shared_start
from hexchase.game.players import ONLOOKERS
from hexchase.pursuit.state import PursuitState
from hexchase.terminal import choices, hexboard
from hexchase.terminal.console import ask, clear, is_interactive, say, say_all

_RECAP_STEPS = 6


def show_diagram(state: State, place: str = "") -> None:
    if isinstance(state, PursuitState):
        hexboard.show(state, place)
    else:
        say_all(state.diagram())


class Narrator:
    def __init__(self, client: Client) -> None:
        self._client = client
        self.draws_board = True
        self._told: dict[Side | None, list[Step]] = {}
        """The steps that have been told, from each side's knowledge."""
        self._drawn: list[str] = []

    def catch_up(self) -> None:
        """Tell the steps that whoever is at the keyboard has not heard of."""
        client = self._client
        if client.seat != ONLOOKERS or not client.next_seat:
            self._tell()
        if seat := client.next_seat:
            self._drawn = []
            if is_interactive():
                if self._told:
                    ask("Press Enter to hide this side's view. ")
                    clear()
                ask(f"Pass the keyboard to the {client.view.label(seat)}, then Enter. ")
            client.hand_over()
            self._tell()

    def _tell(self) -> None:
        view = self._client.view
        recap = 1 if self._told and view.state.outcome else _RECAP_STEPS
        told = self._told.get(view.hidden_from, view.steps[:-recap])
        for step in view.steps[shared_start(view.steps, told) :]:
            say_all(event.text for event in step.events)
        self._told[view.hidden_from] = view.steps

    def position(self, always: bool = False) -> None:
        """The board, or the position in sentences, if it has changed and no roll is awaited."""
        state = self._client.view.state
        lines = state.diagram() if self.draws_board else state.describe()
        if not always and (lines == self._drawn or (self._drawn and state.check)):
            return
        self._drawn = lines
        say()
        if self.draws_board:
            show_diagram(state)
        else:
            say_all(lines)

    def question(self) -> None:
        view = self._client.view
        state = view.state
        who = view.label(view.awaited) if view.awaited and not state.check else "dice"
        say()
        say(f"[{who}] {state.prompt()}")
        say_all(choices.summary(state))
        if obvious := choices.obvious(state):
            say(f'Enter plays "{obvious}".')
