"""Reading what a command is given: a scenario or a save, and the parties to bring in."""

from pathlib import Path

from hexchase.cli.errors import CommandError
from hexchase.core.sides import FUGITIVES, PURSUERS
from hexchase.game.envelope import SaveError
from hexchase.game.game import Game
from hexchase.game.saved_games import locate_save
from hexchase.scenario.model import Scenario
from hexchase.scenario.problems import ScenarioError
from hexchase.scenario.reader import read_scenario

SIDES = {"fugitives": FUGITIVES, "quarries": FUGITIVES, "pursuers": PURSUERS}


def cast_scenario(name: str | Path, parties: list[str]) -> Scenario:
    """Each of `parties` is a party's name or file, perhaps after a side and "="."""
    scenario, taken = read_scenario(name), set()
    for text in parties:
        from hexchase.scenario.parties import read_party, with_party

        word, equals, rest = text.partition("=")
        side = SIDES.get(word.strip().lower()) if equals else None
        party = read_party(rest.strip() if side else text)
        if (side := side or party.side) in taken:
            raise CommandError(f"Two parties cannot both be the {side}: write SIDE=PARTY for each.")
        taken.add(side)
        scenario = with_party(scenario, party, side)
    return scenario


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
