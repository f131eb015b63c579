"""The ground, and the camera that the player and the chase move over it."""

from collections.abc import Iterable
from functools import partial
from typing import NamedTuple

from pygame import FRect, Vector2
from pygame.math import smoothstep

from hexchase.pursuit.grid import Pose
from hexchase.pursuit.setup import Setup
from hexchase.ui.board.camera import Camera
from hexchase.ui.board.geometry import point_of
from hexchase.ui.board.marks import draw_last_ditch
from hexchase.ui.board.terrain import TerrainPainter
from hexchase.ui.kit import Box, Pointer, Ui

_SMALLEST_PLAYABLE = 11
_COMFORTABLE = 22
"""Hex radii, in units. A board that fits only with smaller hexes opens zoomed in."""
_GLIDE_SECONDS = 0.35
_PANS = {"left": (1, 0), "right": (-1, 0), "up": (0, 1), "down": (0, -1)}


class _Glide(NamedTuple):
    start: Vector2
    end: Vector2
    began: float
    seconds: float


class Viewport:
    def __init__(self, setup: Setup) -> None:
        self._setup = setup
        self.camera = Camera(setup.board, (0, 0, 1, 1))
        self.labels = False
        self._painter = TerrainPainter(setup.season)
        self._opened = False
        self._glide: _Glide | None = None

    def place(self, ui: Ui, box: Box, first_sight: Pose | None) -> None:
        camera = self.camera
        camera.view = box.rect
        if not self._opened and first_sight is not None:
            self._opened = True
            if camera.radius < _SMALLEST_PLAYABLE * ui.scale:
                camera.look_at(point_of(first_sight), _COMFORTABLE * ui.scale)

    def draw(self, ui: Ui) -> None:
        if glide := self._glide:
            share = min(1, (ui.time - glide.began) / glide.seconds) if glide.seconds else 1
            self.camera.look_at(glide.start.lerp(glide.end, smoothstep(0, 1, share)))
            self._glide = glide if share < 1 else None
        finished = self._painter.draw(ui.surface, self.camera, self.labels, seconds=0.001)
        if self._glide or not finished:
            ui.animate()
        draw_last_ditch(ui.surface, self.camera, self._setup.last_ditch or ())

    def reveal(self, poses: Iterable[Pose], now: float, pace: float) -> None:
        """Bring these hexes into view if they are not, and the first at least."""
        camera = self.camera
        hexes = [] if camera.fitted else [FRect(point_of(pose) - (2, 2), (4, 4)) for pose in poses]
        if not hexes:
            return
        wanted = hexes[0].unionall(hexes)
        shown = FRect(
            camera.to_board(camera.view.topleft), Vector2(camera.view.size) / camera.radius
        )
        if not shown.contains(wanted):
            goal = shown.move_to(center=wanted.center)
            goal.center += Vector2(hexes[0].center) - hexes[0].clamp(goal).center
            # Gliding over ground that has never been painted would show only a blur.
            seconds = _GLIDE_SECONDS * pace if shown.colliderect(wanted) else 0
            self._glide = _Glide(Vector2(shown.center), Vector2(goal.center), now, seconds)

    def centre_on(self, pose: Pose | None) -> None:
        if pose is not None:
            self._glide = None
            self.camera.look_at(point_of(pose))

    def point(self, pointer: Pointer) -> None:
        if pointer.kind == "wheel":
            self.camera.zoom(pointer.delta[1], pointer.pos)
        elif pointer.kind in ("drag", "pan"):
            self._glide = None
            self.camera.pan(*pointer.delta)

    def bind_keys(self, ui: Ui) -> None:
        for name, way in _PANS.items():
            pan = partial(self.camera.pan, *(Vector2(way) * ui.px(120)))
            ui.key(f"shift+{name}", "Pan the board", pan)
