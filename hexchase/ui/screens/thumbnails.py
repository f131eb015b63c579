"""Small pictures, painted one a frame so that a page answers while it fills."""

from collections.abc import Callable
from concurrent.futures import Future
from typing import NamedTuple

import pygame
from pygame import Surface

from hexchase.core.state import State
from hexchase.ui.app import App
from hexchase.ui.kit import Box, Ui
from hexchase.ui.render import thumbnail

_MOST_KEPT = 60


class _Order(NamedTuple):
    subject: object
    state: Callable[[], State | None]
    size: tuple[int, int]


class Thumbnails:
    """Each is kept by the identity of its subject, so a file that is read again gets a new one."""

    def __init__(self) -> None:
        self._painted: dict[int, tuple[_Order, Surface | None]] = {}
        self._wanted: _Order | None = None

    def draw(self, ui: Ui, box: Box, subject: object, state: Callable[[], State | None]) -> None:
        order, picture = self._painted.get(id(subject), (None, None))
        if picture:
            with ui.clipped(box):
                ui.picture(box, picture)
        if (order is None or order.size != box.rect.size) and ui.visible(box):
            self._wanted = self._wanted or _Order(subject, state, box.rect.size)
            ui.animate()

    def paint_one(self) -> None:
        order, self._wanted = self._wanted, None
        if order:
            self._keep(order, _paint(order.state, order.size))

    def _keep(self, order: _Order, picture: Surface | None) -> None:
        self._painted.pop(id(order.subject), None)
        self._painted[id(order.subject)] = order, picture
        if len(self._painted) > _MOST_KEPT:
            del self._painted[next(iter(self._painted))]


class SlowThumbnails(Thumbnails):
    """For positions that take longer than a frame to find. They are painted in another process."""

    def __init__(self, app: App) -> None:
        super().__init__()
        self._app = app
        self._asked: tuple[_Order, Future[bytes | None]] | None = None

    def paint_one(self) -> None:
        wanted, self._wanted = self._wanted, None
        if self._asked is None and wanted:
            self._asked = wanted, self._app.worker.submit(_pixels, wanted.state, wanted.size)
        if self._asked and self._asked[1].done():
            (order, answer), self._asked = self._asked, None
            pixels = None if answer.cancelled() or answer.exception() else answer.result()
            self._keep(order, pygame.image.frombytes(pixels, order.size, "RGB") if pixels else None)


def _paint(find: Callable[[], State | None], size: tuple[int, int]) -> Surface | None:
    state = find()
    return thumbnail(state, size) if state else None


def _pixels(find: Callable[[], State | None], size: tuple[int, int]) -> bytes | None:
    picture = _paint(find, size)
    return pygame.image.tobytes(picture, "RGB") if picture else None
