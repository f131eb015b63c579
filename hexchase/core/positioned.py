"""A base for rule sets whose whole state is a setup and one frozen position."""

from abc import abstractmethod
from collections.abc import Hashable
from typing import Any, Generic, Self, TypeVar

from hexchase.core.sides import Decider, Outcome
from hexchase.core.state import State

SetupT = TypeVar("SetupT", bound=Hashable)
PositionT = TypeVar("PositionT", bound=Hashable)


class Positioned(State, Generic[SetupT, PositionT]):
    """Keeps the two, and does the storing, restoring and pickling that follow from them."""

    __slots__ = ("_position", "outcome", "setup", "to_act")

    setup: SetupT

    def __init__(self, setup: SetupT, position: PositionT) -> None:
        self.setup = setup
        self._position = position
        now = self.decider_or_outcome()
        if isinstance(now, Outcome):
            self.to_act, self.outcome = None, now
        else:
            self.to_act, self.outcome = now, None

    @abstractmethod
    def decider_or_outcome(self) -> Decider | Outcome:
        """Who decides now, or how the chase ended. Asked once, when the state is made."""

    @abstractmethod
    def validate(self, position: PositionT) -> str | None:
        """Why a stored position, already of the right types, cannot belong to this setup."""

    @property
    def position(self) -> PositionT:
        return self._position

    @property
    def is_forced(self) -> bool:
        """At the table even a lone choice waits, so that a ruling can come first."""
        return False

    def moved_to(self, position: PositionT) -> Self:
        """The same scenario at a position that the rules made, and so needs no checking."""
        return type(self)(self.setup, position)

    def at(self, position: Any) -> Self:
        if not isinstance(position, type(self._position)):
            raise ValueError(f"this is not a position of the {self.system} rules")
        if flaw := self.validate(position):
            raise ValueError(flaw)
        return self.moved_to(position)

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.setup, self._position)
