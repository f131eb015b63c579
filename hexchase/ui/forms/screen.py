"""The set-up page: a column for each side, one for the chase, and overland's route above them."""

from functools import partial

from pygame import Surface

from hexchase.core.sides import FUGITIVES, PURSUERS, Side
from hexchase.scenario import cast
from hexchase.scenario.drafts import with_values
from hexchase.scenario.keys import keys_of
from hexchase.scenario.model import Scenario
from hexchase.scenario.problems import FieldPath
from hexchase.ui import places
from hexchase.ui.app import App
from hexchase.ui.editor.document import Document
from hexchase.ui.editor.frame import DocumentScreen
from hexchase.ui.editor.start import StartDialog
from hexchase.ui.forms.fields import ROW
from hexchase.ui.forms.form import Form
from hexchase.ui.forms.route import RouteEditor
from hexchase.ui.forms.tables import draw_card, draw_table
from hexchase.ui.kit import Box, Ui, theme
from hexchase.ui.render import thumbnail

_TITLES = {FUGITIVES: "Quarries", PURSUERS: "Pursuers"}
_SHOWN_APART = ("system", "quarry", "quarries", "pursuer", "pursuers", "hazard", "tiles")


class FormScreen(DocumentScreen[Scenario]):
    def __init__(self, app: App, document: Document[Scenario]) -> None:
        super().__init__(app, document)
        self.form = Form(app, document)
        self._keys = keys_of(type(document.draft))
        self._route = RouteEditor(self.form) if "tiles" in self._keys else None
        self._pictured: Scenario | None = None
        self._scene: tuple[Scenario, Surface] | None = None

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.form.follow()
        if not (self.form.problems or self.app.controls.capture):
            self._pictured = self.form.draft

    def objection_to_saving(self) -> str | None:
        return self._first_problem() if self.form.unread else None

    def _first_problem(self) -> str | None:
        problems = self.form.problems_in(())
        return f"Mend what is red first. {self.form.words_for(problems[0])}" if problems else None

    def _start(self) -> None:
        self.app.push(StartDialog(self.app, self.document, is_test=False))

    def _take_party(self, draft: Scenario) -> None:
        self.form.edit(lambda _: draft)
        self.form.opened.clear()

    def _set_hazard(self, wanted: bool) -> None:
        if wanted != bool(self.form.member_paths[PURSUERS]):
            return
        if wanted:
            gone: dict[FieldPath, None] = {
                (key,): None for key in ("pursuer", "pursuers", "discovery")
            }
            self.form.edit(lambda draft: with_values(draft, {("hazard",): {}, **gone}))
        else:
            self.form.edit(lambda draft: cast.with_members(draft, PURSUERS, [{}]))

    def draw_buttons(self, ui: Ui, bar: Box) -> None:
        place, barred = bar.right(140, gap=14), self._first_problem()
        ui.button(place, "Start", self._start, "play", "enter", why_not=barred, primary=True)

    def draw_page(self, ui: Ui, room: Box) -> None:
        self.form.follow()
        chase = ui.panel(room.right(room.width / 3 - 4, gap=8), pad=14)
        if self._route:
            self._route.draw(ui, ui.panel(room.top(280, gap=8), pad=14))
        else:
            self._draw_scene(ui, ui.panel(room.top(210, gap=8), pad=10))
        for side, column in zip(Side, room.columns(2, gap=8), strict=True):
            self._draw_side(ui, ui.panel(column, pad=14), side)
        self._draw_chase(ui, chase)

    def _draw_scene(self, ui: Ui, box: Box) -> None:
        """The start of the chase, as of the last draft that could be played."""
        if draft := self._pictured:
            if not (
                self._scene and self._scene[0] is draft and self._scene[1].size == box.rect.size
            ):
                self._scene = draft, thumbnail(draft.start(), box.rect.size)
            ui.picture(box, self._scene[1])

    def _draw_side(self, ui: Ui, box: Box, side: Side) -> None:
        form, head = self.form, box.top(34, gap=4)
        paths, most = form.member_paths[side], cast.list_key(form.draft, side).allowed[-1]
        full = f"The limit is {most}." if len(paths) >= most else None
        full = full if paths else "A hazard hunts alone."
        add, party = head.right(84), head.right(100)
        ui.label(head, _TITLES[side], theme.HEADING, theme.SIDE_COLOURS[side])
        parties = partial(self.app.go, places.Parties(form.draft, self._take_party, side))
        tip = "Bring in a saved party, or save these as one"
        ui.button(party, "Party", parties, "person", tip=tip)
        ui.button(add, "Add", partial(form.add_member, side), "plus", why_not=full)
        ui.rule(box)
        with ui.scroll(box, side) as inner:
            if side is PURSUERS and "hazard" in self._keys:
                words = {False: "Creatures", True: "A hazard"}
                change = self._set_hazard
                ui.choice(
                    inner.top(ROW + 2),
                    "Kind",
                    [*words],
                    not paths,
                    change,
                    words.__getitem__,
                    False,
                )
            if not paths:
                draw_card(ui, inner, form, ("hazard",), None, True)
            for number, path in enumerate(paths):
                remove = partial(form.remove_member, side, number) if len(paths) > 1 else None
                draw_card(ui, inner, form, path, remove, len(paths) == 1)
            if group := cast.list_path(form.draft, side)[:-1]:
                draw_table(ui, inner, form, group, ("members",))

    def _draw_chase(self, ui: Ui, box: Box) -> None:
        route, head = self._route, box.top(34, gap=4)
        picked = route.picked if route else None
        if route:
            tabs = {None: "The chase", picked or 0: f"Tile {(picked or 0) + 1}"}
            ui.choice(head, "Panel", [*tabs], picked, route.pick, tabs.__getitem__, caption=False)
        else:
            ui.label(head, "The chase", theme.HEADING)
        ui.rule(box)
        with ui.scroll(box, f"chase {picked}") as inner:
            if route and picked is not None:
                route.draw_picked(ui, inner, picked)
            else:
                draw_table(ui, inner, self.form, (), _SHOWN_APART)
