"""How often `hard` finds the best action in small endgames that are solved exactly.

The boards are 7×7, one against one, with up to 2 uses each and 4 rounds left. A position counts
if its best action beats its median one by 10 points of win chance.
"""

import argparse
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import count
from random import Random
from statistics import median

from benchmarks.baseline import by_hand
from hexchase.ai.bots import bot
from hexchase.ai.simulation import wilson
from hexchase.core.sides import FUGITIVES
from hexchase.pursuit.grid import FACINGS, cell_at, distance, hex_name
from hexchase.pursuit.setup import Goal
from hexchase.scenario.generator import predators
from hexchase.scenario.pursuit import PursuitScenario

SIDE = 7
ROUNDS = 4
MATTERS = 0.10
CLOSE_ENOUGH = 0.01
GAMES_ON_A_BOARD = 2
WANDERING = 0.3


class Solver:
    """The fugitives' chance in a state, by expectiminimax to the end with alpha-beta cut-offs."""

    def __init__(self):
        self.bounds = {}

    def __getitem__(self, state):
        return self.value(state, 0.0, 1.0)

    def value(self, state, alpha, beta):
        if state.outcome:
            return state.outcome.score
        if out_of_time(state):
            return 0.0
        low, high = self.bounds.get(state, (0.0, 1.0))
        if low >= beta or low == high:
            return low
        if high <= alpha:
            return high
        if check := state.check:
            best = sum(float(p) * self[state.advance(roll)] for roll, p in check.results())
            low = high = best
        else:
            best = self.best_choice(state, alpha, beta)
            low, high = (best if best > alpha else low), (best if best < beta else high)
        self.bounds[state] = low, high
        return best

    def best_choice(self, state, alpha, beta):
        fleeing = state.to_act is FUGITIVES
        best = float(not fleeing)
        for after in sorted(map(state.advance, state.legal_actions()), key=guess, reverse=fleeing):
            if fleeing:
                best = max(best, self.value(after, max(alpha, best), beta))
            else:
                best = min(best, self.value(after, alpha, min(beta, best)))
            if best >= beta if fleeing else best <= alpha:
                break
        return best


def guess(state):
    """Only the order in which actions are tried depends on this."""
    return state.outcome.score if state.outcome else 0.02 if state.interrupts else by_hand(state)


def out_of_time(state):
    """Whether the refuge is too far even if every point and every use became a step."""
    setup = state.setup
    if setup.goal is Goal.SURVIVE or setup.ditches or state.interrupts:
        return False
    turns = setup.rounds - state.round + (0 in state.queue)
    steps = turns * setup.animals[0].allowance + state.uses[0]
    return all(distance(state.poses[0], home) > steps for home in setup.board.refuges)


def endgame(random):
    places = [(column, row) for row in range(SIDE) for column in range(SIDE)]
    letters = dict(zip(places, random.choices(".*#", (86, 8, 6), k=len(places)), strict=True))
    while True:
        home, prey, hunter = spots = random.sample(places, 3)
        cells = [cell_at(*spot) for spot in spots]
        if distance(cells[0], cells[1]) >= 5 and distance(cells[1], cells[2]) >= 2:
            break
    letters |= {home: "O", prey: ".", hunter: "."}

    def animal(name, species, spot):
        at, facing = hex_name(cell_at(*spot)), random.choice(FACINGS)
        return {"name": name, "species": species, "at": at, "facing": facing}

    data = {
        "name": "Endgame",
        "rounds": ROUNDS,
        "goal": random.choice(["escape", "escape", "survive"]),
        "map": ["".join(letters[column, row] for column in range(SIDE)) for row in range(SIDE)],
        "fugitives": [animal("Prey", "rabbit", prey) | {"spd": random.randint(0, 2)}],
        "pursuers": [
            animal("Hunter", random.choice(predators()), hunter) | {"int": random.randint(0, 2)}
        ],
    }
    if random.random() < 0.5:
        data["last_ditch"] = []
    return PursuitScenario.model_validate(data).start()


def regrets(seconds, seed):
    """What `hard` gives away in each position that counts, along some nearly perfect games."""
    random, solver = Random(seed), Solver()
    first, lost = endgame(random), {}
    for _ in range(GAMES_ON_A_BOARD):
        state = first
        while not state.outcome:
            if state.check:
                rolls, odds = zip(*state.check.results(), strict=True)
                state = state.advance(random.choices(rolls, odds)[0])
                continue
            sign = 1 if state.to_act is FUGITIVES else -1
            worth = {
                action: sign * solver[state.advance(action)] for action in state.legal_actions()
            }
            best = max(worth.values())
            if best - median(worth.values()) >= MATTERS and state not in lost:
                lost[state] = best - worth[bot("hard", seed, seconds).choose(state)]
            wanders = random.random() < WANDERING
            state = state.advance(random.choice([a for a in worth if wanders or worth[a] == best]))
    return list(lost.values())


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=500)
    parser.add_argument("--seconds", type=float, help="for a decision; default: hard's own")
    parser.add_argument("--seed", type=int, default=100_000)
    parser.add_argument("--jobs", type=int)
    options = parser.parse_args()
    found = []
    with ProcessPoolExecutor(options.jobs) as pool:
        for first in count(options.seed, 20):
            for board in pool.map(partial(regrets, options.seconds), range(first, first + 20)):
                found += board
            if len(found) >= options.positions:
                break
    right = sum(regret <= CLOSE_ENOUGH for regret in found)
    low, high = wilson(right, len(found))
    print(f"within 1 point of the best: {right / len(found):.1%} of {len(found)} positions")
    print(f"interval {low:.1%} to {high:.1%}; mean loss {sum(found) / len(found):.2%}")


if __name__ == "__main__":
    main()
