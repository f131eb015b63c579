"""How a board is zoomed, panned and labelled: the same keys in play and in the editor."""

from functools import partial

from pygame import Vector2

from hexchase.ui.board.camera import Camera
from hexchase.ui.kit import Box, Pointer, Ui
from hexchase.ui.kit.controls import Callback

_PANS = {"left": (1, 0), "right": (-1, 0), "up": (0, 1), "down": (0, -1)}
_PAN_UNITS = 120


def draw_view_tools(
    ui: Ui, row: Box, camera: Camera, labelled: bool, flip_labels: Callback, fit: Callback
) -> None:
    tools: tuple[tuple[str, str, str, Callback, bool], ...] = (
        ("Hex names", "labels", "x", flip_labels, labelled),
        ("Zoom out", "zoom-out", "-", partial(camera.zoom, -1), False),
        ("Zoom in", "zoom-in", "+", partial(camera.zoom, 1), False),
        ("Whole board", "fit", "f", fit, False),
    )
    for cell, (label, icon, key, press, on) in zip(row.columns(4, gap=4), tools, strict=True):
        ui.button(cell, label, press, icon, key, selected=on, icon_only=True)


def bind_pan_keys(ui: Ui, camera: Camera) -> None:
    for name, way in _PANS.items():
        pan = partial(camera.pan, *(Vector2(way) * ui.px(_PAN_UNITS)))
        ui.key(f"ctrl+{name}", "Pan the board", pan)


def steer(camera: Camera, pointer: Pointer) -> None:
    """The wheel zooms. A drag, or scrolling sideways, pans."""
    if pointer.kind == "wheel":
        camera.zoom(pointer.delta[1], pointer.pos)
    elif pointer.kind in ("drag", "pan"):
        camera.pan(*pointer.delta)
