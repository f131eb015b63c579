"""Sifting the positions of games for those with one answer."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from random import Random
from typing import Any

from hexchase.core.actions import Action, IllegalActionError
from hexchase.core.sides import FUGITIVES, PURSUERS
from hexchase.pursuit.actions import END, Play
from hexchase.pursuit.board import Terrain
from hexchase.pursuit.grid import ahead, cell_of, column_row, facing_of
from hexchase.pursuit.moves import Move
from hexchase.pursuit.setup import Goal
from hexchase.pursuit.state import PursuitState
from hexchase.pursuit.tactics import TACTICS
from hexchase.pursuit.tactics.tactic import Timing
from hexchase.scenario.problems import ScenarioError
from hexchase.scenario.reader import scenario_from
from hexchase.solo.puzzles.catalogue import position_after
from hexchase.solo.puzzles.instinct import by_instinct, prey_of, steps_home
from hexchase.solo.puzzles.proof import (
    MARGIN,
    NoPuzzleError,
    RivalError,
    is_obvious,
    is_whole,
    prove,
)
from hexchase.solo.puzzles.search import SURE, Search, TooBigError, Way, ways_to_play
from tools.puzzles.games import moments
from tools.puzzles.lands import GENERATED
from tools.puzzles.wish import Wish

MOST_STEPS = 15_000
MOST_PUDDLES = 5
CLOSE = 7
LEAST_CHANCE = 1 / 3
FEWEST_REPLIES = 6
"""It is no feat to beat an animal that is stuck in a corner."""
NEEDED = 0.15
"""A tactic is needed if the chance falls by this much without it."""
_HURL = TACTICS["hurl"]


class HastySearch(Search):
    """It passes over what looks hopeless, so it only sifts: what it finds is proved afterwards."""

    banned: str | None = None

    def choices(self, state: PursuitState) -> Sequence[Action]:
        actions, setup, who = by_instinct(state), state.setup, state.queue[0]
        if self.banned and state.to_act is self.side:
            actions = [a for a in actions if not (type(a) is Play and a.tactic.name == self.banned)]
        if state.interrupts:
            return actions
        turns_after, start = setup.rounds - state.round, state.pose(who)
        if setup.goal is Goal.ESCAPE and state.to_act is FUGITIVES and not setup.ditches:
            reach = turns_after * state.animal(who).allowance + state.uses[who] + state.free_plays
            reach += 2 * (turns_after > 0 and len(setup.fugitives) > 1)
            home = steps_home(setup.board)
            if END in actions and home[cell_of(start)] > reach:
                return ()
            return [
                a for a in actions if type(a) is not Move or home[cell_of(a.end(start))] <= reach
            ]
        is_last = not turns_after and len(state.queue) == 1
        if is_last and setup.goal is Goal.SURVIVE and _HURL not in state.abilities[who].tactics:
            if END in actions:
                return ()
            offset, facing = (
                cell_of(state.pose(prey_of(state, who))) - cell_of(start),
                facing_of(start),
            )
            return [
                a for a in actions if type(a) is not Move or not offset or offset in a.cells[facing]
            ]
        return actions


def with_turns(state: PursuitState, turns: int, goal: Goal) -> PursuitState:
    limited = state.copy()
    limited.setup = replace(state.setup, rounds=state.round + turns - 1, goal=goal)
    return limited


def mine(wish: Wish, rng: Random) -> dict[str, Any] | None:
    """Look through the games of one board. What is found has yet to be proved and named."""
    goal = Goal.SURVIVE if wish.side is PURSUERS or wish.hold_out else Goal.ESCAPE
    for moment in moments(wish, rng):
        state = with_turns(moment.state, wish.turns, goal)
        board = moment.scenario | {"rounds": state.setup.rounds, "goal": goal.value}
        with suppress(TooBigError, NoPuzzleError, IllegalActionError, ScenarioError):
            for _ in range(MOST_PUDDLES if moment.source == GENERATED else 1):
                try:
                    answer, chance = _sift(state, wish)
                except RivalError as error:
                    board = _with_puddle(board, state, error.ways)
                    state = position_after(scenario_from(board), moment.steps)
                else:
                    found = {"board": board, "opening": moment.steps, "solution": answer.actions}
                    return found | {"wish": wish, "chance": chance, "source": moment.source}
    return None


def _with_puddle(board: dict[str, Any], state: PursuitState, ways: Sequence[Way]) -> dict[str, Any]:
    """Where two ways work, water where one of them ends may leave a single answer."""
    who, terrain = state.queue[0], state.setup.board.terrain
    answer, rival = (way.state.poses[who] for way in ways)
    if answer is None or rival is None:
        raise NoPuzzleError("one of the two ways is home already")
    taken = {cell_of(pose) for pose in (answer, *state.poses) if pose is not None}
    # A rival that ends on the answer's hex faces another way, so its next step is spoilt instead.
    spot = cell_of(ahead(rival) if cell_of(rival) in taken else rival)
    if rival == answer or spot in taken or terrain.get(spot) is not Terrain.OPEN:
        raise NoPuzzleError("water would not part the two ways")
    column, row = column_row(spot)
    rows = [*board["map"]]
    rows[row] = rows[row][:column] + Terrain.WATER + rows[row][column + 1 :]
    return board | {"map": rows}


def _sift(state: PursuitState, wish: Wish) -> tuple[Way, float]:
    """The cheapest reasons to say no come first. Raises NoPuzzleError."""
    who, least = state.queue[0], 1 if wish.sure else LEAST_CHANCE
    gap = min(state.pd(who, each) for each in state.abilities[who].opponents)
    if state.to_act is not wish.side or gap > max(CLOSE, state.allowance(who) + 2):
        raise NoPuzzleError("the animals are too far apart")
    search = HastySearch(wish.side, MOST_STEPS)
    if not search.reaches(state, least):
        raise NoPuzzleError("it cannot be won")
    if wish.tactic and not wish.is_a_race and not is_needed(wish.tactic, state, 1 - MARGIN):
        raise NoPuzzleError("it can be won without the tactic")
    answer = max(
        _answers(state, wish, search), key=lambda way: search.chance(way.state), default=None
    )
    if answer is None or (wish.turns > 1 and _is_stuck(state)):
        raise NoPuzzleError("no answer shows the tactic against an animal that can move")
    chance = prove(state, answer.actions, search).chance
    if wish.turns > 1 and not wish.hold_out:
        sooner = with_turns(state, wish.turns - 1, state.setup.goal)
        if HastySearch(wish.side).exceeds(sooner, chance - MARGIN):
            raise NoPuzzleError("it can be won in fewer turns")
    if (
        wish.tactic
        and _is_reaction(wish.tactic)
        and not is_needed(wish.tactic, state, chance - NEEDED)
    ):
        raise NoPuzzleError("it can be won without the Reaction")
    return answer, chance


def _is_stuck(state: PursuitState) -> bool:
    other = state.abilities[state.queue[0]].opponents[-1]
    return len(state.abilities[other].plain[state.pose(other)].moves) < FEWEST_REPLIES


def _is_reaction(tactic: str) -> bool:
    return TACTICS[tactic].timing is Timing.REACTION


def _answers(state: PursuitState, wish: Wish, search: Search) -> Iterator[Way]:
    """The ways that are good enough, and would not be without the wished tactic."""
    least = 1 if wish.sure else LEAST_CHANCE
    ways = {tuple(a for a in way.actions if a != END): way for way in ways_to_play(state)}
    for actions, way in ways.items():
        rest = tuple(a for a in actions if not (type(a) is Play and a.tactic.name == wish.tactic))
        if rest == actions and wish.tactic and not _is_reaction(wish.tactic):
            continue
        if (
            is_obvious(state, way)
            or not is_whole(state, way)
            or not search.reaches(way.state, least)
        ):
            continue
        chance, without = search.chance(way.state), ways.get(rest) if rest != actions else None
        if (chance > SURE) == wish.sure and not (
            without and search.exceeds(without.state, chance - MARGIN)
        ):
            yield way
            if wish.sure:
                return


def is_needed(tactic: str, state: PursuitState, chance: float) -> bool:
    """Whether the side to act has at most this chance without it."""
    search = HastySearch(state.animal(state.queue[0]).side, 2 * MOST_STEPS)
    search.banned = tactic
    return not search.exceeds(state, chance)
