"""The menu inside a game."""

import os
from functools import partial
from pathlib import Path
from typing import Any

from hexchase.core.actions import GiveUp
from hexchase.core.sides import Side
from hexchase.game.client import Client
from hexchase.game.players import WHO
from hexchase.game.saved_games import named_save
from hexchase.scenario.folders import explain
from hexchase.ui import dialogs, places
from hexchase.ui.app import App
from hexchase.ui.file_dialog import ask_file
from hexchase.ui.kit import Box, Ui, theme
from hexchase.ui.kit.controls import Callback
from hexchase.ui.kit.text import capital
from hexchase.ui.play.live import LivePlayback


class GameMenu(dialogs.Dialog):
    size = (640, 420)

    def __init__(self, live: LivePlayback[Any], review: Callback, leave: Callback) -> None:
        super().__init__(live.app)
        self._live, self._review, self._leave = live, review, leave
        self.title = live.game.scenario.name

    def draw_body(self, ui: Ui, box: Box) -> None:
        app, live, game = self.app, self._live, self._live.game
        nobody = None if live.people else "Only a person can give up."
        entries: list[tuple[str, str, Callback, str | None]] = [
            ("Save as", "save", partial(save_as, app, live.client), live.objection("copy")),
            ("Rules", "book", partial(app.go, places.Rules(game.state.system)), None),
            ("Settings", "settings", partial(app.go, places.Settings()), None),
            ("Review", "eye", self._review, live.objection("review")),
            ("Give up", "flag", self._give_up, live.objection("give up") or nobody),
            ("Leave", "quit", self._leave, None),
        ]
        ui.button(box.top(48, gap=8), "Back to the chase", self.back, "play", primary=True)
        ui.key("enter", "Back to the chase", self.back)
        for cell, (label, icon, act, why_not) in zip(box.grid(6, 2, 42), entries, strict=True):
            ui.button(cell, label, partial(self.answer, act), icon, why_not=why_not)
        box.top(4)
        ui.rule(box)
        with ui.scroll(box, "seats") as inner:
            for seat, player in game.seats.items() if not live.objection("players") else ():
                row, name = inner.top(theme.ROW), capital(seat.name)
                ui.label(row.left(110), name, theme.STRONG, theme.SIDE_COLOURS[Side(seat.role)])
                change = partial(live.set_player, seat)
                ui.choice(row, name, WHO, player.who, change, str.capitalize, caption=False)

    def _give_up(self) -> None:
        live = self._live
        deciding = live.game.awaited and live.game.awaited.side
        side = live.client.seat.side or deciding or live.people[0]
        answers = {"Play on": None, "Give up": partial(live.command, GiveUp(side))}
        dialogs.ask(self.app, "Give up?", f"The {side} will lose this game.", answers)


def save_as(app: App, client: Client) -> None:
    if objection := client.objection("copy"):
        app.refuse(f"{capital(objection)}.")
        return
    game = client.copy()

    def write(path: Path) -> None:
        try:
            game.save(path)
        except OSError as error:
            text = f"{path} cannot be written: {explain(error)}."
            answers = {"Choose another place": elsewhere, "Cancel": None}
            dialogs.ask(app, "The game was not saved", text, answers)
        else:
            app.notify(f"Saved as {path.stem}.")

    def elsewhere() -> None:
        start = Path.home() / named_save(game.scenario.name).name
        ask_file(app, "Save the game", start, write, ".json", saving=True)

    def named(name: str) -> None:
        path = named_save(name)
        if os.path.exists(path):  # noqa: PTH110 - Path.exists raises in a folder that is barred
            answers = {"Replace": partial(write, path), "Cancel": None}
            dialogs.ask(app, "Replace that save?", f"There is a save named {path.stem}.", answers)
        else:
            write(path)

    dialogs.ask_text(app, "Save the game", "Name", game.scenario.name, named)
