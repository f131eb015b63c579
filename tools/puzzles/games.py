"""Hasty games, steered towards the positions that a wish is likely to be met in."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random
from typing import Any, NamedTuple

from hexchase.core.actions import Action
from hexchase.core.sides import CHANCE, FUGITIVES, PURSUERS, Side
from hexchase.pursuit import rules
from hexchase.pursuit.abilities import abilities
from hexchase.pursuit.actions import END, Play
from hexchase.pursuit.board import OBSTACLES, Board, Terrain
from hexchase.pursuit.grid import (
    cell_of,
    distance,
    facing_name,
    hex_name,
    in_front_arc,
)
from hexchase.pursuit.moves import Move
from hexchase.pursuit.position import OPENING
from hexchase.pursuit.state import PursuitState
from hexchase.scenario.pursuit import PursuitScenario
from hexchase.solo.puzzles.instinct import by_instinct, steps_home
from tools.puzzles.casting import AFTER_A_TRICK, NEED_A_TRICK, cast_for, starts_for
from tools.puzzles.lands import WIDTH, new_land, open_hexes, shipped_land
from tools.puzzles.race import Race
from tools.puzzles.wish import Wish

GAMES_A_BOARD = 40
ROUNDS = 3
SHIPPED_SHARE = 0.3
THREAT_FROM: dict[str, Sequence[int]] = {
    **dict.fromkeys(("spray", "jump-kick", "disperse-herb", "intimidate"), range(1, 3)),
    **dict.fromkeys(
        ("flash-tail", "tree-dash", "quick-conceal", "roll-up", "foresee", "play-dead"),
        (1, 2, 5, 6, 7, 8),
    ),
}
"""The PDs from which a pursuer can be met by these tactics, and not by Zig-Zag."""


class Moment(NamedTuple):
    """A position, with the scenario's data and the steps that led to it."""

    scenario: dict[str, Any]
    steps: tuple[str, ...]
    state: PursuitState
    source: str


def moments(wish: Wish, rng: Random) -> Iterator[Moment]:
    """The turns of the wished side's last animal, in some games on one board with one cast."""
    source, scenario = shipped_land(rng) if rng.random() < SHIPPED_SHARE else new_land(wish, rng)
    board = Board(tuple(scenario["map"]))
    if len(open_hexes(board)) < WIDTH * 2:
        return
    edge = [cell for cell in open_hexes(board) if board.is_edge(cell)]
    ditches = (
        [hex_name(cell) for cell in rng.sample(edge, min(3, len(edge)))]
        if wish.tactic == "last-ditch"
        else []
    )
    scenario |= {"last_ditch": ditches, **cast_for(wish, rng)}
    setup = PursuitScenario.model_validate(scenario).setup()
    # Learning a board's moves takes longer than a game, so these games share what is learnt.
    learnt = abilities(setup)
    lands = OBSTACLES if wish.tactic == "flash-tail" else {*Terrain} - {Terrain.REFUGE}
    pinches = {cell for cell, terrain in board.terrain.items() if terrain in lands}
    # A Reaction is no part of the answer, whose move must then not be the obvious one.
    home = steps_home(board) if wish.tactic == "play-dead" else None
    races = [Race(learnt[who], pinches, home) for who in setup.fugitives] if wish.is_a_race else []
    for _ in range(GAMES_A_BOARD):
        starts = starts_for(wish, setup, races, rng)
        if not starts:
            continue
        animals = (replace(a, start=pose) for a, pose in zip(setup.animals, starts, strict=True))
        state = PursuitState(replace(setup, animals=tuple(animals)), learnt)
        rules.open_game(state)
        places = ({"at": hex_name(pose), "facing": facing_name(pose)} for pose in starts)
        placed = {side.value: [table | next(places) for table in scenario[side]] for side in Side}
        for steps, reached in _play(state, wish, races, rng):
            yield Moment(scenario | placed, steps, reached, source)


def _play(
    state: PursuitState, wish: Wish, races: list[Race], rng: Random
) -> Iterator[tuple[tuple[str, ...], PursuitState]]:
    """Hasty play, in which the wished side saves its uses."""
    steps: tuple[str, ...] = ()
    while state.round <= ROUNDS and None not in state.poses and not state.outcome:
        if state.to_act is CHANCE:
            choices: Sequence[Action] = [roll for roll, _ in state.chance_outcomes()]
        elif state.interrupts:
            return
        else:
            is_last = all(state.animal(who).side is not wish.side for who in state.queue[1:])
            is_opening = steps and state.stage is OPENING and not state.played
            if (
                state.to_act is wish.side
                and is_last
                and is_opening
                and (state.round > 1 or not races)
            ):
                yield steps, state
                if races:
                    return
            choices = _racing(state, wish, races) if races else _hasty(state, wish, rng)
        if not choices:
            return
        action = rng.choice(choices)
        state, steps = state.advance(action), (*steps, str(action))


def _hasty(state: PursuitState, wish: Wish, rng: Random) -> Sequence[Action]:
    actions = by_instinct(state)
    tricks = [each for each in actions if type(each) is Play]
    if wish.tactic == "find-target":
        tricks = [each for each in tricks if each.tactic.hides]
    tricky = 0.9 if wish.tactic in AFTER_A_TRICK else 0.1 * (wish.tactic not in NEED_A_TRICK)
    if tricks and state.to_act is not wish.side and rng.random() < tricky:
        return tricks
    if wish.tactic == "freeze" and state.to_act is PURSUERS:
        start, prey = state.pose(state.queue[0]), state.pose(0)
        ends = {each: each.end(start) for each in actions if type(each) is Move}
        return [
            m
            for m, end in ends.items()
            if distance(end, prey) in (4, 5) and in_front_arc(end, prey)
        ]
    return [each for each in actions if type(each) is not Play][:4]


def _racing(state: PursuitState, wish: Wish, races: list[Race]) -> Sequence[Action]:
    """The fugitives run into a pinch, and the pursuers get where they threaten the way out."""
    who, legal = state.queue[0], state.legal_actions()
    if END in legal:
        return [END]
    start = state.pose(who)
    if state.to_act is FUGITIVES:
        find = races[who].moves_to_a_pinch if state.round == 1 else races[who].in_time
        return [move for move in find(start, wish.runs) if move in legal]
    prey, reach = state.pose(0), state.abilities[who].plain
    way_out = races[0].only_way(prey, wish.runs)
    gaps = THREAT_FROM.get(wish.tactic or "", range(WIDTH))
    ends = {a: a.end(start) for a in legal if type(a) is Move and distance(a.end(start), prey)}
    return [
        move
        for move, end in ends.items()
        if any(cell_of(onward.end(end)) == way_out for onward in reach[end].moves)
        and (len(races) > 1 or distance(end, way_out or prey) in gaps)
    ]
