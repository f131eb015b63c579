"""The `simulate` command."""

import json
import sys
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from hexchase.ai.simulation import Report, SimulationError, simulate
from hexchase.cli.errors import CommandError, complain
from hexchase.scenario.reader import read_scenario


def run(options: Namespace) -> None:
    scenario = read_scenario(options.scenario)
    sides = options.fugitives, options.pursuers
    reports: list[Report] = []

    def show(report: Report) -> None:
        if options.json:
            print(json.dumps(report.as_json(), indent=2))
        else:
            print(f"{scenario.name}: {sides[0]} fugitives against {sides[1]} pursuers")
            print("\n".join(report.lines()))

    try:
        with _progress(options.games) as reach:

            def note(report: Report) -> None:
                reports[:] = [report]
                reach(report.games)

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


@contextmanager
def _progress(games: int) -> Iterator[Callable[[int], None]]:
    """A bar on a terminal's standard error; nothing in a pipe or a log."""
    if not sys.stderr.isatty():
        yield lambda _done: None
        return

    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

    columns = "Playing", BarColumn(), MofNCompleteColumn(), TimeRemainingColumn()
    with Progress(*columns, console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task("", total=games)
        yield lambda done: bar.update(task, completed=done)
