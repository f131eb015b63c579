"""For the commands that take a scenario or a save alike."""

from pathlib import Path

from hexchase.game.envelope import SaveError
from hexchase.game.game import Game
from hexchase.game.saved_games import locate_save
from hexchase.scenario.model import Scenario
from hexchase.scenario.problems import ScenarioError
from hexchase.scenario.reader import read_scenario


def scenario_or_save(name: str) -> Scenario | Game:
    """Where a scenario and a save have the same name, it is the scenario."""
    try:
        return read_scenario(name)
    except ScenarioError as error:
        path = locate_save(Path(name))
        try:
            return Game.open(path)
        except SaveError:
            if path.suffix.lower() == ".json":
                raise
            raise error from None
