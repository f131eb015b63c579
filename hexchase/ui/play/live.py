"""A game being played in the window: the session's steps, at the pace of their animation."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from hexchase.ai.bots import PERFECT, choose
from hexchase.ai.thinking import get_ready
from hexchase.core.actions import Action, IllegalActionError
from hexchase.core.events import Event
from hexchase.core.sides import CHANCE, Side
from hexchase.core.state import State
from hexchase.game.client import Client
from hexchase.game.players import Seat
from hexchase.game.session import Request
from hexchase.ui.app import App
from hexchase.ui.kit.text import capital
from hexchase.ui.play.ai_request import AIGaveUpError, AIRequest
from hexchase.ui.play.hint import Hint
from hexchase.ui.play.lesson_hook import LessonHook
from hexchase.ui.play.playback import Playback, S
from hexchase.ui.play.solving import Solving
from hexchase.ui.play.view import View

_STEPS_A_FRAME = 12


@dataclass
class QueuedActions:
    """Decisions that a person has made ahead of time."""

    next_action: Callable[[], str | None]
    standing: bool
    """They last through the other side's turns, and are not acted out."""


_PONDER_SECONDS = 2.0


class LivePlayback(Playback[S]):
    is_live = True

    def __init__(self, app: App, client: Client, lesson: LessonHook, view: type[View[S]]) -> None:
        self.client, self.lesson, self.shortcuts = client, lesson, lesson.shortcuts
        super().__init__(app, client.view, view)
        self._game_number = client.game_number
        self.paused = False
        self.held = False
        """The lesson has stopped the game."""
        self.hint = Hint(self, client)
        self._queued: dict[Seat, QueuedActions] = {}
        self._follow_ups: set[int] = set()
        """The steps that came of an earlier step's click. One undo takes back a whole click."""
        self._bot: AIRequest[Action] = AIRequest(app)
        self._solving = Solving(app, self._play_against_hard)
        if all(step.by == CHANCE for step in self.game.steps):
            self.jump(0)  # the rolls that set the scene are worth seeing
            self.goal = len(self.game.steps)
        if self.people and not all(player.is_human for player in self.game.seats.values()):
            with suppress(OSError):  # it will be told of when the AI is first asked
                ponder = self.game.state.to_act in self.people and not app.ai_nodes
                app.worker.submit(get_ready, self.game.state, _PONDER_SECONDS * ponder)

    # Where things stand

    @property
    def people(self) -> list[Side]:
        return [side for side in Side if any(seat.side is side for seat in self.client.seats)]

    @property
    def curtain(self) -> Seat | None:
        """The screen is hidden until this seat's person says that only they are looking."""
        return None if self.moving else self.client.next_seat

    @property
    def at_rest(self) -> bool:
        return not (self.moving or self.held or self.curtain)

    @property
    def _is_awaited(self) -> bool:
        return self.at_rest and self.client.can_act and self.client.view.state is self.game.state

    @property
    def can_act(self) -> bool:
        free = self.game.awaited not in self._queued
        return self._is_awaited and free and not self.state.check

    @property
    def can_rule(self) -> bool:
        return self.at_rest and not self.objection("ruling")

    @property
    def awaits_dice(self) -> bool:
        return self._is_awaited and self.state.check is not None

    @property
    def thinking(self) -> bool:
        awaited = self.game.awaited
        is_bot = awaited is not None and not self.game.player(awaited).is_human
        return is_bot and self.at_rest and not self.paused

    @property
    def ended(self) -> bool:
        return self.at_rest and self.game.state.outcome is not None

    @property
    def running_on(self) -> bool:
        standing = any(queued.standing for queued in self._queued.values())
        return standing and (self.game.awaited in self._queued or not self.client.can_act)

    def objection(self, request: Request) -> str | None:
        self.client.practice = self.settings.practice
        objection = self.client.objection(request)
        return objection and f"{capital(objection)}."

    # What people do

    def play(self, *actions: str) -> None:
        rest = iter(actions)
        self.play_on(lambda _: next(rest, None))

    def play_on(self, next_action: Callable[[S], str | None]) -> None:
        seat = self.game.awaited
        if not (self.can_act and seat and (first := next_action(self.state))):
            return
        if objection := self.lesson.objection(self.state, first):
            self.app.refuse(objection)
            return
        self._follow_ups = {step for step in self._follow_ups if step < len(self.game.steps)}
        if self.command(first):
            self._queued[seat] = QueuedActions(lambda: next_action(self.state), standing=False)

    def play_for_all(self, next_action: Callable[[S], str | None]) -> None:
        if self.can_act:
            queued = QueuedActions(lambda: next_action(self.state), standing=True)
            self._queued = dict.fromkeys(self.client.seats, queued)
            self.app.wake()

    def play_while(self, orders: Callable[[S, Sequence[Event]], str | None]) -> None:
        read = len(self.game.steps)

        def next_action() -> str | None:
            nonlocal read
            news = [event for step in self.game.steps[read:] for event in step.events]
            read = len(self.game.steps)
            return orders(self.state, news)

        if self.can_act and self.game.awaited:
            self._queued[self.game.awaited] = QueuedActions(next_action, standing=True)

    def stop(self) -> None:
        self._queued = {}

    def command(self, text: str) -> bool:
        return self.attempt(lambda: self.client.submit(text))

    def attempt(self, request: Callable[[], object]) -> bool:
        """Ask something of the session, and show what came of it or why not."""
        self.client.practice = self.settings.practice
        try:
            request()
        except IllegalActionError as error:
            self.app.refuse(str(error))
            return False
        self._catch_up()
        return True

    def undo(self) -> None:
        self.stop()
        steps = len(self.game.steps)
        while self.attempt(self.client.undo) and steps > len(self.game.steps):
            steps = len(self.game.steps)
            if steps not in self._follow_ups or self.objection("undo"):
                break

    def change_players(self, change: Callable[[], object]) -> None:
        self._bot.forget()
        self.stop()
        self.attempt(change)

    def switch_view(self) -> None:
        """Between the game master's and the players'."""
        self.client.shows_players_view = not self.client.shows_players_view
        self.hint.drop()
        self._catch_up()

    def skip(self) -> None:
        self.act_out(0, pace=0)

    def close(self) -> None:
        self.hint.drop()
        self._bot.forget()
        self._solving.close()

    # What happens by itself

    def update(self, seconds: float) -> None:
        try:
            self._move_on(seconds)
            self.hint.fetch()
        except AIGaveUpError as error:
            self.paused = self.thinking
            self.hint.drop()
            advice = " Resume to try again, or change the players in the menu." * self.paused
            self.app.notify(f"{error}{advice}")
        for notice in self.client.take_notices():
            self.app.notify(notice)

    def _move_on(self, seconds: float) -> None:
        for _ in range(_STEPS_A_FRAME):
            self._catch_up()
            self.act_out(seconds, 0 if self.running_on else self.settings.pace)
            if self.moving:
                return
            self.held = self.lesson.settled(self)
            if self.held or not self._take_step():
                return
            seconds = 0
        self._catch_up()
        self.app.wake()

    def _take_step(self) -> bool:
        state, awaited = self.game.state, self.game.awaited
        must_solve = self._perfect_seats() and not (self._solving.has_finished or state.outcome)
        if must_solve and not self._solving.is_ready(state):
            return False
        self._queued = {
            seat: queued
            for seat, queued in self._queued.items()
            if not state.outcome and (queued.standing or awaited in (seat, None))
        }
        if awaited and awaited in self._queued and self._is_awaited and not state.check:
            action = self._queued[awaited].next_action()
            if action in state.legal_actions() and not self.lesson.objection(state, action):
                if not self._queued[awaited].standing:
                    self._follow_ups.add(len(self.game.steps))
                return self.command(action)
            del self._queued[awaited]
        return self.client.advance(None if self.paused else self._think, self.lesson.reply(state))

    def _think(self, state: State, level: str, seed: int) -> Action | None:
        if level == PERFECT and not self._solving.is_ready(state):
            return None
        return self._bot.answer(choose, state, level, seed, self.app.ai_nodes)

    def _perfect_seats(self) -> list[Seat]:
        """Those that this window must solve the board for. A host's own process does that."""
        seats = () if self.client.is_networked else self.game.seats.items()
        return [seat for seat, player in seats if player.who == PERFECT]

    def _play_against_hard(self) -> None:
        for seat in self._perfect_seats():
            player = self.game.player(seat)._replace(who="hard")
            self.change_players(partial(self.client.set_player, seat, player))

    def _catch_up(self) -> None:
        before = self.game
        if self._game_number == self.client.game_number:  # Else the screen makes a new playback.
            self.follow(self.client.view)
        if self.game.state is not before.state:
            self.hint.drop()
