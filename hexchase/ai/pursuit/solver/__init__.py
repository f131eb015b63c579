"""Solves a duel exactly. docs/solver.md explains the method."""

from hexchase.ai.processes import Progress
from hexchase.ai.pursuit.solver.cost import Cost, rough_cost
from hexchase.ai.pursuit.solver.errors import UnsolvableError
from hexchase.ai.pursuit.solver.reading import NotCoveredError
from hexchase.ai.pursuit.solver.solution import Solution
from hexchase.ai.pursuit.solver.solver import Solver
from hexchase.ai.pursuit.solver.starts import Starts

__all__ = [
    "Cost",
    "NotCoveredError",
    "Progress",
    "Solution",
    "Solver",
    "Starts",
    "UnsolvableError",
    "rough_cost",
]
