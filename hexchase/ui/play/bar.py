"""The bar over the field: who decides, and the buttons that every system has."""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import Any

from hexchase.core.state import State
from hexchase.game.players import MASTER
from hexchase.ui.kit import Box, Ui, theme
from hexchase.ui.kit.controls import Callback
from hexchase.ui.play.frame import draw_banner, draw_outcome
from hexchase.ui.play.live import LivePlayback
from hexchase.ui.play.log import LogDialog
from hexchase.ui.play.menu import save_as
from hexchase.ui.play.rulings import RulingsDialog
from hexchase.ui.play.text import seat_name

_DOT_SECONDS = 0.3
_SQUARE = 44


def draw_bar(ui: Ui, bar: Box, live: LivePlayback[Any], menu: Callback, result: Callback) -> None:
    buttons: list[Callable[[], bool]] = []

    def add(label: str, icon: str, press: Callback, named: bool = True, **more: Any) -> None:
        width = ui.text_width(label, theme.STRONG) + 58 if named else _SQUARE
        place = bar.right(width, gap=5).inset(0, 2)
        buttons.append(partial(ui.button, place, label, press, icon, icon_only=not named, **more))

    app, game = live.app, live.game
    add("Menu", "menu", menu, False, tip="Menu (Esc)")
    add("Keys", "help", app.list_keys, False, tip="Keys (?)")
    add("Full log", "log", lambda: app.push(LogDialog(live)), False, key="l")
    if _has_rulings(game.state):
        add(
            "Rulings",
            "rulings",
            lambda: app.push(RulingsDialog(live)),
            False,
            key="g",
            why_not=live.objection("ruling"),
        )
    if game.has_master and MASTER in live.client.seats:
        shared = live.client.shows_players_view
        tip = "Switch between the game master's view and the players'"
        label, icon = ("Players' view", "eye") if shared else ("Master's view", "crown")
        add(label, icon, live.switch_view, bar.width > 1100, key="f2", tip=tip, selected=not shared)
    if live.ended:
        add("Result", "flag", result, tip="Show or hide the result")
    elif live.running_on:
        add("Stop", "pause", live.stop, tip="Stop (Esc)")
    elif live.paused or ((game.has_master or not live.people) and not live.objection("players")):
        label, icon = ("Resume", "play") if live.paused else ("Pause", "pause")
        add(label, icon, partial(setattr, live, "paused", not live.paused), key="p")
    if live.people and not live.ended:
        wait = live.objection("hint") or (None if live.can_act else "Wait for the move to end.")
        add("Hint", "hint", live.hint.toggle, key="h", why_not=wait)
    if live.people or game.manual_dice:
        add("Undo", "undo", live.undo, key="u", why_not=live.objection("undo"))
    if live.client.unsaved:
        tip = "This game is not being saved. Click to save it somewhere else."
        add("Not saved", "warning", partial(save_as, app, live.client), tip=tip)
    bar.right(4, gap=0)
    _draw_decider(ui, bar, live)
    for button in reversed(buttons):
        button()


@lru_cache(maxsize=1)
def _has_rulings(state: State) -> bool:
    return bool(state.adjustables())


def _draw_decider(ui: Ui, box: Box, live: LivePlayback[Any]) -> None:
    game, state = live.game, live.beat.before if live.beat else live.state
    seat = game.seat_to_act(state) if live.moving else game.awaited
    is_secret = game.hidden_from is not None and not (seat and seat.side is game.hidden_from)
    what = "" if is_secret else state.prompt()
    if state.outcome:
        draw_outcome(ui, box, game, state.outcome)
    elif seat and seat.side and not state.check:
        if live.thinking:
            what = "Thinking" + " ." * (1 + int(ui.time / _DOT_SECONDS) % 3)
            ui.wake_in(_DOT_SECONDS)
        elif live.paused and not live.can_act:
            what = "Paused"
        icon = "person" if game.player(seat).is_human else "robot"
        draw_banner(ui, box, theme.SIDE_COLOURS[seat.side], icon, seat_name(game, seat), what)
    else:
        draw_banner(ui, box, theme.WOOD, "dice", "The dice", what)
