"""What the search knows about the hex pursuit."""

from collections.abc import Callable, Sequence

from hexchase.ai.processes import Progress
from hexchase.ai.pursuit import move_bias, perfect
from hexchase.ai.pursuit.certainty import certain_result
from hexchase.ai.pursuit.judges import judges_for
from hexchase.ai.pursuit.phrases import action_text
from hexchase.ai.pursuit.reasons import flaw, merit
from hexchase.ai.search import Judge
from hexchase.ai.system_ai import Effort, SystemAI
from hexchase.core.actions import Action
from hexchase.core.sides import FUGITIVES
from hexchase.pursuit.position import MOVED
from hexchase.pursuit.state import PursuitState

TURN_SECONDS = 0.98
ROUND_SECONDS = 1.8
FIRST_DECISION_SHARE = 0.87
"""The tree is kept, so a turn's later decisions need little. Each gets half of what is left."""


class PursuitAI(SystemAI[PursuitState]):
    advice_seconds = 0.9

    def evaluator(self, state: PursuitState) -> Callable[[PursuitState], float]:
        plain: Judge = judges_for(state.setup).plain
        return lambda later: plain([later])[0]

    def judge(self, state: PursuitState, effort: Effort) -> Judge:
        known = judges_for(state.setup)
        if not effort.expert:
            return known.plain
        if effort.deadline is None:
            return known.by_nodes(state, effort.nodes or 1)
        return known.by_the_clock(state, effort.deadline)

    def solve(
        self, state: PursuitState, seconds: float, progress: Progress
    ) -> Callable[[PursuitState], float] | None:
        solution = perfect.solution_within(state, seconds, progress)
        return solution.reader().value if solution else None

    def certainty(self, state: PursuitState) -> float | None:
        return certain_result(state)

    def thinking_time(self, state: PursuitState) -> float:
        side = state.running() if state.to_act is FUGITIVES else state.setup.pursuers
        turn = min(TURN_SECONDS, ROUND_SECONDS / len(side))
        earlier = 2 if state.interrupts else len(state.played) + (state.stage is MOVED)
        if not earlier:
            return turn * FIRST_DECISION_SHARE
        return turn * (1 - FIRST_DECISION_SHARE) * 0.5 ** min(earlier, 4)

    def choice_score(self, state: PursuitState, action: Action, chance: float) -> float:
        return move_bias.choice_score(judges_for(state.setup).home, state, action, chance)

    def variety(self, state: PursuitState) -> float:
        return move_bias.VARIETY

    def merit(self, state: PursuitState, line: Sequence[Action]) -> str:
        return merit(state, line, judges_for(state.setup).home)

    def flaw(self, state: PursuitState, line: Sequence[Action]) -> str:
        return flaw(state, line, judges_for(state.setup).home)

    def action_text(self, state: PursuitState, action: Action) -> str:
        return action_text(state, action)
