"""Choosing a chase, and who plays it."""

from functools import partial
from pathlib import Path

from pygame import Surface

from hexchase.scenario.catalogue import DEFAULT, Entry, entries
from hexchase.scenario.folders import user_folder
from hexchase.scenario.model import Scenario
from hexchase.scenario.problems import ScenarioError
from hexchase.scenario.reader import read_scenario
from hexchase.ui import dialogs
from hexchase.ui.app import App
from hexchase.ui.kit import Box, Ui, theme
from hexchase.ui.render import thumbnail
from hexchase.ui.screen import Screen
from hexchase.ui.screens.opening import open_editor, open_save, start_game
from hexchase.ui.screens.seats import Seats
from hexchase.ui.screens.systems import SYSTEM_TITLES

_OWN = "Your boards"
_DIFFICULTIES = {"easy": 1, "normal": 2, "hard": 3}
_CARD_WIDTH = 230


class PickerScreen(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._seats = Seats()
        self._thumbnails: dict[Path, Surface] = {}
        self._wanted: tuple[Entry, tuple[int, int]] | None = None
        self._entries = sorted(entries(), key=_gentlest_first)
        self._chosen = self._entries[0]
        self._shelf = _shelf(self._chosen)

    def dropped(self, path: Path) -> None:
        if path.suffix.lower() == ".json":
            open_save(self.app, path)
            return
        self.app.pop_to(self)
        try:
            entry = Entry(path.stem, path, False, read_scenario(path), None)
        except ScenarioError as error:
            dialogs.tell(self.app, "This scenario cannot be opened", str(error))
            return
        self._entries = [entry, *(e for e in self._entries if e.shipped or e.path != path)]
        self._thumbnails.pop(path, None)
        self._chosen, self._shelf = entry, _OWN

    def revealed(self) -> None:
        """The editor or a random chase may have saved a board meanwhile."""
        fresh = {entry.path: entry for entry in entries() if not entry.shipped}
        self._entries = [e for e in self._entries if e.path not in fresh] + [*fresh.values()]
        self._chosen = fresh.get(self._chosen.path, self._chosen)
        for path in fresh:
            self._thumbnails.pop(path, None)

    def update(self, seconds: float) -> None:
        """Paint one thumbnail a frame, so that the page answers while it fills."""
        if self._wanted and (scenario := self._wanted[0].scenario):
            self._thumbnails[self._wanted[0].path] = thumbnail(scenario.start(), self._wanted[1])
        self._wanted = None

    def _choose(self, entry: Entry) -> None:
        self._chosen = entry

    def _open_shelf(self, shelf: str) -> None:
        self._shelf = shelf
        self._chosen = next((e for e in self._entries if _shelf(e) == shelf), self._chosen)

    def _start(self, scenario: Scenario) -> None:
        start_game(self.app, self._seats.game(scenario))

    def _random_chase(self) -> None:
        from hexchase.ui.editor.random_dialog import RandomChaseDialog

        self.app.push(RandomChaseDialog(self.app, on_play=self._start))

    def _browse(self) -> None:
        dialogs.ask_file(self.app, "Open a scenario", Path.cwd(), self.dropped)

    def draw(self, ui: Ui) -> None:
        room = ui.page("Choose a chase", self.back)
        corner = ui.window().inset(16, 15).top(40)
        details = room.right(440, gap=12)
        shelves = ui.panel(room, pad=18)
        titles = [*SYSTEM_TITLES.values(), _OWN]
        tabs = shelves.top(40, gap=10)
        ui.choice(tabs, "Kind of chase", titles, self._shelf, self._open_shelf, caption=False)
        with ui.scroll(shelves, self._shelf) as inner:
            self._draw_shelf(ui, inner)
        self._draw_details(ui, ui.panel(details, pad=18))
        ui.button(corner.right(160), "Open a file", self._browse, "folder", "o")
        ui.button(corner.right(190), "Random chase", self._random_chase, "dice", "r")

    def _draw_shelf(self, ui: Ui, box: Box) -> None:
        shelved = [entry for entry in self._entries if _shelf(entry) == self._shelf]
        if not shelved:
            text = (
                f"Nothing here yet. Boards that you save from the editor, or put in "
                f"{user_folder('boards')}, appear on this shelf. "
                "You can also drop a file on the window."
            )
            ui.paragraph(box, text, theme.STORY)
        across = max(2, int(box.width // _CARD_WIDTH)) if len(shelved) > 4 else 2
        cells = box.grid(len(shelved), across, box.width / across * 0.56 + 44, gap=10)
        for entry, cell in zip(shelved, cells, strict=True):
            self._draw_card(ui, cell, entry)

    def _draw_card(self, ui: Ui, cell: Box, entry: Entry) -> None:
        pointed = ui.hotspot(cell, _title(entry), partial(self._choose, entry))
        if not ui.visible(cell):
            return
        chosen = entry is self._chosen
        fill = theme.GOLD if chosen else theme.CREAM if pointed else theme.CARD
        box = ui.card(cell, fill, pad=6, edge=theme.INK if chosen else None)
        foot = box.bottom(30, gap=2).inset(4, 0)
        if entry.scenario is None:
            ui.label(box.bottom(40), "Cannot be read", theme.STRONG, theme.RED, "centre")
            ui.icon(box.centred(48, 48), "warning", theme.RED)
        else:
            picture = self._thumbnails.get(entry.path)
            if picture:
                with ui.clipped(box):
                    ui.picture(box, picture)
            if not (picture and picture.size == box.rect.size):
                self._wanted = self._wanted or (entry, box.rect.size)
                ui.animate()
            for _ in range(_DIFFICULTIES.get(entry.scenario.difficulty or "", 0)):
                ui.icon(foot.right(15, gap=1), "paw", theme.WOOD)
        ui.label(foot, _title(entry), theme.STRONG)

    def _draw_details(self, ui: Ui, box: Box) -> None:
        entry, scenario = self._chosen, self._chosen.scenario
        start, seats = box.bottom(52, gap=8), box.bottom(Seats.HEIGHT, gap=8)
        ui.label(box.top(40, gap=0), _title(entry), theme.TITLE._replace(size=28))
        facts = box.top(26, gap=4)
        if not entry.shipped and (scenario is None or scenario.system == "pursuit"):
            edit = partial(open_editor, self.app, entry.path)
            ui.button(start.right(110), "Edit", edit, "edit", "e")
        ui.rule(box)
        with ui.scroll(box, f"about {entry.path}") as inner:
            if scenario:
                ui.paragraph(inner, scenario.description, theme.STORY._replace(size=17))
            else:
                ui.paragraph(inner, str(entry.error), theme.SMALL, theme.RED)
        self._seats.draw(ui, seats)
        if scenario:
            difficulty = f"  ·  Difficulty: {scenario.difficulty}" if scenario.difficulty else ""
            ui.label(facts, SYSTEM_TITLES[scenario.system] + difficulty, theme.SMALL, theme.FAINT)
            begin = partial(self._start, scenario)
            ui.button(start, "Start", begin, "play", "enter", primary=True)


def _title(entry: Entry) -> str:
    return entry.scenario.name if entry.scenario else entry.path.name


def _shelf(entry: Entry) -> str:
    return SYSTEM_TITLES[entry.scenario.system] if entry.shipped and entry.scenario else _OWN


def _gentlest_first(entry: Entry) -> tuple[bool, bool, int]:
    difficulty = entry.scenario.difficulty if entry.scenario else None
    return not entry.shipped, entry.name != DEFAULT, _DIFFICULTIES.get(difficulty or "", 2)
