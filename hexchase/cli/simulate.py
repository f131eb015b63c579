"""The `simulate` command."""

import json
from argparse import Namespace

from hexchase.ai.bots import PERFECT, level_for
from hexchase.ai.simulation import Report, SimulationError, simulate
from hexchase.cli.errors import CommandError, complain
from hexchase.cli.sources import cast_scenario
from hexchase.terminal.progress import prepare_with_bar, progress_bar


def run(options: Namespace) -> None:
    scenario = cast_scenario(options.scenario, options.party)
    sides = options.fugitives, options.pursuers
    if PERFECT in sides and (notice := prepare_with_bar(scenario.start())):
        complain(notice)
        sides = level_for(scenario.start(), sides[0]), level_for(scenario.start(), sides[1])
    reports: list[Report] = []

    def show(report: Report) -> None:
        if options.json:
            print(json.dumps(report.as_json(), indent=2))
        else:
            print(f"{scenario.name}: {sides[0]} fugitives against {sides[1]} pursuers")
            print("\n".join(report.lines()))

    try:
        with progress_bar("Playing") as reach:

            def note(report: Report) -> None:
                reports[:] = [report]
                reach(report.games / options.games)

            settings = options.seed, options.nodes, options.jobs
            report = simulate(scenario.start(), options.games, *sides, *settings, progress=note)
    except SimulationError as error:
        raise CommandError(str(error)) from None
    except KeyboardInterrupt:
        if reports:
            complain(f"Stopped after {reports[0].games} of {options.games} games.")
            show(reports[0])
        raise
    show(report)
