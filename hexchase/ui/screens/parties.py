"""The player's parties: bringing one into a scenario, and saving a side as one."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

from pydantic import ValidationError

from hexchase.core.sides import FUGITIVES, PURSUERS, Side
from hexchase.game.saved_games import file_stem
from hexchase.game.storage import write_atomically
from hexchase.scenario import cast
from hexchase.scenario.folders import explain, passed_over, user_folder
from hexchase.scenario.model import Scenario
from hexchase.scenario.parties import Party, party_files, party_of, read_party, with_party
from hexchase.scenario.problems import ScenarioError
from hexchase.scenario.reader import field_problems
from hexchase.ui import dialogs
from hexchase.ui.app import App
from hexchase.ui.file_dialog import ask_file
from hexchase.ui.kit import Box, Ui, theme

_VERBS = {FUGITIVES: "Flee", PURSUERS: "Pursue"}


class PartyDialog(dialogs.Dialog):
    title = "Parties"
    size = (760, 540)

    def __init__(
        self,
        app: App,
        scenario: Scenario,
        take: Callable[[Scenario], object],
        side: Side | None = None,
    ) -> None:
        super().__init__(app)
        self._scenario, self._take = scenario, take
        self._sides = [side] if side else list(Side)
        self._savable = [each for each in self._sides if cast.member_paths(scenario, each)]
        self.revealed()

    def revealed(self) -> None:
        self._parties: dict[Path, Party | ScenarioError] = {}
        for path in party_files():
            try:
                if (party := read_party(path)).system == self._scenario.system:
                    self._parties[path] = party
            except ScenarioError as error:
                self._parties[path] = error
        self._passed_over = passed_over(user_folder("parties"))

    def _join(self, party: Party | Path, side: Side | None) -> None:
        try:
            party = read_party(party) if isinstance(party, Path) else party
            self.answer(partial(self._take, with_party(self._scenario, party, side)))
        except ScenarioError as error:
            dialogs.tell(self.app, "That party cannot join", str(error))

    def _browse(self) -> None:
        join = partial(self._join, side=None if self._sides[1:] else self._sides[0])
        ask_file(self.app, "Open a party", Path(), join)

    def _ask_name(self, side: Side) -> None:
        first, *others = cast.names(self._scenario, side)
        name = f"{first[:40]} and company" if others else first
        dialogs.ask_text(self.app, "Save the party", "Name", name, partial(self._save, side))

    def _save(self, side: Side, name: str) -> None:
        try:
            party = party_of(self._scenario, side, name)
        except ValidationError as error:
            self.app.refuse(f"The name {field_problems(error)[0].message}.")
            return
        path = user_folder("parties") / f"{file_stem(party.name)}.toml"
        write = partial(self._change, "saved", partial(write_atomically, path, party.text()))
        if os.path.lexists(path):
            answers = {"Replace": write, "Cancel": None}
            dialogs.ask(
                self.app, "Replace that party?", f"There is one named {path.stem}.", answers
            )
        else:
            write()

    def _ask_to_delete(self, path: Path) -> None:
        answers = {"Keep it": None, "Delete": partial(self._change, "deleted", path.unlink)}
        dialogs.ask(self.app, "Delete this party?", f"{path.name} will be gone for good.", answers)

    def _change(self, done: str, act: Callable[[], object]) -> None:
        try:
            act()
        except OSError as error:
            self.app.refuse(f"The party cannot be {done}: {explain(error)}.")
        self.revealed()

    def draw_body(self, ui: Ui, box: Box) -> None:
        foot = box.bottom(40, gap=10)
        with ui.scroll(box, "parties") as inner:
            if not self._parties:
                text = "A party is a cast that you keep, to drop into any chase of this kind."
                ui.paragraph(inner.top(150).bottom(60), text, theme.STORY, align="centre")
            for path, party in self._parties.items():
                self._draw_party(ui, inner, path, party)
            ui.paragraph(inner, self._passed_over, theme.SMALL, theme.RED)
        ui.button(foot.right(160), "Open a file", self._browse, "folder", "o")
        for side, cell in zip(self._savable, foot.columns(2), strict=False):
            label = f"Save the {side}" if self._sides[1:] else "Save these as a party"
            ui.button(cell, label, partial(self._ask_name, side), "save")

    def _draw_party(self, ui: Ui, box: Box, path: Path, party: Party | ScenarioError) -> None:
        is_read = isinstance(party, Party)
        text = ", ".join(party.names) if isinstance(party, Party) else str(party)
        height = 46 + ui.text_height(text, box.width - 310, theme.SMALL)
        card = ui.card(box.top(height), edge=None if is_read else theme.RED)
        buttons = card.right(280).centred(280, 40)
        bin_ = buttons.right(40)
        ui.label(
            card.top(26, gap=2),
            party.name if isinstance(party, Party) else path.name,
            theme.HEADING,
        )
        ui.paragraph(card, text, theme.SMALL, theme.INK if is_read else theme.RED)
        if isinstance(party, Party):
            sides = [side for side in self._sides if side in party.sides]
            for side, cell in zip(sides, buttons.columns(max(1, len(sides))), strict=False):
                label = _VERBS[side] if sides[1:] else "Bring in"
                ui.button(cell, label, partial(self._join, party, side), primary=True)
        ui.button(bin_, "Delete", partial(self._ask_to_delete, path), "trash", icon_only=True)
