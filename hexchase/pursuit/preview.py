"""Consequences before a player commits: how a move can end, and what a tactic would do."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from enum import IntEnum
from fractions import Fraction
from itertools import takewhile
from typing import NamedTuple

from hexchase.core.actions import Action
from hexchase.core.events import Event
from hexchase.core.forecast import Prospect, forecast
from hexchase.core.settling import settle
from hexchase.pursuit.chase import DONE, MOVED, OPENING, Status, put
from hexchase.pursuit.grid import Cell, Pose, cell_of
from hexchase.pursuit.movement import Reacting, can_pounce
from hexchase.pursuit.moves import Move, trail_of
from hexchase.pursuit.ranges import (
    Range,
    danger_to,
    landings,
    range_of,
    tactic_plays,
    threat_of,
    threat_to,
)
from hexchase.pursuit.state import PursuitState
from hexchase.pursuit.tactics.tactic import Tactic

NEVER = Fraction(0)
_UNREMARKABLE = {"tactic", "roll", "over"}
_NEXT_TURN = {"round", "lost-turn"}


class Peril(IntEnum):
    """What a pounce on the end of a move would take, from the least danger to the most."""

    NONE = 0
    BY_TACTIC = 1
    PLAIN = 2


class MovePreview(NamedTuple):
    move: Move
    trail: tuple[Pose, ...]
    stops: dict[Pose, Fraction]
    """Where an obstacle may end it early, and how likely that is."""
    pounce_chance: Fraction
    escape_chance: Fraction
    hunters: tuple[int, ...]
    """For a fugitive: those that could then pounce on it with a plain move."""
    tricksters: tuple[int, ...]
    """Those that could do so only with a tactic."""

    @property
    def end(self) -> Pose:
        return self.trail[-1]

    @property
    def stop_chance(self) -> Fraction:
        return _total(self.stops.values())

    @property
    def peril(self) -> Peril:
        return Peril.PLAIN if self.hunters else Peril.BY_TACTIC if self.tricksters else Peril.NONE


class Aftermath(NamedTuple):
    tactics: tuple[Tactic, ...]
    """Those that could be played after the move, for some fall of the dice on the way."""
    pressing: bool
    """One of them could save the fugitive, or harm one, so the turn should not end unasked."""


class TacticPreview(NamedTuple):
    affected: frozenset[int]
    """The other animals that it may touch."""
    results: list[tuple[Fraction, str]]
    """Each thing that can come of it, with its own exact chance."""
    unfinished: bool
    """There are too many rolls to list, one for each pursuer."""
    poses: frozenset[tuple[int, Pose]]
    """Where it may put or turn animals."""
    survival: Fraction
    """The chance that the player's animal is not caught by the end of it."""
    moves: frozenset[Cell] | None
    """Where the move could then end, if it is still to come."""
    pounces: bool
    """Whether that move could be a pounce."""
    opposition: tuple[Range, ...]
    """For each way that the dice can fall: where a fugitive could then be pounced on, or where a
    pursuer's Target could then go."""
    exposure: Fraction
    """The chance that a fugitive would then be standing in pounce range."""
    undecided: bool
    """It may leave somebody with a decision that breaks into the turn."""


def move_previews(state: PursuitState) -> list[MovePreview]:
    """One for each move that can be played now."""
    return [*each_move_preview(state)]


def each_move_preview(state: PursuitState) -> Iterator[MovePreview]:
    moves = [action for action in state.options() if isinstance(action, Move)]
    if not moves:
        return
    who, setup = state.queue[0], state.setup
    fleeing, start = who in setup.fugitives, state.pose(who)
    threats = {each: threat_to(state, each, who) for each in setup.pursuers} if fleeing else {}
    for move in moves:
        ends, end = landings(state, move), move.end(start)
        cells = set(map(cell_of, ends))
        hunters = tuple(each for each, threat in threats.items() if cells & threat.plain)
        tricksters = tuple(
            each
            for each, threat in threats.items()
            if each not in hunters and cells & threat.with_tactic
        )
        yield (
            MovePreview(
                move,
                trail_of(start, move.letters),
                {pose: chance for pose, chance in ends.items() if pose != end},
                _pounce_chance(state, move, ends),
                ends.get(end, NEVER) if fleeing and cell_of(end) in setup.board.refuges else NEVER,
                hunters,
                tricksters,
            )
        )


def _pounce_chance(state: PursuitState, move: Move, ends: dict[Pose, Fraction]) -> Fraction:
    who = state.queue[0]
    target = state.targets[who]
    if target is None or (who, target) in state.misjudged:
        return NEVER
    prey = cell_of(state.pose(target))
    chances = [chance for pose, chance in ends.items() if cell_of(pose) == prey]
    return _total(chances) if chances and can_pounce(state, who, move, prey) else NEVER


def threat_after(state: PursuitState, move: Move) -> Range:
    """Where the pursuer whose turn it is could pounce in its next one, after this whole move."""
    who, moved = state.queue[0], state.copy()
    moved.poses, moved.stage = put(state.poses, who, move.end(state.pose(who))), MOVED
    return threat_of(moved, who)


def catch_chance(state: PursuitState, move: Move) -> Fraction:
    """The chance that a pursuer's move catches its Target, which reacts as well as it can."""
    prey = state.targets[state.queue[0]]
    assert prey is not None
    ends = settle(state.advance(move))
    return _total(chance * (1 - _survival(after, prey)) for after, chance in ends.items())


