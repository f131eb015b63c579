"""Measure the shipped boards' difficulties: python -m tools.measure_boards [NAME ...]

With no names, it plays the boards that are new or have changed. `--all` plays every one, as is
needed after a change to the rules or the AI.
"""

import json
from argparse import ArgumentParser

from hexchase.ai.simulation import simulate
from hexchase.core.sides import FUGITIVES
from hexchase.scenario.catalogue import shipped_names
from hexchase.scenario.reader import read_scenario
from hexchase.solo.difficulty import Measure, measures, measures_path
from hexchase.solo.medals import board_key


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME")
    parser.add_argument("--all", action="store_true")
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--jobs", type=int)
    options = parser.parse_args()
    known = {name: each for name, each in measures().items() if name in shipped_names()}
    for name in options.names or shipped_names():
        scenario = read_scenario(name)
        key = board_key(scenario)
        if options.all or options.names or name not in known or known[name].key != key:
            report = simulate(scenario.start(), games=options.games, jobs=options.jobs)
            share = round(report.rate(FUGITIVES), 2)
            known[name] = Measure(key, scenario.name, scenario.system, report.games, share)
            print(f"{name}: the fugitives win {share:.0%}", flush=True)
        rows = (f'"{name}": {json.dumps(known[name]._asdict())}' for name in sorted(known))
        measures_path().write_bytes(("{\n" + ",\n".join(rows) + "\n}\n").encode())


if __name__ == "__main__":
    main()
