"""Layout by cutting strips off a rectangle."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise

from pygame import Rect

from hexchase.ui.kit.theme import GAP


@dataclass
class Box:
    """`rect` is in pixels, and every other length in units. A cut shrinks the box."""

    rect: Rect
    scale: float

    @property
    def width(self) -> float:
        return self.rect.width / self.scale

    @property
    def height(self) -> float:
        return self.rect.height / self.scale

    def copy(self) -> "Box":
        return Box(self.rect.copy(), self.scale)

    def top(self, height: float, gap: float = GAP) -> "Box":
        x, y, across, down = self.rect
        piece, taken = self._within(height, down), self._within(height + gap, down)
        self.rect = Rect(x, y + taken, across, down - taken)
        return Box(Rect(x, y, across, piece), self.scale)

    def bottom(self, height: float, gap: float = GAP) -> "Box":
        x, y, across, down = self.rect
        piece, taken = self._within(height, down), self._within(height + gap, down)
        self.rect = Rect(x, y, across, down - taken)
        return Box(Rect(x, y + down - piece, across, piece), self.scale)

    def left(self, width: float, gap: float = GAP) -> "Box":
        x, y, across, down = self.rect
        piece, taken = self._within(width, across), self._within(width + gap, across)
        self.rect = Rect(x + taken, y, across - taken, down)
        return Box(Rect(x, y, piece, down), self.scale)

    def right(self, width: float, gap: float = GAP) -> "Box":
        x, y, across, down = self.rect
        piece, taken = self._within(width, across), self._within(width + gap, across)
        self.rect = Rect(x, y, across - taken, down)
        return Box(Rect(x + across - piece, y, piece, down), self.scale)

    def inset(self, x: float, y: float | None = None) -> "Box":
        return self.centred(self.width - 2 * x, self.height - 2 * (x if y is None else y))

    def centred(self, width: float, height: float) -> "Box":
        rect = Rect(0, 0, max(0, round(width * self.scale)), max(0, round(height * self.scale)))
        rect.center = self.rect.center
        return Box(rect, self.scale)

    def columns(self, shares: int | Sequence[float], gap: float = GAP) -> list["Box"]:
        x, y, across, down = self.rect
        spans = _spans(across, shares, round(gap * self.scale))
        return [Box(Rect(x + start, y, length, down), self.scale) for start, length in spans]

    def rows(self, shares: int | Sequence[float], gap: float = GAP) -> list["Box"]:
        x, y, across, down = self.rect
        spans = _spans(down, shares, round(gap * self.scale))
        return [Box(Rect(x, y + start, across, length), self.scale) for start, length in spans]

    def grid(self, count: int, across: int, height: float, gap: float = GAP) -> list["Box"]:
        """Cut rows off the top, for `count` cells in reading order."""
        rows = [self.top(height, gap) for _ in range(0, count, across)]
        return [cell for row in rows for cell in row.columns(across, gap)][:count]

    def _within(self, units: float, pixels: int) -> int:
        return max(0, min(round(units * self.scale), pixels))


def _spans(length: int, shares: int | Sequence[float], gap: int) -> list[tuple[int, int]]:
    weights = [1.0] * shares if isinstance(shares, int) else shares
    edges = [0, *(round((length + gap) * upto / sum(weights)) for upto in accumulate(weights))]
    return [(start, max(0, end - start - gap)) for start, end in pairwise(edges)]
