"""`hard` against the `hard` of another checkout, in chases of several animals.

    python -m benchmarks.teams FOLDER

Each board is played from both sides with the same dice, and both players get the same nodes.
"""

import argparse
import json
import re
import subprocess
import sys
from pathlib import Path
from random import Random
from tempfile import mkdtemp

from hexchase.ai.bots import bot
from hexchase.ai.report import wilson
from hexchase.core.sides import Side
from hexchase.scenario.reader import read_scenario

BOARDS = "warren", "pack", "partners", "decoy", "fox-and-falcon"
OPPONENT = """
import json, sys, hexchase
for line in sys.stdin:
    board, steps, seed, nodes = json.loads(line)
    state = hexchase.load(board)
    for step in steps:
        state = state.apply(step)
    print(hexchase.bot("hard", seed=seed, nodes=nodes).choose(state), flush=True)
"""


def wins(board, side, seed, nodes, opponent):
    state, steps, dice = read_scenario(board).start(), [], Random(seed)
    hard = bot("hard", seed, nodes=nodes)
    while not state.outcome:
        if state.check:
            step = "roll " + " ".join(str(dice.randint(1, sides)) for sides in state.dice)
        elif state.to_act is side:
            step = hard.choose(state)
        else:
            print(
                json.dumps([str(board), steps, seed * 999 + len(steps), nodes]),
                file=opponent.stdin,
                flush=True,
            )
            step = opponent.stdout.readline().strip()
        state = state.apply(step)
        steps.append(step)
    return state.outcome.winner is side


def without_professions(board):
    """A copy that both releases play by the same rules."""
    copy = Path(mkdtemp()) / board.name
    copy.write_text(re.sub(r"(?m)^profession.*", "", board.read_text("utf-8")), "utf-8")
    return copy


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="the other checkout")
    parser.add_argument("boards", nargs="*", type=Path, help="files that both can read")
    parser.add_argument("--pairs", type=int, default=10, help="of games on each board")
    parser.add_argument("--nodes", type=int, default=1000)
    options = parser.parse_args()
    boards = options.boards or [options.folder / "boards" / f"{name}.toml" for name in BOARDS]
    won = dict.fromkeys(Side, 0)
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen(
        [sys.executable, "-c", OPPONENT], cwd=options.folder, **pipes
    ) as opponent:
        for done, board in enumerate(map(without_professions, boards), 1):
            for side in Side:
                for seed in range(options.pairs):
                    won[side] += wins(board, side, seed, options.nodes, opponent)
            total, games = sum(won.values()), 2 * options.pairs * done
            low, high = wilson(total, games)
            by_side = ", ".join(f"{won[side]} as the {side}" for side in Side)
            print(
                f"{board.stem}: {total / games:.0%} of {games} ({low:.0%}-{high:.0%}); {by_side}",
                flush=True,
            )


if __name__ == "__main__":
    main()
