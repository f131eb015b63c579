"""What a scenario marks on the ground."""

from collections.abc import Iterable

from pygame import Surface

from hexchase.pursuit.grid import Cell
from hexchase.ui import art
from hexchase.ui.board.camera import Camera


def draw_last_ditch(surface: Surface, camera: Camera, cells: Iterable[Cell]) -> None:
    """A few rickety planks on each hex where a Last Ditch may be tried."""
    planks = art.sprite("terrain/last-ditch", round(2 * camera.radius))
    for cell in filter(camera.sees, cells):
        surface.blit(planks, planks.get_rect(center=camera.centre(cell)))
