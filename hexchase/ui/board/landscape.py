"""The pictures and colours of a landscape in a season."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache

from pygame import Color, Surface

from hexchase.core.appearance import Landscape, Season
from hexchase.pursuit.board import Terrain
from hexchase.ui import art
from hexchase.ui.surface_cache import kept

# Where both give a colour, how much of it is the season's.
_SEASON_SHARE, _WINTER_SHARE = 0.3, 0.85
_WINTER_PICTURES = {
    "growth": ("drift", "drift", "drift", "paw-prints", "grass-2", "grass-3"),
    "water": ("ripples-1", "ripples-2", "floes"),
}


@dataclass(frozen=True, eq=False)
class Style:
    """`growth` is scattered on open ground, and a hex of any other terrain has a feature."""

    surround: str
    growth: Sequence[str]
    features: Mapping[Terrain, Sequence[str]]
    colours: Mapping[str, str]

    def draw(self, name: str, size: int) -> Surface:
        """Drawn afresh, for a painter that keeps one zoom's pictures."""
        return art.draw(f"terrain/{name}", size, self.colours)


@cache
def style_of(season: Season, landscape: Landscape) -> Style:
    landscapes = art.table("landscapes")
    wintry = season is Season.WINTER
    parts = landscapes[Landscape.MEADOW] | landscapes[landscape]
    if wintry:
        parts |= _WINTER_PICTURES
    own, seasonal = parts["colours"], art.table("seasons")[season]
    share = _WINTER_SHARE if wintry else _SEASON_SHARE
    mixed = {
        slot: Color(own[slot]).lerp(seasonal[slot], share).hex[:7]
        for slot in own.keys() & seasonal.keys()
    }
    features = {each: parts[each.name.lower()] for each in Terrain if each.name.lower() in parts}
    return Style(parts["surround"], parts["growth"], features, own | seasonal | mixed)


@kept(megabytes=6)
def surround(style: Style, size: int) -> Surface:
    """A tile of what lies round the board."""
    return art.draw(f"surrounds/{style.surround}", size, style.colours)
