"""Warnings about a valid hex board on which one side hardly has to play."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from math import ceil

from hexchase.core.state import State
from hexchase.pursuit.animals import Animal
from hexchase.pursuit.board import MAJOR_OBSTACLES, Terrain
from hexchase.pursuit.grid import FACINGS, Cell, cell_of, hex_name, neighbours
from hexchase.pursuit.setup import Goal, Setup
from hexchase.scenario.pursuit.routes import bottlenecks, steps_from


def contest_warnings(state: State) -> list[str]:
    """A sentence for each reason why the scenario is no contest. Other systems have none."""
    return setup_warnings(state.setup) if isinstance(state.setup, Setup) else []


def setup_warnings(setup: Setup) -> list[str]:
    survey = _Survey(setup)
    if setup.goal is Goal.SURVIVE:
        return list(survey.sitting_out())
    return [*survey.stranded(), *survey.parking()]


class _Survey:
    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.fugitives = {setup.animals[who]: self._start(who) for who in setup.fugitives}
        self.walkers = [setup.animals[who] for who in setup.ground_pursuers]
        self.refuges = setup.board.refuges
        self.ground = self._ground(setup.animals[0])

    def stranded(self) -> Iterator[str]:
        lost = [who for who, cell in self.fugitives.items() if cell not in self._steps_home]
        if not self.refuges:
            yield "No refuge can be reached: the board has none. Add one, or make the goal survive."
        elif lost:
            yield f"No refuge can be reached by {_names(lost)}: water or a gap cuts off every way."
        for fugitive, cell in self.fugitives.items():
            # Each use might be a Speed Burst or a leap, worth one more hex.
            uses = fugitive.full_uses - fugitive.uses_spent
            reach = self.setup.rounds * fugitive.allowance + uses
            needed = self._steps_home.get(cell)
            if needed and needed > reach:
                yield (
                    f"No refuge can be reached by {fugitive.name} in time: the nearest is "
                    f"{needed} hexes away, and it can run at most {reach} before time is up."
                )

    def parking(self) -> Iterator[str]:
        if not self.walkers:
            return
        home = steps_from(self.fugitives.values(), self.ground).keys() & self.refuges
        doors = {near for cell in home for near in neighbours(cell)} & self.ground - self.refuges
        if 0 < len(doors) <= len(self.walkers) and doors <= self._prowled:
            places = " and ".join(map(hex_name, sorted(doors)))
            who = "A pursuer" if len(doors) == 1 else "The pursuers"
            yield f"{who} can park on {places}, the only approach to a refuge, and win on time."
            return
        narrows = bottlenecks(self.refuges, self.ground)
        for narrow in sorted({narrows[at] for at in self.fugitives.values() if at in narrows}):
            ours, theirs = steps_from([narrow], self.ground), steps_from([narrow], self._hunted)
            arrivals = [
                ceil(theirs[cell] / walker.allowance)
                for walker in self.walkers
                for cell in self._starts(walker)
                if cell in theirs
            ]
            late = [
                fugitive
                for fugitive, cell in self.fugitives.items()
                if narrows.get(cell) == narrow
                and any(turns <= ours[cell] // fugitive.allowance for turns in arrivals)
            ]
            if late:
                yield (
                    f"A pursuer can park on {hex_name(narrow)}, the only approach to a refuge "
                    f"for {_names(late)}, and win on time."
                )

    def sitting_out(self) -> Iterator[str]:
        if len(self.walkers) == len(self.setup.pursuers):
            return
        terrain = self.setup.board.terrain
        cover = {cell for cell in self.ground if terrain[cell] in MAJOR_OBSTACLES} - self._prowled
        steps = steps_from(cover, self.ground)
        safe = [
            fugitive
            for fugitive, cell in self.fugitives.items()
            if cell in steps and steps[cell] < self.setup.rounds * fugitive.allowance
        ]
        if safe:
            yield (
                f"{_names(safe)} can sit out the game under cover: a raptor cannot pounce in a "
                "major obstacle or a tree. Add a ground pursuer, or take the cover away."
            )

    @cached_property
    def _steps_home(self) -> dict[Cell, int]:
        return steps_from(self.refuges, self.ground)

    @cached_property
    def _hunted(self) -> set[Cell]:
        return self._ground(self.walkers[0]) if self.walkers else set()

    @cached_property
    def _prowled(self) -> set[Cell]:
        """Every hex that some ground pursuer can walk to."""
        starts = [cell for walker in self.walkers for cell in self._starts(walker)]
        return set(steps_from(starts, self._hunted))

    def _ground(self, animal: Animal) -> set[Cell]:
        allowed = set(filter(animal.may_enter, Terrain))
        return {cell for cell, here in self.setup.board.terrain.items() if here in allowed}

    def _start(self, who: int) -> Cell:
        return self._starts(self.setup.animals[who])[0]

    def _starts(self, animal: Animal) -> list[Cell]:
        if animal.start is not None:
            return [cell_of(animal.start)]
        poses = (self.setup.placement(animal, way) for way in range(len(FACINGS)))
        return [cell_of(pose) for pose in poses if pose is not None]


def _names(animals: Iterable[Animal]) -> str:
    *others, last = (animal.name for animal in animals)
    return f"{', '.join(others)} and {last}" if others else last
