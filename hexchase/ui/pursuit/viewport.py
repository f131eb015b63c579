"""The ground, and the camera that follows the chase over it until the player takes it over."""

from collections.abc import Sequence
from copy import copy
from typing import NamedTuple

from pygame import Surface, Vector2
from pygame.math import lerp, smoothstep

from hexchase.pursuit.grid import Pose
from hexchase.pursuit.setup import Setup
from hexchase.pursuit.state import PursuitState
from hexchase.ui.board.camera import Camera
from hexchase.ui.board.geometry import point_of
from hexchase.ui.board.ground import GroundPicture
from hexchase.ui.board.marks import draw_last_ditch
from hexchase.ui.board.terrain import TerrainPainter
from hexchase.ui.kit import Box, Ui
from hexchase.ui.pursuit import framing
from hexchase.ui.pursuit.framing import Shot

_PAINTING_SECONDS = 0.0007
_PAN_SECONDS = 0.4
_ZOOM_SECONDS = 0.6
_WORTHWHILE_ZOOM = 1.15
"""Any nearer to the whole board than this, and the whole board is shown."""
_TOLERATED_SHARE = 0.75
_WIDEST_GLIDED_ZOOM = 3


class _Glide(NamedTuple):
    start: Camera
    end: Camera
    began: float
    seconds: float


class Viewport:
    def __init__(self, setup: Setup) -> None:
        self.camera = Camera(setup.board, (0, 0, 1, 1))
        self.labels = False
        self.follows = True
        self._setup = setup
        self._painter = TerrainPainter(setup.season, setup.landscape)
        self._glide: _Glide | None = None
        self._wide_ground: GroundPicture | None = None
        """The ground as it was when a glide began to zoom in."""
        self._subject: object = None
        self._left_at = _shot(self.camera)

    @property
    def zooming(self) -> bool:
        return self._glide is not None and self._glide.start.radius != self._glide.end.radius

    def place(self, box: Box, setup: Setup) -> None:
        camera = self.camera
        if _shot(camera) != self._left_at:
            self.follows, self._glide = False, None
        if camera.view != box.rect:
            self._subject = self._glide = None
        self._setup, camera.board, camera.view = setup, setup.board, box.rect

    def show(
        self,
        ui: Ui,
        subject: object,
        state: PursuitState,
        needed: Sequence[Pose],
        pace: float,
        may_close_in: bool,
    ) -> None:
        """Bring hexes into view, the first at least. It is done once for each subject."""
        if subject == self._subject or not needed:
            return
        self._subject, start = subject, copy(self.camera)
        end = copy(self._glide.end if self._glide else start)
        now, view = _shot(end), Vector2(start.view.size)
        if self.follows:
            least = (1 if end.fitted else _TOLERATED_SHARE) if may_close_in else 0
            shot = framing.frame(state, needed, now, least, view, ui.scale)
            end.fit()
            if shot.radius >= _WORTHWHILE_ZOOM * end.radius:
                end.look_at(*shot)
        else:
            end.look_at(*framing.reveal(needed, now, view))
        if _shot(end) != now:
            self._glide = _Glide(start, end, ui.time, _seconds(start, end) * pace)
            self._wide_ground = None

    def draw(self, ui: Ui) -> None:
        camera, glide = self.camera, self._glide
        if glide:
            share = min(1, (ui.time - glide.began) / glide.seconds) if glide.seconds else 1
            start, end, eased = _shot(glide.start), _shot(glide.end), smoothstep(0, 1, share)
            radius = end.radius if share == 1 else lerp(start.radius, end.radius, eased)
            camera.look_at(start.middle.lerp(end.middle, eased), radius)
            ui.animate()
            if share == 1:
                self._glide = self._wide_ground = None
        if self._glide and self.zooming:
            self._draw_zooming(ui.surface, self._glide)
        elif not self._painter.draw(ui.surface, camera, self.labels, seconds=_PAINTING_SECONDS):
            ui.animate()
        draw_last_ditch(ui.surface, camera, self._setup.last_ditch or ())
        self._left_at = _shot(camera)

    def _draw_zooming(self, surface: Surface, glide: _Glide) -> None:
        """The ground is painted only for the end. Meanwhile the wider of the two is stretched."""

        def painted(camera: Camera) -> GroundPicture:
            self._painter.draw(surface, camera, self.labels, seconds=_PAINTING_SECONDS)
            return _ground(surface, camera)

        if glide.start.radius < glide.end.radius:
            wide = self._wide_ground = self._wide_ground or _kept(painted(glide.start))
            painted(glide.end)
        else:
            wide = _kept(painted(glide.end))
        shown = _ground(surface, self.camera)
        wide.stretch_onto(shown, shown.area)

    def centre_on(self, pose: Pose | None) -> None:
        if pose is not None and not self.camera.view.collidepoint(self.camera.centre(pose)):
            self.camera.look_at(point_of(pose))
            self._glide, self._left_at = None, _shot(self.camera)

    def show_whole_board(self) -> None:
        self.follows, self._glide = False, None
        self.camera.fit()

    def toggle_following(self) -> None:
        self.follows, self._subject = not self.follows, None

    def toggle_labels(self) -> None:
        self.labels = not self.labels


def _shot(camera: Camera) -> Shot:
    return Shot(camera.focus, camera.radius)


def _seconds(start: Camera, end: Camera) -> float:
    """Gliding over ground that has never been painted would show only a blur."""
    view = Vector2(start.view.size)
    near = _shot(start).area(view).colliderect(_shot(end).area(view))
    if not near or end.radius > _WIDEST_GLIDED_ZOOM * start.radius:
        return 0
    return _PAN_SECONDS if start.radius == end.radius else _ZOOM_SECONDS


def _ground(surface: Surface, camera: Camera) -> GroundPicture:
    area = camera.view.move(-Vector2(camera.origin))
    return GroundPicture(surface.subsurface(camera.view), area, camera.radius)


def _kept(picture: GroundPicture) -> GroundPicture:
    return picture._replace(surface=picture.surface.copy())
