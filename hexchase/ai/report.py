"""What many games add up to."""

from collections import Counter
from dataclasses import dataclass, field
from math import sqrt
from statistics import NormalDist, mean, median
from typing import Any, NamedTuple

from hexchase.core.sides import Outcome, Side
from hexchase.pursuit.grid import Cell, hex_name

_Z = NormalDist().inv_cdf(0.975)


def wilson(score: float, games: int) -> tuple[float, float]:
    """The 95% interval of a win rate, which stays honest near 0 and 1."""
    if not games:
        return 0.0, 1.0
    middle = score + _Z**2 / 2
    spread = _Z * sqrt(score * (games - score) / games + _Z**2 / 4)
    weight = games + _Z**2
    return max(0.0, (middle - spread) / weight), min(1.0, (middle + spread) / weight)


class Result(NamedTuple):
    """One game. Two games with the same steps, to the same effect, have the same `fingerprint`."""

    outcome: Outcome
    rounds: int
    steps: int
    tactics: tuple[str, ...]
    catches: tuple[Cell, ...]
    fingerprint: bytes


@dataclass
class Report:
    """Only counts, so the order in which games are added makes no difference."""

    games: int = 0
    wins: Counter[Side] = field(default_factory=Counter)
    endings: Counter[str] = field(default_factory=Counter)
    rounds: Counter[int] = field(default_factory=Counter)
    tactics: Counter[str] = field(default_factory=Counter)
    catches: Counter[Cell] = field(default_factory=Counter)
    fingerprints: set[bytes] = field(default_factory=set)

    def add(self, result: Result) -> None:
        self.games += 1
        if result.outcome.winner:
            self.wins[result.outcome.winner] += 1
        self.endings[result.outcome.kind] += 1
        self.rounds[result.rounds] += 1
        self.tactics.update(result.tactics)
        self.catches.update(result.catches)
        self.fingerprints.add(result.fingerprint)

    @property
    def draws(self) -> int:
        return self.games - self.wins.total()

    @property
    def distinct(self) -> int:
        return len(self.fingerprints)

    def rate(self, side: Side) -> float:
        return self.wins[side] / max(self.games, 1)

    def interval(self, side: Side) -> tuple[float, float]:
        return wilson(self.wins[side], self.games)

    def length(self) -> dict[str, float]:
        """In rounds."""
        lengths = sorted(self.rounds.elements()) or [0]
        return {
            "mean": round(mean(lengths), 2),
            "median": median(lengths),
            "shortest": lengths[0],
            "longest": lengths[-1],
        }

    def as_json(self) -> dict[str, Any]:
        rates = {side: (self.rate(side), *self.interval(side)) for side in Side}
        return {
            "games": self.games,
            "wins": {side.value: self.wins[side] for side in Side},
            "draws": self.draws,
            "win_rates": {
                side.value: {"rate": round(rate, 4), "low": round(low, 4), "high": round(high, 4)}
                for side, (rate, low, high) in rates.items()
            },
            "length": self.length(),
            "endings": _ranked(self.endings),
            "tactics": _ranked(self.tactics),
            "distinct_games": self.distinct,
            "catches": _ranked(Counter({hex_name(at): n for at, n in self.catches.items()})),
        }

    def lines(self) -> list[str]:
        lines = [f"Games: {self.games}, of which {self.distinct} differ"]
        for side in Side:
            low, high = self.interval(side)
            lines.append(
                f"The {side} won {self.wins[side]}: {self.rate(side):.1%}"
                f" (95% interval {low:.1%} to {high:.1%})"
            )
        if self.draws:
            lines.append(f"Drawn: {self.draws}")
        length = "Rounds: {mean:.1f} on average, from {shortest} to {longest}"
        lines.append(length.format(**self.length()))
        lines.append("Endings:")
        for kind, count in _ranked(self.endings).items():
            lines.append(f"  {kind:<24}{count:>8}{count / self.games:>8.1%}")
        if self.tactics:
            lines.append("Tactics played:")
        for tactic, count in _ranked(self.tactics).items():
            lines.append(f"  {tactic:<24}{count:>8}{count / self.games:>8.2f} a game")
        return lines


def _ranked(counts: Counter[str]) -> dict[str, int]:
    return dict(sorted(counts.items(), key=lambda item: (-item[1], item[0])))
