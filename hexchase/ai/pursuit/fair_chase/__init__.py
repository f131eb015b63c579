"""Random chases that give the fugitives the chance that was asked for.

Effort is counted in work and never by the clock, so a seed gives one board on every computer.
"""

from collections.abc import Mapping
from contextlib import suppress
from itertools import islice
from math import isnan
from random import Random
from typing import Any, NamedTuple

from hexchase.ai.processes import Progress, unwatched
from hexchase.ai.pursuit.fair_chase.duel import fit_duel
from hexchase.ai.pursuit.fair_chase.fit import Fit
from hexchase.ai.pursuit.fair_chase.games import fit_by_games
from hexchase.ai.pursuit.solver import UnsolvableError
from hexchase.scenario.generator import Recipe
from hexchase.scenario.generator.chase import start_keys
from hexchase.scenario.pursuit import PursuitScenario

WORK = 5.5
"""About the seconds that fitting a chase takes on one core of an ordinary computer."""
_CLOSE_ENOUGH = 0.11
_MOST_BOARDS = 3


class FairChase(NamedTuple):
    data: dict[str, Any]
    """The keys and values of its scenario file."""
    chance: float
    """The fugitives', as far as fitting could tell. It is nan if there was no room or time."""
    misfit: float

    def odds_text(self) -> str:
        if isnan(self.chance):
            return "The chase is too crowded to be evened out, and may be one-sided."
        percent = 5 * round(20 * self.chance)
        if len(self.data["fugitives"]) + len(self.data["pursuers"]) > 2:
            return f"The fugitives won about {percent}% of quick games; strong play may differ."
        return f"The fugitives should win about {percent}% of games."


def fair_chase(recipe: Recipe, progress: Progress = unwatched) -> FairChase:
    """Raises ValueError for a recipe out of range."""
    # Games use up all the work that they are given, so a team gets no second board.
    boards, found = _MOST_BOARDS if recipe.fugitives == recipe.pursuers == 1 else 1, []
    for data in islice(recipe.chases(), boards):
        found.append(fitted(data, recipe.chance / 100, progress, WORK))
        if found[-1].misfit <= _CLOSE_ENOUGH:
            break
    return min(found, key=lambda each: each.misfit)


def fitted(
    data: Mapping[str, Any], chance: float, progress: Progress = unwatched, work: float = WORK
) -> FairChase:
    """The same board and animals, started where the fugitives have about that chance.

    They keep near their way home, and a duel's round limit is cut to suit. The goal is to escape.
    """
    setup = PursuitScenario.model_validate(data).setup()
    random, fit = Random(str(setup.board.rows)), None
    if len(setup.animals) == 2:
        with suppress(UnsolvableError):
            fit = fit_duel(setup, chance, work, random, progress)
    fit = fit or fit_by_games(setup, chance, work, random, progress)
    return FairChase(_written(data, fit), fit.chance, fit.misfit(chance))


def _written(data: Mapping[str, Any], fit: Fit) -> dict[str, Any]:
    starts = (animal.start for animal in fit.setup.animals)
    tables = {
        side: [
            table if pose is None else table | start_keys(pose)
            for table, pose in zip(data[side], starts, strict=False)
        ]
        for side in ("fugitives", "pursuers")
    }
    return {**data, "rounds": fit.setup.rounds, **tables}
