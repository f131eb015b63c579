"""Dice with a modifier, as a character sheet writes them."""

from dataclasses import dataclass
from math import prod

MOST_THROWS = 50_000


@dataclass(frozen=True, slots=True)
class Amount:
    """Of damage or healing, such as 1d8+4. `dice` has each die's number of sides."""

    dice: tuple[int, ...] = ()
    plus: int = 0

    def __bool__(self) -> bool:
        return bool(self.dice or self.plus)

    @property
    def can_be_rolled(self) -> bool:
        """The odds of a roll are found by listing its throws, so there must not be too many."""
        return all(sides > 1 for sides in self.dice) and prod(self.dice) <= MOST_THROWS

    @property
    def mean(self) -> float:
        return (sum(self.dice) + len(self.dice)) / 2 + self.plus

    def __str__(self) -> str:
        if not self.dice:
            return str(self.plus)
        return f"{len(self.dice)}d{self.dice[0]}" + f"{self.plus:+}" * bool(self.plus)
