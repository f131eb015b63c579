"""What makes a hex scenario unplayable, beyond a fault in any one field."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING

from hexchase.core.actions import fold
from hexchase.pursuit.animals import Animal
from hexchase.pursuit.board import Board, Terrain
from hexchase.pursuit.grid import FACINGS, named_cell
from hexchase.pursuit.setup import NEAREST_START, Setup
from hexchase.pursuit.tactics import TACTICS, teachable
from hexchase.scenario.limits import MOST_ANIMALS
from hexchase.scenario.model import repeated_names, unknown_name
from hexchase.scenario.problems import FieldPath, Problem, if_readable
from hexchase.scenario.pursuit.animals import Fugitive, Pursuer
from hexchase.scenario.pursuit.hexes import map_problems, mended_board, off_board
from hexchase.scenario.text import advice, shown

if TYPE_CHECKING:
    from hexchase.scenario.pursuit.model import PursuitScenario


def problems_of(scenario: PursuitScenario) -> Iterator[Problem]:
    board = None
    with if_readable():
        yield from map_problems(scenario.map)
        board = mended_board(scenario.map)
        yield from _last_ditch_problems(scenario.last_ditch or (), board)
    with if_readable():
        yield from _food_problems(scenario, board) if board else ()
    with if_readable():
        for name, own in scenario.species.items():
            with if_readable():
                yield from own.problems(name)
    with if_readable():
        if scenario.catches > (most := len(scenario.fugitives)):
            allowed = f"from 1 to {most}, the number of fugitives"
            yield Problem(("catches",), f"must be {allowed}, not {scenario.catches}")

    tables: list[tuple[FieldPath, Fugitive | Pursuer]] = []
    for side in ("fugitives", "pursuers"):
        tables += [((side, i), table) for i, table in enumerate(getattr(scenario, side, ()))]
    if len(tables) > MOST_ANIMALS:
        yield Problem((), f"there are {len(tables)} animals; the limit is {MOST_ANIMALS}")
    yield from repeated_names(tables)
    for path, table in tables:
        yield from _Entry(scenario, board, path, table).problems()


def _last_ditch_problems(places: tuple[str, ...], board: Board) -> Iterator[Problem]:
    for name in dict.fromkeys(places):
        if named_cell(name) not in board.terrain:
            yield Problem(("last_ditch",), off_board(board, name))
        elif not board.is_edge(named_cell(name)):
            yield Problem(("last_ditch",), f"{name} is not an edge hex, and Last Ditch needs one")


def _food_problems(scenario: PursuitScenario, board: Board) -> Iterator[Problem]:
    places = [food.at for food in scenario.food]
    for index, at in enumerate(places):
        path, terrain = ("food", index, "at"), board.terrain.get(named_cell(at))
        if terrain is None:
            yield Problem(path, off_board(board, at))
        elif terrain is Terrain.WATER:
            yield Problem(path, f"{at} is water, where no fugitive could pick it up")
        elif at in places[:index]:
            yield Problem(path, f"{at} already has food")


@dataclass
class _Entry:
    """One animal's table, and the checks on it. `board` is None if the map could not be read."""

    scenario: PursuitScenario
    board: Board | None
    path: FieldPath
    table: Fugitive | Pursuer

    def problems(self) -> Iterator[Problem]:
        own = self._species, self._hex, self._facing, self._uses, self._tactics
        for check in (*own, self._target, self._die):
            with if_readable():
                yield from check()

    def _problem(self, key: str, message: str) -> Problem:
        return Problem((*self.path, key), message)

    def _species(self) -> Iterator[Problem]:
        name, choices = self.table.species, self.scenario.species_for(self.table)
        if name not in choices:
            what = "fugitive" if isinstance(self.table, Fugitive) else "pursuer"
            message = f"{shown(name)} is not a {what} species. {advice(name, choices)}"
            yield self._problem("species", message)

    def _hex(self) -> Iterator[Problem]:
        at = self.table.at
        if at is None or self.board is None:
            return
        terrain = self.board.terrain.get(named_cell(at))
        if terrain is None:
            yield self._problem("at", off_board(self.board, at))
        elif isinstance(self.table, Fugitive) and terrain is Terrain.REFUGE:
            yield self._problem("at", f"{at} is a refuge, and no fugitive may start on one")
        elif (kin := self._kin()) and not kin.may_enter(terrain):
            yield self._problem("at", f"{at} is {terrain.label}, where a {kin.kind} cannot stand")

    def _kin(self) -> Animal | None:
        """An animal of this species, whatever else is wrong with the table."""
        if self.table.species not in self.scenario.species_for(self.table):
            return None
        species = self.scenario.species_named(self.table.species)
        return Animal("", "", species.kind, species.traits, 1, species.ratings, 1, None)

    def _facing(self) -> Iterator[Problem]:
        if (self.table.at is None) != (self.table.facing is None):
            yield self._problem(
                "at" if self.table.at is None else "facing",
                'is missing: give both "at" and "facing", or neither to let the die place it',
            )

    def _uses(self) -> Iterator[Problem]:
        if kin := self._kin():
            flees = isinstance(self.table, Fugitive)
            rating = self.table.spd if flees else self.table.wits
            most, spent = kin.full_uses if rating is None else rating, self.table.uses_spent
            if spent > most:
                why = f"its {'SPD' if flees else 'INT'}"
                yield self._problem("uses_spent", f"must be from 0 to {most} ({why}), not {spent}")

    def _tactics(self) -> Iterator[Problem]:
        if self.table.tactics and (kin := self._kin()):
            allowed = [tactic.name for tactic in teachable(kin.kind)]
            for name in dict.fromkeys(self.table.tactics):
                if name not in allowed:
                    message = f"a {kin.kind} cannot be taught {TACTICS[name].title}"
                    yield self._problem("tactics", f"{message}. Allowed: {', '.join(allowed)}")

    def _target(self) -> Iterator[Problem]:
        if isinstance(self.table, Pursuer) and self.table.target is not None:
            names = [fugitive.name for fugitive in self.scenario.fugitives]
            if fold(self.table.target) not in map(fold, names):
                yield unknown_name((*self.path, "target"), self.table.target, names, "fugitive")

    def _die(self) -> Iterator[Problem]:
        table, scenario = self.table, self.scenario
        if not isinstance(table, Pursuer) or table.at or not self.board:
            return
        prey = [_Entry(scenario, self.board, (), fugitive) for fugitive in scenario.fugitives]
        if any(self._target()) or not all(entry._kin() for entry in (self, *prey)):
            return
        setup = Setup(self.board, tuple(map(scenario.animal, scenario.fugitives)))
        pursuer = scenario.animal(table)
        if all(setup.placement(pursuer, way) is None for way in range(len(FACINGS))):
            yield self._problem(
                "at",
                f"the die cannot place {table.name}: no direction from its Target has a hex that "
                f'it may enter, {NEAREST_START} to {pursuer.distance} away. Give "at" and "facing"',
            )
