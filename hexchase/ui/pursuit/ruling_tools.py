"""The game master's hands on the board. Everything that they do is played as a ruling."""

from functools import partial

import pygame
from pygame import Vector2

from hexchase.core.rulings import Adjustable
from hexchase.core.sides import Side
from hexchase.pursuit.board import Terrain
from hexchase.pursuit.grid import Cell, cell_of, facing_name, facing_of, hex_name, turned
from hexchase.pursuit.state import PursuitState
from hexchase.ui.board import marks
from hexchase.ui.board.camera import Camera
from hexchase.ui.board.geometry import cell_under, points_along
from hexchase.ui.kit import Pointer, Ui, theme
from hexchase.ui.play.playback import Playback
from hexchase.ui.pursuit.draw_preview import draw_ghost
from hexchase.ui.pursuit.draw_tools import Pen
from hexchase.ui.pursuit.scene import Scene

Tool = Terrain | Side | None
"""A terrain to paint, a side to add an animal to, or None for moving animals."""


def adding(side: Side) -> str:
    return f"add {side.removesuffix('s')}"


class RulingTools:
    def __init__(self, playback: Playback[PursuitState]) -> None:
        self._playback = playback
        self.is_open = False
        self.tool: Tool = None
        self.blanks: dict[tuple[str, str], str] = {}
        """What has been filled in for a new animal, by command and blank."""
        self._picked = ""
        self._carried_to: Cell | None = None
        self._painted: set[Cell] = set()
        self._listed: tuple[PursuitState | None, dict[str, Adjustable]] = None, {}

    def toggle(self) -> None:
        self.is_open, self.tool, self._picked = not self.is_open, None, ""

    @property
    def rulings(self) -> dict[str, Adjustable]:
        """By their commands."""
        state = self._playback.state
        if self._listed[0] is not state:
            self._listed = state, {each.command: each for each in state.adjustables()}
        return self._listed[1]

    @property
    def picked(self) -> int | None:
        """It is remembered by name, since a ruling can change the indices."""
        names = [animal.name for animal in self._playback.state.setup.animals]
        return names.index(self._picked) if self._picked in names else None

    def pick(self, who: int | None) -> None:
        self._picked, self.tool = "" if who is None else self._playback.state.name(who), None

    def rule(self, *words: object) -> bool:
        return self._playback.command(" ".join(map(str, words)))

    def filled(self, ruling: Adjustable, name: str) -> str:
        blank = next(each for each in ruling.blanks if each.name == name)
        usual = blank.examples[0] if blank.default is None else blank.default
        return self.blanks.get((ruling.command, name), str(usual))

    # The pointer

    def point(self, camera: Camera, pointer: Pointer, animal: int | None) -> bool:
        """Returns whether the pointer has been used, and so must not pan the board."""
        cell = camera.pick(pointer.pos)
        if pointer.button != pygame.BUTTON_LEFT:
            if pointer.kind == "click" and pointer.button == pygame.BUTTON_RIGHT:
                self.pick(None)
            return False
        if isinstance(self.tool, Terrain):
            self._paint(camera, pointer, self.tool)
            return True
        if pointer.kind == "press" and animal is not None and self.tool is None:
            self.pick(animal)
            self._carried_to = cell
        elif pointer.kind == "drag" and self._carried_to is not None:
            self._carried_to = self._carried_to if cell is None else cell
            return True
        elif pointer.kind == "release":
            self._put_down(cell)
        elif pointer.kind == "click" and cell is not None:
            self._click(cell, animal)
        return False

    def _paint(self, camera: Camera, pointer: Pointer, terrain: Terrain) -> None:
        if pointer.kind == "press":
            self._painted = set()
        elif pointer.kind != "drag" or not camera.view.collidepoint(pointer.pos):
            return
        end = camera.to_board(pointer.pos)
        for cell in map(
            cell_under, points_along(end - Vector2(pointer.delta) / camera.radius, end)
        ):
            if cell not in self._painted and camera.board.terrain.get(cell, terrain) is not terrain:
                self._painted.add(cell)
                self.rule("set terrain", hex_name(cell), terrain.name.lower())

    def _put_down(self, cell: Cell | None) -> None:
        carried, self._carried_to, pose = self._carried_to, None, self._pose()
        if carried is not None and cell is not None and pose is not None and cell != cell_of(pose):
            self.rule("set at", self._picked, hex_name(cell))

    def _click(self, cell: Cell, animal: int | None) -> None:
        if isinstance(self.tool, Side):
            self._add(self.tool, cell)
        elif animal is None and (facing := self._handles().get(cell)):
            self._face(facing)
        elif self.picked is not None and self._pose() is None:
            self.rule("set at", self._picked, hex_name(cell))
        elif animal is None:
            self.pick(None)

    def _add(self, side: Side, cell: Cell) -> None:
        ruling = self.rulings[adding(side)]
        self.blanks[ruling.command, "hex"] = hex_name(cell)
        name, *others = (self.filled(ruling, blank.name) for blank in ruling.blanks)
        if self.rule(ruling.command, name, *others):
            self.blanks.pop((ruling.command, "name"), None)
            self._picked, self.tool = " ".join(name.split()), None

    def _pose(self) -> int | None:
        return None if self.picked is None else self._playback.state.poses[self.picked]

    def _handles(self) -> dict[Cell, str]:
        pose = self._pose()
        return {} if pose is None or self._carried_to is not None else marks.handles(pose)

    def _face(self, facing: str) -> None:
        if (pose := self._pose()) is not None and facing != facing_name(pose):
            self.rule("set facing", self._picked, facing)

    # The keys, and the board

    def bind_keys(self, ui: Ui) -> None:
        has_hold = self._picked or self.tool
        ui.key(
            "escape",
            "Put down" if has_hold else "Stop ruling",
            partial(self.pick, None) if has_hold else self.toggle,
        )
        if (pose := self._pose()) is not None:
            for key, side, hexsides in ("q", "left", -1), ("e", "right", 1):
                face = partial(self._face, facing_name(turned(pose, hexsides)))
                ui.key(key, f"Turn the animal {side}", face)

    def draw(self, pen: Pen, scene: Scene) -> None:
        pose, who = self._pose(), self.picked
        if pose is not None and who is not None:
            marks.outline(pen.surface, pen.camera, {pose}, theme.GOLD, scale=1.12)
            marks.draw_handles(pen.surface, pen.camera, self._handles())
            if self._carried_to not in (None, cell_of(pose)):
                assert self._carried_to is not None
                draw_ghost(pen, scene.state, who, self._carried_to + facing_of(pose))
        if scene.cell is not None:
            marks.outline(pen.surface, pen.camera, {scene.cell}, theme.CREAM)
