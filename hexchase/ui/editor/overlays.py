"""What the editor draws over the ground."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache

import pygame
from pygame import Surface

from hexchase.core.sides import FUGITIVES, PURSUERS
from hexchase.pursuit.animals import Animal
from hexchase.pursuit.grid import FACINGS, Cell, Pose
from hexchase.pursuit.setup import Setup
from hexchase.ui import fonts
from hexchase.ui.board.camera import Camera
from hexchase.ui.board.tokens import draw_token, tokens_at_rest
from hexchase.ui.editor.solving import EVEN
from hexchase.ui.kit.theme import CREAM, GOLD, INK, RED, SIDE_COLOURS, Colour, mix


def draw_target(
    surface: Surface, camera: Camera, pursuer: Animal, animals: Sequence[Animal]
) -> None:
    """Dots from a pursuer to its Target."""
    prey = None if pursuer.target is None else animals[pursuer.target].start
    if pursuer.start is None or prey is None:
        return
    start, end = camera.centre(pursuer.start), camera.centre(prey)
    dots = min(int(start.distance_to(end) / max(camera.radius * 0.5, 8)), 200)
    for dot in range(1, dots):
        pygame.draw.aacircle(surface, RED, start.lerp(end, dot / dots), max(2, camera.radius / 10))


def draw_rolled_places(surface: Surface, camera: Camera, animals: Sequence[Animal]) -> None:
    """A ghost wherever the die may put a pursuer, with the face that puts it there."""
    setup = Setup(camera.board, tuple(animals))
    for animal in animals:
        for way in range(len(FACINGS) if animal.start is None else 0):
            if (pose := setup.placement(animal, way)) is not None:
                draw_token(
                    surface, camera, tokens_at_rest([animal], [pose])[0]._replace(opacity=0.5)
                )
                _write(surface, camera, pose, str(way + 1))


def draw_catches(surface: Surface, camera: Camera, catches: Counter[Cell]) -> None:
    """The more catches on a hex, the larger and redder its disc."""
    most = max(catches.values(), default=1)
    for cell, count in reversed(catches.most_common()):
        heat = (count / most) ** 0.5
        radius = round(max(camera.radius, 6) * (0.45 + 0.45 * heat))
        disc = _disc(radius, mix(GOLD, RED, round(heat, 1)))
        surface.blit(disc, disc.get_rect(center=camera.centre(cell)))
        if camera.radius >= 12:
            _write(surface, camera, cell, str(count))


def draw_chances(surface: Surface, camera: Camera, chances: Mapping[Cell, float]) -> None:
    """An even start has a gold disc with its chance; any other, a dot of the side it favours."""
    for cell, chance in chances.items():
        is_even = EVEN[0] <= chance <= EVEN[1]
        colour = GOLD if is_even else SIDE_COLOURS[FUGITIVES if chance > 0.5 else PURSUERS]
        disc = _disc(round(max(camera.radius, 6) * (0.72 if is_even else 0.2)) + 1, colour)
        surface.blit(disc, disc.get_rect(center=camera.centre(cell)))
        if is_even and camera.radius >= 12:
            _write(surface, camera, cell, f"{100 * chance:.0f}")


@lru_cache(maxsize=64)
def _disc(radius: int, colour: Colour) -> Surface:
    disc = Surface((2 * radius + 4, 2 * radius + 4), pygame.SRCALPHA)
    pygame.draw.aacircle(disc, mix(colour, INK, 0.6), disc.get_rect().center, radius + 1)
    pygame.draw.aacircle(disc, colour, disc.get_rect().center, radius - 1)
    return disc


def _write(surface: Surface, camera: Camera, pose: Pose, text: str) -> None:
    label = fonts.outlined(text, max(10, round(camera.radius * 0.6)), CREAM, INK)
    surface.blit(label, label.get_rect(center=camera.centre(pose)))
