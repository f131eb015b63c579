"""What a scenario marks on the ground, and what marks a hex or an animal that is being changed."""

from collections.abc import Iterable, Mapping, Set

import pygame
from pygame import Surface, Vector2

from hexchase.pursuit.grid import FACINGS, STEPS, Cell, Pose, cell_of, neighbours
from hexchase.ui import art, fonts
from hexchase.ui.board.camera import Camera
from hexchase.ui.palette import CREAM, GOLD, INK, Colour

_FINDS = {1: "berries", 2: "acorn", 3: "carrot"}


def draw_last_ditch(surface: Surface, camera: Camera, cells: Iterable[Cell]) -> None:
    """A few rickety planks on each hex where a Last Ditch may be tried."""
    planks = art.sprite("terrain/last-ditch", round(2 * camera.radius))
    for cell in filter(camera.sees, cells):
        surface.blit(planks, planks.get_rect(center=camera.centre(cell)))


def draw_food(surface: Surface, camera: Camera, food: Mapping[Cell, int]) -> None:
    """Each find, with what it is worth."""
    for cell in filter(camera.sees, food):
        picture = art.sprite(f"food/{_FINDS[food[cell]]}", round(1.25 * camera.radius))
        place = picture.get_rect(center=camera.centre(cell))
        number = fonts.outlined(str(food[cell]), max(10, round(camera.radius / 2)), CREAM, INK)
        surface.fblits(
            [
                (picture, place),
                (number, number.get_rect(center=place.bottomright - Vector2(camera.radius / 8))),
            ]
        )


def outline(
    surface: Surface, camera: Camera, poses: Set[Pose], colour: Colour, scale: float = 1.0
) -> None:
    """A line round the outside of some hexes."""
    cells = set(map(cell_of, poses))
    sides = []
    for cell in cells:
        corners = camera.corners(cell, scale)
        # Corners run clockwise from the east, so the northern side starts at the last but one.
        sides += [
            (corners[way - 2], corners[way - 1])
            for way, step in enumerate(STEPS)
            if cell + step not in cells
        ]
    width = max(2, round(camera.radius / 9))
    for paint, thickness in (INK, width + 2), (colour, width):
        for start, end in sides:
            pygame.draw.aaline(surface, paint, start, end, thickness)


def handles(pose: Pose) -> dict[Cell, str]:
    """The hexes round an animal, each with the facing that a click there gives it."""
    return dict(zip(neighbours(cell_of(pose)), FACINGS, strict=True))


def draw_handles(surface: Surface, camera: Camera, handles: Mapping[Cell, str]) -> None:
    """An arrowhead on each hex that the picked animal can be turned to face."""
    for cell, facing in handles.items():
        out = Vector2(0, -camera.radius * 0.3).rotate(60 * FACINGS.index(facing))
        middle = camera.centre(cell) - out
        points = [middle + out, middle + out.rotate(120), middle + out.rotate(-120)]
        pygame.draw.polygon(surface, GOLD, points)
        pygame.draw.aalines(surface, INK, True, points)
