"""The `party` command."""

import os
from argparse import Namespace

from pydantic import ValidationError

from hexchase.cli.errors import CommandError
from hexchase.cli.sources import SIDES, scenario_or_save
from hexchase.game.saved_games import file_stem
from hexchase.game.storage import write_atomically
from hexchase.scenario import cast
from hexchase.scenario.folders import explain, user_folder
from hexchase.scenario.model import Scenario
from hexchase.scenario.parties import party_of
from hexchase.scenario.reader import field_problems
from hexchase.scenario.text import printable


def save(options: Namespace) -> None:
    source, side = scenario_or_save(options.scenario), SIDES[options.side]
    scenario = source if isinstance(source, Scenario) else source.scenario
    if not cast.member_paths(scenario, side):
        raise CommandError("A hazard cannot be a party.")
    try:
        party = party_of(scenario, side, options.name)
    except ValidationError as error:
        raise CommandError(f"The name {field_problems(error)[0].message}.") from None
    path = user_folder("parties") / f"{file_stem(party.name)}.toml"
    try:
        if os.path.lexists(path):
            raise OSError("there is a party of that name; choose another, or delete this file")
        write_atomically(path, party.text())
    except OSError as error:
        raise CommandError(printable(f"{path}: cannot be written: {explain(error)}")) from None
    print(printable(f'Saved {path}. To bring it in: hexchase play SCENARIO --party "{path.stem}"'))
