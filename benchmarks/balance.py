"""How fair hex boards are, and how often each tactic is played on them."""

import argparse
from collections import Counter
from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from hexchase.ai.bots import bot
from hexchase.ai.pursuit.distance_home import DistanceHome
from hexchase.ai.simulation import DEFAULT_NODES, Report, play_game, simulate
from hexchase.core.actions import Action
from hexchase.core.sides import FUGITIVES, PURSUERS
from hexchase.pursuit.grid import cell_of
from hexchase.pursuit.moves import Move
from hexchase.pursuit.setup import Goal
from hexchase.pursuit.state import PursuitState
from hexchase.pursuit.tactics import TACTICS, tactics_of
from hexchase.scenario.catalogue import entries
from hexchase.scenario.reader import read_scenario

USUAL_LENGTHS = range(5, 15)


class Figure(NamedTuple):
    name: str
    share: float
    met: bool

    def __str__(self) -> str:
        return f"{self.name} {self.share:.1%}" + ("" if self.met else " (MISSED)")


class Runner:
    """Takes the shortest way home and plays no tactic. With no home, it makes a longest move."""

    def __init__(self, homing: DistanceHome, seed: int) -> None:
        self.homing, self.random = homing, Random(seed)

    def choose(self, state: PursuitState) -> Action:
        moves = [action for action in state.legal_actions() if isinstance(action, Move)]
        if not moves:
            return next(action for action in state.legal_actions() if action in ("end", "pass"))
        start, refuges = state.pose(state.queue[0]), state.setup.board.refuges

        def way_left(move: Move) -> tuple[float, int]:
            end = move.end(start)
            return 0 if cell_of(end) in refuges else self.homing[end], -move.letters.count("F")

        return min(self.random.sample(moves, len(moves)), key=way_left)


def contest(state: PursuitState, report: Report) -> Iterator[Figure]:
    rate, differ = report.rate(FUGITIVES), report.distinct / report.games
    usual = sum(report.rounds[length] for length in USUAL_LENGTHS) / report.games
    yield Figure("fugitives win", rate, 0.3 <= rate <= 0.7)
    yield Figure("differ", differ, differ >= 0.8)
    yield Figure("5 to 14 rounds", usual, usual > 0.5)
    if state.setup.goal is Goal.ESCAPE:
        late = report.endings["time"] / report.games
        yield Figure("on time", late, late < 0.1)


def basics(
    state: PursuitState, games: int, seed: int, nodes: int, jobs: int | None
) -> Iterator[Figure]:
    """Whether `normal` punishes a player who does not try, on either side."""
    homing, caught = DistanceHome(state.setup), 0
    for game in range(seed * games, (seed + 1) * games):
        players = {FUGITIVES: Runner(homing, game), PURSUERS: bot("normal", game, nodes=nodes)}
        outcome = play_game(state, players, game).outcome
        caught += outcome.winner is PURSUERS and outcome.kind != "time"
    yield Figure("normal catches a runner", caught / games, caught / games >= 0.7)
    rate = simulate(state, games, "normal", "random", seed, nodes, jobs).rate(FUGITIVES)
    yield Figure("normal escapes random", rate, rate >= 0.9)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("boards", nargs="*", help="names or files (every shipped hex board)")
    parser.add_argument("--games", type=int, default=200, help="of hard against hard, a board")
    parser.add_argument("--basics", type=int, default=100, help="games of each check on normal")
    parser.add_argument("--nodes", type=int, default=DEFAULT_NODES, help="for each decision")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--jobs", type=int)
    options = parser.parse_args()
    budget = options.seed, options.nodes, options.jobs
    shipped = (e.name for e in entries() if e.shipped and e.scenario.system == "pursuit")
    played, chances = Counter(), Counter()
    for name in options.boards or shipped:
        state = read_scenario(name).start()
        if options.games:
            report = simulate(state, options.games, "hard", "hard", *budget)
            low, high = report.interval(FUGITIVES)
            about = f"interval {low:.0%} to {high:.0%}", f"median {report.length()['median']:g}"
            print(f"{name}:", ", ".join(map(str, (*contest(state, report), *about))), flush=True)
            played += report.tactics
            open_here = {tactic.name for each in state.setup.animals for tactic in tactics_of(each)}
            if not state.setup.ditches:
                open_here.discard("last-ditch")
            chances.update(dict.fromkeys(open_here, report.games))
        if options.basics:
            figures = basics(state, options.basics, *budget)
            print(f"{name}:", ", ".join(map(str, figures)), flush=True)
    for tactic in TACTICS if options.games else ():
        print(f"{tactic}: played {played[tactic]} times in the {chances[tactic]} games that had it")


if __name__ == "__main__":
    main()
