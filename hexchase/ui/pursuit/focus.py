"""What the player is pointing at."""

from dataclasses import dataclass

from hexchase.core.actions import Action
from hexchase.pursuit.grid import Cell
from hexchase.pursuit.preview import MovePreview
from hexchase.pursuit.tactics.tactic import Tactic


@dataclass
class Focus:
    """Filled in afresh as each frame's controls are declared; the board and panel explain it."""

    cell: Cell | None = None
    animal: int | None = None
    move: MovePreview | None = None
    decided: bool = True
    """False while a click would offer the hex's facings, and not yet play `move`."""
    tactic: Tactic | None = None
    why_not: str | None = None
    action: Action | None = None
    """A legal action other than a move, whose consequences are to be shown."""
