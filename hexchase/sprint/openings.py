"""The chances to slip away that a scenario offers its quarry."""

from dataclasses import dataclass
from typing import ClassVar


@dataclass(frozen=True, slots=True)
class Corner:
    kind: ClassVar[str] = "corner"
    name: str
    round: int
    ways: int = 2

    @property
    def rule(self) -> str:
        return f"Each pursuer who loses initiative must guess among {self.ways} ways."


@dataclass(frozen=True, slots=True)
class Wall:
    """`climb` is the quarry's Climb Walls percentage here, and `follow` is each pursuer's."""

    kind: ClassVar[str] = "wall"
    name: str
    round: int
    climb: int = 50
    follow: int = 0

    @property
    def rule(self) -> str:
        followers = f" Pursuers follow on {self.follow}%." if self.follow else ""
        return (
            f"Win initiative against every pursuer, then climb on {self.climb}%. "
            f"Any failure is capture.{followers}"
        )


@dataclass(frozen=True, slots=True)
class Trick:
    """A free-form chance. With no `gain`, it throws off each pursuer who loses initiative."""

    kind: ClassVar[str] = "trick"
    name: str
    round: int
    result: str = ""
    gain: int | None = None
    loss: int = 0

    @property
    def rule(self) -> str:
        effect = "is thrown off" if self.gain is None else f"drops back {self.gain} feet"
        risk = f" Each who wins it closes by {self.loss} feet." if self.loss else ""
        return f"Each pursuer who loses initiative {effect}.{risk}"


Opening = Corner | Wall | Trick
