"""A game as far as one seat may know it."""

from dataclasses import dataclass
from typing import Any

from hexchase.core.actions import Action
from hexchase.core.events import Event
from hexchase.core.sides import CHANCE, Side
from hexchase.game.history import History, Record, Step, shared_start
from hexchase.game.players import Seat

_UNSEEN = Action("…")


@dataclass(eq=False, repr=False, kw_only=True)
class SeatView(History):
    """It never changes, and holds nothing that is kept from its seat: show any part of it."""

    awaited: Seat | None
    """The seat that must decide now, or tell what real dice show."""
    hidden_from: Side | None
    """The side whose knowledge this is, if something is left out."""
    seed: int | None
    """Only once the dice to come no longer matter."""

    def speaks_for_others(self, step: str) -> bool:
        """Whether a step stands for several decisions, on a side that has several seats."""
        state = self.state
        is_shared = sum(seat.side is state.to_act for seat in self.seats) > 1
        return is_shared and step not in state.legal_actions()

    def log_text(self) -> str:
        return self._log_text(self.seed)


class SideKnowledge:
    """What one side knows of a game with secrets. Each step is worked out once."""

    def __init__(self, game: History, side: Side) -> None:
        self._game, self._side = game, side
        self._fixed = {
            "scenario": game.scenario.seen_by(side),
            "start": game.start.seen_by(side),
            "earlier": [
                Record(_UNSEEN, None, events)
                for record in game.earlier
                if (events := self._readable(record))
            ],
        }
        self._steps: list[Step] = []
        self._seen: list[Step | None] = []

    def parts(self) -> dict[str, Any]:
        """Those fields of the game that this side knows differently."""
        steps = self._game.steps
        known = shared_start(steps, self._steps)
        self._seen[known:] = map(self._see, range(known, len(steps)))
        self._steps = [*steps]
        return self._fixed | {"steps": [step for step in self._seen if step]}

    def _see(self, index: int) -> Step | None:
        """None for a step that left no sign: even the number of those would tell something."""
        step, before = self._game.steps[index], self._game.state_after(index).seen_by(self._side)
        events, after = self._readable(step), step.state.seen_by(self._side)
        if step.by is self._side or (step.by == CHANCE and before.check):
            return Step(step.action, step.by, events, after)
        return Step(_UNSEEN, None, events, after) if events or after != before else None

    def _readable(self, step: Record | Step) -> tuple[Event, ...]:
        return tuple(event for event in step.events if event.secret_to in (None, self._side))
