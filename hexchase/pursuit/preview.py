"""Consequences before a player commits: where moves end, who can get where, what tactics do."""

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from hexchase.core.actions import Action
from hexchase.core.dice import Check
from hexchase.core.forecast import forecast
from hexchase.pursuit import turn
from hexchase.pursuit.chase import DONE, MOVED, OPENING, put
from hexchase.pursuit.checks import Exceeds
from hexchase.pursuit.grid import Cell, Pose, cell_of
from hexchase.pursuit.movement import DIE, can_pounce, reach_now
from hexchase.pursuit.moves import Move, move_of, trail_of
from hexchase.pursuit.state import PursuitState
from hexchase.pursuit.tactics.tactic import Play, Timing


class Range(NamedTuple):
    """The hexes that an animal can get to: by a plain move, and only by spending a use."""

    plain: frozenset[Cell] = frozenset()
    with_tactic: frozenset[Cell] = frozenset()


class MovePreview(NamedTuple):
    move: Move
    trail: tuple[Pose, ...]
    stops: dict[Pose, Fraction]
    """Where an obstacle may end it early, and how likely that is."""
    pounces: bool
    escapes: bool
    danger: str | None
    """For a fugitive: "plain" or "tactic" if a pursuer could then pounce on it in that way."""

    @property
    def stop_chance(self) -> Fraction:
        return sum(self.stops.values(), Fraction(0))


class TacticPreview(NamedTuple):
    affected: frozenset[str]
    """The names of the other animals that it may touch."""
    results: list[tuple[Fraction, str]]
    """Each different thing that can come of it, with its exact chance."""
    states: list[tuple[Fraction, PursuitState]]


def move_previews(state: PursuitState) -> list[MovePreview]:
    """One for each move that can be played now."""
    moves = [action for action in state.options() if isinstance(action, Move)]
    if not moves:
        return []
    who = state.queue[0]
    start, target, fleeing = state.pose(who), state.targets[who], who in state.setup.fugitives
    prey = None if target is None else cell_of(state.pose(target))
    peril = danger_to(state, who) if fleeing else Range()
    previews = []
    for move in moves:
        end, stops = cell_of(move.end(start)), _stops(state, who, move)
        escapes = fleeing and end in state.setup.board.refuges
        lands = {cell_of(pose) for pose in _landings(state, who, move)}
        if escapes:
            lands.discard(end)
        danger = "plain" if lands & peril.plain else "tactic" if lands & peril.with_tactic else None
        pounces = end == prey and can_pounce(state, who, move, end)
        previews.append(
            MovePreview(move, trail_of(start, move.letters), stops, pounces, escapes, danger)
        )
    return previews


def threat_of(state: PursuitState, pursuer: int) -> Range:
    """Where a pursuer could pounce in its next turn, if its Target were there."""
    if state.targets[pursuer] is None:
        return Range()
    return _range(state, pursuer, pouncing=True)


def danger_to(state: PursuitState, fugitive: int) -> Range:
    """Where any pursuer could pounce on this fugitive next, Switch Target counting as a tactic."""
    plain: set[Cell] = set()
    with_tactic: set[Cell] = set()
    for pursuer in state.setup.pursuers:
        if (pursuer, fugitive) in state.misjudged:
            continue
        if state.targets[pursuer] == fugitive:
            threat = threat_of(state, pursuer)
            plain |= threat.plain
            with_tactic |= threat.with_tactic
        elif (hunt := turn_of(state, pursuer)) is not None:
            for action in hunt.options():
                if action == f"switch-target {state.name(fugitive)}":
                    with_tactic.update(*threat_of(hunt.advance(action), pursuer))
    return Range(frozenset(plain), frozenset(with_tactic - plain))


def range_of(state: PursuitState, who: int) -> Range:
    """Where an animal could end its present or next turn."""
    return _range(state, who, pouncing=False)