def getaway_chance(state: PursuitState, move: Move, hunter: int) -> Fraction:
    """The chance of a fugitive's best Reaction, if it is pounced on where this move ends."""
    who, pounced = state.queue[0], state.copy()
    end = move.end(state.pose(who))
    pounced.poses = put(put(state.poses, who, end), hunter, end)
    pounced.queue, pounced.stage, pounced.shaping = (hunter,), DONE, None
    pounced.interrupts = (Reacting(who, hunter),)
    return _survival(pounced, who)


def _survival(state: PursuitState, fugitive: int) -> Fraction:
    if not (state.interrupts and isinstance(state.interrupts[0], Reacting)):
        return Fraction(state.status[fugitive] is not Status.CAUGHT)
    return max(
        _total(p * _survival(after, fugitive) for after, p in settle(state.advance(answer)).items())
        for answer in state.options()
    )


def aftermath(state: PursuitState, move: Move) -> Aftermath:
    return Aftermath(tactics_after(state, move), any(map(_is_pressing, _pauses(state, move))))


def tactics_after(state: PursuitState, move: Move) -> tuple[Tactic, ...]:
    plays = (play for after in _pauses(state, move) for play in tactic_plays(after))
    return tuple(dict.fromkeys(play.tactic for play in plays))


def _pauses(state: PursuitState, move: Move) -> list[PursuitState]:
    """The states in which this move can leave its turn waiting for a tactic or for the end."""
    moved = state.advance(move)
    ends = settle(moved) if moved.check else [moved]
    return [after for after in ends if after.stage is MOVED and not after.interrupts]


def _is_pressing(state: PursuitState) -> bool:
    who, plays = state.queue[0], tactic_plays(state)
    if who not in state.setup.fugitives:
        return not all(play.tactic.steers for play in plays)
    return _exposed(state, who) or any(
        after.status[who] is Status.ESCAPED
        for play in plays
        for _, after, _ in forecast(state, play, rolls=2)
    )


def _exposed(state: PursuitState, fugitive: int) -> bool:
    pose = state.poses[fugitive]
    return pose is not None and cell_of(pose) in danger_to(state, fugitive).cells


def tactic_preview(state: PursuitState, action: Action) -> TacticPreview:
    """What a tactic, a Reaction or any other choice would do."""
    who = state.decider
    assert who is not None
    prospects = forecast(state, action, rolls=3)
    states = [prospect.state for prospect in prospects]
    fleeing = who in state.setup.fugitives
    to_move = [after for after in states if _still_to_move(state, after)]
    # The dice of a tactic never move its player, so one state serves for all.
    moves = [
        (after, move, landings(after, move))
        for after in to_move[:1]
        for move in after.moves(who, after.shaping)
    ]
    return TacticPreview(
        affected=_affected(state, action, prospects) - {who},
        results=_results(prospects),
        unfinished=any(after.check for after in states),
        poses=frozenset(
            (each, pose)
            for after in states
            for each, pose in enumerate(after.poses)
            if pose is not None and pose != state.poses[each]
        ),
        survival=_total(p for p, after, _ in prospects if after.status[who] is not Status.CAUGHT),
        moves=frozenset(cell_of(pose) for *_, ends in moves for pose in ends) if moves else None,
        pounces=any(_pounce_chance(*each) for each in moves),
        opposition=tuple(
            danger_to(p.state, who) if fleeing else _quarry(who, p) for p in prospects
        ),
        exposure=_total(p for p, after, _ in prospects if fleeing and _exposed(after, who)),
        undecided=any(after.interrupts for after in states),
    )


def _still_to_move(before: PursuitState, after: PursuitState) -> bool:
    same_turn = (after.round, after.queue) == (before.round, before.queue)
    return same_turn and before.stage is OPENING and after.stage is OPENING


def _quarry(pursuer: int, prospect: Prospect[PursuitState]) -> Range:
    _, state, events = prospect
    target = state.targets[pursuer]
    if target is None or any(
        e.kind == "lost-turn" and e.actor == state.name(target) for e in events
    ):
        return Range()
    return range_of(state, target)


def _affected(
    state: PursuitState, action: Action, prospects: list[Prospect[PursuitState]]
) -> frozenset[int]:
    names = {
        name
        for prospect in prospects
        for event in takewhile(lambda event: event.kind not in _NEXT_TURN, prospect.events)
        for name in (event.actor, event.subject)
    }
    after = state.advance(action)
    pending = after.interrupts if after.queue == state.queue else ()
    rolled_for = {each for interrupt in pending for each in (interrupt.who, interrupt.other)}
    return frozenset(rolled_for.union(e for e in state.setup.everyone if state.name(e) in names))


def _results(prospects: list[Prospect[PursuitState]]) -> list[tuple[Fraction, str]]:
    chances: dict[str, Fraction] = defaultdict(Fraction)
    for chance, after, events in prospects:
        own = takewhile(lambda event: event.kind not in _NEXT_TURN, events)
        texts = [_brief(event) for event in own if event.kind not in _UNREMARKABLE]
        if not texts and len(prospects) > 1:
            someone_decides = after.interrupts and not after.check
            texts = [f"{after.prompt()}." if someone_decides else "Nothing comes of it."]
        for text in dict.fromkeys(texts):
            chances[text] += chance
    return [(chance, text) for text, chance in chances.items()]


def _brief(event: Event) -> str:
    """A condition's effect is already in the rule of the tactic that brings it."""
    return event.text.rpartition(": ")[0] + "." if event.kind == "condition" else event.text


def _total(chances: Iterable[Fraction]) -> Fraction:
    return sum(chances, NEVER)
