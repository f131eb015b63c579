"""Conditions, and what each does to its bearer's next turn."""

from enum import StrEnum
from typing import Final


class Condition(StrEnum):
    SLOWED = "slowed"
    DUSTED = "dusted"
    RATTLED = "rattled"
    HEMMED = "hemmed"
    STAGGERED = "staggered"
    STOPPED = "stopped"
    MISJUDGING = "misjudging"
    SHOCK = "shock"

    @property
    def effect(self) -> str:
        return _EFFECTS[self]

    @property
    def adjective(self) -> str:
        return "in shock" if self is Condition.SHOCK else self.value


_EFFECTS = {
    Condition.SLOWED: "its allowance is at most 2 in its next turn",
    Condition.DUSTED: "it can play no tactic that costs a use in its next turn",
    Condition.RATTLED: "it can play no tactic and turn only one hexside in its next turn",
    Condition.HEMMED: "it can play no tactic in its next turn",
    Condition.STAGGERED: "its allowance is 1, with no Speed Burst or Vault, in its next turn",
    Condition.STOPPED: "it loses its next turn",
    Condition.MISJUDGING: "a pounce on that fugitive fails in its next turn",
    Condition.SHOCK: "it loses its turns and its Reactions until it recovers",
}

Conditions = frozenset[Condition]

UNHARMED: Final[Conditions] = frozenset()
NO_TACTICS: Final = frozenset({Condition.RATTLED, Condition.HEMMED})
NO_TURN: Final = frozenset({Condition.STOPPED, Condition.SHOCK})
LASTING: Final = frozenset({Condition.SHOCK})


def allowance_under(printed: int, conditions: Conditions) -> int:
    if Condition.STAGGERED in conditions:
        return 1
    return min(printed, 2) if Condition.SLOWED in conditions else printed


def allows_shape(conditions: Conditions, letters: str) -> bool:
    return Condition.RATTLED not in conditions or letters.count("L") + letters.count("R") <= 1
