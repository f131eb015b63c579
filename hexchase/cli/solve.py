"""The `solve` command."""

import json
from argparse import Namespace
from time import perf_counter

from hexchase.ai.pursuit.solver import Solver, UnsolvableError
from hexchase.ai.pursuit.solver.cost import duel, duration_text, size_text
from hexchase.ai.pursuit.solver.sweep import thread_count
from hexchase.cli.errors import CommandError, complain
from hexchase.cli.sources import scenario_or_save
from hexchase.core.sides import FUGITIVES
from hexchase.scenario.model import Scenario
from hexchase.scenario.text import printable
from hexchase.terminal.progress import progress_bar


def run(options: Namespace) -> None:
    source, began = scenario_or_save(options.scenario), perf_counter()
    try:
        state = duel(source.start() if isinstance(source, Scenario) else source.state)
        actions = state.legal_actions()
        states = [state, *map(state.advance, actions)]
        with progress_bar("Solving") as progress:
            solver = Solver(state, progress)
            cost = solver.cost(states=states)
            if not options.json:
                seconds = duration_text(cost.seconds / thread_count(None))
                complain(f"This will take about {seconds} and {size_text(cost.bytes)} of memory.")
            chance, *after = (each or 0.0 for each in solver.chances(states))
    except UnsolvableError as error:
        raise CommandError(printable(f"{options.scenario} cannot be solved: {error}.")) from None
    values = dict(zip(actions, after, strict=True))
    best_value = (max if state.to_act is FUGITIVES else min)(after, default=chance)
    best = [action for action in actions if values[action] == best_value]
    if options.json:
        facts = {
            "chance": round(chance, 3),
            "best": best,
            "actions": {action: round(value, 3) for action, value in values.items()},
            "seconds": round(perf_counter() - began, 1),
        }
        print(json.dumps(facts, indent=2))
        return
    names = [actor.name for actor in state.actors]
    print(
        printable(
            f"With perfect play {names[0]} wins {chance:.1%} and {names[1]} {1 - chance:.1%}."
        )
    )
    if state.actor is not None and actions:
        choice = "every action is as good" if best == actions else ", ".join(best)
        print(printable(f"Best for {names[state.actor]} now: {choice}."))
