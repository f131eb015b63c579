"""One instant of a chase on foot: at a position, or on the way between two."""

from collections.abc import Callable, Collection
from typing import Generic, NamedTuple

from hexchase.ui.play.playback import Playback, S

_DICE_SETTLE = 0.7


class Moment(NamedTuple, Generic[S]):
    """`share` is how much of the way has been gone, and `travelled` counts rounds of road."""

    before: S
    after: S
    share: float = 1.0
    travelled: float = 0.0
    running: bool = False

    @property
    def state(self) -> S:
        """The position to put into words."""
        return self.after if self.share >= 0.5 else self.before

    def between(self, measure: Callable[[S], float]) -> float:
        return measure(self.before) + (measure(self.after) - measure(self.before)) * self.share


def moment_of(playback: Playback[S], stride: str, moves: Collection[str]) -> Moment[S]:
    """A step shows its result during its first event of a kind in `moves`, or else its last.

    The road goes by during each event of the kind `stride`.
    """
    beat, after = playback.beat, playback.state
    travelled = sum(event.kind == stride for event in playback.events)
    if beat is None:
        return Moment(after, after, 1.0, travelled)
    kinds = [event.kind for event in beat.events]
    turning = next((i for i, kind in enumerate(kinds) if kind in moves), len(kinds) - 1)
    if beat.index != turning:
        return Moment(beat.before, after, float(beat.index > turning), travelled)
    progress = beat.progress
    if beat.event.faces:
        progress = max(0.0, progress - _DICE_SETTLE) / (1 - _DICE_SETTLE)
    share, running = progress * progress * (3 - 2 * progress), beat.event.kind == stride
    return Moment(beat.before, after, share, travelled + share * running, running)
