"""Animals on the board. Each stands on a base whose shape tells its side and points ahead."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

import pygame
from pygame import Surface, Vector2
from pygame.typing import Point

from hexchase.core.appearance import Landscape, Season
from hexchase.core.sides import FUGITIVES, PURSUERS, Side
from hexchase.pursuit.animals import Animal, Kind
from hexchase.pursuit.board import Terrain
from hexchase.pursuit.grid import Cell, Pose, cell_of
from hexchase.ui import art, fonts
from hexchase.ui.board.camera import Camera
from hexchase.ui.board.geometry import angle_of, cell_under, point_of
from hexchase.ui.board.landscape import style_of
from hexchase.ui.palette import CREAM
from hexchase.ui.surface_cache import kept

SPAN = 2.5
"""The side of a token's picture, in board units."""
SMALLEST_SIZE = 22
"""In pixels: on a huge board, tokens outgrow their hexes so that they can be found."""
_LIFT_GROWTH = 0.16
_BODY_SHARE = 0.84
_SET_BACK = Vector2(0, 0.045)
"""The animal is smaller than its base and sits back on it, to leave the pointer in view."""
_RISE = Vector2(-0.015, -0.03)
_SHADOW_FALL = Vector2(0.3, 0.3)
_LONGEST_NAME = 16
_NAME_EDGES = {FUGITIVES: (22, 52, 90), PURSUERS: (110, 26, 16)}
_FIRST_BEARING = 30
_LEFT_HIP, _RIGHT_HIP = Vector2(-0.24, 0.17), Vector2(0.24, 0.17)
"""Where badges go, clear of the face and of the base's pointer."""
_SIGN_SHARE, _BADGE_SHARE = 0.26, 0.33
_SMALLEST_BADGED = 32


class Token(NamedTuple):
    """`point` is in board units, `angle` in degrees clockwise from north, `lift` from 0 to 1.

    `stretch` lengthens the body along its heading, as in a leap; below 1 it crouches.
    """

    animal: Animal
    point: Vector2
    angle: float
    scale: float = 1.0
    lift: float = 0.0
    opacity: float = 1.0
    stretch: float = 1.0
    base: bool = True


class _Body(NamedTuple):
    species: str
    kind: Kind
    coat: int
    size: int
    stretch: float


def tokens_at_rest(animals: Sequence[Animal], poses: Sequence[Pose | None]) -> dict[int, Token]:
    """The tokens of those on the board, by index. Those that share a hex shrink and fan out."""
    stacks: dict[Cell, list[tuple[int, Pose]]] = defaultdict(list)
    for who, pose in enumerate(poses):
        if pose is not None:
            stacks[cell_of(pose)].append((who, pose))
    tokens = {}
    for stack in stacks.values():
        crowd = len(stack)
        scale = max(0.4, crowd**-0.55)
        spread = Vector2(0 if crowd == 1 else -min(0.62, 0.4 + 0.04 * crowd), 0)
        for place, (who, pose) in enumerate(stack):
            point = point_of(pose) + spread.rotate(_FIRST_BEARING + 360 * place / crowd)
            tokens[who] = Token(animals[who], point, angle_of(pose), scale, animals[who].flies)
    return tokens


def token_at(camera: Camera, tokens: Mapping[int, Token], pixel: Point) -> int | None:
    """Of the tokens in the hex at a pixel, the nearest."""
    cell, point = camera.pick(pixel), camera.to_board(pixel)
    there = [who for who, token in tokens.items() if cell_under(token.point) == cell]
    return min(there, key=lambda who: point.distance_to(tokens[who].point), default=None)


def draw_tokens(surface: Surface, camera: Camera, tokens: Iterable[Token]) -> None:
    for token in sorted(tokens, key=lambda token: token.lift):
        draw_token(surface, camera, token)


def draw_token(surface: Surface, camera: Camera, token: Token) -> None:
    size = _size(camera, token)
    centre = camera.to_screen(token.point)
    if size < 2 or not camera.view.inflate(size, size).collidepoint(centre):
        return
    terrain = camera.board.terrain.get(cell_under(token.point), Terrain.OPEN)
    for picture, offset in _layers(token, size, terrain):
        if token.opacity < 1:
            picture = picture.copy()
            picture.set_alpha(round(255 * token.opacity))
        surface.blit(picture, picture.get_rect(center=centre + offset * size))


def _layers(token: Token, size: int, terrain: Terrain) -> Iterator[tuple[Surface, Vector2]]:
    """From the ground up, each with its distance from the token's centre, in token sizes."""
    animal, angle = token.animal, round(token.angle) % 360
    covered = terrain is not Terrain.OPEN
    body_size = round(size * (_BODY_SHARE + _LIFT_GROWTH * round(token.lift, 1)))
    body = _Body(animal.species, animal.kind, animal.coat, body_size, round(token.stretch, 1))
    seat = _SET_BACK.rotate(angle)
    if token.lift:
        yield _shadow(body, angle), seat + _SHADOW_FALL * token.lift
    if token.base:
        yield _base(animal.side, size, angle, covered), Vector2()
    yield _body(body, angle), seat + _RISE * token.lift
    if not token.base or size < _SMALLEST_BADGED:
        return
    if animal.profession:
        yield art.sign(animal.profession, round(size * _SIGN_SHARE)), _RIGHT_HIP.rotate(angle)
    if (
        covered
        and terrain is not Terrain.WATER
        and token.point == point_of(cell_under(token.point))
    ):
        yield _terrain_badge(terrain, round(size * _BADGE_SHARE)), _LEFT_HIP.rotate(angle)


def name_tag(token: Token, size: int) -> Surface:
    name = token.animal.name
    if len(name) > _LONGEST_NAME:
        name = name[: _LONGEST_NAME - 1] + "…"
    return fonts.outlined(name, size, CREAM, _NAME_EDGES[token.animal.side])


def _size(camera: Camera, token: Token) -> int:
    return round(max(SMALLEST_SIZE, SPAN * camera.radius) * token.scale)


@kept(megabytes=4)
def _base(side: Side, size: int, angle: int, hollow: bool) -> Surface:
    """A hollow base is only a rim, so that what the animal stands in shows through."""
    name = f"bases/{side}-hollow" if hollow else f"bases/{side}"
    master = art.sprite(name, _master_size(size))
    return pygame.transform.rotozoom(master, -angle, size / master.width)


@kept(megabytes=1)
def _terrain_badge(terrain: Terrain, size: int) -> Surface:
    """The meadow's picture serves everywhere, so that it is learnt once."""
    meadow = style_of(Season.SPRING, Landscape.MEADOW)
    badge = art.draw("overlays/badge", size)
    badge.blit(meadow.draw(meadow.features[terrain][0], size))
    return badge


@kept(megabytes=8)
def _body(body: _Body, angle: int) -> Surface:
    master = art.token(body.species, _master_size(body.size), body.kind, body.coat)
    zoom = body.size / master.width
    if body.stretch != 1:
        # What grows longer grows thinner.
        master = pygame.transform.smoothscale_by(master, (body.stretch**-0.5, body.stretch))
    return pygame.transform.rotozoom(master, -angle, zoom)


@kept(megabytes=4)
def _shadow(body: _Body, angle: int) -> Surface:
    shadow = _body(body, angle).copy()
    shadow.fill((20, 30, 20, 90), special_flags=pygame.BLEND_RGBA_MULT)
    return shadow


def _master_size(size: int) -> int:
    """Turning and shrinking a larger drawing is quick, so a few sizes serve every zoom."""
    return 1 << size.bit_length()
