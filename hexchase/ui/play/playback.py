"""A game as a view sees it: one position, reached by acting the steps out in order."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Generic, NamedTuple, TypeVar, cast

from hexchase.core.actions import Action
from hexchase.core.events import Event
from hexchase.core.sides import Side
from hexchase.core.state import State
from hexchase.game.history import shared_start
from hexchase.game.view import SeatView
from hexchase.ui.app import App
from hexchase.ui.settings import Settings

if TYPE_CHECKING:
    from hexchase.ui.play.view import View

S = TypeVar("S", bound=State)

DICE_SECONDS = 1.5


class Beat(NamedTuple, Generic[S]):
    """`event` is being acted out. It is number `index` of a step played from `before`."""

    event: Event
    progress: float
    before: S
    events: tuple[Event, ...]
    index: int  # type: ignore[assignment]


class Playback(Generic[S]):
    """This one only shows a game, as review does. A `LivePlayback` also plays it."""

    is_live = False
    shortcuts = True
    """Whether one click may play tactics and end the turn. In a puzzle that is the task."""

    def __init__(self, app: App, game: SeatView, view: "type[View[S]]") -> None:
        self.app, self.game = app, game
        app.think_about(game.start.setup)
        self.suggestion: Action | None = None
        self.beat: Beat[S] | None = None
        self.shown = 0
        """How many steps have been acted out, counting the one under way."""
        self.goal = 0
        self.events: list[Event] = []
        """All that has been acted out."""
        self.jump(len(game.steps))
        self.view = view(self)

    @property
    def settings(self) -> Settings:
        return self.app.settings

    @property
    def state(self) -> S:
        return self._state_after(self.shown)

    @property
    def moving(self) -> bool:
        return self.beat is not None or self.shown < self.goal

    @property
    def can_act(self) -> bool:
        return False

    @property
    def people(self) -> list[Side]:
        """The sides that are played at this screen."""
        return []

    @property
    def can_rule(self) -> bool:
        return False

    def command(self, text: str) -> bool:
        """Play any step, such as a ruling or a roll of real dice, or say why not."""
        return False

    def play(self, *actions: str) -> None:
        """Play one or more actions for the person who decides, if there is one."""

    def play_on(self, next_action: Callable[[S], str | None]) -> None:
        """Act out what `next_action` gives for each state, until None or another seat decides."""

    def play_for_all(self, next_action: Callable[[S], str | None]) -> None:
        """Like `play_on`, but for every seat at this screen."""

    def play_while(self, orders: Callable[[S, Sequence[Event]], str | None]) -> None:
        """Let `orders` make that person's decisions, until it returns None."""

    def follow(self, game: SeatView) -> None:
        """Take up a newer view, whose new steps are then acted out."""
        before, self.game = self.game, game
        if game is before:
            return
        if game.hidden_from != before.hidden_from:
            self.jump(len(game.steps) - bool(game.state.outcome))
        elif (shared := shared_start(game.steps, before.steps)) < self.shown:
            self.jump(shared)
        self.goal = len(game.steps)

    def jump(self, steps: int) -> None:
        """Show the position after so many steps, at once."""
        whole = self.game.events()
        to_come = sum(len(step.events) for step in self.game.steps[steps:])
        self.events = whole[: len(whole) - to_come]
        self.shown = self.goal = steps
        self.beat = self.suggestion = None

    def act_out(self, seconds: float, pace: float) -> None:
        """Move on towards `goal`. At a pace of 0 that takes no time."""
        sound = None
        while self.moving:
            if self.beat is None:
                self.shown += 1
                sound = self._begin(0) or sound
                continue
            beat = self.beat
            length = self._duration(beat.event) * pace
            if (1 - beat.progress) * length > seconds:
                self.beat = beat._replace(progress=beat.progress + seconds / length)
                break
            seconds -= (1 - beat.progress) * length
            self.events.append(beat.event)
            sound = self._begin(beat.index + 1) or sound
        if sound:
            self.app.play_sound(sound)

    def _begin(self, index: int) -> str | None:
        """Start on that event of the step under way, and name its sound."""
        events = tuple(self.game.steps[self.shown - 1].events)
        if index == len(events):
            self.beat = None
            return None
        event = events[index]
        self.beat = Beat(event, 0.0, self._state_after(self.shown - 1), events, index)
        return "dice" if event.faces else self.view.sound(event)

    def _duration(self, event: Event) -> float:
        return max(self.view.duration(event), DICE_SECONDS if event.faces else 0)

    def _state_after(self, steps: int) -> S:
        return cast(S, self.game.state_after(steps))
