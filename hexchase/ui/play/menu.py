"""The menu inside a game."""

import os
from functools import partial
from pathlib import Path
from typing import Any

from hexchase.core.actions import GiveUp
from hexchase.core.sides import Side
from hexchase.game.game import Game
from hexchase.game.players import WHO
from hexchase.game.saved_games import named_save
from hexchase.scenario.folders import explain
from hexchase.ui import dialogs, places
from hexchase.ui.app import App
from hexchase.ui.file_dialog import ask_file
from hexchase.ui.kit import Box, Ui, theme
from hexchase.ui.kit.controls import Callback
from hexchase.ui.play.session import Session


class GameMenu(dialogs.Dialog):
    size = (640, 420)

    def __init__(self, session: Session[Any], review: Callback, leave: Callback) -> None:
        super().__init__(session.app)
        self._session, self._review, self._leave = session, review, leave
        self.title = session.game.scenario.name

    def draw_body(self, ui: Ui, box: Box) -> None:
        app, session, game = self.app, self._session, self._session.game
        over = "The game is over." if game.state.outcome else None
        nobody = None if session.people else "Only a person can give up."
        spoils = session.view.has_secrets and session.people and not over
        secret = "A review would show the other side's secrets." if spoils else None
        entries: list[tuple[str, str, Callback, str | None]] = [
            ("Save as", "save", partial(save_as, app, game), None),
            ("Rules", "book", partial(app.go, places.Rules(game.state.system)), None),
            ("Settings", "settings", partial(app.go, places.Settings()), None),
            ("Review", "eye", self._review, secret),
            ("Give up", "flag", self._give_up, over or nobody),
            ("Leave", "quit", self._leave, None),
        ]
        ui.button(box.top(48, gap=8), "Back to the chase", self.back, "play", primary=True)
        ui.key("enter", "Back to the chase", self.back)
        for cell, (label, icon, act, why_not) in zip(box.grid(6, 2, 42), entries, strict=True):
            ui.button(cell, label, partial(self.answer, act), icon, why_not=why_not)
        box.top(4)
        ui.rule(box)
        for side in Side:
            row = box.top(theme.ROW)
            ui.label(row.left(110), side.capitalize(), theme.STRONG, theme.SIDE_COLOURS[side])
            who, hand_over = game.players[side].who, partial(session.hand_over, side)
            ui.choice(row, side.capitalize(), WHO, who, hand_over, str.capitalize, caption=False)
        ui.label(
            box,
            "The game saves itself after every action." if session.autosave else "",
            theme.SMALL,
            theme.FAINT,
        )

    def _give_up(self) -> None:
        session = self._session
        side = session.person or session.viewer or session.people[0]
        answers = {"Play on": None, "Give up": partial(session.command, GiveUp(side))}
        dialogs.ask(self.app, "Give up?", f"The {side} will lose this game.", answers)


def save_as(app: App, game: Game) -> None:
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
