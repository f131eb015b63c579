"""The SVG files of assets/art, drawn at any size. Results are shared: never draw on one.

A file may leave a colour open as `var(--coat)`, or `var(--coat, #fff)` with a default.
A shape whose colour nobody gives is not drawn, which is how kin share a body and differ in marks.
The angles of a runner's joints are left open in the same way.
"""

import io
import math
import re
import tomllib
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

import pygame
from pygame import Surface

from hexchase.core.appearance import Season
from hexchase.core.files import shipped
from hexchase.pursuit.animals import Animal, Kind
from hexchase.pursuit.bestiary import TYPICAL
from hexchase.ui.coats import coat_numbered
from hexchase.ui.palette import Colour
from hexchase.ui.surface_cache import kept

Size = tuple[int, int]

_SLOT = re.compile(r"var\(--([\w-]+)(?:, *([^)]+))?\)")
_VIEW_BOX = re.compile(r'viewBox="\S+ \S+ (\S+) (\S+)"')
# Of the height that cropping takes from a picture, the share that comes off the sky.
_CROPPED_FROM_TOP = 0.7
_POSES_TO_A_CYCLE = 8
_SIGN_SHARE = 0.4


@kept(megabytes=6)
def icon(name: str, size: int, colour: Colour | None = None) -> Surface:
    return draw(f"icons/{name}", size, _tint(colour))


@cache
def has_icon(name: str) -> bool:
    return _path(f"icons/{name}").is_file()


@kept(megabytes=8)
def token(species: str, size: int, kind: Kind | None = None, coat: int = 1) -> Surface:
    """The animal from above, nose up. A species with no look of its own takes its class's."""
    look = _look(species, kind)
    return _in_coat(f"tokens/{look['body']}", size, look, coat)


@kept(megabytes=8)
def portrait(
    species: str, size: int, kind: Kind | None = None, coat: int = 1, profession: str | None = None
) -> Surface:
    look = _look(species, kind)
    medallion = draw("portraits/medallion", size, look)
    medallion.blit(_in_coat(f"portraits/{look['face']}", size, look, coat))
    if profession:
        badge = sign(profession, round(size * _SIGN_SHARE))
        medallion.blit(badge, badge.get_rect(bottomright=medallion.size))
    return medallion


def face(animal: Animal, size: int) -> Surface:
    """The portrait of one animal, with its own coat and the sign of its profession."""
    return portrait(animal.species, size, animal.kind, animal.coat, animal.profession)


def sign(profession: str, size: int) -> Surface:
    return sprite(f"signs/{profession}", size)


@kept(megabytes=16)
def runner(look: str, height: int, pose: str = "stand") -> Surface:
    """A person from the side, facing right, in a pose of poses.toml."""
    poses = table("poses")
    joints = zip(poses["joints"], map(str, poses["poses"][pose]), strict=True)
    return draw(f"runners/{look}", height, dict(joints))


def stride(cycles: float, gait: str = "run") -> str:
    """The pose of one who has run or walked so many pairs of steps."""
    return f"{gait}-{math.floor(cycles * _POSES_TO_A_CYCLE) % _POSES_TO_A_CYCLE}"


@kept(megabytes=24)
def sprite(name: str, height: int, colour: Colour | None = None) -> Surface:
    """A file in its own proportions, with `colour` for its `--tint`."""
    return draw(name, height, _tint(colour))


@kept(megabytes=24)
def picture(name: str, size: Size, season: Season = Season.SPRING) -> Surface:
    """An opaque picture that covers `size`, cropped as need be."""
    width, height = size
    # A little over, so that the soft edge of the drawing is cropped away.
    whole = draw(name, math.ceil(max(height, width / _aspect(name))) + 4, table("seasons")[season])
    spare_width, spare_height = whole.width - width, whole.height - height
    surface = Surface(size, depth=32)
    surface.blit(whole, (-spare_width // 2, -int(spare_height * _CROPPED_FROM_TOP)))
    return surface


def window_icon() -> Surface:
    return sprite("emblem", 128)


def draw(name: str, height: int, slots: Mapping[str, str] | None = None) -> Surface:
    """Draw a file afresh, for a caller that keeps the result itself."""
    given = slots or {}
    text = _SLOT.sub(lambda slot: given.get(slot[1], slot[2] or "none"), _source(name))
    height = max(1, height)
    size = max(1, round(height * _aspect(name))), height
    drawn = pygame.image.load_sized_svg(io.BytesIO(text.encode()), size)
    # The loader's byte order is not the screen's, which would make every later blit slow.
    surface = Surface(size, pygame.SRCALPHA)
    surface.blit(drawn)
    return surface


def _in_coat(name: str, size: int, look: Mapping[str, str], number: int) -> Surface:
    coat = coat_numbered(number)
    animal = draw(name, size, coat.ground(look))
    if coat.marking:
        # The same animal in other fur, cut to the marking: eyes and outlines stay as they are.
        marks = draw(name, size, coat.marks(look))
        marks.blit(draw(f"markings/{coat.marking}", size), special_flags=pygame.BLEND_RGBA_MULT)
        animal.blit(marks)
    return animal


def _tint(colour: Colour | None) -> dict[str, str]:
    return {"tint": "#{:02x}{:02x}{:02x}".format(*colour)} if colour else {}


def _look(species: str, kind: Kind | None) -> dict[str, str]:
    looks: dict[str, dict[str, str]] = table("looks")
    return looks.get(species) or looks[TYPICAL[kind or Kind.FUGITIVE]]


@cache
def table(name: str) -> dict[str, Any]:
    return tomllib.loads((shipped("assets") / "art" / f"{name}.toml").read_text(encoding="utf-8"))


def _path(name: str) -> Path:
    return shipped("assets") / "art" / f"{name}.svg"


@cache
def _source(name: str) -> str:
    return _path(name).read_text(encoding="utf-8")


@cache
def _aspect(name: str) -> float:
    width, height = _VIEW_BOX.findall(_source(name))[0]
    return float(width) / float(height)
