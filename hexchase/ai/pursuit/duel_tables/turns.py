"""What each animal of a duel can do in a turn, found by asking the engine and by playing it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from hexchase.core.sides import FUGITIVES, Side
from hexchase.pursuit.abilities import abilities
from hexchase.pursuit.actions import Play
from hexchase.pursuit.animals import Animal
from hexchase.pursuit.board import Board
from hexchase.pursuit.conditions import UNHARMED, Conditions
from hexchase.pursuit.grid import STEPS, Cell, Pose, ahead, cell_at, cell_of, distance, turned
from hexchase.pursuit.move_table import MoveTable
from hexchase.pursuit.moves import Move, move_of
from hexchase.pursuit.position import DONE, MOVED, OPENING, TurnStage
from hexchase.pursuit.rules import proceed
from hexchase.pursuit.setup import Setup
from hexchase.pursuit.state import PursuitState
from hexchase.pursuit.tactics.tactic import Shaping, Tactic, Timing

FUGITIVE, PURSUER = 0, 1
RADIUS = 5
"""A tactic that works from every hex this near is taken to work from anywhere."""
NEARBY = tuple(
    cell
    for column, row in product(range(-RADIUS, RADIUS + 1), range(-2 * RADIUS, 2 * RADIUS + 1))
    if 0 < distance(cell := cell_at(column, row), 0) <= RADIUS
)
_FACING_IT = {
    offset: min(range(6), key=lambda facing: distance(9 * offset + STEPS[facing] * 9, 0))
    for offset in NEARBY
}
_USES = 3
_FIELD = 23
_MIDDLE = cell_at(_FIELD // 2, _FIELD // 2)
_SMALL_MOVES = tuple(map(move_of, ("", "F", "L", "R", "<", ">")))


class TurnKind(NamedTuple):
    """Whose turn opens, and under what conditions. There is a table for each."""

    who: int
    conditions: tuple[Conditions, ...] = (UNHARMED, UNHARMED)
    tricked: bool = False
    """The pursuer's turn follows one in which the fugitive played a tactic."""


FLEEING, HUNTING = TurnKind(FUGITIVE), TurnKind(PURSUER)
TRICKED = TurnKind(PURSUER, tricked=True)


class Result(NamedTuple):
    """One way for the dice to fall."""

    chance: float
    then: TurnKind | Side
    """The turn that follows, or the winner."""
    moves: tuple[Move, ...]
    """What it made the fugitive and the pursuer do."""
    cost: int = 0
    """In a pounce, the uses that the fugitive spent."""


class Effect(NamedTuple):
    """A tactic that leaves its player where it is."""

    tactic: Tactic
    cells: frozenset[Cell] | None
    """Where it can be played; None for anywhere."""
    offsets: frozenset[Pose]
    """How the opponent must stand, counted from the hex of a player who faces north."""
    results: tuple[Result, ...]
    needs_reach: bool
    """Its offsets are those from which the pursuer can land on it, so terrain changes them."""


class Turn(NamedTuple):
    moves: MoveTable
    shaped: tuple[MoveTable, ...]
    steps: tuple[tuple[Timing, Move], ...]
    """The free steps and turns that a use buys."""
    effects: tuple[Effect, ...]
    answers: tuple[tuple[Result, ...], ...]
    """In a pursuer's turn, the fugitive's ways to meet a pounce."""


def turns_of(start: PursuitState, cells: Sequence[Cell]) -> dict[TurnKind, Turn]:
    """Each animal's plain turn, and the turn that each of its opponent's tactics leaves it.

    A tactic that needs a special place is looked for in `cells`.
    """
    turns = dict(_on_open_ground(tuple(replace(each, start=None) for each in start.setup.animals)))
    special = _Trials(_fresh(start.setup), FUGITIVE, {}).effects_in(cells, turns[FLEEING].effects)
    turns[FLEEING] = turns[FLEEING]._replace(effects=(*turns[FLEEING].effects, *special))
    return turns


