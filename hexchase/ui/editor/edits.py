"""The edits that can be made to a scenario. Each gives a new draft, which may have problems."""

from collections.abc import Collection, Iterable
from itertools import count
from typing import Any, NamedTuple, TypeVar

from pydantic import BaseModel

from hexchase.core.actions import fold
from hexchase.core.sides import FUGITIVES, PURSUERS, Side
from hexchase.pursuit.animals import Animal
from hexchase.pursuit.board import Board, Terrain
from hexchase.pursuit.grid import (
    FACINGS,
    Cell,
    cell_at,
    column_row,
    facing_name,
    hex_name,
    named_cell,
    pose_of,
)
from hexchase.pursuit.setup import Setup
from hexchase.pursuit.tactics import teachable
from hexchase.scenario.generator.names import FUGITIVE_NAMES, PURSUER_NAMES
from hexchase.scenario.pursuit import PursuitScenario
from hexchase.scenario.pursuit.animals import Fugitive, Pursuer

Draft = PursuitScenario
Entry = Fugitive | Pursuer
_Model = TypeVar("_Model", bound=BaseModel)


class Who(NamedTuple):
    side: Side
    number: int


def changed(model: _Model, **values: Any) -> _Model:
    return model.model_copy(update=values)


# The ground


def on_sheet(draft: Draft, cell: Cell) -> bool:
    """Whether the map has a letter for a cell, even the one for a hole."""
    column, row = column_row(cell)
    return 0 <= row < len(draft.map) and 0 <= column < len(draft.map[0])


def painted(draft: Draft, cells: Iterable[Cell], letter: str) -> Draft:
    rows = list(draft.map)
    for cell in cells:
        if on_sheet(draft, cell):
            column, row = column_row(cell)
            rows[row] = rows[row][:column] + letter + rows[row][column + 1 :]
    return changed(draft, map=tuple(rows))


def with_last_ditch(draft: Draft, cells: Collection[Cell], allowed: bool) -> Draft:
    names = [hex_name(cell) for cell in cells]
    others = [name for name in draft.last_ditch or () if allowed or name not in names]
    return changed(draft, last_ditch=tuple(dict.fromkeys(others + names if allowed else others)))


def resized(draft: Draft, width: int, height: int, anchor: tuple[float, float]) -> Draft:
    """`anchor` is the share of the change made on the left, and at the top.

    Animals beyond a new edge are drawn in to it.
    """
    right = int((width - len(draft.map[0])) * anchor[0])
    if anchor[0] < 1:
        right -= right % 2  # only an even shift keeps every hex beside the same neighbours
    down = int((height - len(draft.map)) * anchor[1])
    rows = [Terrain.OPEN * right + row[max(-right, 0) :] for row in draft.map[max(-down, 0) :]]
    rows = [""] * down + rows + [""] * height
    board = Board(tuple(row[:width].ljust(width, Terrain.OPEN) for row in rows[:height]))

    def shifted(name: str) -> str:
        column, row = column_row(named_cell(name))
        column, row = min(max(column + right, 0), width - 1), min(max(row + down, 0), height - 1)
        return hex_name(cell_at(column, row))

    draft = changed(draft, map=board.rows)
    for who, table in entries(draft).items():
        if table.at:
            draft = with_animal(draft, who, at=shifted(table.at))
    if draft.food:
        finds = (each.model_copy(update={"at": shifted(each.at)}) for each in draft.food)
        draft = changed(draft, food=tuple(finds))
    if draft.last_ditch:
        places = dict.fromkeys(map(shifted, draft.last_ditch))
        draft = changed(draft, last_ditch=tuple(p for p in places if board.is_edge(named_cell(p))))
    return draft


# The animals


def entries(draft: Draft) -> dict[Who, Entry]:
    return {
        Who(side, number): table
        for side in Side
        for number, table in enumerate(getattr(draft, side))
    }


