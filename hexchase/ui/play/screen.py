"""The screen that a game is played on."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from hexchase.ai.review import chance_for
from hexchase.core.sides import Side
from hexchase.game.autosave import Autosave
from hexchase.game.game import Game
from hexchase.ui import dialogs
from hexchase.ui.app import App
from hexchase.ui.kit import Box, Pointer, Ui, theme
from hexchase.ui.kit.controls import Callback
from hexchase.ui.play.coach import Coach
from hexchase.ui.play.ending import EndDialog, headline
from hexchase.ui.play.frame import LogPanel, draw_banner, draw_table, lay_out
from hexchase.ui.play.log import LogDialog
from hexchase.ui.play.menu import GameMenu, save_as
from hexchase.ui.play.real_dice import RealDice
from hexchase.ui.play.rulings import RulingsDialog
from hexchase.ui.play.session import Session
from hexchase.ui.screen import Screen

_DOT_SECONDS = 0.3


class PlayScreen(Screen):
    """With `keep`, the game saves itself after every action: to `save_path`, or a new autosave."""

    def __init__(
        self,
        app: App,
        game: Game,
        keep: bool = True,
        coach: Coach | None = None,
        save_path: Path | None = None,
    ) -> None:
        super().__init__(app)
        keeper = Autosave(game, save_path) if keep else None
        self.table: Session[Any] = Session(app, game, keeper, coach or Coach())
        self.game, self.view = game, self.table.view
        self._log = LogPanel()
        self._real_dice = RealDice(self.table)
        self._end_shown = False

    def update(self, seconds: float) -> None:
        table = self.table
        table.update(seconds)
        if not table.awaits_dice:
            self._real_dice.clear()
        ended = self.game.state.outcome is not None and table.at_rest
        if ended and not self._end_shown and self.app.screen is self:
            outcome = self.game.state.outcome
            beaten = outcome and table.people and outcome.winner not in table.people
            self.app.play_sound("lose" if beaten else "win")
            self._show_end()
        self._end_shown = ended

    def back(self) -> None:
        if self.table.running_on:
            self.table.stop()
        else:
            self._show_menu()

    def closed(self) -> None:
        self.table.close()

    def confirm_quit(self, quit: Callback) -> None:
        keeper = self.table.keeper
        if keeper and self.game.steps and not keeper.safe and not self.game.state.outcome:
            keeper.save()
            if not keeper.safe:
                text = "This game could not be saved. If you leave now, your last moves are lost."
                answers = {"Stay": None, "Leave anyway": quit}
                dialogs.ask(self.app, "Leave without saving?", text, answers)
                return
        quit()

    def rescue(self) -> Game:
        self.table.save()
        return self.game

    def _leave(self) -> None:
        self.confirm_quit(self.app.pop)

    def _play_instead(self, game: Game) -> None:
        self.app.pop_to(self)
        self.app.replace(PlayScreen(self.app, game, keep=self.table.keeper is not None))

    def _show_menu(self) -> None:
        self.app.push(GameMenu(self.table, self._review, self._leave))

    def _show_end(self) -> None:
        self.app.push(EndDialog(self.app, self.game, self._play_instead, self._review, self._leave))

    def _review(self) -> None:
        from hexchase.ui.screens.review import ReviewScreen

        self.app.push(ReviewScreen(self.app, self.game, self._play_instead))

    # Drawing

    def draw(self, ui: Ui) -> None:
        table = self.table
        bar, field, panel, log = lay_out(ui, table)
        ui.key("escape", "Menu", self.back)
        if table.curtain:
            self._draw_curtain(ui)
            return
        ui.key("ctrl+z", "Undo", partial(ui.controls.activate, table.undo, table.undo_objection()))
        ui.key("ctrl+s", "Save as", partial(save_as, self.app, self.game))
        buttons = self._buttons(ui, bar)
        table.coach.draw(ui, field, table)
        draw_table(ui, table, field, panel)
        self._log.draw(ui, log, table.events)
        if table.moving:
            ui.area(field, "Skip", self._skip)
            ui.key("space", "Skip the animation", table.skip)
        if table.awaits_dice and self.game.state.check:
            self._real_dice.draw(ui, field, self.game.state.check)
        if table.hint or table.hint_wanted:
            self._draw_hint(ui, field)
        self._draw_banner(ui, bar)
        # They are declared last so that Tab reaches the game's own controls first.
        for button in reversed(buttons):
            button()

    def _skip(self, pointer: Pointer) -> None:
        if pointer.kind == "press":
            self.table.skip()

    def _buttons(self, ui: Ui, bar: Box) -> list[Callable[[], bool]]:
        """Cut the buttons' places off the bar, from the right."""
        table, push = self.table, self.app.push
        buttons: list[Callable[[], bool]] = []

        def add(label: str, icon: str, press: Callback, width: float = 44, **more: Any) -> None:
            place = bar.right(width, gap=5).inset(0, 2)
            buttons.append(
                partial(ui.button, place, label, press, icon, icon_only=width < 50, **more)
            )

        add("Menu", "menu", self._show_menu, tip="Menu (Esc)")
        add("Full log", "log", lambda: push(LogDialog(table)), key="l")
        if self.game.state.dials():
            add("Rulings", "rulings", lambda: push(RulingsDialog(table)), key="g")
        if self.game.state.outcome and table.at_rest:
            add("Result", "flag", self._show_end, 112, primary=True)
        elif table.running_on:
            add("Stop", "pause", table.stop, 100, tip="Stop (Esc)")
        elif table.paused or not table.people:
            label, icon = ("Resume", "play") if table.paused else ("Pause", "pause")
            add(label, icon, partial(setattr, table, "paused", not table.paused), 120, key="p")
        if table.people:
            wait = None if table.can_act else "Hints are for when it is your turn to decide."
            add("Hint", "hint", table.ask_for_hint, 92, key="h", why_not=wait)
            add("Undo", "undo", table.undo, 100, key="u", why_not=table.undo_objection())
        if table.keeper and self.game.steps and not table.keeper.safe:
            tip = "This game is not being saved. Click to save it under a name."
            add("Not saved", "warning", partial(save_as, self.app, self.game), 130, tip=tip)
        bar.right(4, gap=0)
        return buttons

    def _draw_banner(self, ui: Ui, box: Box) -> None:
        table = self.table
        state = table.beat.before if table.beat else table.state
        side = state.to_act
        if state.outcome:
            winner = state.outcome.winner
            colour = theme.SIDE_COLOURS[winner] if winner else theme.WOOD
            draw_banner(ui, box, colour, "flag", headline(self.game), state.outcome.reason)
        elif isinstance(side, Side):
            hidden = self.view.has_secrets and table.viewer not in (None, side)
            what = "" if hidden else state.prompt()
            if table.thinking:
                what = "Thinking" + " ." * (1 + int(ui.time / _DOT_SECONDS) % 3)
                ui.wake_in(_DOT_SECONDS)
            elif table.paused and not table.person:
                what = "Paused"
            icon = "person" if side in table.people else "robot"
            draw_banner(ui, box, theme.SIDE_COLOURS[side], icon, self.game.label(side), what)
        else:
            hidden = self.view.has_secrets and not table.awaits_dice
            draw_banner(ui, box, theme.WOOD, "dice", "The dice", "" if hidden else state.prompt())

    def _draw_hint(self, ui: Ui, field: Box) -> None:
        table, hint = self.table, self.table.hint
        title, text = "Thinking of a hint…", ""
        if hint and table.suggestion and table.person:
            title = self.view.action_text(table.state, table.suggestion)
            chance = chance_for(table.person, hint.chance)
            text = f"{hint.reason.rstrip('.')}. Your chance to win is about {chance:.0%}."
        height = max(68, 56 + ui.text_height(text, 420, theme.SMALL))
        card = field.inset(0, 10).top(height).centred(650, height)
        ui.cover(card)
        box = ui.panel(card, pad=14)
        ui.icon(box.left(34, gap=10), "hint")
        close = box.right(36).centred(36, 36)
        if table.suggestion:
            play = partial(table.play, table.suggestion)
            ui.button(box.right(100, gap=12).centred(100, 36), "Play it", play, primary=True)
        ui.button(close, "Close the hint", table.drop_hint, "close", icon_only=True)
        ui.label(box.top(24, gap=2), title, theme.STRONG)
        ui.paragraph(box, text, theme.SMALL)

    def _draw_curtain(self, ui: Ui) -> None:
        side = self.table.person or self.table.viewer or Side.FUGITIVES
        box = ui.panel(ui.window().centred(620, 330), pad=30)
        ui.icon(box.top(64), "eye", theme.SIDE_COLOURS[side])
        ui.label(
            box.top(46), self.game.label(side), theme.TITLE, theme.SIDE_COLOURS[side], "centre"
        )
        text = "Hand the screen over. What comes next is not for the other side's eyes."
        ui.paragraph(box, text, theme.STORY, align="centre")
        ready = box.bottom(50).centred(260, 50)
        ui.button(ready, "I am ready", self.table.lift_curtain, primary=True, key="enter")
