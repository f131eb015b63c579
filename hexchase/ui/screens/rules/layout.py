"""Setting a section of the manual: its heading, text, tables and pictures."""

from collections.abc import Sequence
from functools import lru_cache
from pathlib import PurePosixPath

from hexchase.pursuit.tactics import TACTICS
from hexchase.ui.kit import Box, Ui, theme
from hexchase.ui.screens.rules.pages import MarkdownTable, Prose, Section
from hexchase.ui.screens.rules.pictures import THUMBNAIL_WIDTHS, height_of, picture
from hexchase.ui.screens.rules.prose import Follow, draw_prose, prose_height, widths

TACTIC_ICONS = {tactic.title: name for name, tactic in TACTICS.items()}
_CHAPTER = theme.Style(26, bold=True)
_CELL = theme.Style(15)
_HEAD = theme.Style(15, bold=True)
_PAD = 7
_PICTURE_SHARE = 0.44


def draw_section(ui: Ui, box: Box, section: Section, follow: Follow) -> None:
    """It is cut off the top of `box`. A lone picture stands beside the text that follows it."""
    style = theme.HEADING if section.minor else _CHAPTER
    head = box.top(ui.line_height(style) + 4, gap=2)
    if section.title in TACTIC_ICONS:
        ui.icon(head.left(head.height), TACTIC_ICONS[section.title])
    ui.label(head, section.title, style, theme.WOOD)
    ui.rule(box)
    column = box.copy()
    for block in section.blocks:
        if isinstance(block, Prose) and not block.pictures:
            _draw_paragraph(ui, column, block, follow)
            continue
        _catch_up(box, column)
        column = box.copy()
        if isinstance(block, MarkdownTable):
            _draw_table(ui, column, block, follow)
        elif len(block.pictures) > 1:
            _draw_gallery(ui, column, block.pictures)
        else:
            beside = column.right(column.width * _PICTURE_SHARE, gap=20)
            _draw_gallery(ui, beside, block.pictures)
            _catch_up(box, beside)
    _catch_up(box, column)
    box.top(14)


def _catch_up(box: Box, column: Box) -> None:
    """Cut `box` down to where a column beside it has got to."""
    box.top(max(0, column.rect.top - box.rect.top) / box.scale, gap=0)


def _draw_paragraph(ui: Ui, box: Box, prose: Prose, follow: Follow) -> None:
    text = box.copy()
    if prose.bullet:
        ui.label(text.left(26).top(ui.line_height()), prose.bullet, align="right")
    draw_prose(ui, text, prose, theme.BODY, follow)
    _catch_up(box, text)
    box.top(0, gap=6 if prose.bullet else 10)


def _draw_gallery(ui: Ui, box: Box, paths: Sequence[PurePosixPath]) -> None:
    width = min(cell.rect.width for cell in box.columns(len(paths)))
    row = box.top(max(height_of(path, width) for path in paths) / ui.scale, gap=10)
    for cell, path in zip(row.columns(len(paths)), paths, strict=True):
        if ui.visible(cell):
            ui.picture(cell, picture(path, width))


def _draw_table(ui: Ui, box: Box, table: MarkdownTable, follow: Follow) -> None:
    shares = _column_widths(table, box.rect.width, ui.font_size(_CELL), ui.scale)
    rooms = [column.inset(_PAD, 0).rect.width for column in box.columns(shares, gap=0)]
    for number, cells in enumerate(table.rows):
        style = _CELL if number else _HEAD
        heights = [
            max(_thumbnail_width(cell), prose_height(ui, cell, room, style))
            for cell, room in zip(cells, rooms, strict=True)
        ]
        row = box.top(max(heights) + _PAD, gap=0)
        if not ui.visible(row):
            continue
        if number % 2 == 0:
            stripe = theme.CARD if number else theme.mix(theme.CARD, theme.WOOD, 0.2)
            ui.surface.fill(stripe, row.rect.clip(ui.surface.get_clip()))
        for place, cell, height in zip(row.columns(shares, gap=0), cells, heights, strict=True):
            for path in cell.pictures:
                ui.picture(place, picture(path, ui.px(_thumbnail_width(cell))))
            draw_prose(ui, place.centred(place.width - 2 * _PAD, height), cell, style, follow)
    box.top(6)


def _thumbnail_width(cell: Prose) -> int:
    return sum(THUMBNAIL_WIDTHS[path.parent] for path in cell.pictures)


@lru_cache(maxsize=32)
def _column_widths(table: MarkdownTable, width: int, size: int, scale: float) -> list[float]:
    """Each column has room for its longest word, and the rest goes to those with most to say."""
    least, most = [], []
    for head, *cells in zip(*table.rows, strict=True):
        needs = [widths(head.spans, size, True), *(widths(c.spans, size, False) for c in cells)]
        needs += [(round(_thumbnail_width(cell) * scale),) * 2 for cell in cells]
        least.append(max(word for word, _ in needs) + 2 * _PAD * scale + 2)
        most.append(max(whole for _, whole in needs) + 2 * _PAD * scale + 2)
    # The widest a column may be rises until the table is full, so short columns never wrap.
    for limit in range(width, 0, -max(1, width // 200)):
        shares = [max(low, min(high, limit)) for low, high in zip(least, most, strict=True)]
        if sum(shares) <= width:
            return shares
    return least
