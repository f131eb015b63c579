"""Showing a game as it goes, and keeping each side's secrets."""

from hexchase.core.sides import Side
from hexchase.core.state import State
from hexchase.game.game import Game
from hexchase.pursuit.state import PursuitState
from hexchase.terminal import choices, hexboard
from hexchase.terminal.console import ask, clear, is_interactive, say, say_all

_RECAP_STEPS = 6


def show_diagram(state: State, viewer: Side | None, place: str = "") -> None:
    if isinstance(state, PursuitState):
        hexboard.show(state, place)
    else:
        say_all(state.diagram(viewer))


class Narrator:
    def __init__(self, game: Game) -> None:
        self._game = game
        self.draws_board = True
        self._viewer = game.viewer
        self._told: dict[Side | None, int] = {}
        """How many steps each viewer has been told of."""
        self._first = max(len(game.steps) - _RECAP_STEPS, 0)
        self._drawn: list[str] = []
        self._has_secrets = any(game.start.seen_by(side) is not game.start for side in Side)

    @property
    def known(self) -> State:
        """The position as far as the decider knows it."""
        state = self._game.state
        return state.seen_by(state.to_act) if isinstance(state.to_act, Side) else state

    def catch_up(self) -> None:
        """Tell the steps that whoever is at the keyboard has not heard of."""
        game = self._game
        if self._has_secrets and game.viewer not in (None, self._viewer):
            self._tell()
            self._hand_over()
        self._viewer = game.viewer or self._viewer
        self._tell()

    def rewind(self) -> None:
        self._first = min(self._first, len(self._game.steps))
        self._told = {who: min(told, len(self._game.steps)) for who, told in self._told.items()}

    def _tell(self) -> None:
        game, reader = self._game, self._viewer if self._has_secrets else None
        for step in game.steps[self._told.get(reader, self._first) :]:
            say_all(event.text for event in game.readable(step.events, self._viewer))
        self._told[reader] = len(game.steps)

    def _hand_over(self) -> None:
        self._drawn = []
        if is_interactive() and self._game.viewer:
            ask("Press Enter to hide this side's view. ")
            clear()
            ask(f"Pass the keyboard to the {self._game.label(self._game.viewer)}, then Enter. ")

    def position(self, always: bool = False) -> None:
        """The board, or the position in sentences, if it has changed and no roll is awaited."""
        state, viewer = self._game.state, self._game.viewer
        lines = state.diagram(viewer) if self.draws_board else state.describe(viewer)
        if not always and (lines == self._drawn or (self._drawn and state.check)):
            return
        self._drawn = lines
        say()
        if self.draws_board:
            show_diagram(state, viewer)
        else:
            say_all(lines)

    def question(self) -> None:
        state = self._game.state
        who = self._game.label(state.to_act) if isinstance(state.to_act, Side) else "dice"
        say()
        say(f"[{who}] {state.prompt()}")
        say_all(choices.summary(self.known))
        if obvious := choices.obvious(self.known):
            say(f'Enter plays "{obvious}".')
