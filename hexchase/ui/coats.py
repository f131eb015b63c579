"""The twelve coats that tell animals of one species apart, by lightness and pattern alone."""

from collections.abc import Mapping
from typing import NamedTuple

from pygame import Color

_FUR = ("coat", "head", "wings", "tail", "flanks")
_SOOT, _MILK = Color("#201a1c"), Color("#fffcf4")
_DARK, _MIDDLING, _LIGHT = 66, 145, 236
"""Levels of grey."""

Colours = Mapping[str, str]


class Coat(NamedTuple):
    """Shade 0 is the species' own; 1 and 2 are the lighter and the darker of two others.

    `marking` is a file in markings/.
    """

    shade: int
    marking: str | None = None

    def ground(self, natural: Colours) -> Colours:
        if not self.shade:
            return natural
        own = _grey(natural["coat"])
        nearest = min((_LIGHT, _MIDDLING, _DARK), key=lambda level: abs(level - own))
        others = [level for level in (_LIGHT, _MIDDLING, _DARK) if level != nearest]
        return _dyed(natural, others[self.shade - 1])

    def marks(self, natural: Colours) -> Colours:
        ground = self.ground(natural)
        marks = _dyed(natural, _contrast(ground["coat"]))
        if "head" in ground:
            # A white head on a dark bird would hide white marks.
            marks["head"] = _shaded(natural["head"], _contrast(ground["head"]))
        return marks


_COATS = (
    Coat(0), Coat(1), Coat(2), Coat(0, "half"), Coat(1, "spots"), Coat(2, "blaze"),
    Coat(0, "spots"), Coat(1, "hood"), Coat(2, "bars"), Coat(0, "hood"), Coat(1, "blaze"),
    Coat(2, "half"),
)  # fmt: skip


def coat_numbered(number: int) -> Coat:
    return _COATS[number - 1]


def _contrast(colour: str) -> int:
    return _DARK if _grey(colour) > _MIDDLING + 20 else _LIGHT


def _dyed(natural: Colours, level: int) -> dict[str, str]:
    fur = {slot: _shaded(natural[slot], level) for slot in _FUR if slot in natural}
    # The shading of the back follows the fur, or it would hide a marking.
    return {**natural, **fur, "dark": _shaded(natural["coat"], level * 2 // 3)}


def _shaded(colour: str, level: int) -> str:
    """The same hue at another level of grey."""
    own = _grey(colour)
    limit = _MILK if level > own else _SOOT
    return Color(colour).lerp(limit, (level - own) / (_grey(limit) - own)).hex[:7]


def _grey(colour: Color | str) -> int:
    return Color(colour).grayscale().r
