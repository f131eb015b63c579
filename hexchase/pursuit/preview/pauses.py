"""Whether a turn whose move is made should wait for its player, or may be ended for them."""

from hexchase.core.events import Event
from hexchase.pursuit.actions import Play
from hexchase.pursuit.position import Status
from hexchase.pursuit.preview.threats import danger
from hexchase.pursuit.preview.turns import OneTurn, tactic_plays
from hexchase.pursuit.state import PursuitState
from hexchase.pursuit.tactics.tactic import Timing


def should_wait(state: PursuitState) -> bool:
    """It does in danger, and for a tactic that affects another animal or the ending."""
    turn, plays = OneTurn.of(state), tactic_plays(state)
    return any(_matters(turn, play) for play in plays) or bool(
        plays and danger(state, state.queue[0])
    )


def _matters(turn: OneTurn, play: Play) -> bool:
    if play.move is None and play.tactic.timing is Timing.AFTER:
        return True  # there was no earlier chance to play it
    who, log = turn.queue[0], list[Event]()
    after = turn.advance(play, log)
    others = any({event.actor, event.subject} - {None, turn.name(who)} for event in log)
    return others or bool(after.interrupts) or after.status[who] is not Status.RUNNING
