"""A seat at the hex board: small chases to set up, and moves made by pointing at hexes."""

from pygame import Vector2

from hexchase.pursuit.actions import Play
from hexchase.pursuit.grid import FACINGS, facing_name, hex_name, named_cell
from hexchase.pursuit.moves import Move
from hexchase.pursuit.preview import move_previews
from hexchase.scenario.reader import scenario_from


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
    def __init__(self, driver, screen):
        self.driver, self.screen = driver, screen
        self.view, self.camera = screen.view, screen.view.camera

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
        preview = next(each for each in move_previews(self.state) if each.move == move)
        if preview.stop_chance < 1:
            return move
        return move.letters[: preview.trail.index([*preview.stops][-1])]

    def pixel(self, place):
        """The middle of a hex such as "D4", or for "D4 NE" its arrow for that facing."""
        name, _, facing = place.partition(" ")
        middle = self.camera.centre(named_cell(name))
        if not facing:
            return middle
        return middle + Vector2(0, -0.6 * self.camera.radius).rotate(60 * FACINGS.index(facing))

    def hover(self, place):
        self.driver.hover(self.pixel(place))
        self.driver.settle()

    def click(self, place, button=1):
        self.driver.click_at(self.pixel(place), button)

    def do(self, text):
        """Play a legal action with the mouse, leaving the turn open if there is more to choose."""
        state, driver = self.state, self.driver
        action = state.read(text)
        if isinstance(action, Move):
            self._move(action)
        elif isinstance(action, Play) and not state.interrupts:
            driver.click(action.tactic.title)
        if self.state is state:
            names = [name for name in state.snapshot()["animals"] if action.endswith(f" {name}")]
            label = names[0] if names else self.view.action_text(state, action)
            driver.click(label, driver.labels().count(label) - 1)

    def _move(self, move):
        state = self.state
        end = move.end(state.pose(state.actor))
        self.hover(hex_name(end))
        if self.driver.sees("Click an arrow"):
            self.click(hex_name(end))
            label = f"Face {facing_name(end)} by {move}"
            self.driver.hover(label)
            pixel = self.driver.control(label).rect.center
        else:
            pixel = self.pixel(hex_name(end))
        self.driver.click_at(pixel, 3 if self.driver.sees("Right click: move, then") else 1)
