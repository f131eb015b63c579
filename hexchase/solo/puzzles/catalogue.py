"""The puzzles that ship with the game, from the easiest to the hardest."""

import json
from collections.abc import Iterable
from functools import cache, reduce
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, cast

from hexchase.core.files import shipped
from hexchase.core.sides import Side
from hexchase.scenario.reader import scenario_from
from hexchase.scenario.text import nearest, shown, word_key

if TYPE_CHECKING:
    from hexchase.pursuit.state import PursuitState
    from hexchase.scenario.model import Scenario

SETS = (
    "First steps", "Out of the burrow", "The open field", "Along the hedge", "Into the brush",
    "The far bank", "Deep woods", "After dusk", "Hard frost", "Old and wise",
)  # fmt: skip
RATINGS_NOTE = "Ratings are computed from the positions, not from how people have done."


class Puzzle(NamedTuple):
    name: str
    title: str
    side: Side
    turns: int
    themes: list[str]
    rating: int
    solution: list[str]
    """The actions of the first turn."""
    chance: float
    """The side's, with best play."""
    why: str
    source: str
    """The shipped board that the land is a part of, or "generated"."""
    board: dict[str, Any]
    """A scenario, whose last round is the puzzle's last turn."""
    opening: list[str]
    """The steps of the game that led to the puzzle."""

    def scenario(self) -> "Scenario":
        return scenario_from(self.board | {"name": self.title}, self.name)

    def position(self) -> "PursuitState":
        return position_after(self.scenario(), self.opening)


def position_after(scenario: "Scenario", steps: Iterable[str]) -> "PursuitState":
    return cast(
        "PursuitState", reduce(lambda state, step: state.apply(step), steps, scenario.start())
    )


def data_path() -> Path:
    return shipped("assets") / "puzzles.jsonl"


def read_puzzles(lines: Iterable[str]) -> list[Puzzle]:
    return [Puzzle(**data | {"side": Side(data["side"])}) for data in map(json.loads, lines)]


@cache
def puzzles() -> tuple[Puzzle, ...]:
    with data_path().open(encoding="utf-8") as lines:
        return tuple(read_puzzles(lines))


@cache
def puzzle_sets() -> dict[str, tuple[Puzzle, ...]]:
    size = -(-len(puzzles()) // len(SETS))
    return {title: puzzles()[number * size :][:size] for number, title in enumerate(SETS)}


def set_of(puzzle: Puzzle) -> str:
    return next(title for title, members in puzzle_sets().items() if puzzle in members)


def find_puzzle(name: str) -> Puzzle | None:
    """By its name or its title."""
    key = word_key(name)
    return next((p for p in puzzles() if key in (word_key(p.name), word_key(p.title))), None)


def no_such_puzzle(name: str) -> str:
    near = nearest(name, [puzzle.name for puzzle in puzzles()])
    advice = f'Did you mean "{near}"?' if near else '"hexchase list --puzzles" shows them.'
    return f"There is no puzzle called {shown(name)}. {advice}"
