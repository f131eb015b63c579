"""Going over a game afterwards: how the odds moved, and whether a choice or a die moved them.

Nothing here looks at the clock, so the same game always gets the same review. `states` are the
positions that the steps were played in, and then the last one.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise

from hexchase.ai.analysis import Judgement, Solved, judged
from hexchase.ai.processes import Progress
from hexchase.ai.systems import system_ai
from hexchase.ai.thinking import Budget
from hexchase.ai.verdict import Verdict, chance_for
from hexchase.core.actions import Action
from hexchase.core.sides import CHANCE, FUGITIVES, PURSUERS, Side
from hexchase.core.state import State

NODES = 1200
CONFIRMING = 4
"""A suspected mistake and its better action are each searched this many times as far."""
LONGEST_SOLVE = 240
"""In seconds of one core. A board that would take longer gets an estimated review."""
TELLING_LOSS = 0.15
"""A step that costs a side this much of its chance to win is worth a remark."""
SLIM_LOSS = 0.1
SHARE_KEPT = 0.25
"""So is a smaller loss, if it leaves no more than this share of what the side had."""
SUSPICIOUS = 0.06
SUSPECTS = 4


def review(
    states: Sequence[State], steps: Sequence[str], nodes: int | None = None
) -> Iterator[Verdict]:
    """An estimated verdict on each step in turn."""
    return (weigh(states[index], step, index, nodes) for index, step in enumerate(steps))


def exact_review(
    states: Sequence[State], steps: Sequence[str], progress: Progress = lambda _: None
) -> list[Verdict] | None:
    """None if the board is beyond the solver, or if a ruling took the game beyond it."""
    ai = system_ai(states[0].system)
    solved = ai.solve(states[0], LONGEST_SOLVE, progress)
    if solved is None or not all(each.outcome or ai.solve(each, 0, progress) for each in states):
        return None
    return [_weigh(states[index], step, index, 1, solved) for index, step in enumerate(steps)]


def turning_point(
    states: Sequence[State], steps: Sequence[str], nodes: int | None = None
) -> Verdict | None:
    """The mistake or the bad luck that cost the loser most. It weighs only the likely steps."""
    outcome = states[-1].outcome
    if not (outcome and outcome.winner):
        return None
    loser, budget = outcome.winner.other, Budget(nodes=nodes or NODES)
    chances = [
        each.outcome.score if each.outcome else judged(each, budget, most_nodes=1).chance
        for each in states
    ]
    falls = {
        index: _loss(loser, before, after)
        for index, (before, after) in enumerate(pairwise(chances))
        if before is not None and after is not None and states[index].to_act in (loser, CHANCE)
    }
    suspects = sorted(falls, key=falls.__getitem__, reverse=True)[:SUSPECTS]
    verdicts = [weigh(states[index], steps[index], index, nodes) for index in suspects]
    marked = [verdict for verdict in verdicts if verdict.kind and verdict.side is loser]
    return max(marked, key=lambda v: abs((v.after or 0) - (v.before or 0)), default=None)


def weigh(state: State, step: str, index: int, nodes: int | None = None) -> Verdict:
    """An estimated verdict on `step`, played in `state`."""
    return _weigh(state, step, index, nodes or NODES, None)


def _weigh(state: State, step: str, index: int, nodes: int, solved: Solved | None) -> Verdict:
    following, side = state.apply(step), state.to_act
    decider = side if isinstance(side, Side) and step in state.legal_actions() else None
    (before, was_exact), (after, is_exact) = (
        _chance(at, nodes, solved) for at in (state, following)
    )
    verdict = Verdict(index, step, decider, before, after, was_exact and is_exact)
    if before is None or after is None:
        return verdict
    if state.check and step.startswith("roll"):
        loser = FUGITIVES if after < before else PURSUERS
        if _loss(loser, before, after) < TELLING_LOSS:
            return verdict
        return verdict._replace(side=loser, kind="bad luck", step_text=state.check.purpose)
    if decider is None:
        return verdict
    found = _judged(state, nodes, solved)
    root = found.search.root
    played = root.steps.index(state.read(step))
    if played == found.best:
        return verdict
    losses = _loss(decider, before, after), _loss(decider, root.value, root.values[played])
    if max(losses) < SUSPICIOUS:
        return verdict._replace(loss=losses[0] if solved else min(losses))
    return _confirmed(verdict, found, played, nodes * CONFIRMING, solved)


def _confirmed(
    verdict: Verdict, found: Judgement, played: int, nodes: int, solved: Solved | None
) -> Verdict:
    """The chance also falls when a search merely sees further, so compare like with like."""
    root, side = found.search.root, verdict.side
    state, ai = root.state, system_ai(root.state.system)
    hoped, got = (
        _chance(state.advance(root.steps[each]), nodes, solved)[0] for each in (found.best, played)
    )
    assert side is not None and hoped is not None and got is not None
    loss = _loss(side, hoped, got)
    ruinous = loss >= SLIM_LOSS and chance_for(side, got) <= chance_for(side, hoped) * SHARE_KEPT
    if loss < TELLING_LOSS and not ruinous:
        return verdict._replace(loss=loss)
    line, better = (
        _line(state, root.steps[each], nodes, solved, against)
        for each, against in ((played, side), (found.best, None))
    )
    return verdict._replace(
        before=hoped,
        after=got,
        loss=loss,
        kind="mistake",
        step_text=ai.action_text(state, line[0]),
        reason=ai.flaw(state, line),
        better_reason=ai.merit(state, better),
        line=line,
        better_line=better,
        better_text=ai.action_text(state, better[0]),
    )


def _line(
    state: State, action: Action, nodes: int, solved: Solved | None, against: Side | None
) -> tuple[Action, ...]:
    after = state.advance(action)
    if after.outcome:
        return (action,)
    return (action, *_judged(after, nodes, solved).line(against))


def _chance(state: State, nodes: int, solved: Solved | None) -> tuple[float | None, bool]:
    if state.outcome:
        return state.outcome.score, True
    if solved:
        return solved(state), True
    found = _judged(state, nodes, solved)
    return found.chance, found.exact


@lru_cache(maxsize=4)
def _judged(state: State, nodes: int, solved: Solved | None) -> Judgement:
    """One step's `after` is the next one's `before`."""
    return judged(state, Budget(nodes=nodes), solved)


def _loss(side: Side, hoped: float, got: float) -> float:
    return max(chance_for(side, hoped) - chance_for(side, got), 0.0)
