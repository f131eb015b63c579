"""The value of every start on a board."""

from hexchase.ai.pursuit.solver.plan import Plan
from hexchase.ai.pursuit.solver.reading import fugitives_chance
from hexchase.ai.pursuit.solver.space import FACINGS, FUGITIVE, PURSUER, Array
from hexchase.ai.pursuit.solver.tables import Tables
from hexchase.pursuit.grid import Pose


class Starts:
    """For any poses, and any uses up to those that the board was solved for."""

    def __init__(self, plan: Plan, tables: Tables) -> None:
        self._plan, self._tables = plan, tables
        self._table = plan.turns[FUGITIVE].tables[plan.opening]
        self._numbers = [turn.space.pose_numbers for turn in plan.turns]
        self.poses = [turn.space.poses for turn in plan.turns]
        """Where the fugitive can be, refuges too, and where the pursuer can."""

    def chance(self, fugitive: Pose, pursuer: Pose, uses: tuple[int, ...] | None = None) -> float:
        numbers = self._numbers[FUGITIVE][fugitive], self._numbers[PURSUER][pursuer]
        return float(self.chances(*numbers, uses))

    def chances(
        self, fugitive: Array | int, pursuer: Array | int, uses: tuple[int, ...] | None = None
    ) -> Array:
        """For indices into `poses`. Arrays of them broadcast."""
        (cell, facing), (other, other_facing) = divmod(fugitive, FACINGS), divmod(pursuer, FACINGS)
        places, lane = (
            self._tables.places(self._table, cell, other),
            self._plan.lane(uses or self._plan.uses),
        )
        return fugitives_chance(FUGITIVE, self._tables.blocks[places, other_facing, facing, lane])
