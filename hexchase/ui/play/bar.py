"""The bar over the field: who decides, and the buttons that every system has."""

from collections.abc import Callable
from functools import partial
from typing import Any

from hexchase.core.sides import Side
from hexchase.ui.kit import Box, Ui, theme
from hexchase.ui.kit.controls import Callback
from hexchase.ui.play.frame import draw_banner, draw_outcome
from hexchase.ui.play.log import LogDialog
from hexchase.ui.play.menu import save_as
from hexchase.ui.play.rulings import RulingsDialog
from hexchase.ui.play.session import Session
from hexchase.ui.play.text import seat_name

_DOT_SECONDS = 0.3
_SQUARE = 44


def draw_bar(ui: Ui, bar: Box, session: Session[Any], menu: Callback, result: Callback) -> None:
    buttons: list[Callable[[], bool]] = []

    def add(label: str, icon: str, press: Callback, named: bool = True, **more: Any) -> None:
        width = ui.text_width(label, theme.STRONG) + 58 if named else _SQUARE
        place = bar.right(width, gap=5).inset(0, 2)
        buttons.append(partial(ui.button, place, label, press, icon, icon_only=not named, **more))

    app, game = session.app, session.game
    add("Menu", "menu", menu, False, tip="Menu (Esc)")
    add("Keys", "help", app.list_keys, False, tip="Keys (?)")
    add("Full log", "log", lambda: app.push(LogDialog(session)), False, key="l")
    if game.state.adjustables():
        add("Rulings", "rulings", lambda: app.push(RulingsDialog(session)), False, key="g")
    if session.ended:
        add("Result", "flag", result, key="r", primary=True)
    elif session.running_on:
        add("Stop", "pause", session.stop, tip="Stop (Esc)")
    elif session.paused or not session.people:
        label, icon = ("Resume", "play") if session.paused else ("Pause", "pause")
        add(label, icon, partial(setattr, session, "paused", not session.paused), key="p")
    if session.people and not session.ended:
        wait = None if session.can_act else "Hints are for when it is your turn to decide."
        add("Hint", "hint", session.hint.toggle, key="h", why_not=wait)
    if session.people or game.manual_dice:
        add("Undo", "undo", session.undo, key="u", why_not=session.undo_objection())
    if session.unsafe:
        tip = "This game is not being saved. Click to save it somewhere else."
        add("Not saved", "warning", partial(save_as, app, game), tip=tip)
    bar.right(4, gap=0)
    _draw_decider(ui, bar, session)
    for button in reversed(buttons):
        button()


def _draw_decider(ui: Ui, box: Box, session: Session[Any]) -> None:
    state = session.beat.before if session.beat else session.state
    side, secrets = state.to_act, session.view.has_secrets and bool(session.people)
    if state.outcome:
        draw_outcome(ui, box, session.game, state.outcome)
    elif isinstance(side, Side):
        what = "" if secrets and session.viewer is not side else state.prompt()
        if session.thinking:
            what = "Thinking" + " ." * (1 + int(ui.time / _DOT_SECONDS) % 3)
            ui.wake_in(_DOT_SECONDS)
        elif session.paused and not session.person:
            what = "Paused"
        icon = "person" if side in session.people else "robot"
        draw_banner(ui, box, theme.SIDE_COLOURS[side], icon, seat_name(session.game, side), what)
    else:
        what = "" if secrets and not session.awaits_dice else state.prompt()
        draw_banner(ui, box, theme.WOOD, "dice", "The dice", what)
