"""What is wrong with a scenario, and where."""

from collections.abc import Iterable
from contextlib import AbstractContextManager, suppress
from typing import NamedTuple

from hexchase.scenario.text import plain, printable

FieldPath = tuple[str | int, ...]

_MOST_SHOWN = 100


class Problem(NamedTuple):
    """`path` is the keys and list indexes that lead to the field; it is empty for the file."""

    path: FieldPath
    message: str
    line: int | None = None

    @property
    def field(self) -> str:
        """The path as people count: "pursuers[1].age" is the first pursuer's age."""
        parts = (f"[{p + 1}]" if isinstance(p, int) else f".{plain(p)[:60]}" for p in self.path)
        return "".join(parts).removeprefix(".")

    def __str__(self) -> str:
        return f"{self.field}: {self.message}" if self.path else self.message


class ScenarioError(ValueError):
    """A scenario cannot be played. The message has a line for each of its `problems`."""

    def __init__(self, source: str, problems: Iterable[Problem]) -> None:
        self.source = printable(source)
        self.problems = list(problems)
        super().__init__(self.source, self.problems)

    def __str__(self) -> str:
        lines = [
            f"{self.source}{f', line {problem.line}' if problem.line else ''}: {problem}"
            for problem in self.problems[:_MOST_SHOWN]
        ]
        if more := len(self.problems[_MOST_SHOWN:]):
            lines.append(f"{self.source}: and {more} more")
        return "\n".join(lines)


class UnreadError(AttributeError):
    """A check across fields asked for a field whose own error has already been reported."""


def if_readable() -> AbstractContextManager[None]:
    """Skip the checks in this block if they need a field that could not be read."""
    return suppress(UnreadError)
