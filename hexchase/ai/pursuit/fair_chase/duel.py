"""Finds where a duel should start, by solving the part of the board between there and home."""

from bisect import bisect
from collections.abc import Iterator
from dataclasses import replace
from math import ceil
from random import Random
from typing import NamedTuple

from hexchase.ai.processes import Progress
from hexchase.ai.pursuit.fair_chase.fit import EARLY_ROUNDS, Fit, cropped, usual_gap, with_starts
from hexchase.ai.pursuit.solver import Solution, Solver, UnsolvableError
from hexchase.ai.pursuit.solver.cost import cost_of
from hexchase.ai.pursuit.solver.reach import focus_on
from hexchase.ai.pursuit.solver.reading import Reader
from hexchase.ai.pursuit.solver.solution import kept_rounds
from hexchase.ai.pursuit.solver.space import FUGITIVE, PURSUER
from hexchase.core.sides import FUGITIVES
from hexchase.pursuit.board import Terrain
from hexchase.pursuit.grid import Cell, Pose, cell_of, distance
from hexchase.pursuit.setup import Setup
from hexchase.pursuit.state import PursuitState, start
from hexchase.scenario.generator.ways import NEAREST_PURSUER, Ways
from hexchase.scenario.pursuit.routes import steps_from
from hexchase.scenario.pursuit.warnings import setup_warnings

SPARE_ROUNDS = 4
"""How many more rounds the clock gives than the longest run takes."""
_MOST_HEXES = {False: 260, True: 330}
"""That are solved, by whether the pursuer flies."""
_NARROWEST = 40
_MARGIN = 3
_CLOSE_ENOUGH = 0.04
_MOST_PLAYED_OUT = 8


class _Start(NamedTuple):
    misfit: float
    chance: float
    poses: tuple[Pose, Pose]


def fit_duel(setup: Setup, chance: float, work: float, random: Random, progress: Progress) -> Fit:
    """Raises UnsolvableError if that cannot be done within the work."""
    ways, fugitive = Ways(setup.board.terrain), setup.animals[FUGITIVE]
    assert fugitive.start is not None
    first = cell_of(fugitive.start)
    run = ways.steps_home[first]
    setup = replace(setup, rounds=ceil(run / fugitive.allowance) + SPARE_ROUNDS)
    way, away = [first, *ways.way_home(first)], steps_from([first], ways.ground)
    off_way = steps_from(way, ways.ground)
    corridor = sorted(away, key=lambda cell: 2 * off_way[cell] + away[cell] + ways.steps_home[cell])
    part = cropped(setup, way, _MOST_HEXES[setup.animals[PURSUER].flies])
    corridor = [cell for cell in corridor if cell in part.board.terrain]
    shortest = min(run, max(2 * (fugitive.allowance + 1) + 1, run - 4))
    hexes = [
        cell
        for cell in corridor[:_NARROWEST]
        if ways.terrain[cell] is Terrain.OPEN and shortest <= ways.steps_home[cell] <= run
    ] or [first]
    solution = _solved(part, hexes, corridor, work, progress)
    best: Fit | None = None
    starts = sorted(_starts(solution, ways, hexes, chance, random))
    sound = (each for each in starts if not setup_warnings(with_starts(setup, each.poses)))
    for each, _ in zip(sound, range(_MOST_PLAYED_OUT), strict=False):
        early = _ends_early(solution.reader(), start(with_starts(part, each.poses)))
        fit = Fit(with_starts(setup, each.poses), each.chance, early)
        best = min(best or fit, fit, key=lambda one: one.misfit(chance))
        if not early:
            break
    if best is None:
        raise UnsolvableError("it has no room for the two to start")
    return best


def _solved(
    setup: Setup, hexes: list[Cell], corridor: list[Cell], work: float, progress: Progress
) -> Solution:
    """With the fugitive kept to as much of the corridor as the work allows."""
    # Where the two start makes no difference to the tables, as long as it is on this part.
    plan = Solver(start(with_starts(setup, hexes[:1] * 2)), progress).plan
    sizes = range(_NARROWEST, max(len(corridor), _NARROWEST) + 10, 10)
    focuses = [focus_on(plan, hexes, corridor[:size]) for size in sizes]
    affordable = bisect(focuses, work, key=lambda focus: cost_of(plan, True, focus).seconds)
    if not affordable:
        raise UnsolvableError("it would take too long")
    return Solution(plan, kept_rounds(plan, progress, None, focuses[affordable - 1]))


def _starts(
    solution: Solution, ways: Ways, hexes: list[Cell], wanted: float, random: Random
) -> Iterator[_Start]:
    """The best are near the chance, with a long run and the pursuer behind, not too near."""
    starts, setup = solution.starts(), solution.plan.setup
    usual, steps = usual_gap(setup.animals[PURSUER]), ways.steps_home
    # Near what was cropped off, the pursuer would have ways to go that were not solved.
    off_part = steps_from(ways.terrain.keys() - setup.board.terrain.keys(), set(ways.terrain))
    places = [cell for cell in ways.open_hexes() if off_part.get(cell, _MARGIN) >= _MARGIN]
    for cell in hexes:
        pose = ways.setting_out(cell)
        for place in places:
            gap = distance(cell, place)
            if (
                NEAREST_PURSUER <= gap <= usual + 5
                and (other := ways.looking_at(place, cell)) is not None
            ):
                chance = starts.chance(pose, other)
                oddness = 2 * max(usual - gap, 0) + max(gap - usual, 0) / 2 - steps[cell] / 2
                oddness += max(steps[cell] - steps[place], 0) / 2 + 2 * random.random()
                miss = max(abs(chance - wanted) - _CLOSE_ENOUGH, 0)
                yield _Start(100 * miss + oddness, chance, (pose, other))


def _ends_early(reader: Reader, state: PursuitState) -> float:
    """The chance that perfect play ends in the first rounds, if the pursuer is eager."""
    if state.outcome or state.round > EARLY_ROUNDS:
        return float(state.outcome is not None)
    if state.check:
        rolls = state.check.results()
        return sum(float(p) * _ends_early(reader, state.advance(roll)) for roll, p in rolls)
    sign = 1 if state.to_act is FUGITIVES else -1

    def appeal(after: PursuitState) -> tuple[float, int, int]:
        gap = 0 if after.outcome else after.pd(FUGITIVE, PURSUER)
        return round(sign * reader.value(after), 2), sign * gap, sum(after.uses)

    return _ends_early(reader, max(map(state.advance, state.legal_actions()), key=appeal))
