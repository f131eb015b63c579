"""A team's chance, from the duel between each fugitive and each pursuer."""

from collections.abc import Iterator

from hexchase.ai.pursuit.distance_home import DistanceHome
from hexchase.ai.system_ai import logistic, logit
from hexchase.pursuit.position import Status
from hexchase.pursuit.setup import Goal
from hexchase.pursuit.state import PursuitState

# How much a pursuer's duel with a fugitive counts, by whom it is after.
AFTER_SWITCHING = 0.8
UNABLE_TO_SWITCH = 0.45
SECOND_CHOICE = 0.2
NEXT_ON_THE_LIST = 0.7
USE = 0.12
"""Log-odds for each use spent. An animal that is safe alone may yet need it in company."""
HASTE = 0.02
"""Log-odds for each point of effort still between a fugitive and home. No one dawdles."""


def team_chance(state: PursuitState, duels: Iterator[float], home: DistanceHome) -> float:
    """It takes from `duels` each pursuer's duel with each fugitive that is still running."""
    setup, running = state.setup, state.running()
    needed = setup.catches - state.status.count(Status.CAUGHT)
    spare_hands = needed <= len(setup.pursuers)
    safety = dict.fromkeys(running, 1.0)
    for pursuer in setup.pursuers:
        prey = state.targets[pursuer]
        prey = state.lost[pursuer] if prey is None else prey
        otherwise = AFTER_SWITCHING if state.uses[pursuer] else UNABLE_TO_SWITCH
        risks = [(1 - next(duels)) * (1 if who == prey else otherwise) for who in running]
        worst = risks.index(max(risks))
        for nth, who in enumerate(running):
            attention = 1 if nth == worst else SECOND_CHOICE if spare_hands else NEXT_ON_THE_LIST
            safety[who] *= 1 - risks[nth] * attention
    # The chance of each number of catches short of what the pursuers need.
    catches = [1.0] + [0.0] * (needed - 1)
    for safe in safety.values():
        catches = [
            now * safe + fewer * (1 - safe)
            for now, fewer in zip(catches, [0.0, *catches], strict=False)
        ]
    spent = [
        animal.full_uses - left for animal, left in zip(setup.animals, state.uses, strict=True)
    ]
    fugitives = len(setup.fugitives)
    odds = logit(sum(catches)) + USE * (sum(spent[fugitives:]) - sum(spent[:fugitives]))
    if setup.goal is Goal.SURVIVE:
        return logistic(odds)
    delay = sum(min(home[state.pose(who)], 200) for who in running) / len(setup.fugitives)
    return logistic(odds + HASTE * (10 - delay))
