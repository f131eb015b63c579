"""What a tactic would do before it is played: whom it touches, the odds, and the reach."""

from collections import defaultdict
from fractions import Fraction
from itertools import takewhile
from typing import NamedTuple

from hexchase.core.actions import Action
from hexchase.core.events import Event
from hexchase.core.preview import Prospect, forecast
from hexchase.pursuit.grid import Cell, Pose, cell_of
from hexchase.pursuit.position import OPENING, Status
from hexchase.pursuit.preview.moves import is_exposed, pounce_chance, total
from hexchase.pursuit.preview.ranges import (
    HexRange,
    danger_to,
    landings,
    range_of,
)
from hexchase.pursuit.state import PursuitState

_UNREMARKABLE = {"tactic", "roll", "end"}
_NEXT_TURN = {"round", "lost-turn"}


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
    opposition: tuple[HexRange, ...]
    """For each way that the dice can fall: where a fugitive could then be pounced on, or where a
    pursuer's Target could then go."""
    exposure: Fraction
    """The chance that a fugitive would then be standing in pounce range."""
    undecided: bool
    """It may leave somebody with a decision that breaks into the turn."""


def tactic_preview(state: PursuitState, action: Action) -> TacticPreview:
    """What a tactic, a Reaction or any other choice would do."""
    who = state.actor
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
        survival=total(p for p, after, _ in prospects if after.status[who] is not Status.CAUGHT),
        moves=frozenset(cell_of(pose) for *_, ends in moves for pose in ends) if moves else None,
        pounces=any(pounce_chance(*each) for each in moves),
        opposition=tuple(
            danger_to(p.state, who) if fleeing else _quarry(who, p) for p in prospects
        ),
        exposure=total(p for p, after, _ in prospects if fleeing and is_exposed(after, who)),
        undecided=any(after.interrupts for after in states),
    )


def _still_to_move(before: PursuitState, after: PursuitState) -> bool:
    same_turn = (after.round, after.queue) == (before.round, before.queue)
    return same_turn and before.stage is OPENING and after.stage is OPENING


def _quarry(pursuer: int, prospect: Prospect[PursuitState]) -> HexRange:
    _, state, events = prospect
    target = state.targets[pursuer]
    if target is None or any(
        e.kind == "lost-turn" and e.actor == state.name(target) for e in events
    ):
        return HexRange()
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
