"""What sort of puzzle the miner is looking for."""

from typing import NamedTuple

from hexchase.core.sides import FUGITIVES, PURSUERS, Side
from hexchase.pursuit.animals import Kind
from hexchase.pursuit.tactics import TACTICS, teachable

GAIN_GROUND = ("last-ditch", "encourage", "freeze", "vault", "second-wind")
BY_DICE = {
    **dict.fromkeys(("jink", "pass-between", "intimidate", "quick-conceal"), (2, 3)),
    **dict.fromkeys(("last-ditch", "hurl"), (1, 2)),
    "play-dead": (3, 4),
}
"""The tactics that are never sure to work, with the turns that their puzzles may have."""
STANDING_FAST = ("freeze", "roll-up", "bristle", "foresee")
"""These buy time rather than ground, so holding out suits them too."""


class Wish(NamedTuple):
    """The puzzle that is looked for. With no `tactic`, footwork alone must do."""

    side: Side
    tactic: str | None
    turns: int
    sure: bool = True
    hold_out: bool = False
    """The fugitives need only last, and not get home."""

    @property
    def runs(self) -> int:
        """The turns in which the fugitives get to run."""
        return self.turns - (self.tactic in ("freeze", "play-dead") and not self.hold_out)

    @property
    def is_a_race(self) -> bool:
        """A tactic that gains no ground shows best where there is no time for a detour."""
        if self.side is PURSUERS or self.hold_out or self.turns == 1:
            return False
        return self.tactic not in (None, *GAIN_GROUND)


def wishes(theme: str) -> list[Wish]:
    """Each sort of puzzle that is likely to have this theme: a tactic's name, or else footwork."""
    if theme not in TACTICS:
        sorts = [(2, True), (3, True), (4, True), (2, False), (3, False)]
        return [Wish(side, None, *sort) for side in Side for sort in sorts]
    tactic = TACTICS[theme]
    side = FUGITIVES if tactic in teachable(Kind.FUGITIVE) else PURSUERS
    if theme in BY_DICE:
        return [Wish(side, theme, turns, sure=False) for turns in BY_DICE[theme]]
    sorts = [(1, True)] * tactic.steers + [(2, True), (3, True), (2, False)]
    holding_out = [Wish(side, theme, n, hold_out=True) for n in (1, 2) if theme in STANDING_FAST]
    return [Wish(side, theme, *sort) for sort in sorts] + holding_out