@lru_cache(maxsize=64)
def _on_open_ground(animals: tuple[Animal, ...]) -> dict[TurnKind, Turn]:
    plain = _fresh(Setup(Board(("." * _FIELD,) * _FIELD), animals, last_ditch=frozenset()))
    tricked = plain.copy()
    tricked.memory = plain.memory.with_trick(FUGITIVE)
    hindered = {TRICKED: tricked}
    turns = {TurnKind(who): _Trials(plain, who, hindered).turn() for who in (FUGITIVE, PURSUER)}
    for kind, state in hindered.items():
        if kind not in turns:
            turns[kind] = _Trials(state, kind.who, {}).turn()
    return turns


def _fresh(setup: Setup) -> PursuitState:
    state = PursuitState(setup, abilities(setup))
    state.uses, state.round = (_USES, _USES), -_USES  # The clock must not end a trial.
    return state


class _Trials:
    """Sets one animal's turn up in many ways. The states that its tactics lead to go in `seen`."""

    def __init__(self, base: PursuitState, who: int, seen: dict[TurnKind, PursuitState]) -> None:
        self.base, self.who, self.seen = base, who, seen

    def turn(self) -> Turn:
        own, conditions = self.base.abilities[self.who], self.base.conditions[self.who]
        offsets = self._offsets(_MIDDLE)
        steps = [(play.tactic.timing, play.move) for play in offsets if play.move is not None]
        effects = [self._effect(play, _MIDDLE, where, None) for play, where in offsets.items()]
        shaped = [
            own.reach(conditions, tactic)
            for tactic in own.tactics
            if isinstance(tactic, Shaping)
            and not tactic.turn_objection(OPENING, True, conditions, True)
        ]
        return Turn(
            own.reach(conditions),
            tuple(shaped),
            tuple(steps),
            tuple(filter(None, effects)),
            self._answers() if self.who == PURSUER else (),
        )

    def effects_in(self, cells: Sequence[Cell], known: Sequence[Effect]) -> Iterator[Effect]:
        places: dict[Play, list[Cell]] = {}
        usual = {effect.tactic for effect in known}
        for cell in cells:
            for play in self._plays(cell, turned(_behind(cell), 3)):
                if play.tactic not in usual and _is_effect(play):
                    places.setdefault(play, []).append(cell)
        for play, where in places.items():
            offsets = self._offsets(where[0])[play]
            if effect := self._effect(play, where[0], offsets, frozenset(where)):
                yield effect

    def _state(self, stage: TurnStage, pose: Pose, other: Pose) -> PursuitState:
        state = self.base.copy()
        state.poses = (pose, other) if self.who == FUGITIVE else (other, pose)
        state.queue, state.to_act = (FUGITIVE, PURSUER)[self.who :], state.abilities[self.who].side
        state.stage, state.interrupts, state.played = stage, (), frozenset()
        state.origin, state.path = (pose, "") if stage is OPENING else (_behind(pose), "F")
        return state

    def _plays(self, pose: Pose, other: Pose) -> list[Play]:
        return [
            action
            for stage in (OPENING, MOVED)
            for action in self._state(stage, pose, other).legal_actions()
            if type(action) is Play and stage is _stage_for(action)
        ]

    def _offsets(self, pose: Pose) -> dict[Play, list[Pose]]:
        """How the opponent may stand for each play."""
        found: dict[Play, list[Pose]] = {}
        for offset, facing in _FACING_IT.items():
            others = [turned(offset + facing, hexsides) for hexsides in (0, 3, 1, 2, 4, 5)]
            plays = [self._plays(pose, pose + other) for other in others[:2]]
            if plays[0] == plays[1]:  # Few tactics depend on how the opponent faces.
                plays *= 3
            else:
                plays += [self._plays(pose, pose + other) for other in others[2:]]
            for other, playable in zip(others, plays, strict=True):
                for play in playable:
                    found.setdefault(play, []).append(other)
        return found

    def _effect(
        self, play: Play, pose: Pose, offsets: list[Pose], cells: frozenset[Cell] | None
    ) -> Effect | None:
        """None if it does nothing that the tables could tell from doing nothing."""
        if not _is_effect(play):
            return None
        nearest = min(offsets, key=lambda offset: distance(offset, 0))
        before = self._state(_stage_for(play), pose, pose + nearest)
        results = self._ways(before, before.advance(play))[0]
        idle = TRICKED if self.who == FUGITIVE else FLEEING
        if all(each.then == idle and not each.moves[1 - self.who].letters for each in results):
            return None
        moves = self.base.abilities[PURSUER].plain
        in_reach = self.who == FUGITIVE and all(
            moves.lands_on(pose + offset, pose) for offset in offsets
        )
        return Effect(play.tactic, cells, frozenset(offsets), results, in_reach)

    def _answers(self) -> tuple[tuple[Result, ...], ...]:
        here = there = _MIDDLE
        for letters in ("F", "FF"):
            there = _behind(there)
            state = self._state(OPENING, there, here)
            if move_of(letters) in state.legal_actions():
                landed = self._state(OPENING, here, here)
                return tuple(self._ways(landed, state.advance(move_of(letters))))
        return ()

    def _ways(self, before: PursuitState, state: PursuitState) -> list[tuple[Result, ...]]:
        """How the turn ends from `state`: one spread of results for each choice of Reaction."""
        if check := state.check:
            branches = [
                [_scaled(way, float(chance)) for way in self._ways(before, state.advance(roll))]
                for roll, chance in check.results()
            ]
            return [_merged(ways) for ways in product(*branches)]
        if state.interrupts:
            actions = state.legal_actions()[: None if state.to_act is FUGITIVES else 1]
            return [way for each in actions for way in self._ways(before, state.advance(each))]
        cost = before.uses[FUGITIVE] - state.uses[FUGITIVE]
        if state.outcome:
            assert state.outcome.winner
            return [(Result(1.0, state.outcome.winner, _SMALL_MOVES[:1] * 2, cost),)]
        if state.played and state.queue[0] == self.who:
            state = state.copy()
            state.stage = DONE
            proceed(state)
            return self._ways(before, state)
        moves = tuple(_move_between(before.pose(who), state.pose(who)) for who in (0, 1))
        # A pursuer that has lost track spends its turn on finding it again.
        lost = state.targets[PURSUER] is None
        kind = FLEEING if lost else TurnKind(state.queue[0], state.conditions, self.who == FUGITIVE)
        if kind.who == self.who:
            kind = TurnKind(self.who)
        if self.who == FUGITIVE or before.poses[0] != before.poses[1]:
            self.seen.setdefault(kind, state)
        return [(Result(1.0, kind, moves, cost),)]


def _is_effect(play: Play) -> bool:
    return play.move is None and not isinstance(play.tactic, Shaping)


def _stage_for(play: Play) -> TurnStage:
    return MOVED if play.tactic.timing is Timing.AFTER else OPENING


def _behind(pose: Pose) -> Pose:
    return pose - (cell_of(ahead(pose)) - cell_of(pose))


def _move_between(before: Pose, after: Pose) -> Move:
    return next((move for move in _SMALL_MOVES if move.end(before) == after), _SMALL_MOVES[0])


def _scaled(results: tuple[Result, ...], chance: float) -> tuple[Result, ...]:
    return tuple(result._replace(chance=result.chance * chance) for result in results)


def _merged(spreads: Sequence[tuple[Result, ...]]) -> tuple[Result, ...]:
    chances: dict[Result, float] = {}
    for result in (each for spread in spreads for each in spread):
        alike = result._replace(chance=0.0)
        chances[alike] = chances.get(alike, 0.0) + result.chance
    return tuple(result._replace(chance=chance) for result, chance in chances.items())
