"""Picking a move: by pointing at a hex, from a ring of facings, or letter by letter."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from pygame import Rect, Vector2

from hexchase.pursuit.grid import Cell, facing_name, facing_of
from hexchase.pursuit.preview import MovePreview
from hexchase.ui.board.camera import Camera
from hexchase.ui.board.geometry import angle_of
from hexchase.ui.kit import Ui, theme
from hexchase.ui.kit.controls import Point
from hexchase.ui.kit.painter import Painter
from hexchase.ui.pursuit.draw_tools import heading, mark
from hexchase.ui.pursuit.preview_cache import PreviewCache

ARROW_PLACE = 0.62
"""How far from the middle of a hex its facings are offered, as a share of its radius."""
_UNDECIDED_MIDDLE = 0.3
"""Within this share of a hex's radius, the pointer has not chosen a facing."""
_SMALLEST_AIMABLE = 14
_RING_BUTTON = 38
_STEERING = {
    "up": ("Plan a step ahead", "FJ"),
    "left": ("Plan a left turn", "L<"),
    "right": ("Plan a right turn", "R>"),
    "j": ("Plan a leap", "J"),
}


def ring_label(option: MovePreview) -> str:
    return f"Face {facing_name(option.end)} by {option.move}"


def _ring_radius(ui: Painter, camera: Camera) -> float:
    return max(camera.radius * 1.5, ui.px(_RING_BUTTON) * 1.1)


class MovePicker:
    """It lasts for one decision."""

    def __init__(self, previews: PreviewCache) -> None:
        self._previews = previews
        self.letters: str | None = None
        """The start of a move, as planned with the keys."""
        self.ring: Cell | None = None
        """The hex whose facings are being offered."""

    def cancel(self) -> None:
        self.letters = self.ring = None

    # The pointer

    def under(self, camera: Camera, pixel: Point) -> tuple[MovePreview | None, bool]:
        """The move at a pixel, and whether the pointer leaves no doubt that it is meant."""
        cell = camera.pick(pixel)
        if cell is None or cell not in self._previews.by_hex:
            return None, False
        choices, offset = self._previews.by_hex[cell], Vector2(pixel) - camera.centre(cell)
        if len(choices) == 1 or choices[0].escape_chance:
            return choices[0], True
        if camera.radius < _SMALLEST_AIMABLE or offset.length() < _UNDECIDED_MIDDLE * camera.radius:
            return choices[0], False
        best = max(choices, key=lambda each: heading(each.end).dot(offset))
        on_its_arrow = heading(best.end).dot(offset.normalize()) > 0.8
        return best, on_its_arrow and sum(each.end == best.end for each in choices) == 1

    def ring_places(self, ui: Painter, camera: Camera) -> list[tuple[MovePreview, Rect]]:
        """Each choice lies the way that it faces, and further routes lie further out."""
        if self.ring is None:
            return []
        side, taken, places = ui.px(_RING_BUTTON), Counter[int](), []
        choices = self._previews.by_hex[self.ring]
        for option in choices:
            away = _ring_radius(ui, camera) + side * taken[facing_of(option.end)]
            taken[facing_of(option.end)] += 1
            middle = camera.centre(self.ring) + heading(option.end) * away
            places.append(Rect(middle - (side / 2, side / 2), (side, side)))
        whole = places[0].unionall(places)
        nudge = Vector2(whole.clamp(camera.view).topleft) - whole.topleft
        return [(option, place.move(nudge)) for option, place in zip(choices, places, strict=True)]

    def clearance(self, ui: Painter, camera: Camera) -> float:
        """The pixels round the end of a move that a note must leave free."""
        if self.ring is None:
            return camera.radius * 1.25
        places = (place.center for _, place in self.ring_places(ui, camera))
        return max(map(camera.centre(self.ring).distance_to, places)) + ui.px(_RING_BUTTON * 0.6)

    def draw_ring(self, ui: Painter, camera: Camera, pointed: MovePreview | None) -> None:
        for option, place in self.ring_places(ui, camera):
            box, fill = ui.box(place), theme.GOLD if option is pointed else theme.CREAM
            tint = theme.RED if option.hunters else theme.GREEN
            ui.picture(box, mark("badge", place.width, fill))
            ui.picture(box, mark("arrow", place.width * 5 // 9, tint, round(angle_of(option.end))))

    # The keys

    @property
    def planned(self) -> MovePreview | None:
        return None if self.letters is None else self._previews.moves.get(self.letters)

    def bind_keys(self, ui: Ui, refuse: Callable[[str], object]) -> None:
        for key, (meaning, letters) in _STEERING.items():
            ui.key(key, meaning, partial(self._extend, letters, refuse))
        for key in ("down", "backspace"):
            ui.key(key, "Take back a step of the plan", self._shorten)
        ui.key("]", "Plan the next move", partial(self._browse, 1))
        ui.key("[", "Plan the previous move", partial(self._browse, -1))

    def _extend(self, letters: str, refuse: Callable[[str], object]) -> None:
        for letter in letters:
            longer = (self.letters or "") + letter
            if any(move.startswith(longer) for move in self._previews.moves):
                self.letters, self.ring = longer, None
                return
        refuse("No move goes on that way.")

    def _shorten(self) -> None:
        self.letters, self.ring = (self.letters or "")[:-1], None

    def _browse(self, step: int) -> None:
        moves = sorted(self._previews.moves)
        place = moves.index(self.letters) + step if self.letters in moves else min(step, 0)
        self.letters, self.ring = moves[place % len(moves)], None
