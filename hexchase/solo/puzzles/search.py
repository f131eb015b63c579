"""Exact chances in a chase that is nearly over, by searching the rules to the end."""

from collections.abc import Hashable, Iterator, Sequence
from math import inf
from typing import NamedTuple

from hexchase.core.actions import Action
from hexchase.core.sides import CHANCE, Side
from hexchase.pursuit.actions import END, Play
from hexchase.pursuit.grid import Pose
from hexchase.pursuit.moves import Move
from hexchase.pursuit.position import OPENING
from hexchase.pursuit.state import PursuitState
from hexchase.solo.puzzles.instinct import by_instinct

TINY = 1e-9
"""Chances that differ by less are equal: the rest is rounding."""
SURE = 1 - TINY


class TooBigError(Exception):
    """The search has used up its steps."""


class Way(NamedTuple):
    """One way to play a turn, as far as its end or its first roll."""

    actions: tuple[Action, ...]
    state: PursuitState

    def end(self, start: PursuitState) -> Pose:
        """Where it takes the animal that plays it from `start`, if no roll stops it."""
        pose = start.pose(start.queue[0])
        for action in self.actions:
            move = action.move if isinstance(action, Play) else action
            pose = move.end(pose) if isinstance(move, Move) else pose
        return pose

    @property
    def essence(self) -> Hashable:
        """The same for ways that differ only in order: the same actions, to the same effect."""
        state = self.state
        effect = state.poses, state.uses, state.conditions, state.targets, state.interrupts
        return tuple(sorted(action for action in self.actions if action != END)), effect


def ways_to_play(state: PursuitState, so_far: tuple[Action, ...] = ()) -> Iterator[Way]:
    for action in by_instinct(state):
        after = state.advance(action)
        if is_same_turn(state, after) and after.to_act is state.to_act:
            yield from ways_to_play(after, (*so_far, action))
        else:
            yield Way((*so_far, action), after)


def is_same_turn(one: PursuitState, other: PursuitState) -> bool:
    return (one.round, one.queue) == (other.round, other.queue) and not other.outcome


class Search:
    """Alpha-beta over choices and dice. It skips only what cannot change the answer."""

    def __init__(self, side: Side, most_steps: float = inf) -> None:
        self.side, self.most_steps, self.steps = side, most_steps, 0
        self._bounds: dict[PursuitState, tuple[float, float]] = {}
        self._last_best: dict[Hashable, Action] = {}

    def chance(self, state: PursuitState) -> float:
        """The side's chance to win, with best play by both."""
        return self._search(state, 0, 1)

    def reaches(self, state: PursuitState, chance: float) -> bool:
        """Whether the side has at least this chance. It is far quicker than finding the chance."""
        return self._search(state, chance - 2 * TINY, chance - TINY) >= chance - TINY

    def exceeds(self, state: PursuitState, chance: float) -> bool:
        return self.reaches(state, chance + 10 * TINY)

    def best_actions(self, state: PursuitState) -> Iterator[Action]:
        """The decider's, with those that need no tactic first."""
        chance = self.chance(state)
        for action in sorted(by_instinct(state), key=lambda action: not action.isupper()):
            after = state.advance(action)
            ours = state.to_act is self.side
            if self.reaches(after, chance) if ours else not self.exceeds(after, chance):
                yield action

    def roll(self, state: PursuitState, kind: bool) -> Action:
        """The roll that is best for the side, or worst."""
        rolls = [roll for roll, _ in state.chance_outcomes()]
        return (max if kind else min)(rolls, key=lambda roll: self.chance(state.advance(roll)))

    def choices(self, state: PursuitState) -> Sequence[Action]:
        """What is searched. With none, the decider has lost."""
        return by_instinct(state)

    def _search(self, state: PursuitState, low: float, high: float) -> float:
        """The chance if it is between `low` and `high`, and otherwise a bound on it beyond them."""
        self.steps += 1
        if state.outcome:
            return float(state.outcome.winner is self.side)
        if self.steps > self.most_steps:
            raise TooBigError
        if state.to_act is CHANCE:
            return self._average(state, low, high)
        if state.stage is not OPENING or state.played:
            return self._choose(state, low, high)
        least, most = self._bounds.get(state, (0.0, 1.0))
        if least >= high or least == most:
            return least
        if most <= low:
            return most
        found = self._choose(state, low, high)
        self._bounds[state] = (found if found > low else least, found if found < high else most)
        return found

    def _choose(self, state: PursuitState, low: float, high: float) -> float:
        ours, choices = state.to_act is self.side, self.choices(state)
        # What settled a sister position will often settle this one.
        moment = state.round, state.queue, state.stage, state.played, state.poses[state.queue[0]]
        if (tried := self._last_best.get(moment)) and tried in choices:
            choices = sorted(choices, key=tried.__ne__)
        best = float(not ours)
        for action in choices:
            found = self._search(state.advance(action), low, high)
            if ours and found > best:
                best, low = found, max(low, found)
            elif not ours and found < best:
                best, high = found, min(high, found)
            if low >= high:
                self._last_best[moment] = action
                break
        return best

    def _average(self, state: PursuitState, low: float, high: float) -> float:
        assert state.check
        total, left = 0.0, 1.0
        results = state.check.results()
        for number, (roll, fraction) in enumerate(results, 1):
            share = float(fraction)
            left = left - share if number < len(results) else 0.0
            least, most = (low - total - left) / share, (high - total) / share
            found = self._search(state.advance(roll), max(least, 0), min(most, 1))
            total += share * found
            if found <= least:
                return min(total + left, low)
            if found >= most:
                return max(total, high)
        return 1.0 if total > SURE else total
