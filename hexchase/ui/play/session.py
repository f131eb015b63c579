"""A game being played in the window: who must do what next, and when."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from copy import copy
from dataclasses import dataclass
from typing import cast

from hexchase.ai.bots import choose
from hexchase.ai.systems import get_ready
from hexchase.core.actions import Action, IllegalActionError
from hexchase.core.events import Event
from hexchase.core.sides import CHANCE, Side
from hexchase.core.state import State
from hexchase.game.autosave import Autosave
from hexchase.game.game import Game
from hexchase.ui.app import App
from hexchase.ui.play.ai_request import AIGaveUpError, AIRequest
from hexchase.ui.play.hint import Hint
from hexchase.ui.play.lesson_hook import LessonHook
from hexchase.ui.play.playback import Playback, S
from hexchase.ui.play.view import View

_STEPS_A_FRAME = 12


@dataclass
class QueuedActions:
    """Decisions that a person has made ahead of time."""

    next_action: Callable[[], str | None]
    standing: bool
    """They last through the other side's turns, and are not acted out."""


class Session(Playback[S]):
    def __init__(
        self,
        app: App,
        game: Game,
        autosave: Autosave | None,
        coach: LessonHook,
        view: type[View[S]],
    ) -> None:
        super().__init__(app, game, view)
        self.autosave, self.coach = autosave, coach
        self.paused = False
        self.held = False
        """The coach has stopped the game."""
        self.hint = Hint(self)
        self.curtain = self._guards_secrets and not game.state.outcome
        """The screen is hidden until the next person says that only they are looking."""
        self.viewer = game.viewer
        self._orders: dict[Side, QueuedActions] = {}
        self._player: AIRequest[Action] = AIRequest(app)
        self._unsaved = False
        if all(step.by == CHANCE for step in game.steps):
            self.jump(0)  # the rolls that set the scene are worth seeing
            self.goal = len(game.steps)
        if len(self.people) == 1:
            with suppress(OSError):  # it will be told of when the AI is first asked
                app.worker.submit(get_ready, game.state.system)

    # Where things stand

    @property
    def people(self) -> list[Side]:
        return [side for side in Side if self.game.players[side].is_human]

    @property
    def person(self) -> Side | None:
        """The side that decides, if a person plays it."""
        return next((side for side in self.people if side is self.game.state.to_act), None)

    @property
    def at_rest(self) -> bool:
        return not (self.moving or self.held or self.curtain)

    @property
    def can_act(self) -> bool:
        return self.at_rest and self.person not in (None, *self._orders)

    @property
    def thinking(self) -> bool:
        ai_decides = isinstance(self.game.state.to_act, Side) and self.person is None
        return ai_decides and self.at_rest and not self.paused

    @property
    def awaits_dice(self) -> bool:
        return self.at_rest and self.game.manual_dice and self.game.state.to_act == CHANCE

    @property
    def ended(self) -> bool:
        return self.at_rest and self.game.state.outcome is not None

    @property
    def unsafe(self) -> bool:
        """Whether closing the window now would lose moves."""
        return self.autosave is not None and not self.autosave.safe

    @property
    def running_on(self) -> bool:
        standing = any(orders.standing for orders in self._orders.values())
        return standing and self.person in (None, *self._orders)

    @property
    def _guards_secrets(self) -> bool:
        return self.view.has_secrets and len(self.people) == 2

    # What people do

    def play(self, *actions: str) -> None:
        if not (self.can_act and self.person and actions):
            return
        side, (first, *later) = self.person, actions
        objection = self.coach.objection(self.game.state, first)
        if objection:
            self.app.refuse(objection)
        elif self.command(first) and later:
            rest = iter(later)
            self._orders[side] = QueuedActions(lambda: next(rest, None), standing=False)

    def play_while(self, orders: Callable[[S, Sequence[Event]], str | None]) -> None:
        game, side, read = self.game, self.person, len(self.game.steps)

        def next_action() -> str | None:
            nonlocal read
            news = (event for step in game.steps[read:] for event in step.events)
            read = len(game.steps)
            return orders(self.state, game.readable(news, side))

        if self.can_act and side:
            self._orders[side] = QueuedActions(next_action, standing=True)

    def stop(self) -> None:
        self._orders = {}

    def command(self, text: str) -> bool:
        """Play any step, such as a ruling or a roll of real dice, or say why not."""
        try:
            self.game.step(text)
        except IllegalActionError as error:
            self.app.refuse(str(error))
            return False
        except Exception as error:
            error.add_note(f"The step being played was: {text}")
            raise
        self._changed()
        return True

    def undo_objection(self) -> str | None:
        return self._take_back(copy(self.game))

    def undo(self) -> None:
        if self.undo_objection() is None:
            self._take_back(self.game)
            self.jump(len(self.game.steps))
            self.stop()
            self._changed()

    def _take_back(self, game: Game) -> str | None:
        """Go back to a decision that was really one: a forced step would only be played again."""
        while not (objection := game.undo_objection(self.settings.practice)):
            game.undo(self.settings.practice)
            if not (self._is_forced(game.state) or self.view.is_midway(cast(S, game.state))):
                break
        return objection

    def hand_over(self, side: Side, who: str) -> None:
        """Let a person, or an AI of that level, play this side from now on."""
        players = self.game.players
        self.game.players = {**players, side: players[side]._replace(who=who)}
        self._player.forget()
        self.stop()
        self._changed()

    def lift_curtain(self) -> None:
        self.curtain, self.viewer = False, self.person or self.viewer

    def skip(self) -> None:
        self.act_out(0, pace=0)

    def close(self) -> None:
        self.hint.drop()
        self._player.forget()
        self.save()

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
        self.save()

    def save(self, even_unchanged: bool = False) -> None:
        wanted, self._unsaved = self._unsaved or even_unchanged, False
        if wanted and self.autosave and (notice := self.autosave.save()):
            self.app.notify(notice)

    def _move_on(self, seconds: float) -> None:
        for _ in range(_STEPS_A_FRAME):
            self.act_out(seconds, 0 if self.running_on else self.settings.pace)
            if self.moving:
                return
            self.held = self.coach.settled(self)
            step = None if self.held else self._next_step()
            if step is None:
                self._turn_to_decider()
                return
            if not self.command(step):
                self.stop()
                return
            seconds = 0
        self.app.wake()

    def _next_step(self) -> str | None:
        state = self.game.state
        if state.to_act is None:
            self.stop()
            return None
        self._orders = {
            side: orders
            for side, orders in self._orders.items()
            if orders.standing or state.to_act in (side, CHANCE)
        }
        if self.person:
            return self._persons_step(self.person)
        if scripted := self.coach.reply(state):
            return scripted
        if state.to_act == CHANCE:
            return None if self.game.manual_dice else self.game.next_roll()
        if self.paused:
            return None
        if len(state.legal_actions()) == 1:
            return state.legal_actions()[0]
        level, seed = self.game.players[state.to_act].who, self.game.bot_seed
        return self._player.answer(choose, state, level, seed, self.app.ai_nodes)

    def _persons_step(self, side: Side) -> str | None:
        state = self.game.state
        if orders := self._orders.get(side):
            action = orders.next_action()
            if action in state.legal_actions() and not self.coach.objection(state, action):
                return action
            del self._orders[side]
        return state.legal_actions()[0] if self._is_forced(state) else None

    def _is_forced(self, state: State) -> bool:
        return len(state.legal_actions()) == 1 and not self.view.lingers(cast(S, state))

    def _turn_to_decider(self) -> None:
        if not self._guards_secrets or self.game.state.outcome:
            self.viewer, self.curtain = self.game.viewer, False
        elif self.person not in (None, self.viewer):
            self.curtain = True

    def _changed(self) -> None:
        self.goal, self._unsaved = len(self.game.steps), True
        self.hint.drop()