def animal_of(draft: Draft, table: Entry) -> Animal:
    """As the rules would have it, but for a Target that does not exist."""
    if isinstance(table, Pursuer) and table.target:
        names = [fold(fugitive.name) for fugitive in draft.fugitives]
        table = table if fold(table.target) in names else changed(table, target=None)
    return draft.animal(table)


def with_animal(draft: Draft, who: Who, **values: Any) -> Draft:
    tables = list(getattr(draft, who.side))
    old, tables[who.number] = tables[who.number], changed(tables[who.number], **values)
    draft = changed(draft, **{who.side.value: tuple(tables)})
    if who.side is FUGITIVES and "name" in values:
        return _retargeted(draft, old.name, values["name"])
    return draft


def with_species(draft: Draft, who: Who, name: str) -> Draft:
    """It takes up that species' usual profession, unless it had been given another."""
    table, species = entries(draft)[who], draft.species_named(name)
    learnable = {tactic.name for tactic in teachable(species.kind)}
    values: dict[str, Any] = {"species": name}
    if not learnable.issuperset(table.tactics):
        values["tactics"] = tuple(each for each in table.tactics if each in learnable)
    usual = draft.species_named(table.species).profession
    if isinstance(table, Fugitive) and table.profession in (None, usual):
        values["profession"] = species.profession
    return with_animal(draft, who, **values)


def placed(draft: Draft, who: Who, cell: Cell) -> Draft:
    return with_animal(draft, who, at=hex_name(cell), facing=entries(draft)[who].facing or "N")


def left_to_die(draft: Draft, who: Who) -> Draft:
    return with_animal(draft, who, at=None, facing=None)


def put_down(draft: Draft, who: Who) -> Draft:
    """Stand a pursuer where the die might have, or else in the corner."""
    animals = [animal_of(draft, table) for table in draft.fugitives]
    setup, pursuer = Setup(Board(draft.map), tuple(animals)), animal_of(draft, entries(draft)[who])
    poses = (setup.placement(pursuer, way) for way in range(len(FACINGS)))
    pose = next((pose for pose in poses if pose is not None), pose_of(named_cell("A1"), 0))
    return with_animal(draft, who, at=hex_name(pose), facing=facing_name(pose))


def turned(draft: Draft, who: Who, hexsides: int) -> Draft:
    facing = entries(draft)[who].facing
    if facing is None:
        return draft
    return with_animal(draft, who, facing=FACINGS[(FACINGS.index(facing) + hexsides) % 6])


def with_another(draft: Draft, side: Side, cell: Cell) -> Draft:
    """One more of the species that joined that side last."""
    tables = getattr(draft, side)
    taken = {fold(table.name) for table in entries(draft).values()}
    stock = FUGITIVE_NAMES if side is FUGITIVES else PURSUER_NAMES
    names = (name if lap == 1 else f"{name} {lap}" for lap in count(1) for name in stock)
    newcomer = type(tables[-1])(
        name=next(name for name in names if fold(name) not in taken),
        species=tables[-1].species,
        at=hex_name(cell),
        facing=tables[-1].facing or "N",
    )
    if side is FUGITIVES:
        newcomer = changed(newcomer, profession=draft.species_named(newcomer.species).profession)
    return changed(draft, **{side.value: (*tables, newcomer)})


def without(draft: Draft, who: Who) -> Draft:
    tables = list(getattr(draft, who.side))
    gone = tables.pop(who.number)
    draft = changed(draft, **{who.side.value: tuple(tables)})
    if who.side is PURSUERS:
        return draft
    if draft.catches > len(tables):
        draft = changed(draft, catches=len(tables))
    return _retargeted(draft, gone.name, None)


def _retargeted(draft: Draft, old: str, new: str | None) -> Draft:
    """Pursuers follow a fugitive's new name, unless another fugitive still has the old one."""
    if any(fold(fugitive.name) == fold(old) for fugitive in draft.fugitives):
        return draft
    pursuers = tuple(
        changed(table, target=new) if fold(table.target or "") == fold(old) else table
        for table in draft.pursuers
    )
    return changed(draft, pursuers=pursuers)
