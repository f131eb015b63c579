"""Small pictures, painted one a frame so that a page answers while it fills."""

from collections.abc import Callable
from typing import NamedTuple

from pygame import Surface

from hexchase.core.state import State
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
            state = order.state()
            self._painted.pop(id(order.subject), None)
            self._painted[id(order.subject)] = (
                order,
                thumbnail(state, order.size) if state else None,
            )
            if len(self._painted) > _MOST_KEPT:
                del self._painted[next(iter(self._painted))]
