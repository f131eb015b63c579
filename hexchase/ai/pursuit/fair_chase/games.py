"""Finds where a chase should start, by playing quick games from a few likely starts."""

from collections import Counter
from itertools import islice
from math import nan, sqrt
from random import Random

from hexchase.ai.bots import bot
from hexchase.ai.processes import Progress
from hexchase.ai.pursuit.fair_chase.fit import EARLY_ROUNDS, Fit, cropped, usual_gap, with_starts
from hexchase.ai.systems import system_ai
from hexchase.pursuit import rules
from hexchase.pursuit.grid import Pose, cell_of, distance
from hexchase.pursuit.setup import Setup
from hexchase.pursuit.state import PursuitState, start
from hexchase.scenario.generator.ways import SHORTEST_RUN, Ways
from hexchase.scenario.pursuit.warnings import setup_warnings

_MOST_HEXES = 500
_STARTS = 64
_NODES = 12
_GAMES_AT_ONCE, _ENOUGH_GAMES = 4, 60
_SECONDS_A_CHOICE, _SECONDS_A_DUEL = 25e-6, 5e-6
"""What valuing one action costs: in itself, and for each pair of a fugitive and a pursuer."""


class _Games:
    """Plays until the work is used up."""

    def __init__(self, work: float, random: Random, progress: Progress) -> None:
        self.work, self.random, self.progress, self.done = work, random, progress, 0.0

    def play(self, state: PursuitState) -> PursuitState | None:
        """The last state, unless the work ran out first."""
        player = bot("hard", self.random.getrandbits(32), nodes=_NODES)
        while not state.outcome:
            if self.done >= self.work:
                return None
            self.progress(self.done / self.work)
            if state.check:
                rolls, chances = zip(*state.check.results(), strict=True)
                state = state.advance(self.random.choices(rolls, [*map(float, chances)])[0])
            else:
                duels = len(state.running()) * len(state.setup.pursuers)
                choices = len(state.legal_actions()) + _NODES
                self.done += choices * (_SECONDS_A_CHOICE + duels * _SECONDS_A_DUEL)
                state = state.advance(player.choose(state))
        return state


def fit_by_games(
    setup: Setup, chance: float, work: float, random: Random, progress: Progress
) -> Fit:
    ways = Ways(setup.board.terrain)
    first = [cell_of(setup.animals[who].start or 0) for who in setup.fugitives]
    part = cropped(setup, [*first, *ways.way_home(first[0])], _MOST_HEXES)
    ways = Ways(part.board.terrain)
    found = (_any_start(part, ways, random) for _ in range(4 * _STARTS))
    starts = [*islice(filter(None, found), _STARTS)]
    if not starts:
        return Fit(setup, nan, 0)
    opening = start(with_starts(part, starts[0]))
    evaluate = system_ai(opening.system).evaluator(opening)
    starts.sort(key=lambda each: round(evaluate(_moved(opening, each)), 3))
    games = _Games(work, random, progress)
    fits: list[tuple[float, int, Fit]] = []
    # The evaluation orders the starts well enough for a search, but only games tell their odds.
    at, stride = round(chance * (len(starts) - 1)), len(starts) // 4
    while starts and games.done < work:
        at = min(max(at, 0), len(starts) - 1)
        poses = starts.pop(at)
        if setup_warnings(with_starts(part, poses)):
            continue
        counts = _tried(games, _moved(opening, poses), chance)
        if (played := counts["games"]) >= _GAMES_AT_ONCE:
            fit = Fit(with_starts(setup, poses), counts["won"] / played, counts["early"] / played)
            fits.append((fit.misfit(chance) + _doubt(played), len(fits), fit))
            if played >= _ENOUGH_GAMES:
                break
            at += -stride - 1 if fit.chance > chance else stride
            stride = 2 * stride // 3
    return min(fits)[-1] if fits else Fit(setup, nan, 0)


def _doubt(games: int) -> float:
    return 0.5 / sqrt(games)


def _tried(games: _Games, state: PursuitState, wanted: float) -> Counter[str]:
    """Games are played for as long as they leave the start in the running."""
    counts: Counter[str] = Counter()
    while counts["games"] < _ENOUGH_GAMES and (end := games.play(state)) and end.outcome:
        counts.update(games=1, won=int(end.outcome.score), early=int(end.round <= EARLY_ROUNDS))
        played = counts["games"]
        fit = Fit(state.setup, counts["won"] / played, counts["early"] / played)
        if played % _GAMES_AT_ONCE == 0 and fit.misfit(wanted) > 1.3 * _doubt(played):
            break
    return counts


def _moved(opening: PursuitState, poses: list[Pose]) -> PursuitState:
    """On the same setup, so that all that has been worked out about the board still serves."""
    state = opening.copy()
    state.poses = tuple(poses)
    state.targets = tuple(animal.target for animal in with_starts(opening.setup, poses).animals)
    state.queue = rules.round_order(state)
    rules.begin_turn(state)
    return state


def _any_start(setup: Setup, ways: Ways, random: Random) -> list[Pose] | None:
    """The fugitives some way further home, and the pursuers together on any side of them."""
    lead, hexes = random.randint(0, 7), ways.open_hexes()
    fugitives: list[int] = []
    for who in setup.fugitives:
        cell = cell_of(setup.animals[who].start or 0)
        if cell not in ways.steps_home:
            return None
        way = [cell, *ways.way_home(cell)]
        goal = way[max(min(lead, len(way) - 1 - SHORTEST_RUN), 0)]
        free = (each for each in hexes if each not in fugitives)
        fugitives.append(min(free, key=lambda c: (distance(c, goal), -ways.steps_home[c])))
    gaps = {cell: min(distance(cell, each) for each in fugitives) for cell in hexes}
    least = usual_gap(setup.animals[-1]) + random.randint(0, 3)
    places = [cell for cell in hexes if gaps[cell] >= least]
    ring = [cell for cell in places if gaps[cell] == least]
    if not ring:
        return None
    leader = max(random.choices(ring, k=2), key=ways.steps_home.__getitem__)
    places.sort(key=lambda cell: distance(cell, leader) + 2 * random.random())
    looks = (ways.looking_at(c, min(fugitives, key=lambda f: distance(c, f))) for c in places)
    pursuers = [*islice((pose for pose in looks if pose is not None), len(setup.pursuers))]
    poses = [*map(ways.setting_out, fugitives), *pursuers]
    return poses if len(poses) == len(setup.animals) else None
