"""Points of progress, with the working that a game master can check in the log."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import NamedTuple

from hexchase.core.sums import Term

POINT = 40
"""Progress is counted in fortieths. A tenth of any speed, halved twice, is then exact."""

_GLYPHS = {Fraction(1, 4): "¼", Fraction(1, 2): "½", Fraction(3, 4): "¾"}


class Factor(NamedTuple):
    times: float
    why: str


def worked_out(steps: Iterable[Term | Factor]) -> int:
    """Progress, taking the steps in order. It is never below 0."""
    so_far = 0
    for step in steps:
        so_far = max(0, so_far + step.amount) if isinstance(step, Term) else int(so_far * step[0])
    return so_far


def working_text(steps: Sequence[Term | Factor]) -> str:
    """Such as "3 at speed 30, −1 fatigued, ×½ tracking"."""
    parts = []
    for index, step in enumerate(steps):
        if isinstance(step, Factor):
            parts.append(f"×{points(int(step.times * POINT))} {step.why}")
        elif step.amount or not index:
            sign = "−" if step.amount < 0 else "+" if index else ""
            parts.append(f"{sign}{points(abs(step.amount))} {step.why}")
    return ", ".join(parts)


def points(progress: int) -> str:
    whole, part = divmod(Fraction(progress, POINT), 1)
    if part in _GLYPHS:
        return f"{whole or ''}{_GLYPHS[part]}"
    return f"{progress / POINT:g}"
