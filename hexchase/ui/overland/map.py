"""The map: tiles, the ways between them, the marked trail, and where each group is."""

from itertools import pairwise

import pygame
from pygame import Rect, Vector2

from hexchase.overland.points import points
from hexchase.overland.position import Stretch
from hexchase.overland.setup import Setup
from hexchase.overland.state import OverlandState
from hexchase.overland.terrain import Climate
from hexchase.overland.text import marks, tile_text
from hexchase.ui import art
from hexchase.ui.kit import Box, theme
from hexchase.ui.kit.canvas import Canvas
from hexchase.ui.kit.skin import PlateStyle
from hexchase.ui.kit.theme import Colour, mix
from hexchase.ui.overland.layout import cells
from hexchase.ui.side_view.cards import BOLD_SMALL
from hexchase.ui.side_view.moment import Moment

TRAIL = (176, 132, 84)
MARKS: dict[str, tuple[Colour, str]] = {
    "obscured": (theme.GREEN, "quick-conceal"),
    "hardships": ((142, 78, 150), "warning"),
    "snow": ((150, 205, 225), "snow"),
    "rain": (theme.BLUE, "rain"),
    "mud": ((84, 58, 40), "mud"),
}
"""Each has an icon as well as a colour, so that it reads in greyscale."""

_ROAD = mix(theme.CARD, theme.WOOD, 0.45)


class Map:
    def __init__(self, ui: Canvas, box: Box, setup: Setup) -> None:
        self.ui, self.box, self.setup = ui, box, setup
        exits = tuple(tile.exits for tile in setup.tiles)
        self.cells = [cell.move(box.rect.topleft) for cell in cells(exits, box.rect.size)]
        self.unit = max(1, self.cells[0].width // 9)

    def draw(self, moment: Moment[OverlandState]) -> None:
        position = moment.state.position
        for index, tile in enumerate(self.setup.tiles):
            for onward in tile.exits:
                self._draw_way(self.cells[index], self.cells[onward])
        for index in range(len(self.cells)):
            self._draw_tile(index)
        for stretch in position.trail:
            self._draw_stretch(stretch)
        for trap in position.traps:
            self._mark("trap", self._point(trap.tile, trap.progress), 2)
        self._draw_groups(moment)

    def _track(self, index: int) -> Rect:
        cell, unit = self.cells[index], self.unit
        return Rect(cell.left + unit // 2, cell.bottom - unit * 3, cell.width - unit, unit)

    def _point(self, tile: int, progress: int) -> Vector2:
        track = self._track(tile)
        along = track.width * progress / self.setup.tiles[tile].length
        return Vector2(track.left + along, track.centery)

    def _draw_way(self, start: Rect, end: Rect) -> None:
        """One that runs off the end of a line comes in again at the start of the next."""
        drop = Vector2(0, start.height / 2 - self.unit * 2.5)
        first, last = start.midright + drop, end.midleft + drop
        stub, below = Vector2(self.unit * 0.5, 0), max(start.bottom, end.bottom) + self.unit / 2
        if last.x < first.x:
            pieces = [(first, first + stub), (last - stub, last)]
        elif any(
            first.x < cell.centerx < last.x and cell.clipline(first, last) for cell in self.cells
        ):
            detour = Vector2(first.x, below) + stub, Vector2(last.x, below) - stub
            pieces = list(pairwise([first, *detour, last]))
        else:
            pieces = [(first, last)]
        for here, there in pieces:
            pygame.draw.aaline(self.ui.surface, _ROAD, here, there, max(2, self.unit // 3))
            pygame.draw.aacircle(self.ui.surface, _ROAD, there, max(1, self.unit // 6))

    def _draw_tile(self, index: int) -> None:
        ui, tile, cell, unit = self.ui, self.setup.tiles[index], self.cells[index], self.unit
        goal = index == self.setup.destination or (tile.haven and not self.setup.race)
        ui.plate(
            ui.box(cell), PlateStyle(theme.GOLD if goal else theme.CREAM, theme.WOOD, 6, lip=2)
        )
        ui.tip(ui.box(cell), tile_text(tile))
        head = Rect(cell.left + unit // 3, cell.top + 2, cell.width - unit * 2 // 3, unit * 7 // 4)
        scene = Rect(head.left, head.bottom, head.width, cell.height - unit * 5)
        if min(scene.size) > 0:
            ui.surface.blit(art.picture(f"tiles/{tile.terrain}", scene.size), scene)
        size = unit * 1.05 / ui.scale
        ui.label(ui.box(head), tile.name, BOLD_SMALL._replace(size=size), align="centre")
        foot = ui.box(Rect(head.left, cell.bottom - unit * 2, head.width, unit * 7 // 4))
        facts = f"{points(tile.length)} · DC {tile.ground:d}"
        facts = points(tile.length) if self.setup.race else facts
        ui.label(foot, facts, theme.SMALL._replace(size=size * 0.92), theme.FAINT, "centre")
        ui.plate(ui.box(self._track(index)), PlateStyle(theme.CARD, _ROAD, radius=3, line=1))
        corner = Vector2(scene.right - unit, scene.top + unit)
        badges = {
            "markers/haven": goal,
            "markers/informants": tile.informants and not self.setup.race and not goal,
            "markers/encounter": bool(tile.encounter),
            f"icons/{tile.climate}": tile.climate is not Climate.MILD,
            "icons/wind": bool(tile.foul_weather),
        }
        for nth, badge in enumerate(name for name, shown in badges.items() if shown):
            self._draw_badge(badge, corner - (nth * unit * 1.8, 0))

    def _draw_badge(self, name: str, at: Vector2) -> None:
        folder, _, file = name.partition("/")
        if folder == "markers":
            self._mark(file, at, 1.8)
            return
        pygame.draw.aacircle(self.ui.surface, theme.INK, at, self.unit * 0.82)
        icon = art.icon(file, max(1, round(self.unit * 1.2)), theme.CREAM)
        self.ui.surface.blit(icon, icon.get_rect(center=at))

    def _mark(self, name: str, at: Vector2, units: float) -> None:
        marker = art.sprite(f"markers/{name}", round(self.unit * units))
        self.ui.surface.blit(marker, marker.get_rect(center=at))

    def _draw_stretch(self, stretch: Stretch) -> None:
        start, end = (self._point(stretch.tile, at).x for at in (stretch.start, stretch.end))
        track = self._track(stretch.tile).inflate(-2, -2)
        piece = track.clip(round(start), track.top, round(end) - round(start), track.height)
        colour, icon = MARKS.get(next(iter(marks(stretch)), ""), (TRAIL, None))
        self.ui.surface.fill(colour, piece.clip(self.ui.surface.get_clip()))
        if icon and piece.width >= piece.height > 0:
            self.ui.icon(self.ui.box(piece), icon, theme.CREAM)

    def _draw_groups(self, moment: Moment[OverlandState]) -> None:
        height = round(self.unit * 3.6)
        for group in moment.after.position.groups:
            before = moment.before.position.group_with(group.members[0]) or group
            start, end = (self._point(each.tile, each.progress) for each in (before, group))
            at = start.lerp(end, moment.share)
            pin = art.sprite(f"markers/{group.side}", height)
            self.ui.surface.blit(pin, pin.get_rect(midbottom=at))
            if group.camped:
                self._mark("camp", at + Vector2(self.unit, -height), 1.7)
