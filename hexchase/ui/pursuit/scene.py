"""What one frame shows: the position, and what the player is pointing at in it."""

from dataclasses import dataclass, field

from pygame import Rect

from hexchase.core.actions import Action
from hexchase.pursuit.grid import Cell
from hexchase.pursuit.preview import Route
from hexchase.pursuit.state import PursuitState
from hexchase.pursuit.tactics.tactic import Tactic
from hexchase.ui.board.tokens import Token
from hexchase.ui.pursuit.preview_cache import PreviewCache


@dataclass
class Scene:
    """Filled in as the frame's controls are declared. The board and the panel then explain it."""

    state: PursuitState
    tokens: dict[int, Token]
    previews: PreviewCache | None = None
    """The consequences of the decision at hand, when they are there to be shown."""
    cell: Cell | None = None
    animal: int | None = None
    route: Route | None = None
    decided: bool = True
    """False while a click would offer the hex's facings, and not yet play `route`."""
    ring: list[tuple[Route, Rect]] = field(default_factory=list)
    tactic: Tactic | None = None
    objection: str | None = None
    action: Action | None = None
    """A legal action other than a move."""
    openings: frozenset[Cell] = frozenset()
    """Where a move would allow a tactic that cannot be played yet."""
