"""The setup that a game master's changes make of a scenario's."""

from dataclasses import replace
from functools import lru_cache

from hexchase.core.actions import fold
from hexchase.core.limits import LONGEST_NAME, MOST_ANIMALS, MOST_ROUNDS
from hexchase.core.sides import FUGITIVES
from hexchase.pursuit.animals import ALLOWANCES, PROFESSIONS, RATINGS, Age, Animal, Kind
from hexchase.pursuit.board import Board
from hexchase.pursuit.grid import column_row, named_cell
from hexchase.pursuit.setup import Changes, Newcomer, Setup


def changed(setup: Setup, changes: Changes) -> Setup:
    """The changes replace any that it has. Raises ValueError if they do not fit."""
    return setup if changes == setup.changes else _changed(setup.original or setup, changes)


@lru_cache(maxsize=8)
def _changed(original: Setup, changes: Changes) -> Setup:
    if changes == original.changes:
        return original
    animals = [animal for animal in original.animals if animal.name not in changes.removed]
    animals += map(_animal, changes.added)
    animals.sort(key=lambda animal: animal.side is not FUGITIVES)
    fugitives = [animal.name for animal in animals if animal.side is FUGITIVES]
    rounds = changes.rounds or original.rounds
    if not 0 < len(fugitives) < len(animals):
        raise ValueError("each side needs at least one animal")
    if len(animals) > MOST_ANIMALS:
        raise ValueError(f"a chase has at most {MOST_ANIMALS} animals")
    if len({fold(animal.name) for animal in animals}) < len(animals):
        raise ValueError("two animals would have the same name")
    if rounds > MOST_ROUNDS:
        raise ValueError(f"a chase has at most {MOST_ROUNDS} rounds")

    def retargeted(animal: Animal) -> Animal:
        if animal.side is FUGITIVES:
            return animal
        name = original.animals[animal.target or 0].name
        return replace(animal, target=fugitives.index(name) if name in fugitives else 0)

    return replace(
        original,
        board=_board(original.board, changes),
        animals=tuple(map(retargeted, animals)),
        rounds=rounds,
        catches=min(original.catches, len(fugitives)),
        changes=changes,
        original=original,
    )


def _board(board: Board, changes: Changes) -> Board:
    rows = [*board.rows]
    for name, terrain in changes.terrain:
        if named_cell(name) not in board.terrain:
            raise ValueError(f"{name} is not on the board")
        column, row = column_row(named_cell(name))
        rows[row] = rows[row][:column] + terrain + rows[row][column + 1 :]
    return Board(tuple(rows)) if changes.terrain else board


def _animal(newcomer: Newcomer) -> Animal:
    name, species, role = newcomer.name, newcomer.species, newcomer.role
    if not (fold(name) and name.isprintable() and len(name) <= LONGEST_NAME):
        raise ValueError(f"a name is 1 to {LONGEST_NAME} printable characters")
    ratings = vars(species.ratings).values()
    if species.allowance not in ALLOWANCES or not all(map(RATINGS.__contains__, ratings)):
        raise ValueError(f"{name} has impossible numbers")
    numbers = species.allowance, species.ratings, species.hp
    animal = Animal(name, species.name, species.kind, species.traits, *numbers, start=None)
    if species.kind is not Kind.FUGITIVE:
        return replace(animal, age=Age(role))
    return replace(animal, profession=role if role in PROFESSIONS else None)
