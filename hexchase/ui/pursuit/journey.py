"""One click, played out: the actions of a route, and then the end of the turn or a pause."""

from hexchase.pursuit.actions import END
from hexchase.pursuit.moves import Move
from hexchase.pursuit.preview import Route
from hexchase.pursuit.preview.pauses import should_wait
from hexchase.pursuit.state import PursuitState


class Journey:
    def __init__(self, start: PursuitState, route: Route, waits: bool) -> None:
        self._start, self._waits = start, waits
        self._actions = iter(route.actions)
        self._who = start.queue[0]
        self._expected = start.poses[self._who]

    def next_action(self, state: PursuitState) -> str | None:
        start, pose = self._start, state.poses[self._who]
        if state.interrupts or (state.round, state.queue) != (start.round, start.queue):
            return None
        if pose is None or self._expected not in (None, pose):
            return None  # an obstacle has stopped it, so the player must think again
        action = next(self._actions, None)
        if action is None and (self._waits or should_wait(state)):
            return None
        self._expected = action.end(pose) if isinstance(action, Move) else None
        return action or END
