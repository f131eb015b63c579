"""The board in the editor: showing it, and turning the pointer and keys into strokes."""

from functools import partial

from pygame import Vector2

from hexchase.pursuit.animals import Animal
from hexchase.pursuit.board import OFF_BOARD, Board, Terrain
from hexchase.pursuit.grid import Cell, cell_at, column_row, hex_name, named_cell
from hexchase.ui.board.camera import Camera
from hexchase.ui.board.geometry import cell_under, point_of
from hexchase.ui.board.marks import draw_handles, draw_last_ditch, outline
from hexchase.ui.board.terrain import SMALLEST_LABELLED, TerrainPainter
from hexchase.ui.board.tokens import Token, draw_tokens, token_at, tokens_at_rest
from hexchase.ui.board.view_controls import bind_pan_keys, draw_view_tools, steer
from hexchase.ui.editor import edits, overlays
from hexchase.ui.editor.editor_state import EditorState, Tab
from hexchase.ui.editor.tools import Stroke, footprint, handles
from hexchase.ui.kit import Box, Pointer, Ui, theme
from hexchase.ui.pursuit.labels import draw_names

_ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


class BoardView:
    def __init__(self, editing: EditorState) -> None:
        self._editing = editing
        self.camera = Camera(Board(editing.draft.map), (0, 0, 1, 1))
        self._painter = TerrainPainter()
        self._stroke: Stroke | None = None
        self._cursor: Cell | None = None
        self._labels = False
        self._animals: tuple[object, list[Animal]] = None, []
        self._tokens: dict[int, Token] = {}

    def draw(self, ui: Ui, box: Box) -> None:
        editing, camera = self._editing, self.camera
        camera.board, camera.view = _repainted(camera.board, editing.draft.map), box.rect
        self._painter.season = editing.draft.season
        self._painter.landscape = editing.draft.landscape
        ui.area(box, "Map", self._point)
        with ui.clipped(box):
            if not self._painter.draw(ui.surface, camera, self._labels):
                ui.animate()
            draw_last_ditch(ui.surface, camera, map(named_cell, editing.draft.last_ditch or ()))
            if editing.tab is Tab.FAIRNESS:
                self._draw_fairness(ui)
            self._draw_animals(ui)
            self._draw_cursor(ui, box)
        flip = partial(setattr, self, "_labels", not self._labels)
        draw_view_tools(
            ui, box.inset(8).bottom(32).right(148), camera, self._labels, flip, camera.fit
        )
        self._bind_keys(ui)

    def _draw_fairness(self, ui: Ui) -> None:
        editing, draft = self._editing, self._editing.draft
        if editing.trial and editing.trial.holds_for(draft):
            overlays.draw_catches(ui.surface, self.camera, editing.trial.report.catches)
        elif editing.solving:
            chances = editing.solving.chances(draft, editing.mapped)[1]
            overlays.draw_chances(ui.surface, self.camera, chances)

    def _draw_animals(self, ui: Ui) -> None:
        editing, camera = self._editing, self.camera
        tables = edits.entries(editing.draft)
        cast = editing.draft.fugitives, editing.draft.pursuers, editing.draft.species
        if cast != self._animals[0]:  # a brush stroke leaves them as they are
            self._animals = (
                cast,
                [edits.animal_of(editing.draft, table) for table in tables.values()],
            )
        animals = self._animals[1]
        self._tokens = tokens_at_rest(animals, [animal.start for animal in animals])
        faulty = {finding.who for finding in editing.examiner.findings or ()}
        overlays.draw_rolled_places(ui.surface, camera, animals)
        for who, animal in zip(tables, animals, strict=True):
            if who == editing.picked:
                overlays.draw_target(ui.surface, camera, animal, animals)
            if animal.start is not None and (who == editing.picked or who in faulty):
                colour = theme.RED if who in faulty else theme.GOLD
                outline(ui.surface, camera, {animal.start}, colour, scale=1.12)
        draw_handles(ui.surface, camera, handles(editing))
        draw_tokens(ui.surface, camera, self._tokens.values())
        if camera.radius >= SMALLEST_LABELLED:
            draw_names(ui.surface, camera, self._tokens.values(), ui.font_size(theme.SMALL))

    def _draw_cursor(self, ui: Ui, box: Box) -> None:
        cell = self._cursor if ui.mouse is None else None
        if ui.mouse and ui.hovered(box):
            cell = self._cell(ui.mouse)
        if cell is None or not edits.on_sheet(self._editing.draft, cell):
            return
        outline(ui.surface, self.camera, footprint(self._editing, {cell}), theme.CREAM)
        terrain = self.camera.board.terrain.get(cell)
        words = f"{hex_name(cell)}: {terrain.label if terrain else 'not part of the board'}"
        tag = box.inset(8).bottom(26).left(ui.text_width(words, theme.SMALL) + 18)
        ui.label(ui.card(tag, pad=2), words, theme.SMALL, align="centre")

    # The pointer

    def _cell(self, pixel: tuple[int, int]) -> Cell:
        """Unlike `Camera.pick`, this finds the holes in a board too, so they can be filled."""
        return cell_under(self.camera.to_board(pixel))

    def _animal_at(self, pixel: tuple[int, int]) -> edits.Who | None:
        index = token_at(self.camera, self._tokens, pixel)
        return None if index is None else list(edits.entries(self._editing.draft))[index]

    def _point(self, pointer: Pointer) -> None:
        editing, stroke, cell = self._editing, self._stroke, self._cell(pointer.pos)
        if pointer.kind == "press" and pointer.button == 1:
            self._cursor = None
            self._stroke = Stroke(editing, self.camera.board, cell, self._animal_at(pointer.pos))
        elif pointer.kind == "drag" and pointer.button == 1 and stroke and not stroke.idle:
            came_from = Vector2(pointer.pos) - pointer.delta
            if line := self.camera.view.clipline(came_from, pointer.pos):
                stroke.extend(self.camera.to_board(line[0]), self.camera.to_board(line[1]))
        elif pointer.kind == "click" and pointer.button == 3:
            if who := self._animal_at(pointer.pos):
                editing.pick(who)
                editing.turn(1)
        elif pointer.kind == "click" and stroke and stroke.idle and cell not in handles(editing):
            editing.pick(None)
        else:
            steer(self.camera, pointer)

    # The keyboard

    def _bind_keys(self, ui: Ui) -> None:
        bind_pan_keys(ui, self.camera)
        for name, step in _ARROWS.items():
            ui.key(name, "Move the cursor", partial(self._step, *step, False))
            ui.key(f"shift+{name}", "Drag the tool or the animal", partial(self._step, *step, True))
        for name in ("space", "enter"):
            ui.key(name, "Use the tool at the cursor", self._press)
        ui.key("q", "Turn the animal left", partial(self._editing.turn, -1))
        ui.key("e", "Turn the animal right", partial(self._editing.turn, 1))
        ui.key("delete", "Remove the animal", self._editing.remove)

    def _step(self, right: int, down: int, dragging: bool) -> None:
        board = self.camera.board
        if self._cursor is None:
            self._cursor, right, down = self._cell(self.camera.view.center), 0, 0
        if dragging and self._stroke is None:
            self._press()
        column, row = column_row(was := self._cursor)
        column = min(max(column + right, 0), board.width - 1)
        self._cursor = cell_at(column, min(max(row + down, 0), board.height - 1))
        self.camera.show(self._cursor)
        if dragging and self._stroke:
            self._stroke.extend(point_of(was), point_of(self._cursor))
        else:
            self._stroke = None

    def _press(self) -> None:
        if self._cursor is not None:
            x, y = self.camera.centre(self._cursor)
            on = self._animal_at((round(x), round(y)))
            self._stroke = Stroke(self._editing, self.camera.board, self._cursor, on)


def _repainted(board: Board, rows: tuple[str, ...]) -> Board:
    """The board of `rows`. Reading a huge map afresh would cost every stroke a frame."""
    if rows == board.rows:
        return board
    new = Board(rows)
    if (new.width, new.height) == (board.width, board.height):
        terrain = vars(new)["terrain"] = board.terrain.copy()
        for row, (was, now) in enumerate(zip(board.rows, rows, strict=True)):
            for column, letter in enumerate(now if now != was else ""):
                if letter == OFF_BOARD:
                    terrain.pop(cell_at(column, row), None)
                elif letter != was[column]:
                    terrain[cell_at(column, row)] = Terrain(letter)
    return new
