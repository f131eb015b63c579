"""What an action would do, and with what odds, found by playing it under the rules."""

from collections.abc import Iterator
from fractions import Fraction
from typing import Generic, NamedTuple, TypeVar

from hexchase.core.events import Event
from hexchase.core.state import State

S = TypeVar("S", bound=State)


class Prospect(NamedTuple, Generic[S]):
    chance: Fraction
    state: S
    events: tuple[Event, ...]


def forecast(state: S, action: str, rolls: int = 4) -> list[Prospect[S]]:
    """Each way that `action` can turn out, following the dice for at most `rolls` steps."""
    return list(_follow(Prospect(Fraction(1), state, ()), action, rolls))


def _follow(so_far: Prospect[S], step: str, rolls: int) -> Iterator[Prospect[S]]:
    log = list(so_far.events)
    after = so_far.state.apply(step, log)
    if after.check is None or rolls == 0:
        yield Prospect(so_far.chance, after, tuple(log))
        return
    for roll, chance in after.chance_outcomes():
        yield from _follow(Prospect(so_far.chance * chance, after, tuple(log)), roll, rolls - 1)


def odds_text(chance: Fraction) -> str:
    """Exact odds as players read them: "5/12 (42%)"."""
    if chance in (0, 1):
        return "certain" if chance else "impossible"
    return f"{chance} ({min(max(float(chance), 0.01), 0.99):.0%})"
