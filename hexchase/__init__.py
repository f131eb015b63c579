"""A tactical pursuit game on a hex board, and three more chase systems."""

import sys
from importlib import import_module
from os import PathLike
from typing import TYPE_CHECKING, Any

if sys.version_info < (3, 11):  # noqa: UP036 - any Python can be started in this folder
    sys.exit(f"hexchase needs Python 3.11 or later, and this is Python {sys.version.split()[0]}.")

if TYPE_CHECKING:
    from hexchase.ai.analysis import analyse
    from hexchase.ai.bots import bot
    from hexchase.core.actions import IllegalActionError
    from hexchase.core.state import State
    from hexchase.game.envelope import SaveError
    from hexchase.game.game import Game
    from hexchase.scenario.problems import ScenarioError

__version__ = "0.2.0"
__all__ = ["Game", "IllegalActionError", "SaveError", "ScenarioError", "analyse", "bot", "load"]

# Each is imported when it is first used, so that `import hexchase` costs next to nothing.
_HOMES = {
    "Game": "game.game",
    "IllegalActionError": "core.actions",
    "SaveError": "game.envelope",
    "ScenarioError": "scenario.problems",
    "analyse": "ai.analysis",
    "bot": "ai.bots",
}


def load(scenario: str | PathLike[str]) -> "State":
    """The first state of a scenario, by name or path, or a puzzle's. Raises ScenarioError."""
    from hexchase.scenario.folders import locate
    from hexchase.scenario.problems import ScenarioError
    from hexchase.scenario.reader import read_scenario

    try:
        path = locate(scenario)
    except ScenarioError:
        from hexchase.solo.puzzles.catalogue import find_puzzle

        if isinstance(scenario, str) and (puzzle := find_puzzle(scenario)):
            return puzzle.position()
        raise
    return read_scenario(path).start()


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'hexchase' has no attribute {name!r}")
    return getattr(import_module(f"hexchase.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
