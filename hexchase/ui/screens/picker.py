"""Choosing a chase, and who plays it."""

from functools import partial
from pathlib import Path

from hexchase.core.sides import FUGITIVES, Side
from hexchase.core.text import listed
from hexchase.scenario.catalogue import Entry, entry_for
from hexchase.scenario.folders import user_folder
from hexchase.scenario.model import Scenario
from hexchase.solo.difficulty import difficulty_text, measure_of
from hexchase.solo.medals import MEDALS, MedalCase
from hexchase.solo.progress import progress
from hexchase.ui import art, dialogs, places
from hexchase.ui.app import App
from hexchase.ui.file_dialog import ask_file
from hexchase.ui.kit import Box, Ui, theme
from hexchase.ui.play.portraits import Member, draw_faces
from hexchase.ui.screen import Screen
from hexchase.ui.screens.scenario_list import (
    OWN,
    TITLES,
    Shelves,
    ask_system,
    board_of,
    paws,
    shelf_of,
)
from hexchase.ui.screens.seats import Seats
from hexchase.ui.screens.thumbnails import Thumbnails
from hexchase.ui.systems import SYSTEMS, cast

_LOOK_SECONDS = 1
_CARD_WIDTH = 230
_LOWEST_CAST = 76
_TALLEST_CAST = 150


