"""What the scenarios of all four systems have in common."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator
from typing import Annotated, Any, Protocol, Self

from hexchase.core.actions import fold
from hexchase.core.sides import Side
from hexchase.core.state import State
from hexchase.scenario.fields import Name, Prose, ScenarioTable, word
from hexchase.scenario.problems import FieldPath, Problem, if_readable
from hexchase.scenario.text import advice, shown

SYSTEMS = ("pursuit", "sprint", "gap", "overland")
DIFFICULTIES = ("easy", "normal", "hard")


class Scenario(ScenarioTable):
    name: Name = "Untitled"
    description: Prose = ""
    difficulty: Annotated[str, word(DIFFICULTIES, {"medium": "normal"})] | None = None
    system: str

    @abstractmethod
    def start(self) -> State:
        """The first state of a game."""

    def problems(self) -> Iterator[Problem]:
        """What is wrong across fields. It is asked even if some of them could not be read."""
        return iter(())

    def seen_by(self, side: Side) -> Self:
        """The scenario without what is kept from that side."""
        return self

    def filled(self) -> dict[str, Any]:
        """The scenario as plain data, with every default written out."""
        return self.model_dump(mode="json", by_alias=True, exclude_none=True)


class Named(Protocol):
    @property
    def name(self) -> str: ...


def placed(key: str, tables: Iterable[Named] | None) -> list[tuple[FieldPath, Named]]:
    return [((key, place), table) for place, table in enumerate(tables or ())]


def repeated_names(tables: Iterable[tuple[FieldPath, Named]]) -> Iterator[Problem]:
    first: dict[str, FieldPath] = {}
    for path, table in tables:
        with if_readable():
            other = first.setdefault(fold(table.name), path)
            if other != path:
                yield Problem(
                    (*path, "name"),
                    f"{shown(table.name)} is already the name of {Problem(other, '').field}; "
                    "names must differ, ignoring case and spacing",
                )


def unknown_name(path: FieldPath, name: str, names: Iterable[str], what: str) -> Problem:
    return Problem(path, f"there is no {what} called {shown(name)}. {advice(name, names)}")
