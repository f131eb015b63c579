"""The menu inside a game."""

import os
from functools import partial
from pathlib import Path
from typing import Any

from hexchase.core.actions import GiveUp
from hexchase.core.sides import FUGITIVES, Side
from hexchase.game.client import Client
from hexchase.game.players import MASTER
from hexchase.game.saved_games import named_save
from hexchase.scenario.folders import explain
from hexchase.ui import dialogs, places
from hexchase.ui.app import App
from hexchase.ui.file_dialog import ask_file
from hexchase.ui.kit import Box, Ui
from hexchase.ui.kit.controls import Callback
from hexchase.ui.kit.text import capital
from hexchase.ui.play.live import LivePlayback
from hexchase.ui.play.players import PlayersDialog
from hexchase.ui.systems import system_ui


class GameMenu(dialogs.Dialog):
    size = (560, 400)

    def __init__(
        self, live: LivePlayback[Any], review: Callback, restart: Callback, leave: Callback
    ) -> None:
        super().__init__(live.app)
        self._live, self._review, self._leave = live, review, leave
        self._restart = restart
        self.title = live.game.scenario.name

    def draw_body(self, ui: Ui, box: Box) -> None:
        app, live, game = self.app, self._live, self._live.game
        nobody = None if live.people or game.has_master else "Only a person can give up."
        entries: list[tuple[str, str, Callback, str | None]] = [
            ("Save as", "save", partial(save_as, app, live.client), live.objection("copy")),
            ("Players", "person", self._players, live.objection("players")),
            ("Rules", "book", partial(app.go, places.Rules(game.state.system)), None),
            ("Settings", "settings", partial(app.go, places.Settings()), None),
            ("Review", "eye", self._review, live.objection("review")),
            ("Save a picture", "map", self._picture, None),
            ("Open in the editor", "edit", self._edit, live.objection("copy")),
            ("Restart", "undo", self._confirm_restart, live.objection("rematch")),
            ("Give up", "flag", self._give_up, live.objection("give up") or nobody),
            ("Leave", "quit", self._leave, None),
        ]
        ui.button(box.top(48, gap=8), "Back to the chase", self.back, "play", primary=True)
        ui.key("enter", "Back to the chase", self.back)
        for cell, (label, icon, act, why_not) in zip(
            box.grid(len(entries), 2, 42), entries, strict=True
        ):
            ui.button(cell, label, partial(self.answer, act), icon, why_not=why_not)

    def _players(self) -> None:
        self.app.push(PlayersDialog(self.app, self._live.client, self._live.change_players))

    def _picture(self) -> None:
        game = self._live.client.public_view
        self.app.go(places.Picture(game.state, game.scenario.name))

    def _edit(self) -> None:
        """The present position, where a file can hold one, and else the set-up."""
        from hexchase.ui.editor.document import following

        game = self._live.client.copy()
        from_position = system_ui(game.state).scenario_from_position
        draft = from_position(game.scenario, game.state) if from_position else None
        self.app.go(places.Editing(following(game, draft or game.scenario)))
        if draft:
            self.app.notify(
                "This is the present position, at the start of a round and without conditions."
            )
        else:
            self.app.notify("This is the chase as it was set up.")

    def _confirm_restart(self) -> None:
        answers = {"Restart": self._restart, "Play on": None}
        dialogs.ask(self.app, "Restart?", "The chase begins again, with new dice.", answers)

    def _give_up(self) -> None:
        live = self._live
        deciding = live.game.awaited and live.game.awaited.side
        side = live.client.seat.side or deciding or FUGITIVES
        if live.client.seat == MASTER:
            answers = {f"The {each}": partial(live.command, GiveUp(each)) for each in Side}
            dialogs.ask(self.app, "Who gives up?", "That side loses.", {"Nobody": None, **answers})
            return
        answers = {"Give up": partial(live.command, GiveUp(side))}
        text = f"The {side} will lose this game."
        dialogs.ask(self.app, "Give up?", text, {"Play on": None, **answers})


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
