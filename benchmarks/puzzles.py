"""Proves every shipped puzzle again.

python -m benchmarks.puzzles [--plain] [--sample N]

With --plain, each is also worked out through the public API alone, by a search that shares no code
with the game's and tries every first turn.
"""

import sys
from argparse import ArgumentParser
from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from functools import cache
from random import Random
from time import process_time

import hexchase
from hexchase.core.state import State
from hexchase.pursuit.tactics import TACTICS
from hexchase.solo.puzzles.catalogue import Puzzle, puzzles
from hexchase.solo.puzzles.proof import MARGIN, NoPuzzleError, prove
from hexchase.solo.puzzles.search import TINY, Search


def problem_of(puzzle: Puzzle) -> str | None:
    try:
        state = puzzle.position()
        chance = prove(state, puzzle.solution, Search(puzzle.side)).chance
    except (NoPuzzleError, hexchase.IllegalActionError) as error:
        return str(error)
    if state.setup.rounds - state.round + 1 != puzzle.turns:
        return "it has another number of turns"
    return f"its chance is {chance}" if abs(chance - puzzle.chance) > TINY else None


def plain_problem_of(puzzle: Puzzle) -> str | None:
    side = puzzle.side

    @cache
    def chance(state: State) -> Fraction:
        if state.outcome:
            return Fraction(state.outcome.winner == side)
        if state.to_act == "chance":
            rolls = state.chance_outcomes()
            return sum((share * chance(state.apply(roll)) for roll, share in rolls), Fraction(0))
        wanted, found = int(state.to_act == side), []
        for action in state.legal_actions():
            found.append(chance(state.apply(action)))
            if found[-1] == wanted:
                break
        return max(found) if wanted else min(found)

    def turns(state: State, played: tuple[str, ...]) -> Iterator[tuple[list[str], Fraction]]:
        if state.to_act != side:
            yield sorted(action for action in played if action != "end"), chance(state)
            return
        for action in state.legal_actions():
            yield from turns(state.apply(action), (*played, action))

    answer = sorted(action for action in puzzle.solution if action != "end")
    everything = [*turns(hexchase.load(puzzle.name), ())]
    best = max(found for actions, found in everything if actions == answer)
    rival = max(found for actions, found in everything if actions != answer)
    if abs(best - puzzle.chance) > TINY or best - rival < MARGIN - TINY:
        return f"the plain search gives its answer {best}, and another turn {rival}"
    return None


def main() -> int:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--plain", action="store_true")
    parser.add_argument("--sample", type=int, default=len(puzzles()))
    options = parser.parse_args()
    failed, seconds = 0, {}
    for puzzle in Random(0).sample(puzzles(), options.sample):
        began = process_time()
        if problem := problem_of(puzzle) or (options.plain and plain_problem_of(puzzle)):
            failed += 1
            print(f"{puzzle.name}: {problem}", flush=True)
        seconds[puzzle.name] = process_time() - began
    slowest = max(seconds, key=seconds.__getitem__)
    print(f"{len(seconds) - failed} of {len(seconds)} proved in {sum(seconds.values()):.0f} s.")
    print(f"The slowest is {slowest}: {seconds[slowest]:.1f} s.")
    for what, values in {
        "Sides": [str(puzzle.side) for puzzle in puzzles()],
        "Turns": [str(puzzle.turns) for puzzle in puzzles()],
        "Wins": ["sure" if puzzle.chance == 1 else "best odds" for puzzle in puzzles()],
        "Lands": ["generated" if p.source == "generated" else "shipped" for p in puzzles()],
    }.items():
        print(f"{what}: {', '.join(f'{k}: {n}' for k, n in sorted(Counter(values).items()))}")
    covered = {theme for puzzle in puzzles() for theme in puzzle.themes} & TACTICS.keys()
    print(f"Tactics among the themes: {len(covered)} of {len(TACTICS)}")
    return int(failed > 0)


if __name__ == "__main__":
    sys.exit(main())
