"""The chance of one fugitive against one pursuer, as if the two were alone on the board."""

from collections.abc import Sequence
from functools import cache, partial

import numpy as np
from numpy.typing import NDArray

from hexchase.ai.pursuit.distance_home import DistanceHome
from hexchase.ai.pursuit.duel_tables.planning import Pairing, duel_of
from hexchase.ai.pursuit.duel_tables.study import Study
from hexchase.ai.pursuit.duel_tables.turns import FLEEING, turns_of
from hexchase.ai.pursuit.features import FIRST_LEFT_OUT, DuelKey, Features, table_features
from hexchase.ai.pursuit.network import network
from hexchase.core.sides import FUGITIVES
from hexchase.pursuit.setup import Goal
from hexchase.pursuit.state import PursuitState

MOST_REMEMBERED = 100_000
SPENT_ON_OTHERS = 0.3, 0.25, 0.25, 0.2
"""The chance of each number of uses, from none up."""
SECOND_OPINION = 0.3
"""The plain network's share in a value from a narrow table."""
SUREST_OF_A_LOSS = 3.0
BEYOND_THE_TABLES = 1.0
"""In log-odds, how much a rougher value is doubted when it would lure an animal off the tables."""


def _way_out(first: PursuitState, fugitive: int, pursuer: int) -> float:
    """The odds of the best tactic that gets a fugitive off the board."""
    duel = duel_of(first, Pairing([fugitive], [pursuer]))
    effects = turns_of(duel, sorted(first.setup.ditches)[:8])[FLEEING].effects
    wins = (sum(r.chance for r in each.results if r.then is FUGITIVES) for each in effects)
    return max(wins, default=0.0)


def beside_the_ordinary(inputs: NDArray[np.float64]) -> NDArray[np.float64]:
    """Rows of table features, and then the same rows as if the table had left nothing out."""
    both = np.concatenate([inputs, inputs])
    both[len(inputs) :, FIRST_LEFT_OUT:] = 0
    return both


def corrected(inputs: NDArray[np.float64]) -> NDArray[np.float64]:
    """The network may add only what the table leaves out. Elsewhere the table knows better."""
    actual, ordinary = np.split(network("tabled")(beside_the_ordinary(inputs)), 2)
    return inputs[:, 0] + actual - ordinary


class Duels:
    """With no study, every chance comes from the plain network."""

    def __init__(self, first: PursuitState, home: DistanceHome, study: Study | None = None) -> None:
        self.setup, self.home = first.setup, home
        self.tables = study.tables if study else {}
        self.features = cache(lambda fugitive, pursuer: Features(first, home, fugitive, pursuer))
        self._second_opinion = 0.0 if study and study.is_roomy else SECOND_OPINION
        self._doubted = None
        if study and study.is_roomy and (table := study.tables.get((0, 1))):
            self._doubted = table if table.has_row(study.state.pose(0)) else None
        self._no_refuge = self.setup.goal is Goal.ESCAPE and not self.setup.board.refuges
        self._way_out = cache(partial(_way_out, first))
        self._remembered: dict[DuelKey, float] = {}

    def chances(self, keys: Sequence[DuelKey]) -> list[float]:
        remembered = self._remembered
        if len(remembered) > MOST_REMEMBERED:
            remembered.clear()
        if new := [*{key: None for key in keys if key not in remembered}]:
            chances = self._in_a_pack(new) if len(self.setup.pursuers) > 1 else self._alone(new)
            if self._no_refuge:
                chances = np.minimum(chances, [*map(self._best_without_refuge, new)])
            remembered.update(zip(new, chances.tolist(), strict=True))
        return [remembered[key] for key in keys]

    def _alone(self, keys: Sequence[DuelKey]) -> NDArray[np.float64]:
        return np.asarray(1 / (1 + np.exp(-np.clip(self._odds(keys), -30, 30))), np.float64)

    def _in_a_pack(self, keys: Sequence[DuelKey]) -> NDArray[np.float64]:
        """The other pursuers will take some of its uses, so what this one can force counts too."""
        poorer = [
            key._replace(fugitive_uses=max(key.fugitive_uses - spent, 0))
            for key in keys
            for spent in range(len(SPENT_ON_OTHERS))
        ]
        return np.average(self._alone(poorer).reshape(len(keys), -1), 1, SPENT_ON_OTHERS)

    def _best_without_refuge(self, key: DuelKey) -> float:
        """Waiting must look a little worse than the gamble, and worse the further off that is."""
        delay = min(self.home[key.fugitive_pose] + 1, 100) / 200
        return self._way_out(*key[:2]) * (1 - delay) * (1 if key.fugitive_uses else 0.01)

    def _odds(self, keys: Sequence[DuelKey]) -> NDArray[np.float64]:
        known = [
            (table := self.tables.get(key[:2])) and table_features(table, self.home, key)
            for key in keys
        ]
        odds, tabled = np.zeros(len(keys)), np.array([each is not None for each in known])
        if len(inputs := np.array([*filter(None, known)], float)):
            odds[tabled] = corrected(inputs)
        if self._second_opinion:  # A narrow table is often sure for want of room.
            odds = np.maximum(odds, -SUREST_OF_A_LOSS)
        share = np.where(tabled, self._second_opinion, 1.0)
        if asked := share.nonzero()[0].tolist():
            inputs = np.array([self.features(*keys[nth][:2])(keys[nth]) for nth in asked], float)
            odds[asked] += share[asked] * (network("plain")(inputs) - odds[asked])
        if table := self._doubted:
            for nth in asked:
                odds[nth] += BEYOND_THE_TABLES * (
                    1 if table.has_row(keys[nth].fugitive_pose) else -1
                )
        return odds
