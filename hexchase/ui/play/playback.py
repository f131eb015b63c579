"""A game as a view sees it: one position, reached by acting the steps out in order."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Generic, NamedTuple, TypeVar, cast

from hexchase.core.actions import Action
from hexchase.core.events import Event
from hexchase.core.sides import Side
from hexchase.core.state import State
from hexchase.game.game import Game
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
    """This one only shows a game, as review does. A `Session` also plays it."""

    def __init__(self, app: App, game: Game, view: "type[View[S]]") -> None:
        self.app, self.game = app, game
        app.think_about(game.start.setup)
        self.viewer: Side | None = None
        self.suggestion: Action | None = None
        self.beat: Beat[S] | None = None
        self.shown = 0
        """How many steps have been acted out, counting the one under way."""
        self.goal = 0
        self._told: list[Event] = []
        self._readable: tuple[object, list[Event]] = None, []
        self.jump(len(game.steps))
        self.view = view(self)

    @property
    def settings(self) -> Settings:
        return self.app.settings

    @property
    def state(self) -> S:
        return self._state_after(self.shown)

    @property
    def events(self) -> list[Event]:
        """All that has been acted out, and that the viewer may read."""
        stamp = len(self._told), self.viewer
        if self._readable[0] != stamp:
            self._readable = stamp, [*filter(self._may_read, self._told)]
        return self._readable[1]

    @property
    def moving(self) -> bool:
        return self.beat is not None or self.shown < self.goal

    @property
    def can_act(self) -> bool:
        return False

    def play(self, *actions: str) -> None:
        """Play one or more actions for the person who decides, if there is one."""

    def play_while(self, orders: Callable[[S, Sequence[Event]], str | None]) -> None:
        """Let `orders` make that person's decisions, until it returns None."""

    def jump(self, steps: int) -> None:
        """Show the position after so many steps, at once."""
        whole = self.game.events()
        to_come = sum(len(step.events) for step in self.game.steps[steps:])
        self._told, self._readable = whole[: len(whole) - to_come], (None, [])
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
            self._told.append(beat.event)
            sound = self._begin(beat.index + 1) or sound
        if sound:
            self.app.play_sound(sound)

    def _begin(self, index: int) -> str | None:
        """Start on that event of the step under way, and name its sound."""
        events = tuple(self.game.steps[self.shown - 1].events)
        while index < len(events) and not self._may_read(events[index]):
            self._told.append(events[index])
            index += 1
        if index == len(events):
            self.beat = None
            return None
        event = events[index]
        self.beat = Beat(event, 0.0, self._state_after(self.shown - 1), events, index)
        return "dice" if event.faces else self.view.sound(event)

    def _duration(self, event: Event) -> float:
        return max(self.view.duration(event), DICE_SECONDS if event.faces else 0)

    def _may_read(self, event: Event) -> bool:
        return bool(self.game.readable([event], self.viewer))

    def _state_after(self, steps: int) -> S:
        return cast(S, self.game.steps[steps - 1].state if steps else self.game.start)
