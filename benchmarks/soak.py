"""Random games in all four systems, watching for a crash or a stuck state.

python -m benchmarks.soak [--minutes 10] [--seed N]
"""

from argparse import ArgumentParser
from collections import Counter
from contextlib import suppress
from itertools import count
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import monotonic

from hexchase.core.actions import IllegalActionError
from hexchase.core.sides import Side
from hexchase.core.state import State
from hexchase.game.game import Game
from hexchase.scenario.catalogue import shipped_names
from hexchase.scenario.generator import predators, random_chase
from hexchase.scenario.model import Scenario
from hexchase.scenario.reader import read_scenario

ENDLESS = 100_000
_RULING_SHARE = 0.02
_LOOK_SHARE = 0.05


def look_at(state: State) -> None:
    """Ask all that a front end asks."""
    state.prompt(), state.snapshot(), state.offers(), state.adjustables()
    for seen in (state, *map(state.seen_by, Side)):
        seen.describe(), seen.diagram()


def random_step(state: State, random: Random) -> str:
    """A legal action, or now and then a game master's ruling."""
    if random.random() < _RULING_SHARE and (adjustables := state.adjustables()):
        with suppress(IllegalActionError):
            return state.read(random.choice(adjustables).example(random.choice))
    assert state.legal_actions(), f"stuck at: {state.prompt()}"
    return random.choice(state.legal_actions())


def play_on(game: Game, random: Random, decisions: int) -> None:
    game.manual_dice = False
    game.roll_on()
    for _ in range(decisions):
        if game.state.outcome:
            break
        game.play(random_step(game.state, random))
        if random.random() < _LOOK_SHARE:
            look_at(game.state)
    look_at(game.state)


def assert_reopens(game: Game, path: Path) -> None:
    path.write_bytes(game.encoded())
    reopened = Game.open(path)
    assert reopened.state == game.state, "the save opens at another position"
    assert len(reopened.steps) == len(game.steps), "the save does not replay"


def _generated(random: Random) -> Scenario:
    size = random.randint(12, 30), random.randint(9, 20)
    cast = random.choice(predators()), random.randint(1, 4), random.randint(1, 4)
    return random_chase(random.randrange(10**6), size, *cast)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=float, default=10)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    shipped = [read_scenario(name) for name in shipped_names()]
    systems = sorted({scenario.system for scenario in shipped})
    games: Counter[str] = Counter()
    steps: Counter[str] = Counter()
    deadline = monotonic() + options.minutes * 60
    with TemporaryDirectory() as folder:
        for seed in count(options.seed):
            if monotonic() > deadline:
                break
            random, system = Random(seed), systems[seed % len(systems)]
            scenario = random.choice([each for each in shipped if each.system == system])
            if system == "pursuit" and random.random() < 0.5:
                scenario = _generated(random)
            try:
                game = Game(scenario, seed)
                for decisions in (random.randrange(30), ENDLESS):
                    play_on(game, random, decisions)
                    assert_reopens(game, Path(folder, "game.json"))
                assert game.state.outcome, "the game does not end"
            except Exception as error:
                error.add_note(f"In {scenario.name}. To repeat it: --seed {seed}")
                raise
            games[system] += 1
            steps[system] += len(game.steps)
    for system in systems:
        print(f"{system}: {games[system]} games, {steps[system]} steps")
    print(f"{games.total()} games in {options.minutes:g} minutes, with no crash or stuck state")


if __name__ == "__main__":
    main()
