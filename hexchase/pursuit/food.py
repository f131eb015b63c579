"""Food that lies on the board. It has no part in who wins."""

from collections.abc import Iterable

from hexchase.pursuit.grid import Cell, Pose, cell_of, hex_name
from hexchase.pursuit.position import Status, WorkingPosition

FOODS = {1: "berries", 2: "acorns", 3: "carrots"}
"""What a find is called, by its worth."""


def gather(chase: WorkingPosition, who: int, trail: Iterable[Pose]) -> None:
    """A fugitive picks up what lies on the hexes that it enters."""
    lying = food_left(chase)
    for cell in map(cell_of, trail):
        if worth := lying.pop(cell, 0):
            chase.gathered |= {(cell, who)}
            chase.emit("food", f"{{0}} picks up {find_text(cell, worth)}.", who, trail=(cell,))


def food_left(chase: WorkingPosition) -> dict[Cell, int]:
    gone = {cell for cell, _ in chase.gathered}
    return {cell: worth for cell, worth in chase.setup.food if cell not in gone}


def carried(chase: WorkingPosition, who: int) -> int:
    return sum(worth for cell, worth in chase.setup.food if (cell, who) in chase.gathered)


def brought_home(chase: WorkingPosition, who: int) -> int:
    return carried(chase, who) if chase.status[who] is Status.ESCAPED else 0


def find_text(cell: Cell, worth: int) -> str:
    return f"the {FOODS[worth]} at {hex_name(cell)} ({worth} food)"
