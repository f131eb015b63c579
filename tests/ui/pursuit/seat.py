"""A seat at the hex board: small chases to set up, and moves made by pointing at hexes."""

from hexchase.pursuit.actions import Play
from hexchase.pursuit.grid import cell_of, facing_name, hex_name, named_cell
from hexchase.pursuit.moves import Move
from hexchase.pursuit.preview import move_routes
from hexchase.pursuit.tactics import TACTICS
from hexchase.scenario.reader import scenario_from

ANY_TACTIC = TACTICS["hurry"]


def animal(name, species, at=None, facing=None, **more):
    place = {"at": at, "facing": facing} if at else {}
    return {"name": name, "species": species, **place, **more}


def rabbit(at, facing, name="Clover", **more):
    return animal(name, "rabbit", at, facing, **{"allowance": 3, "spd": 3, "int": 2} | more)


def fox(at=None, facing=None, name="Vix", **more):
    return animal(name, "fox", at, facing, **{"allowance": 5, "int": 3} | more)


def hunter(species, at, facing, name="Vix", **more):
    return animal(name, species, at, facing, **{"age": "apex", "int": 3} | more)


def chase(fugitives, pursuers, terrain=None, size=(13, 13), **more):
    """Open ground, but for `terrain`: a map letter for each of some hexes."""
    rows = [["."] * size[0] for _ in range(size[1])]
    for name, letter in ({"A1": "O"} | (terrain or {})).items():
        rows[int(name[1:]) - 1][ord(name[0]) - ord("A")] = letter
    board = "\n".join(map("".join, rows))
    return scenario_from({"map": board, "fugitives": fugitives, "pursuers": pursuers, **more})


class Seat:
    def __init__(self, driver, screen, waits=True):
        """With `waits`, `do` holds each turn open, as picking a later tactic first does."""
        self.driver, self.screen, self.waits = driver, screen, waits
        self.view, self.camera = screen.view, screen.view.camera
        driver.press("f")

    @property
    def state(self):
        return self.screen.game.state

    @property
    def played(self):
        return [str(step.action) for step in self.screen.game.steps]

    def where(self, name):
        seen = self.state.snapshot()["animals"][name]
        return seen["at"], seen["facing"]

    def names(self, cells):
        return set(map(hex_name, cells))

    def offered_in_place_of(self, move):
        """A move that an obstacle is sure to stop is offered as the shorter one that it is."""
        route = next(each for each in move_routes(self.state) if each.move == move)
        if route.escape_chance:
            return self.view.input.previews.by_hex[cell_of(route.end)][0].move
        return move if route.chance else move.letters[: route.trail.index([*route.stops][-1])]

    def pixel(self, place):
        return self.camera.centre(named_cell(place))

    def covers(self, area, place):
        """Whether a rectangle lies over any of the outline that marks a hex, or within it."""
        corners = self.camera.corners(named_cell(place), 0.85)
        sides = zip(corners, [*corners[1:], corners[0]], strict=True)
        spokes = ((self.pixel(place), corner) for corner in corners)
        return any(area.clipline(*line) for line in (*sides, *spokes))

    def think(self):
        """Let enough time pass that the next click is not half of a double click."""
        if "Too soon" in self.driver.labels():
            self.driver.frame(1)

    def hover(self, place):
        self.driver.hover(self.pixel(place))
        self.driver.settle()

    def click(self, place, button=1):
        """On a hex such as "D4", and for "D4 NE" then on the arrow for that facing."""
        name, _, facing = place.partition(" ")
        self.think()
        self.driver.click_at(self.pixel(name), button)
        if facing:
            self.press(next(e for e in self.driver.labels() if e.startswith(f"Face {facing} ")))

    def press(self, label):
        """The last button of that name, so that a card comes before the bar."""
        self.think()
        self.driver.click(label, self.driver.labels().count(label) - 1)

    def do(self, text):
        """Play a legal action with the mouse, leaving the turn open if there is more to choose."""
        state = self.state
        action = state.read(text)
        if isinstance(action, Move):
            self._move(action)
        elif isinstance(action, Play) and not state.interrupts:
            self.press(action.tactic.title)
        if self.state is state:
            names = [name for name in state.snapshot()["animals"] if action.endswith(f" {name}")]
            self.press(names[0] if names else self.view.action_text(state, action))

    def _move(self, move):
        state = self.state
        end = move.end(state.pose(state.actor))
        self.view.input.awaited = ANY_TACTIC if self.waits else None
        self.click(hex_name(end))
        if self.state is state:
            self.press(f"Face {facing_name(end)} by {move}")
