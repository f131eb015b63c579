"""Keeps what has been worked out about a scenario, and gives each decision its judge."""

from functools import lru_cache, partial

from hexchase.ai.pursuit.distance_home import DistanceHome
from hexchase.ai.pursuit.duel_tables.study import Study, passes_wanted
from hexchase.ai.pursuit.duels import Duels
from hexchase.ai.pursuit.evaluation import Evaluation
from hexchase.pursuit.setup import Setup
from hexchase.pursuit.state import PursuitState, start

EFFORT_A_NODE = 70_000
"""With a budget of nodes, the table entries that are worked on for each."""
MOST_EFFORT = 84_000_000
NODES_TO_STUDY = 50
NODES_TO_STUDY_ANEW = 1000
PASSES_TOO_MANY = 2


class Judges:
    def __init__(self, setup: Setup) -> None:
        self.first, self.home = start(setup), DistanceHome(setup)
        self.plain = Evaluation(Duels(self.first, self.home))
        self._timed: tuple[Study, Evaluation] | None = None
        self._counted = lru_cache(maxsize=2)(partial(_complete, self.home))

    def by_the_clock(self, state: PursuitState, deadline: float) -> Evaluation:
        """Study goes on from decision to decision, and begins again when play has outrun it."""
        wanted = passes_wanted(state, self.home)
        if self._timed and not self._still_serves(self._timed[0], state, wanted):
            self._timed = None
        study, evaluation = self._timed or (Study(state, self.home), self.plain)
        if study.work(deadline, wanted) and study.tables:
            evaluation = _evaluation(self.home, study)
        self._timed = study, evaluation
        return evaluation

    def by_nodes(self, state: PursuitState, nodes: int) -> Evaluation:
        """It depends on nothing but its arguments. Most positions share the first one's tables."""
        if nodes < NODES_TO_STUDY:
            return self.plain
        effort = min(nodes * EFFORT_A_NODE, MOST_EFFORT)
        study, evaluation = self._counted(self.first, effort)
        if len(state.poses) > 2 or study.covers(state):
            return evaluation
        if nodes >= NODES_TO_STUDY_ANEW:
            return self._counted(state, effort)[1]
        within = any(table.has_row(state.pose(0)) for table in study.tables.values())
        return evaluation if within else self.plain

    def _still_serves(self, study: Study, state: PursuitState, wanted: int) -> bool:
        if state.played or state.path or state.interrupts:
            return study.state.round <= state.round  # The rest of a turn has no time for more.
        if not study.tables and state.round - study.state.round in range(4):
            return True  # On a slow computer, beginning again and again would never finish.
        too_patient = study.passes > wanted + PASSES_TOO_MANY
        too_hasty = passes_wanted(study.state, self.home) < wanted
        return study.covers(state) and not (too_patient or too_hasty)


def _complete(home: DistanceHome, state: PursuitState, effort: int) -> tuple[Study, Evaluation]:
    study = Study(state, home, effort)
    study.work(None)
    return study, _evaluation(home, study)


def _evaluation(home: DistanceHome, study: Study) -> Evaluation:
    return Evaluation(Duels(study.state, home, study))


judges_for = lru_cache(maxsize=1)(Judges)
