"""A team's chance, from the duel between each fugitive and each pursuer."""

from collections.abc import Iterator

from hexchase.ai.pursuit.distance_home import DistanceHome
from hexchase.ai.system_ai import logistic, logit
from hexchase.pursuit.grid import CELL_BITS, distance
from hexchase.pursuit.position import Status
from hexchase.pursuit.setup import Goal
from hexchase.pursuit.state import PursuitState

# How much a pursuer's duel with a fugitive counts, by whom it is after.
AFTER_SWITCHING = 0.8
UNABLE_TO_SWITCH = 0.45
SECOND_CHOICE = 0.2
NEXT_ON_THE_LIST = 0.7

# These are in log-odds.
PINCER = 0.5
"""For each further pursuer at close quarters. A dodge that beats one runs into another."""
USE = 0.15
"""For each use spent. An animal that is safe alone may yet need it in company."""
HASTE = 0.02
"""For each point of effort still between a fugitive and home. No one dawdles."""


def team_chance(state: PursuitState, duels: Iterator[float], home: DistanceHome) -> float:
    """It takes from `duels` each pursuer's duel with each fugitive that is still running."""
    setup, running = state.setup, state.running()
    needed = setup.catches - state.status.count(Status.CAUGHT)
    otherwise = SECOND_CHOICE if needed <= len(setup.pursuers) else NEXT_ON_THE_LIST
    safety, hunters = [1.0] * len(running), [list[tuple[int, float]]() for _ in running]
    for pursuer in setup.pursuers:
        prey = state.targets[pursuer]
        prey = state.lost[pursuer] if prey is None else prey
        switching = AFTER_SWITCHING if state.uses[pursuer] else UNABLE_TO_SWITCH
        shares = [1 if who == prey else switching for who in running]
        risks = [(1 - next(duels)) * share for share in shares]
        worst = risks.index(max(risks))
        for nth, risk in enumerate(risks):
            safety[nth] *= 1 - risk * (1 if nth == worst else otherwise)
        hunters[worst].append((pursuer, shares[worst]))
    for nth, some in enumerate(hunters):
        if len(some) > 1:
            pressure = _pressure(state, running[nth], some, home)
            safety[nth] = logistic(logit(safety[nth]) - PINCER * pressure)
    spent = [each.full_uses - left for each, left in zip(setup.animals, state.uses, strict=True)]
    fugitives = len(setup.fugitives)
    odds = logit(_fewer_catches(safety, needed))
    odds += USE * (sum(spent[fugitives:]) - sum(spent[:fugitives]))
    if setup.goal is Goal.ESCAPE:
        odds += HASTE * (10 - sum(min(home[state.pose(who)], 200) for who in running) / fugitives)
    return logistic(odds)


def _pressure(
    state: PursuitState, fugitive: int, hunters: list[tuple[int, float]], home: DistanceHome
) -> float:
    """How many pursuers are upon it besides the nearest. One that lies ahead counts as nearer."""
    here, escaping = state.pose(fugitive), state.setup.goal is Goal.ESCAPE
    way, nearness = home[here], []
    for who, share in hunters:
        there = state.pose(who)
        gap = float(distance(here, there))
        if escaping:
            gap += max(-gap, min(home.from_cell(there & CELL_BITS, way) - way, gap)) / 2
        nearness.append(share / (1 + (gap / min(state.animal(who).allowance, 7)) ** 2))
    turns = way / state.animal(fugitive).allowance if escaping else state.setup.rounds - state.round
    return (sum(nearness) - 0.85 * max(nearness)) * min(turns / 3, 1)


def _fewer_catches(safety: list[float], needed: int) -> float:
    """The chance that the pursuers catch fewer than they need."""
    catches = [1.0] + [0.0] * (needed - 1)
    for safe in safety:
        catches = [
            now * safe + fewer * (1 - safe)
            for now, fewer in zip(catches, [0.0, *catches], strict=False)
        ]
    return sum(catches)
