"""Picking a route: by pointing at a hex, from a ring of facings, or letter by letter."""

from collections.abc import Callable, Iterable
from functools import partial

from pygame import Rect, Vector2

from hexchase.pursuit.grid import Cell, facing_name
from hexchase.pursuit.preview import Route
from hexchase.ui.board.camera import Camera
from hexchase.ui.board.geometry import angle_of
from hexchase.ui.board.tokens import Token
from hexchase.ui.kit import Ui, theme
from hexchase.ui.kit.painter import Painter
from hexchase.ui.pursuit.draw_tools import heading, mark
from hexchase.ui.pursuit.labels import token_area
from hexchase.ui.pursuit.preview_cache import PreviewCache

_RING_BUTTON = 56
_STEERING = {
    "up": ("Plan a step ahead", "FJ"),
    "left": ("Plan a left turn", "L<"),
    "right": ("Plan a right turn", "R>"),
    "j": ("Plan a leap", "J"),
}

Ring = list[tuple[Route, Rect]]


def ring_label(route: Route) -> str:
    return f"Face {facing_name(route.end)} by {', '.join(route.actions)}"


def draw_ring(
    ui: Painter, previews: PreviewCache, ring: Ring, pointed: Route | None, hint: str | None
) -> None:
    for route, place in ring:
        box, fill = ui.box(place), theme.mix(theme.CREAM, theme.GOLD, 0.45 * (route is pointed))
        fill = theme.GOLD if route.actions[0] == hint else fill
        tint = theme.RED if previews.danger_of(route) else theme.GREEN
        ui.picture(box, mark("badge", place.width, fill))
        ui.picture(box, mark("arrow", place.width * 5 // 9, tint, round(angle_of(route.end))))


class MovePicker:
    """It lasts for one decision."""

    def __init__(self, previews: PreviewCache) -> None:
        self._previews = previews
        self.letters: str | None = None
        """The start of a move, as planned with the keys."""
        self.planned: Route | None = None
        self.ring: Cell | None = None
        """The hex whose facings are being offered."""

    @property
    def has_picked(self) -> bool:
        return self.letters is not None or self.ring is not None

    def cancel(self) -> None:
        self.letters = self.planned = self.ring = None

    def drop_plan(self) -> None:
        self.letters = self.planned = None

    def ring_places(self, ui: Painter, camera: Camera, tokens: Iterable[Token]) -> Ring:
        """Each choice lies the way that it faces, as near as it can without covering anything."""
        if self.ring is None:
            return []
        side, middle = ui.px(_RING_BUTTON), camera.centre(self.ring)
        taken = [token_area(camera, token) for token in tokens]
        taken.append(Rect(0, 0, 1.9 * camera.radius, 1.9 * camera.radius).move_to(center=middle))
        ring = []
        for route in self._previews.by_hex[self.ring]:
            # At the edge of the view there is no room straight ahead, so it tries to either side.
            ways = (heading(route.end).rotate(swing) for swing in (0, 50, -50, 90, -90, 180))
            spots = (
                middle + way * (camera.radius + side * (5 + out) / 8)
                for way in ways
                for out in range(24)
            )
            places = [
                Rect(spot - Vector2(side / 2), (side, side)).clamp(camera.view) for spot in spots
            ]
            place = next((each for each in places if each.collidelist(taken) < 0), places[0])
            taken.append(place)
            ring.append((route, place))
        return ring

    # The keys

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
                self._plan(longer)
                return
        refuse("No move goes on that way.")

    def _shorten(self) -> None:
        self._plan((self.letters or "")[:-1])

    def _plan(self, letters: str) -> None:
        self.letters, self.planned, self.ring = letters, self._previews.moves.get(letters), None

    def _browse(self, step: int) -> None:
        offered = [route for routes in self._previews.by_hex.values() for route in routes]
        offered.sort(key=lambda route: (route.uses, route.actions))
        place = offered.index(self.planned) + step if self.planned in offered else min(step, 0)
        route = self.planned = offered[place % len(offered)]
        plain = (letters for letters, each in self._previews.moves.items() if each is route)
        self.letters, self.ring = next(plain, ""), None
