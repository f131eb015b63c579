"""The rack of tools, and the size of the brush."""

from functools import partial

from pygame import Surface

from hexchase.pursuit.board import OFF_BOARD, Terrain
from hexchase.ui import art
from hexchase.ui.board.terrain import swatch
from hexchase.ui.editor.editor_state import EditorState, Tool
from hexchase.ui.editor.tools import BRUSHES
from hexchase.ui.kit import Box, Ui, theme

_TIPS = {
    Tool.MOVE: "Drag an animal, or click a hex beside it to turn it. Drag the ground to pan.",
    Tool.OPEN: "Open ground.",
    Tool.MINOR: "A minor obstacle: a ground animal must roll to run on through it.",
    Tool.MAJOR: "A major obstacle: entering it ends a move, and raptors cannot pounce there.",
    Tool.TREE: "A major obstacle that Tree Dash can use.",
    Tool.WATER: "Only raptors cross water.",
    Tool.REFUGE: "A refuge: a fugitive that enters it has escaped.",
    Tool.HOLE: "Take a hex off the board. Its neighbours become edge hexes.",
    Tool.LAST_DITCH: "Mark the edge hexes where a Last Ditch may be tried, or clear them.",
    Tool.FUGITIVE: "Add a fugitive.",
    Tool.PURSUER: "Add a pursuer.",
}


def draw_tools(ui: Ui, box: Box, editing: EditorState) -> None:
    resize = partial(setattr, editing, "brush")
    ui.choice(box.bottom(32, gap=2), "Brush", BRUSHES, editing.brush, resize, caption=False)
    ui.label(box.bottom(22), "Brush size", theme.SMALL, theme.FAINT, "centre")
    for tool, cell in zip(Tool, box.rows(len(Tool), gap=3), strict=True):
        held, take = tool is editing.tool, partial(editing.take, tool)
        pointed = ui.hotspot(cell, tool.label, take, f"{_TIPS[tool]} ({tool.key.upper()})")
        ui.key(tool.key, f"Tool: {tool.label}", take)
        fill = theme.GOLD if held else theme.CREAM if pointed else theme.CARD
        face = ui.card(cell, fill, pad=3, edge=theme.INK if held else None)
        place = face.left(40, gap=3)
        ui.picture(place, _picture(editing, tool, min(place.rect.size)))
        ui.label(face, tool.label, theme.STRONG._replace(size=15))


def _picture(editing: EditorState, tool: Tool, size: int) -> Surface:
    draft = editing.draft
    if tool.letter:
        return swatch(None if tool.letter == OFF_BOARD else Terrain(tool.letter), size)
    if tool in (Tool.FUGITIVE, Tool.PURSUER):
        tables = draft.fugitives if tool is Tool.FUGITIVE else draft.pursuers
        species = draft.species_named(tables[-1].species)
        return art.portrait(species.name, size, species.kind)
    return art.icon("move" if tool is Tool.MOVE else "last-ditch", size * 3 // 4, theme.INK)
