"""The rack of tools, and what each does to the hexes that it is pressed on and dragged over."""

from functools import partial

from pygame import Surface, Vector2

from hexchase.core.sides import FUGITIVES, PURSUERS, Side
from hexchase.pursuit.board import OFF_BOARD, Board, Terrain
from hexchase.pursuit.grid import Cell, cell_at, column_row, named_cell, neighbours
from hexchase.scenario.limits import MOST_ANIMALS
from hexchase.ui import art
from hexchase.ui.board import marks
from hexchase.ui.board.geometry import cell_under, extent, points_along
from hexchase.ui.board.terrain import swatch
from hexchase.ui.editor import edits
from hexchase.ui.editor.editor_state import EditorState, Tool
from hexchase.ui.kit import Box, Ui, theme

BRUSHES = (1, 2, 3, 5)
_SIDES = {Tool.FUGITIVE: FUGITIVES, Tool.PURSUER: PURSUERS}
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


def footprint(editing: EditorState, centres: set[Cell]) -> set[Cell]:
    """The hexes that the tool would touch. A burrow is always one hex."""
    cells, rim = set(centres), centres
    if editing.tool.letter and editing.tool is not Tool.REFUGE:
        for _ in range(editing.brush - 1):
            rim = {near for cell in rim for near in neighbours(cell)} - cells
            cells |= rim
    return {cell for cell in cells if edits.on_sheet(editing.draft, cell)}


def handles(editing: EditorState) -> dict[Cell, str]:
    """The hexes round the picked animal, each with the facing that a click there gives it."""
    at = edits.entries(editing.draft)[editing.picked].at if editing.picked else None
    if at is None or editing.tool is not Tool.MOVE:
        return {}
    return marks.handles(named_cell(at))


class Stroke:
    """One press of a tool and the drag that follows, which are undone together."""

    def __init__(
        self, editing: EditorState, board: Board, cell: Cell, on: edits.Who | None
    ) -> None:
        self._editing, self._board = editing, board
        self._tool = tool = editing.tool
        self._marking = cell not in map(named_cell, editing.draft.last_ditch or ())
        self.carried: edits.Who | None = None
        if tool is Tool.MOVE:
            self._grasp(cell, on)
        elif tool in _SIDES:
            self._add(_SIDES[tool], cell)
        elif tool is Tool.LAST_DITCH and self._marking and not self._edges({cell}):
            editing.app.refuse("A Last Ditch can only be tried from a hex on the board's edge.")
        else:
            self._daub({cell})

    @property
    def idle(self) -> bool:
        """Whether dragging does nothing to the draft, and so is free to pan."""
        return self._tool in (Tool.MOVE, *_SIDES) and self.carried is None

    def extend(self, start: Vector2, end: Vector2) -> None:
        """The pointer has gone from one point of the board to another."""
        draft = self._editing.draft
        if self.carried:
            cell = cell_under(end)
            if self.carried in edits.entries(draft) and edits.on_sheet(draft, cell):
                self._edit(edits.placed(draft, self.carried, cell))
        elif not self.idle:
            self._daub(set(map(self._cell, points_along(start, end))))

    def _cell(self, point: Vector2) -> Cell:
        """A stroke along the top or bottom row takes no notice of the notches between its hexes."""
        column, row = column_row(cell_under(point))
        if extent(self._board).collidepoint(point):
            row = min(max(row, 0), self._board.height - 1)
        return cell_at(column, row)

    def _grasp(self, cell: Cell, on: edits.Who | None) -> None:
        editing = self._editing
        if on:
            editing.pick(on)
            self.carried = on
        elif editing.picked and (facing := handles(editing).get(cell)):
            self._edit(edits.with_animal(editing.draft, editing.picked, facing=facing))

    def _add(self, side: Side, cell: Cell) -> None:
        editing = self._editing
        if len(edits.entries(editing.draft)) >= MOST_ANIMALS:
            editing.app.refuse(f"A board holds at most {MOST_ANIMALS} animals.")
        elif edits.on_sheet(editing.draft, cell):
            self.carried = edits.Who(side, len(getattr(editing.draft, side)))
            self._edit(edits.with_another(editing.draft, side, cell))
            editing.pick(self.carried)
            editing.take(Tool.MOVE)

    def _daub(self, centres: set[Cell]) -> None:
        editing = self._editing
        if self._tool.letter:
            cells = footprint(editing, centres)
            self._edit(edits.painted(editing.draft, cells, self._tool.letter))
        else:
            cells = self._edges(centres) if self._marking else centres
            self._edit(edits.with_last_ditch(editing.draft, sorted(cells), self._marking))

    def _edges(self, cells: set[Cell]) -> set[Cell]:
        return set(filter(self._board.is_edge, filter(self._board.terrain.__contains__, cells)))

    def _edit(self, draft: edits.Draft) -> None:
        # A map with no hex at all could not be read back.
        if "".join(draft.map).strip(OFF_BOARD):
            self._editing.document.edit(draft, gesture=self)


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
        terrain = None if tool.letter == OFF_BOARD else Terrain(tool.letter)
        return swatch(terrain, size, draft.season, draft.landscape)
    if tool in (Tool.FUGITIVE, Tool.PURSUER):
        tables = draft.fugitives if tool is Tool.FUGITIVE else draft.pursuers
        species = draft.species_named(tables[-1].species)
        return art.portrait(species.name, size, species.kind)
    return art.icon("move" if tool is Tool.MOVE else "last-ditch", size * 3 // 4, theme.INK)