def tactic_preview(state: PursuitState, action: Action) -> TacticPreview:
    """What a tactic, a Reaction or any other action would do."""
    assert state.decider is not None
    player, prospects = state.name(state.decider), forecast(state, action)
    results: dict[str, Fraction] = {}
    affected: set[str | None] = set()
    for chance, _, events in prospects:
        told = [event for event in events if event.kind not in _UNREMARKABLE]
        text = " ".join(event.text for event in told) or "Nothing comes of it."
        results[text] = results.get(text, Fraction(0)) + chance
        affected.update(name for event in told for name in (event.actor, event.subject))
    return TacticPreview(
        frozenset(name for name in affected if name and name != player),
        [(chance, text) for text, chance in results.items()],
        [(prospect.chance, prospect.state) for prospect in prospects],
    )


_UNREMARKABLE = {"tactic", "roll", "round", "lost-turn"}


def turn_of(state: PursuitState, who: int) -> PursuitState | None:
    """The position as it would be if this animal were next to move; None if it could not."""
    if state.outcome or not state.queue or state.poses[who] is None:
        return None
    if who == state.queue[0] and state.stage is OPENING and not state.interrupts:
        return state
    imagined = state.copy()
    if who == state.queue[0]:
        turn.shed_conditions(imagined, who)
    imagined.queue, imagined.interrupts, imagined.shaping = (who,), (), None
    turn.begin_turn(imagined)
    imagined.to_act = state.animal(who).side
    return None if imagined.stage is DONE else imagined


def _range(state: PursuitState, who: int, pouncing: bool) -> Range:
    opening = turn_of(state, who)
    if opening is None:
        return Range()
    plain: set[Cell] = set()
    every: set[Cell] = set()
    for ready in _openings(opening, who):
        for action in ready.options():
            if isinstance(action, Move):
                poses = _landings(ready, who, action)
                cells = set(map(cell_of, poses))
                if pouncing:
                    cells = {cell for cell in cells if can_pounce(ready, who, action, cell)}
                else:
                    every.update(cell for pose in poses for cell in _onward(ready, who, pose))
                (plain if ready is opening else every).update(cells)
    return Range(frozenset(plain), frozenset(every - plain))


def _openings(state: PursuitState, who: int) -> Iterator[PursuitState]:
    """The state, and each that tactics which steer can make of it before the move."""
    yield state
    for action in state.options():
        if isinstance(action, Play) and action.tactic.steers:
            after = state.advance(action)
            if action.tactic.timing is not Timing.INSTEAD and after.poses[who] is not None:
                yield from _openings(after, who)


def _onward(state: PursuitState, who: int, pose: Pose) -> Iterator[Cell]:
    """Where a free step could take an animal after its move has ended at this pose."""
    if who in state.setup.fugitives and cell_of(pose) in state.setup.board.refuges:
        return
    moved = state.copy()
    moved.poses = put(state.poses, who, pose)
    for tactic in state.repertoires[who].usable(MOVED, state.uses[who] > 0, state.conditions[who]):
        if tactic.steers and tactic not in state.played and not tactic.objection(moved, who):
            for play in tactic.plays(moved, who):
                yield cell_of(move_of("F" * play.argument).end(pose))


def _stops(state: PursuitState, who: int, move: Move) -> dict[Pose, Fraction]:
    reach, pose = reach_now(state, who), state.pose(who)
    stops, going = {}, Fraction(1)
    while going and (done := reach.first_roll(pose, move)):
        pose, move = move_of(move.letters[:done]).end(pose), move_of(move.letters[done:])
        stops[pose] = going * (1 - Check("", (DIE,), Exceeds(reach.gait.roll_above)).chance())
        going -= stops[pose]
    return stops


def _landings(state: PursuitState, who: int, move: Move) -> list[Pose]:
    stops = _stops(state, who, move)
    return [*stops] if sum(stops.values()) == 1 else [*stops, move.end(state.pose(who))]
