"""Where a fugitive has no time to spare. That is where a pursuer makes a puzzle."""

from collections.abc import Mapping, Set
from functools import cache

from hexchase.pursuit.abilities import Abilities
from hexchase.pursuit.grid import Cell, Pose, cell_of
from hexchase.pursuit.moves import Move


class Race:
    """One fugitive's run for home by sure plain moves, with nobody else on the board."""

    def __init__(
        self, abilities: Abilities, pinches: Set[Cell], home: Mapping[Cell, int] | None
    ) -> None:
        """With the steps `home` from each hex, a pinch must not be the nearest hex in reach."""
        self._pinches, self._home = pinches, home
        self._abilities = abilities
        self.in_time = cache(self._in_time)

    def _in_time(self, pose: Pose, turns: int) -> tuple[Move, ...]:
        """The moves after which it can still get home in that many turns."""
        return tuple(
            move
            for move in self.sure_moves(pose)
            if cell_of(move.end(pose)) in self._abilities.refuges
            or (turns > 1 and self.in_time(move.end(pose), turns - 1))
        )

    def sure_moves(self, pose: Pose) -> list[Move]:
        found = self._abilities.plain[pose]
        return [move for move in found.moves if move not in found.risky]

    def only_way(self, pose: Pose, turns: int) -> Cell | None:
        """The hex that its next move must end on, if there is just one."""
        cells = {cell_of(move.end(pose)) for move in self.in_time(pose, turns)}
        return cells.pop() if len(cells) == 1 else None

    def moves_to_a_pinch(self, pose: Pose, turns: int) -> list[Move]:
        """Those that leave it with an `only_way`, which is among the `pinches`."""
        moves = (move for move in self.sure_moves(pose) if "F" in move)
        return [
            move
            for move in moves
            if cell_of(end := move.end(pose)) not in self._abilities.refuges
            and (way := self.only_way(end, turns)) in self._pinches
            and not self._is_nearest(end, way)
        ]

    def _is_nearest(self, pose: Pose, cell: Cell) -> bool:
        home, ends = self._home, (cell_of(move.end(pose)) for move in self.sure_moves(pose))
        return home is not None and all(home[end] >= home[cell] for end in ends)
