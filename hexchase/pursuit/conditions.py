"""Conditions, and what each does to its bearer."""

from enum import StrEnum
from typing import Final


class Condition(StrEnum):
    SLOWED = "slowed"
    DUSTED = "dusted"
    RATTLED = "rattled"
    HEMMED = "hemmed"
    STAGGERED = "staggered"
    STOPPED = "stopped"
    DIZZY = "dizzy"
    MISJUDGING = "misjudging"
    SHOCK = "shock"
    HEARTENED = "heartened"
    FORESEEING = "foreseeing"
    BRISTLING = "bristling"
    ROLLED_UP = "rolled-up"

    @property
    def effect(self) -> str:
        return _EFFECTS[self]

    @property
    def adjective(self) -> str:
        return "in shock" if self is Condition.SHOCK else self.replace("-", " ")


_EFFECTS = {
    Condition.SLOWED: "its allowance is at most 2 in its next turn",
    Condition.DUSTED: "it can play no tactic that costs a use in its next turn",
    Condition.RATTLED: "it can play no tactic and turn only one hexside in its next turn",
    Condition.HEMMED: "it can play no tactic in its next turn",
    Condition.STAGGERED: "its allowance is 1, with no Speed Burst or Vault, in its next turn",
    Condition.STOPPED: "it loses its next turn",
    Condition.DIZZY: "it cannot change its facing in its next turn",
    Condition.MISJUDGING: "a pounce on that fugitive fails in its next turn",
    Condition.SHOCK: "it loses its turns and its Reactions until it recovers",
    Condition.HEARTENED: "its allowance is one higher in its next turn",
    Condition.FORESEEING: "it slips brush, one pounce, Worry, Slap and Bash, until it goes again",
    Condition.BRISTLING: "it may fend off a pounce on it or beside it, until it goes again",
    Condition.ROLLED_UP: "no tactic affects it and only a Brute can catch it, until it goes again",
}

Conditions = frozenset[Condition]

UNHARMED: Final[Conditions] = frozenset()
NO_TACTICS: Final = frozenset({Condition.RATTLED, Condition.HEMMED})
NO_TURN: Final = frozenset({Condition.STOPPED, Condition.SHOCK})
STANCES: Final = frozenset({Condition.FORESEEING, Condition.BRISTLING, Condition.ROLLED_UP})
"""These end as their bearer's next turn begins. The others, but for Shock, end with that turn."""
LASTING: Final = STANCES | {Condition.SHOCK}
HELPFUL: Final = STANCES | {Condition.HEARTENED}

ROLLED_UP: Final = Condition.ROLLED_UP
_ANY_TURNING: Final = 3


def allowance_under(printed: int, conditions: Conditions) -> int:
    if Condition.STAGGERED in conditions:
        return 1
    allowance = printed + (Condition.HEARTENED in conditions)
    return min(allowance, 2) if Condition.SLOWED in conditions else allowance


def most_turning(conditions: Conditions) -> int:
    """How many hexsides a move may turn."""
    if Condition.DIZZY in conditions:
        return 0
    return 1 if Condition.RATTLED in conditions else _ANY_TURNING