class PickerScreen(Screen):
    def __init__(self, app: App, hosting: bool = False) -> None:
        super().__init__(app)
        self._hosting = hosting
        self._seats = Seats(app)
        self._shelves = Shelves()
        self._thumbnails = Thumbnails()
        self._medals = MedalCase(progress().record)
        self._choose(self._shelves.recall(app.settings.board))
        self._shelf, self._looked = shelf_of(self.chosen), app.clock()

    def dropped(self, path: Path) -> None:
        if isinstance(place := places.of_file(path), places.Save):
            self.app.go(place)
            return
        self.app.pop_to(self)
        entry = entry_for(path)._replace(shipped=False)
        if entry.error:
            dialogs.tell(self.app, "This scenario cannot be opened", str(entry.error))
        else:
            self._shelves.add(entry)
            self._shelf = OWN
            self._choose(entry)

    def revealed(self) -> None:
        """The editor, or another program, may have saved a board meanwhile."""
        self._shelves.refresh()
        self._looked = self.app.clock()

    def update(self, seconds: float) -> None:
        self._thumbnails.paint_one()
        if self._shelf == OWN and self.app.clock() >= self._looked + _LOOK_SECONDS:
            self.revealed()
        self._shelves.read_on()
        if (latest := self._shelves.current(self.chosen)) is not self.chosen:
            self._choose(latest)

    def _choose(self, entry: Entry) -> None:
        self.chosen = entry
        self._show(entry.scenario)

    def _show(self, scenario: Scenario | None) -> None:
        """The chosen scenario, or else that with a party in it."""
        self._scenario, start = scenario, scenario and scenario.start()
        self._cast: dict[Side, list[Member]] = {side: cast(start, side) for side in Side if start}

    def _press_card(self, entry: Entry) -> None:
        """Enter on the card that is already chosen starts it, so the keyboard need not travel."""
        if entry is self.chosen and self._scenario and not self.app.controls.mouse_in_use:
            self._start(self._scenario)
        else:
            self._choose(entry)

    def _open_shelf(self, shelf: str) -> None:
        self._shelf = shelf
        if shelf_of(self.chosen) != shelf and (shelved := self._shelves.on(shelf)):
            self._choose(shelved[0])

    def _start(self, scenario: Scenario, more_seats: bool = False) -> None:
        self._seats.remember()
        self.app.change_settings(board=board_of(self.chosen))
        place = places.Hosting if self._hosting else places.Seating if more_seats else places.Play
        self.app.go(place(self._seats.game(scenario)))

    def _random_chase(self) -> None:
        self.app.go(places.RandomChase(self._start))

    def _new(self) -> None:
        def edit(system: str) -> None:
            self.app.go(places.Editor(system=system))

        if self._shelf == OWN:
            ask_system(self.app, edit)
        else:
            edit(list(SYSTEMS)[TITLES.index(self._shelf)])

    def _browse(self) -> None:
        ask_file(self.app, "Open a scenario", Path(), self.dropped)

    def draw(self, ui: Ui) -> None:
        room = ui.page("Choose a chase", self.back)
        corner = ui.window().inset(16, 15).top(40)
        details = room.right(470, gap=12)
        shelves = ui.panel(room, pad=18)
        tabs = shelves.top(40, gap=4)
        ui.choice(tabs, "Kind of chase", TITLES, self._shelf, self._open_shelf, caption=False)
        for number, title in enumerate(TITLES, 1):
            ui.key(str(number), "Open that shelf", partial(self._open_shelf, title))
        summary = {about.title: about.summary for about in SYSTEMS.values()}
        line = summary.get(self._shelf, "Drop a scenario file on the window to play it.")
        head = shelves.top(34, gap=6)
        ui.button(head.right(100), "New", self._new, "plus", "n", "Set up a chase of your own")
        ui.label(head, line, theme.STORY, theme.FAINT)
        with ui.scroll(shelves, self._shelf) as inner:
            self._draw_shelf(ui, inner)
        self._draw_details(ui, ui.panel(details, pad=18))
        ui.button(corner.right(170), "Open a file", self._browse, "folder", "o")
        ui.button(corner.right(200), "Random chase", self._random_chase, "dice", "r")
        if self._shelves.unread:
            ui.animate()
        elif self._shelf == OWN:
            ui.wake_in(_LOOK_SECONDS)

    def _draw_shelf(self, ui: Ui, box: Box) -> None:
        shelved = self._shelves.on(self._shelf)
        if self._shelf == OWN and self._shelves.passed_over:
            ui.paragraph(box, self._shelves.passed_over, theme.SMALL, theme.RED)
        if not shelved:
            middle = box.top(380).centred(560, 200)
            ui.icon(middle.top(72), "editor", theme.FAINT)
            text = (
                "Nothing here yet. Chases that you set up and save appear on this shelf, "
                f"and so does any that you put in {user_folder('boards')}"
            )
            ui.paragraph(middle, text, align="centre")
        across = max(2, int(box.width // _CARD_WIDTH)) if len(shelved) > 4 else 2
        cells = box.grid(len(shelved), across, box.width / across * 0.5 + 44, gap=10)
        for entry, cell in zip(shelved, cells, strict=True):
            self._draw_card(ui, cell, entry)

    def _draw_card(self, ui: Ui, cell: Box, entry: Entry) -> None:
        pointed = ui.hotspot(cell, _title(entry), partial(self._press_card, entry))
        if not ui.visible(cell):
            return
        chosen = entry is self.chosen
        fill = theme.GOLD if chosen else theme.CREAM if pointed else theme.CARD
        box = ui.card(cell, fill, pad=6, edge=theme.INK if chosen else None)
        foot = box.bottom(32, gap=0).inset(4, 0)
        if entry.scenario is None:
            ui.label(box.bottom(40), "Cannot be read", theme.STRONG, theme.RED, "centre")
            ui.icon(box.centred(48, 48), "warning", theme.RED)
        else:
            self._thumbnails.draw(ui, box, entry, entry.scenario.start)
            self._draw_medals(ui, box.top(44), entry.scenario)
        for _ in range(paws(entry, self._seats.side)):
            ui.icon(foot.right(15, gap=1), "paw", theme.WOOD)
        ui.label(foot, _title(entry), theme.STRONG)

    def _draw_medals(self, ui: Ui, row: Box, scenario: Scenario) -> None:
        """The fugitives' on the left, and the pursuers' on the right."""
        for side, level in self._medals.on(scenario).items():
            cell = row.left(40) if side is FUGITIVES else row.right(40)
            ui.card(cell, theme.CREAM, edge=theme.SIDE_COLOURS[side])
            ui.picture(cell, art.sprite(f"medals/{MEDALS[level]}", ui.px(36)))

    def _story(self, scenario: Scenario) -> str:
        beaten = [f"{level} as the {side}" for side, level in self._medals.on(scenario).items()]
        return scenario.description + (f" You have beaten {listed(beaten)}." if beaten else "")

    def _draw_details(self, ui: Ui, box: Box) -> None:
        entry, scenario = self.chosen, self._scenario
        start, seats = box.bottom(52, gap=8), box.bottom(Seats.HEIGHT, gap=8)
        ui.label(box.top(40, gap=0), _title(entry), theme.TITLE._replace(size=28))
        facts = box.top(26, gap=4)
        ui.rule(box)
        story = self._story(scenario) if scenario else ""
        if scenario:
            spare = box.height - ui.text_height(story, box.width, theme.STORY) - 24
            self._draw_cast(ui, box.bottom(min(_TALLEST_CAST, max(_LOWEST_CAST, spare))))
        with ui.scroll(box, f"about {entry.path}") as inner:
            if scenario:
                ui.paragraph(inner, story, theme.STORY)
            else:
                ui.paragraph(inner, str(entry.error), theme.SMALL, theme.RED)
        self._seats.draw(ui, seats)
        recast = None if scenario is entry.scenario else scenario
        edit = partial(self.app.go, places.Editor(entry.path, draft=recast))
        ui.button(start.right(52), "Edit", edit, "edit", "e", icon_only=True)
        if scenario:
            party = partial(self.app.go, places.Parties(scenario, self._show))
            tip = "Bring in a saved party, or save one of these sides as one"
            ui.button(start.right(112), "Party", party, "person", "p", tip)
            about = [SYSTEMS[scenario.system].title, difficulty_text(entry, self._seats.side)]
            ui.label(facts, "  ·  ".join(filter(None, about)), theme.SMALL, theme.FAINT)
            if measure := measure_of(entry):
                ui.tip(facts, f"Measured in {measure.games} games between two normal players.")
            begin = partial(self._start, scenario)
            tip = "Seat a game master, or give each animal its own player"
            seat = partial(self._start, scenario, True)
            ui.button(start.right(52), "More players", seat, "crown", "g", tip, icon_only=True)
            ui.button(
                start, "Host" if self._hosting else "Start", begin, "play", "enter", primary=True
            )

    def _draw_cast(self, ui: Ui, box: Box) -> None:
        left, middle, right = box.columns([4, 1.3, 4], gap=0)
        ui.label(middle.top(box.height - 24), "against", theme.SMALL, theme.FAINT, "centre")
        for (side, members), half in zip(self._cast.items(), (left, right), strict=True):
            names = ", ".join(member.name for member in members)
            ui.label(half.bottom(22, gap=2), names, theme.SMALL, theme.SIDE_COLOURS[side], "centre")
            draw_faces(ui, half, members)


def _title(entry: Entry) -> str:
    return entry.scenario.name if entry.scenario else entry.path.name
