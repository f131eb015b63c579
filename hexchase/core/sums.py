"""Sums that keep their parts, so that a game master can check each one in the log."""

from typing import NamedTuple

from hexchase.core.text import number_text


class Term(NamedTuple):
    amount: int
    why: str = ""


class Sum(tuple[Term, ...]):
    """Prints as "15 firm + 2 days = 17". Only the first term is shown when it is 0."""

    __slots__ = ()

    @classmethod
    def of(cls, *terms: Term) -> "Sum":
        return cls(terms)

    @property
    def total(self) -> int:
        return sum(term.amount for term in self)

    @property
    def parts(self) -> str:
        """Without the total: "15 firm + 2 days"."""
        first, *rest = self
        parts = [f"{number_text(first.amount)} {first.why}"]
        parts += [f"{'+' if by > 0 else '−'} {abs(by)} {why}" for by, why in rest if by]
        return " ".join(part.strip() for part in parts)

    def __str__(self) -> str:
        changed = any(term.amount for term in self[1:])
        return f"{self.parts} = {number_text(self.total)}" if changed else self.parts
