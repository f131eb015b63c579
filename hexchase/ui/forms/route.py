"""An overland route, laid out by clicking tiles."""

from functools import partial
from itertools import pairwise

import pygame
from pygame import Rect

from hexchase.core.actions import fold
from hexchase.core.sides import Side
from hexchase.overland.terrain import Terrain
from hexchase.scenario import cast
from hexchase.scenario.drafts import written_at
from hexchase.scenario.overland import OverlandScenario, route
from hexchase.ui import art
from hexchase.ui.forms.fields import ROW, draw_entry, draw_problems
from hexchase.ui.forms.form import Form
from hexchase.ui.forms.tables import draw_table
from hexchase.ui.kit import Box, Ui, theme
from hexchase.ui.kit.skin import PlateStyle
from hexchase.ui.overland.layout import cells

_PALETTE = 62
_NAME = theme.Style(12)
_UNTOUCHED = {"terrain": Terrain.PLAIN.value}


class RouteEditor:
    def __init__(self, form: Form) -> None:
        self._form = form
        self._picked: int | None = None

    @property
    def _count(self) -> int:
        return len(self._form.value(("tiles",)))

    @property
    def picked(self) -> int | None:
        """An undo may have taken the tile away."""
        return None if self._picked is None else min(self._picked, self._count - 1)

    def pick(self, index: int | None) -> None:
        self._picked = index

    def _lay(self, terrain: str) -> None:
        """After the picked tile, or at the end. The two plains of a new route are laid over."""
        form, picked = self._form, self.picked
        ahead = 0 if picked is None else picked + 1
        if written_at(form.draft, ("tiles",))[ahead:] == [_UNTOUCHED] * (2 - ahead) != []:
            form.set(("tiles", ahead, "terrain"), terrain)
            self.pick(ahead)
            return
        last = self._count - 1 if picked is None else picked
        if form.edit(lambda draft: route.with_tile_after(draft, last, terrain)):
            self.pick(last + 1)

    def _fork(self, index: int) -> None:
        if self._form.edit(lambda draft: route.with_fork_beside(draft, index, Terrain.PLAIN)):
            self.pick(index + 1)

    def _remove(self, index: int) -> None:
        if self._form.edit(lambda draft: route.without_tile(draft, index)):
            self.pick(max(0, index - 1))

    def draw(self, ui: Ui, box: Box) -> None:
        terrains = self._form.key(("tiles", 0, "terrain")).choices
        widths = [max(44, ui.text_width(terrain, _NAME) + 8) for terrain in terrains]
        palette = box.bottom(_PALETTE, gap=2).columns(widths, gap=3)
        where = "Click a terrain to lay the next tile of the route."
        if self.picked is not None and self.picked < self._count - 1:
            where = f"Click a terrain to lay a tile after {self._name(self.picked)}."
        ui.label(box.bottom(20, gap=2), where, theme.SMALL, theme.FAINT)
        self._draw_map(ui, box)
        for cell, terrain in zip(palette, terrains, strict=True):
            pointed = ui.hotspot(cell, f"Lay {terrain}", partial(self._lay, terrain))
            face = ui.card(cell, theme.GOLD if pointed else theme.CREAM, pad=2)
            ui.label(face.bottom(18, gap=0), terrain.capitalize(), _NAME, align="centre")
            ui.picture(face, art.picture(f"tiles/{terrain}", face.rect.size))

    def _name(self, index: int) -> str:
        return str(self._form.value(("tiles", index, "name")))

    def _draw_map(self, ui: Ui, box: Box) -> None:
        form = self._form
        exits = form.remembered(_exits, ())
        places = [cell.move(box.rect.topleft) for cell in cells(exits, box.rect.size)]
        across = sorted({place.left for place in places})
        pitch = min((b - a for a, b in pairwise(across)), default=box.rect.width)
        for place in places:
            place.inflate_ip(max(0, min(pitch * 0.86, place.height * 1.7) - place.width), 0)
        for place, onward in zip(places, exits, strict=True):
            for there in (places[each] for each in onward if places[each].left > place.left):
                pygame.draw.aaline(ui.surface, theme.WOOD, place.midright, there.midleft, ui.px(3))
        for index, place in enumerate(places):
            self._draw_tile(ui, place, index)

    def _draw_tile(self, ui: Ui, place: Rect, index: int) -> None:
        form, name, cell = self._form, self._name(index), ui.box(place)
        pointed = ui.hotspot(cell, f"Pick {name}", partial(self.pick, index), name)
        fill = theme.GOLD if index == self.picked else theme.CARD if pointed else theme.CREAM
        wrong = bool(form.problems_in(("tiles", index)))
        ui.plate(cell, PlateStyle(fill, theme.RED if wrong else theme.WOOD, line=3 if wrong else 1))
        face = cell.inset(min(4, cell.width / 12))
        if face.height > 50:
            ui.label(face.top(20, gap=1), name, _NAME._replace(bold=True), align="centre")
        tile = form.value(("tiles", index))
        ui.picture(face, art.picture(f"tiles/{tile['terrain']}", face.rect.size))
        starts = {
            side: form.value((*cast.list_path(form.draft, side)[:-1], "start")) for side in Side
        }
        markers = [side.value for side, start in starts.items() if fold(start) == fold(name)]
        markers += ["haven"] * tile["haven"]
        row = face.bottom(min(34, face.height / 2, face.width / max(1, len(markers))))
        for marker in markers:
            spot = row.left(row.height, gap=0)
            ui.picture(spot, art.sprite(f"markers/{marker}", max(1, spot.rect.height)))

    def draw_picked(self, ui: Ui, box: Box, index: int) -> None:
        form, path = self._form, ("tiles", index)
        head = box.top(ROW + 4)
        bin_, fork = head.right(34), head.right(80)
        draw_entry(ui, head, form, (*path, "name"))
        draw_problems(ui, box, form, form.problems_in((*path, "name")))
        first = "A fork needs a tile before it." if index == 0 else None
        tip = "Add another way round this tile"
        ui.button(fork, "Fork", partial(self._fork, index), tip=tip, why_not=first)
        least = "A route needs two tiles." if self._count == 2 else None
        remove = partial(self._remove, index)
        ui.button(bin_, "Remove the tile", remove, "trash", "delete", why_not=least, icon_only=True)
        draw_table(ui, box, form, path, ("name",))


def _exits(draft: OverlandScenario, _: object) -> tuple[tuple[int, ...], ...]:
    return tuple(map(tuple, route.exits(draft)))
