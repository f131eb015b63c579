"""A card for each side, packed as tightly as it takes to show every member at once."""

from math import ceil
from typing import NamedTuple

from hexchase.core.sides import FUGITIVES, Side
from hexchase.overland import text
from hexchase.overland.position import Condition, Group, Position, Status
from hexchase.overland.setup import Setup
from hexchase.overland.working_position import name_of
from hexchase.ui import art
from hexchase.ui.kit import Box, theme
from hexchase.ui.kit.canvas import Canvas
from hexchase.ui.kit.theme import Style, mix
from hexchase.ui.side_view.cards import BOLD_SMALL, MUTED, WARNING, draw_note

_LEAST_HEIGHT = 110
_MOST_SHARE = 0.4
"""Of the page's height."""
_PAD = 8
_ICONS = {
    Condition.FATIGUED: "slowed",
    Condition.EXHAUSTED: "warning",
    Condition.UNCONSCIOUS: "moon",
}


class Packing(NamedTuple):
    across: int
    """The members in a row."""
    lines: int
    """The most lines about each group."""


_PACKINGS = Packing(1, 4), Packing(2, 4), Packing(3, 4), Packing(3, 1), Packing(3, 0)


class Block(NamedTuple):
    """Some lines, and the members that go under them."""

    lines: list[tuple[str, Style]]
    members: tuple[int, ...] = ()


def draw_cards(ui: Canvas, page: Box, setup: Setup, position: Position) -> None:
    """Cut off the bottom of `page`."""
    cards = [Card(ui, setup, position, side, page.height * _MOST_SHARE) for side in Side]
    strip = page.bottom(max(_LEAST_HEIGHT, *(card.height for card in cards)) + 4 * _PAD, gap=0)
    for card, column in zip(cards, strip.inset(_PAD).columns(2, gap=_PAD), strict=True):
        card.draw(column)


class Card:
    def __init__(
        self, ui: Canvas, setup: Setup, position: Position, side: Side, room: float
    ) -> None:
        self.ui, self.setup, self.position, self.side = ui, setup, position, side
        self.row = ui.line_height(theme.BODY)
        for packing in _PACKINGS:
            self.across, self.blocks = packing.across, self._blocks(packing.lines)
            self.height = sum(
                sum(ui.line_height(style) for _, style in block.lines)
                + ceil(len(block.members) / self.across) * (self.row + 2)
                for block in self.blocks
            )
            if self.height + 4 * _PAD <= room:
                break

    def _blocks(self, lines: int) -> list[Block]:
        setup, position, side = self.setup, self.position, self.side
        title, groups = (setup.party(side).name, theme.STRONG), position.groups_of(side)
        if side is FUGITIVES and position.blind:
            unseen = "Somewhere ahead.", "You see only the trail that you have followed."
            blocks = [Block([title, *((line, theme.SMALL) for line in unseen)])]
        elif lines:
            blocks = [Block(self._lines(group, lines), group.members) for group in groups]
        else:
            return [Block([title], setup.members_of(side))]
        out = (who for who in setup.members_of(side) if not position.group_with(who))
        return [
            *blocks,
            Block([], tuple(w for w in out if position.bodies[w].fate is not Status.RUNNING)),
        ]

    def _lines(self, group: Group, most: int) -> list[tuple[str, Style]]:
        setup, position = self.setup, self.position
        name, place = name_of(setup, group), text.place_text(setup, group)
        if most == 1:
            return [(f"{name}: {place}", BOLD_SMALL)]
        lines = [(name, theme.STRONG), (place, theme.SMALL), (text.day_text(group), theme.SMALL)]
        if setup.tracks(group.side) and not position.outcome:
            lines.append((text.dc_text(setup, position, group), BOLD_SMALL))
        return lines

    def draw(self, column: Box) -> None:
        ui, colour = self.ui, theme.SIDE_COLOURS[self.side]
        box = ui.card(column, theme.CREAM, _PAD, mix(colour, theme.CREAM, 0.3))
        for block in self.blocks:
            for nth, (line, style) in enumerate(block.lines):
                ink = theme.INK if nth else mix(colour, theme.INK, 0.3)
                ui.label(box.top(ui.line_height(style), gap=0), line, style, ink)
            cells = box.grid(len(block.members), self.across, self.row, gap=2)
            for who, cell in zip(block.members, cells, strict=True):
                self._draw_member(cell, who)

    def _draw_member(self, row: Box, who: int) -> None:
        ui, member, body = self.ui, self.setup.members[who], self.position.bodies[who]
        group = self.position.group_with(who)
        place = text.place_text(self.setup, group) if group else body.fate.capitalize()
        ui.tip(row.copy(), f"{text.body_text(member, body)} {place}. {text.member_text(member)}.")
        if not group:
            ui.label(row, f"{member.name}: {body.fate}", theme.SMALL, MUTED)
            return
        face = row.left(self.row, gap=3)
        ui.picture(face, art.sprite(f"faces/{member.look}", face.rect.height))
        health = max(0, body.hit_points - body.nonlethal) / member.hit_points
        weary = body.condition is not Condition.FRESH
        if self.across > 1:
            if weary:
                ui.icon(row.right(self.row * 0.8, gap=1), _ICONS[body.condition], WARNING)
            ui.meter(row, health, theme.GREEN, member.name)
            return
        ui.meter(row.right(170).inset(0, 2), health, theme.GREEN, text.hurt_text(member, body))
        if weary:
            draw_note(ui, row, body.condition, BOLD_SMALL, WARNING)
        ui.label(row, member.name)
