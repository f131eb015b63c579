"""The screen that a game is played on."""

from functools import partial
from typing import Any

from hexchase.core.sides import Side
from hexchase.game.client import Client
from hexchase.game.game import Game
from hexchase.game.players import Seat
from hexchase.game.sequel import other_systems, sequel_of
from hexchase.game.view import SeatView
from hexchase.scenario.hunt import can_carry_on
from hexchase.ui import dialogs, places
from hexchase.ui.app import App
from hexchase.ui.kit import Box, Ui, theme
from hexchase.ui.kit.controls import Callback
from hexchase.ui.play.bar import draw_bar
from hexchase.ui.play.frame import draw_playback, lay_out
from hexchase.ui.play.lesson_hook import LessonHook
from hexchase.ui.play.live import LivePlayback
from hexchase.ui.play.log_panel import LogPanel
from hexchase.ui.play.menu import GameMenu, save_as
from hexchase.ui.play.real_dice import DICE_KEYS, RealDice
from hexchase.ui.play.result import Choice, Note, ResultPanel
from hexchase.ui.play.text import is_defeat, seat_name
from hexchase.ui.screen import Screen
from hexchase.ui.systems import SYSTEMS, system_ui

_LAST_LOOK_SECONDS = 0.7


class PlayScreen(Screen):
    def __init__(self, app: App, client: Client, lesson: LessonHook | None = None) -> None:
        super().__init__(app)
        self.client, self._lesson = client, lesson or LessonHook()
        self._begin()

    def _begin(self) -> None:
        view, self._game_number = system_ui(self.game.state).view, self.client.game_number
        self.playback: LivePlayback[Any] = LivePlayback(self.app, self.client, self._lesson, view)
        self.view = self.playback.view
        self._log = LogPanel()
        self._real_dice = RealDice(self.playback)
        self._since_end = 0.0
        self.result: ResultPanel | None = None
        self._hides_result = False

    @property
    def game(self) -> SeatView:
        return self.client.view

    def update(self, seconds: float) -> None:
        if self._game_number != self.client.game_number:
            self._drop_result()
            self.playback.close()
            self._begin()
        playback = self.playback
        playback.update(seconds)
        outcome = playback.game.state.outcome
        self._since_end = self._since_end + seconds if playback.ended else 0.0
        if not (outcome and playback.ended):
            self._drop_result()
        elif self.result:
            self.result.update()
        elif self._since_end >= _LAST_LOOK_SECONDS * playback.settings.pace:
            self.app.play_sound("lose" if is_defeat(playback.game, outcome) else "win")
            self.result = ResultPanel(self.app, playback.game, self._review, playback.people)
            self._hides_result = False
            self.ended()
            self.app.wake()

    def ended(self) -> None:
        """The result is about to be shown."""

    def result_notes(self) -> list[Note]:
        return []

    def result_choices(self) -> list[Choice]:
        contact = can_carry_on(self.game.state) and not self.playback.objection("copy")
        label = "Next game" if self.game.match_game == 1 else "Rematch"
        return [
            Choice(label, self._rematch, "swap", "r", self.playback.objection("rematch")),
            Choice("Review", self._review, "eye", "v"),
            Choice("Leave", self._leave, "quit"),
            *[Choice("Carry on as…", self._carry_on, "next", "c")] * contact,
        ]

    def _carry_on(self) -> None:
        from hexchase.ui.editor.document import following

        game = self.game

        def set_up(system: str) -> None:
            self.app.go(places.Editing(following(game, sequel_of(game, system))))

        picks: list[tuple[str, Callback]] = [
            (SYSTEMS[system].title, partial(set_up, system)) for system in other_systems(game)
        ]
        dialogs.choose(self.app, "Carry on as", picks, None)

    def _drop_result(self) -> None:
        if self.result:
            self.result.close()
        self.result = None

    def back(self) -> None:
        if self.playback.running_on:
            self.playback.stop()
        else:
            self._show_menu()

    def closed(self) -> None:
        self._drop_result()
        self.playback.close()
        self.client.close()

    def confirm_quit(self, quit: Callback) -> None:
        self._save()
        if self.client.unsaved and not self.game.state.outcome:
            text = "This game could not be saved. If you leave now, your last moves are lost."
            elsewhere = partial(save_as, self.app, self.client)
            answers = {"Stay": None, "Save as": elsewhere, "Leave anyway": quit}
            dialogs.ask(self.app, "Leave without saving?", text, answers)
        else:
            quit()

    def rescue(self) -> Game | None:
        self._save()
        return None if self.client.objection("copy") else self.client.copy()

    def _save(self) -> None:
        if self.client.unsaved:
            self.client.save()
        for notice in self.client.take_notices():
            self.app.notify(notice)

    def _leave(self) -> None:
        self.confirm_quit(self.app.pop)

    def _rematch(self) -> None:
        self.app.pop_to(self)
        self.playback.attempt(self.client.rematch)
        self.update(0)

    def _play_instead(self, game: Game) -> None:
        def swap() -> None:
            self.app.pop_to(self)
            self.app.replace(PlayScreen(self.app, self.client.for_game(game)))

        self.confirm_quit(swap)

    def _show_menu(self) -> None:
        self.app.push(GameMenu(self.playback, self._review, self._rematch, self._leave))

    def _toggle_result(self) -> None:
        self._hides_result = not self._hides_result

    def _review(self, step: int = 0) -> None:
        self.app.go(places.Review(self.client, self._play_instead, step))

    # Drawing

    def draw(self, ui: Ui) -> None:
        playback = self.playback
        bar, field, panel, log = lay_out(ui, playback)
        ui.topic = "The game"
        ui.key("escape", "Menu", self.back)
        if playback.curtain:
            self._draw_curtain(ui, playback.curtain)
            return
        ui.key(
            "ctrl+z",
            "Undo",
            partial(ui.controls.activate, playback.undo, playback.objection("undo")),
        )
        ui.key("ctrl+s", "Save as", partial(save_as, self.app, self.client))
        self.draw_above_field(ui, field)
        result = None if self._hides_result else self.result
        if playback.hint.wanted and not result:
            playback.hint.make_room(ui, panel, log)
        draw_playback(ui, playback, field, None if result else panel)
        if playback.moving:
            ui.intercept(field, playback.skip)
            ui.key("space", "Skip the animation", playback.skip)
        if playback.ended and not self.result:
            ui.animate()
        if playback.awaits_dice and self.game.state.check:
            self._real_dice.draw(ui, field, self.game.state.check)
        elif playback.game.manual_dice and (playback.moving or playback.thinking):
            ui.keep_keys(DICE_KEYS)
        if result:
            side = ui.box(panel.rect.union(log.rect))
            result.draw(ui, side, self.result_notes(), self.result_choices())
        elif playback.hint.wanted:
            playback.hint.draw(ui, log)
        else:
            self._log.draw(ui, log, playback.events)
        # Last, so that Tab reaches the game's own controls first.
        draw_bar(ui, bar, playback, self._show_menu, self._toggle_result)

    def draw_above_field(self, ui: Ui, field: Box) -> None:
        """Cut a card off the field, if one is wanted."""
        self._lesson.draw(ui, field, self.playback)

    def _draw_curtain(self, ui: Ui, seat: Seat) -> None:
        side = Side(seat.role)
        box = ui.panel(ui.window().centred(620, 330), pad=30)
        ui.icon(box.top(64), "eye", theme.SIDE_COLOURS[side])
        ui.label(
            box.top(46), seat_name(self.game, seat), theme.TITLE, theme.SIDE_COLOURS[side], "centre"
        )
        text = "Hand the screen over. What comes next is not for the other side's eyes."
        ui.paragraph(box, text, theme.STORY, align="centre")
        ready = box.bottom(50).centred(260, 50)
        ui.button(
            ready,
            "I am ready",
            partial(self.playback.attempt, self.client.hand_over),
            primary=True,
            key="enter",
        )
