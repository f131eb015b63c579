"""The mistakes that review marks in a finished game, as puzzles. The AI judges these."""

from collections.abc import Collection, Sequence
from functools import partial
from itertools import accumulate

from hexchase.ai.analysis import analyse
from hexchase.ai.review import CONFIRMING, NODES, weigh
from hexchase.ai.verdict import Verdict, chance_for, chance_text
from hexchase.core.sides import FUGITIVES, Side
from hexchase.core.state import State
from hexchase.game.game import Game
from hexchase.game.history import History
from hexchase.solo.puzzles.attempt import Decision, Ending, Exercise, Reply, goes_on
from hexchase.solo.puzzles.text import turn_text

NONE_FOUND = "Review marks no mistake of yours in this game."
_WON_BACK = 2 / 3
"""A turn is right if it wins back this share of what the mistake threw away."""


def find_mistakes(
    start: State, actions: Sequence[str], sides: Collection[Side], nodes: int | None = None
) -> list[Verdict]:
    states = accumulate(actions, lambda state, action: state.apply(action), initial=start)
    steps = enumerate(zip(states, actions, strict=False))
    verdicts = (weigh(at, step, index, nodes) for index, (at, step) in steps if at.to_act in sides)
    return [verdict for verdict in verdicts if verdict.kind == "mistake"]


def _first_turn(start: State, line: Sequence[str]) -> tuple[str, ...]:
    state, turn = start, []
    for step in line:
        if not goes_on(start, state):
            break
        turn.append(str(step))
        state = state.apply(step)
    return tuple(turn)


class MistakePuzzle(Exercise):
    def __init__(
        self, game: History, mistakes: Sequence[Verdict], nodes: int | None = None, number: int = 0
    ) -> None:
        self._game, self._mistakes, self._nodes, self._number = game, mistakes, nodes, number
        verdict = mistakes[number]
        assert verdict.side and verdict.before is not None and verdict.after is not None
        self._index, self.side = verdict.index, verdict.side
        state = game.state_after(verdict.index)
        self.title = f"Mistake {number + 1} of {len(mistakes)}"
        self.caption = f"{game.scenario.name}, round {state.snapshot()['round']}"
        best = _first_turn(state, verdict.better_line)
        self.task = (
            f"In the game, {verdict.step_text} took your chance {verdict.fall}. Find a better way."
        )
        hints = (
            *filter(None, [verdict.reason, verdict.better_reason]),
            f"{turn_text(state, best)}.",
        )
        self.first = Decision(chance_for(self.side, verdict.before), best, hints)
        self.judge = partial(_judge, verdict, nodes)

    def new_game(self) -> Game:
        game = Game(self._game.scenario, manual_dice=True)
        game.start, game.steps = self._game.start, self._game.steps[: self._index]
        game.manual_dice = False
        return game

    def following(self) -> Exercise | None:
        if self._number + 1 == len(self._mistakes):
            return None
        return MistakePuzzle(self._game, self._mistakes, self._nodes, self._number + 1)


def _judge(
    verdict: Verdict, nodes: int | None, state: State, asked: Decision, played: tuple[str, ...]
) -> Reply:
    """The turn is judged before any dice, so they cannot fail it."""
    side, analysis = verdict.side, analyse(state, nodes=(nodes or NODES) * CONFIRMING)
    assert side and verdict.after is not None
    left = chance_for(side, verdict.after)
    chance = left if analysis.chance is None else chance_for(side, analysis.chance)
    if played == asked.best:
        kept = chance_text(FUGITIVES, asked.chance)
        return Reply(
            (), Ending(True, f"That keeps your chance at {kept}. {verdict.better_reason}".strip())
        )
    about = f"{'' if analysis.exact else 'about '}{chance_text(FUGITIVES, chance)}"
    if played[0] != verdict.step and chance >= left + (asked.chance - left) * _WON_BACK:
        return Reply((), Ending(True, f"That will do: it leaves you a chance of {about}."))
    steps: list[str] = []
    for step in analysis.line:
        if state.to_act is side:
            break
        steps.append(str(step))
        state = state.apply(step)
    text = f"Against the best reply, that leaves you a chance of {about}."
    return Reply(tuple(steps), Ending(False, text))
