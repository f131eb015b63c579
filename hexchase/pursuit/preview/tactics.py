"""What a tactic would do before it is played: whom it touches, the odds, and the reach."""

from collections import defaultdict
from fractions import Fraction
from typing import NamedTuple

from hexchase.core.actions import Action
from hexchase.core.events import Event
from hexchase.core.preview import Prospect, forecast
from hexchase.pursuit.grid import Cell, Pose, cell_of
from hexchase.pursuit.position import OPENING, Status
from hexchase.pursuit.preview.ranges import HexRange, danger_to, range_of
from hexchase.pursuit.preview.routes import move_routes
from hexchase.pursuit.preview.threats import danger
from hexchase.pursuit.preview.turns import NEVER, OneTurn, tactic_plays, turn_of
from hexchase.pursuit.state import PursuitState
from hexchase.pursuit.tactics.tactic import Tactic

_UNREMARKABLE = {"tactic", "roll", "end"}
_MOST_ROLLS = 3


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
    """For each way that the dice can fall: where a fugitive could then be caught, or where a
    pursuer's Target could then go."""
    exposure: Fraction
    """The chance that a fugitive would then be standing where it could be caught."""
    undecided: bool
    """It may leave somebody with a decision that breaks into the turn."""


def tactic_preview(state: PursuitState, action: Action) -> TacticPreview:
    """What a tactic, a Reaction or any other choice would do."""
    who = state.actor
    assert who is not None
    start = OneTurn.of(state)
    prospects = forecast(start, action, _MOST_ROLLS)
    states = [prospect.state for prospect in prospects]
    to_move = {after.poses[who]: after for after in states if after.stage is OPENING}
    moves = [route for after in to_move.values() for route in move_routes(_unhurried(after))]
    ends = [pose for each in moves for pose in (*each.stops, *[each.end] * bool(each.chance))]
    return TacticPreview(
        affected=_affected(start, action, prospects) - {who},
        results=_results(prospects),
        unfinished=any(after.check for after in states),
        poses=frozenset(
            (each, pose)
            for after in states
            for each, pose in enumerate(after.poses)
            if pose is not None and pose != state.poses[each]
        ),
        survival=sum((p for p, e, _ in prospects if e.status[who] is not Status.CAUGHT), NEVER),
        moves=frozenset(map(cell_of, ends)) if moves else None,
        pounces=any(route.pounce_chance for route in moves),
        opposition=tuple(_opposition(after, who) for after in states),
        exposure=sum((p for p, after, _ in prospects if danger(after, who)), NEVER),
        undecided=any(after.interrupts for after in states),
    )


def unlocks(state: PursuitState, action: Action) -> list[tuple[int, Tactic]]:
    """The opponents that could answer an action with a tactic which they have not got now."""
    who = state.actor
    assert who is not None
    unlocked: dict[tuple[int, Tactic], None] = {}
    for _, after, _ in forecast(OneTurn.of(state), action, rolls=1):
        # Where the animals stand is left aside, as the warnings for a hex tell of that.
        still = after.copy()
        still.poses = state.poses
        for opponent in state.abilities[who].opponents:
            gained = _opening_tactics(still, opponent) - _opening_tactics(state, opponent)
            unlocked |= {
                (opponent, each): None
                for each in state.abilities[opponent].tactics
                if each in gained
            }
    return [*unlocked]


def _opening_tactics(state: PursuitState, who: int) -> set[Tactic]:
    opening = turn_of(state, who)
    return {play.tactic for play in tactic_plays(opening)} if opening else set()


def _unhurried(state: OneTurn) -> OneTurn:
    """Without the rolls that there were too many of to follow."""
    settled = state.copy()
    settled.interrupts = ()
    return settled


def _opposition(state: OneTurn, who: int) -> HexRange:
    if who in state.setup.fugitives:
        return danger_to(state, who)
    target = state.targets[who]
    return HexRange() if target is None else range_of(state, target)


def _affected(start: OneTurn, action: Action, prospects: list[Prospect[OneTurn]]) -> frozenset[int]:
    events = [event for prospect in prospects for event in prospect.events]
    names = {name for event in events for name in (event.actor, event.subject)}
    pending = start.advance(action).interrupts
    rolled_for = {each for interrupt in pending for each in (interrupt.who, interrupt.other)}
    return frozenset(rolled_for.union(e for e in start.setup.everyone if start.name(e) in names))


def _results(prospects: list[Prospect[OneTurn]]) -> list[tuple[Fraction, str]]:
    chances: dict[str, Fraction] = defaultdict(Fraction)
    for chance, after, events in prospects:
        texts = [_brief(event) for event in events if event.kind not in _UNREMARKABLE]
        if not texts and len(prospects) > 1:
            someone_decides = after.interrupts and not after.check
            texts = [f"{after.prompt()}." if someone_decides else "Nothing comes of it."]
        for text in dict.fromkeys(texts):
            chances[text] += chance
    return [(chance, text) for text, chance in chances.items()]


def _brief(event: Event) -> str:
    """A condition's effect is already in the rule of the tactic that brings it."""
    return event.text.rpartition(": ")[0] + "." if event.kind == "condition" else event.text
