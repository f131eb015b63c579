"""Positions with their exact values, from solved duels, for fitting the evaluator."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import NamedTuple

from hexchase.ai.pursuit.distance_home import DistanceHome
from hexchase.ai.pursuit.evaluation import openings_of
from hexchase.ai.pursuit.judges import Judges
from hexchase.ai.pursuit.solver import Solver
from hexchase.ai.search import Judge
from hexchase.core.sides import FUGITIVES
from hexchase.pursuit.animals import Age, Kind
from hexchase.pursuit.board import Terrain
from hexchase.pursuit.grid import distance
from hexchase.pursuit.setup import Goal
from hexchase.pursuit.state import PursuitState, start
from hexchase.scenario.generator import predators, random_chase

SMALL = (14, 9), (16, 9), (17, 9), (19, 9), (16, 11)
LARGE = (21, 11), (25, 13), (25, 13), (30, 15), (38, 18)
WANDERING = 0.12
FOLLOWERS = 14


class Lesson(NamedTuple):
    """One board's first position, and others with the fugitive's exact chance."""

    start: PursuitState
    positions: list[tuple[PursuitState, float]]


def varied_board(seed: int, sizes: Sequence[tuple[int, int]]) -> PursuitState:
    random = Random(seed)
    species = random.choice([*predators(), *["fox", "coyote", "wolf"] * 3])
    size = random.choice(sizes)
    setup = random_chase(seed, size, species).start().setup
    runner, hunter = setup.animals
    runner = replace(
        runner,
        allowance=random.choice([3] * 7 + [2, 2, 4, 5]),
        ratings=replace(
            runner.ratings, spd=random.choice([2, 3, 3, 4]) + random.randint(0, size[0] // 21 * 2)
        ),
        profession=None,
        hp=30,  # Counting wounds would make a solution many times dearer.
    )
    ages = [Age.MATURE] * 6 + [Age.APEX, Age.YOUNG_ADULT, Age.SUB_ADULT]
    hunter = replace(
        hunter,
        age=random.choice(ages + [Age.APEX] * 6 * (hunter.kind is Kind.BRUTE)),
        ratings=replace(hunter.ratings, wits=min(hunter.ratings.wits, 4)),
    )
    surviving = random.random() < 0.14
    return start(
        replace(
            setup,
            animals=(runner, hunter),
            goal=Goal.SURVIVE if surviving else Goal.ESCAPE,
            rounds=random.randint(6, 10)
            if surviving
            else random.choice([12, 16, 20, 20]) + size[0] // 30 * 6,
            last_ditch=None if random.random() < 0.2 else frozenset(),
        )
    )


def solved_lesson(seed: int) -> Lesson:
    first = varied_board(seed, SMALL)
    reader = Solver(first, threads=1).solution().reader()
    return _lesson(first, lambda states: [*map(reader.value, states)], Random(seed), 12)


def estimated_lesson(seed: int) -> Lesson:
    """From the duel tables, which are near the truth and reach boards too dear to solve."""
    first = varied_board(seed, SMALL + LARGE * 2)
    return _lesson(first, Judges(first.setup).by_nodes(first, 400), Random(seed), 4)


def _lesson(first: PursuitState, judge: Judge, random: Random, games: int) -> Lesson:
    """Games of nearly perfect play, with what a search would have to value along the way."""
    home, found = DistanceHome(first.setup), set()
    for _ in range(games):
        state = _even_start(first, judge, home, random)
        while not state.outcome:
            if state.check:
                rolls, odds = zip(*state.check.results(), strict=True)
                state = state.advance(random.choices(rolls, odds)[0])
                continue
            following = [state.advance(action) for action in state.legal_actions()]
            openings = openings_of(following)
            found.update(random.sample(openings, min(len(openings), FOLLOWERS)))
            sign = 1 if state.to_act is FUGITIVES else -1
            noise = 0.4 if random.random() < WANDERING else 0.02
            scores = [
                sign * chance
                + noise * random.random()
                - 0.005 * home[after.poses[0] or state.pose(0)]
                for after, chance in zip(following, judge(following), strict=True)
            ]
            state = following[scores.index(max(scores))]
    positions = sorted(found, key=lambda state: repr(state.snapshot()))
    return Lesson(first, list(zip(positions, judge(positions), strict=True)))


def _even_start(
    first: PursuitState, judge: Judge, home: DistanceHome, random: Random
) -> PursuitState:
    """The most even of some starts near the board's own."""
    terrain, starts = first.setup.board.terrain, []
    here, hunter = first.pose(0), first.animal(1)
    fleeing = [c for c in terrain if distance(c, here) <= 4 and terrain[c] is Terrain.OPEN]
    hunting = [c for c in terrain if distance(c, here) <= 11 and hunter.may_enter(terrain[c])]
    for _ in range(30):
        state, cell = first.copy(), random.choice(fleeing)
        state.origin = min(range(cell, cell + 6), key=home.__getitem__)
        state.poses = state.origin, random.choice(hunting) + random.randrange(6)
        starts.append(state)
    chances = judge(starts)
    return starts[chances.index(min(chances, key=lambda chance: abs(chance - 0.5)))]
