"""Finds out where a tactic can be played, by asking the tactic about every way to stand.

That is quick because a tactic is first shown less than a whole position. It fails on what is
withheld, and only then is shown more, so nothing that it looks at can be missed.
"""

from collections.abc import Callable, Hashable
from typing import Any, NamedTuple, TypeVar

import numpy as np

from hexchase.ai.pursuit.solver.errors import unfit
from hexchase.ai.pursuit.solver.modes import AXES, FIELDS, Mode, Sandbox, field_of
from hexchase.ai.pursuit.solver.space import FACINGS, Array, Region, Space, length_of
from hexchase.pursuit.abilities import abilities
from hexchase.pursuit.actions import Play
from hexchase.pursuit.grid import CELL_BITS, Cell, Pose
from hexchase.pursuit.position import FARTHEST
from hexchase.pursuit.tactics.tactic import Shaping, Tactic

T = TypeVar("T", bound=Hashable)


class _Hidden:
    """Stands in for a pose. It gives its hex at most: any other use is a TypeError."""

    __slots__ = ("cell",)

    def __init__(self, cell: Cell | None = None) -> None:
        self.cell = cell

    def __and__(self, bits: int) -> Cell:
        if bits != CELL_BITS or self.cell is None:
            raise TypeError("this pose is hidden")
        return self.cell

    def __eq__(self, other: object) -> bool:
        raise TypeError("this pose is hidden")


_NOTHING, _HEX, _POSE = range(3)
_SIGHTS = (
    (_NOTHING, _NOTHING), (_HEX, _NOTHING), (_POSE, _NOTHING),
    (_HEX, _HEX), (_POSE, _HEX), (_HEX, _POSE), (_POSE, _POSE),
)  # fmt: skip
"""How much is shown of its own pose and of the other's, the least first."""


def _shown(cells: list[Cell], sight: int) -> list[list[Any]]:
    if sight == _NOTHING:
        return [[_Hidden()]]
    return [[_Hidden(cell)] if sight == _HEX else [*range(cell, cell + FACINGS)] for cell in cells]


def regions_by_answer(
    space: Space,
    ask: Callable[[Pose, Pose], T],
    tick: Callable[[], None],
    within: int = FARTHEST,
    blocking: int = FARTHEST,
) -> dict[T, Array]:
    """Where each answer is given, as masks. Nothing is asked beyond PD `within`.

    Beyond PD `blocking` it makes no difference where the other animal is.
    """
    for sights in _SIGHTS:
        try:
            return _ask_everywhere(space, ask, tick, sights, within, blocking)
        except TypeError:
            if sights == _SIGHTS[-1]:
                raise
    raise AssertionError


def _ask_everywhere(
    space: Space,
    ask: Callable[[Pose, Pose], T],
    tick: Callable[[], None],
    sights: tuple[int, int],
    within: int,
    blocking: int,
) -> dict[T, Array]:
    owns, others = _shown(space.cells, sights[0]), _shown(space.other_cells, sights[1])
    numbers: dict[T, int] = {}
    table = np.full((len(owns), len(owns[0]), len(others), len(others[0])), -1, np.int16)
    for index, poses in enumerate(owns):
        tick()
        apart = space.distances[index] if sights[1] else np.zeros(1, int)
        near = np.flatnonzero(apart <= min(within, blocking))
        far = np.flatnonzero((apart > blocking) & (apart <= within))
        shown = [pose for each in (*near, *far[:1]) for pose in others[each]]
        answers = [
            numbers.setdefault(ask(own, other), len(numbers)) for own in poses for other in shown
        ]
        found = np.array(answers, np.int16).reshape(len(poses), -1, len(others[0]))
        table[index][:, near] = found[:, : len(near)]
        if len(far):
            table[index][:, far] = found[:, -1:]
    if within < FARTHEST and not sights[1]:
        table = np.where(space.distances[:, None, :, None] <= within, table, -1)
    return {answer: table == number for answer, number in numbers.items()}


class Mark(NamedTuple):
    """A tactic can be played only once the turn's trail has touched this region."""

    tactic: Tactic
    region: Region
    entered: bool
    """Whether it takes a step into the region, so that starting or turning there is not enough."""

    @property
    def minds_facing(self) -> bool:
        """Whether turning on the spot can touch it."""
        return not self.entered and self.region.mask.shape[1] > 1


class Opening(NamedTuple):
    """Where a play can be made, given its mark."""

    play: Play
    region: Region
    mark: Mark | None = None


_Read = tuple[str, int | None]
"""A field of a mode, or one animal's part of it."""


def _value_of(mode: Mode, read: _Read) -> Any:
    field, who = read
    return field_of(mode, field) if who is None else field_of(mode, field)[who]


class _Watched(Sandbox):
    """A position that notes which parts of its mode are read."""

    __slots__ = ("hexes_entered", "mode", "reads", "reads_entered", "title", "trail_pose")

    def __init__(self, space: Space, mode: Mode, title: str) -> None:
        self.setup, self.abilities = space.setup, abilities(space.setup)
        self.mode, self.title = mode, title
        self.reads: set[_Read] = set()
        self.trail_pose: Pose | None = None
        self.hexes_entered = super().entered()
        self.reads_entered = False
        self.conditions = _WatchedConditions(self)  # type: ignore[assignment]

    def __getattr__(self, field: str) -> Any:
        if field in AXES:
            raise unfit(self.title, f"it depends on the position's {field}")
        if field not in FIELDS:
            raise AttributeError(field)
        self.reads.add((field, None))
        setattr(self, field, field_of(self.mode, field))
        return getattr(self, field)

    def trail(self) -> tuple[Pose, ...]:
        if self.trail_pose is None:
            raise _ReadsTrailError
        return (self.trail_pose,)

    def entered(self) -> list[Cell]:
        self.reads_entered = True
        return self.hexes_entered


class _WatchedConditions:
    def __init__(self, position: _Watched) -> None:
        self.conditions, self.reads = field_of(position.mode, "conditions"), position.reads

    def __getitem__(self, who: int) -> Any:
        conditions = self.conditions[who]
        self.reads.add(("conditions", who))
        return conditions


class _ReadsTrailError(Exception):
    pass


class Openings:
    """Where one animal's tactics can be played. An answer serves every mode that looks the same."""

    def __init__(self, space: Space, tick: Callable[[], None]) -> None:
        self.space, self.tick = space, tick
        self._known: dict[Tactic, list[tuple[dict[_Read, Any], list[Opening]]]] = {}

    def of(self, tactic: Tactic, mode: Mode) -> list[Opening]:
        if type(tactic).objection is Shaping.objection and type(tactic).plays is Tactic.plays:
            return [
                Opening(tactic.bare, self.space.everywhere)
            ]  # With no move, it is worth nothing.
        known = self._known.setdefault(tactic, [])
        for reads, openings in known:
            if all(_value_of(mode, read) == value for read, value in reads.items()):
                return openings
        position = _Watched(self.space, mode, tactic.title)
        try:
            openings = self._by_pose(tactic, position)
        except _ReadsTrailError:
            openings = self._by_trail(tactic, position)
        known.append(({read: _value_of(mode, read) for read in position.reads}, openings))
        return openings

    def _regions(
        self, tactic: Tactic, position: _Watched, ask: Callable[[Pose, Pose], tuple[Play, ...]]
    ) -> dict[Play, Region]:
        masks: dict[Play, Any] = {}
        within = tactic.farthest(position)
        found = regions_by_answer(self.space, ask, self.tick, within, _blocking(tactic))
        for plays, mask in found.items():
            for play in plays:
                masks[play] = masks.get(play, False) | mask
        return {play: self.space.region(mask) for play, mask in masks.items()}

    def _by_pose(self, tactic: Tactic, position: _Watched) -> list[Opening]:
        who, plays = self.space.who, tactic.plays

        def ask(own: Pose, other: Pose) -> tuple[Play, ...]:
            position.poses = (other, own) if who else (own, other)
            return plays(position, who)

        openings = [Opening(*each) for each in self._regions(tactic, position, ask).items()]
        if not position.reads_entered:
            return openings

        def marked(opening: Opening) -> Opening:
            def unlocks(pose: Pose) -> bool:
                position.hexes_entered = [pose & CELL_BITS]
                answers = {opening.play in ask(*each) for each in opening.region.examples[:8]}
                if len(answers) > 1:
                    raise unfit(tactic.title, "which hexes it must enter depends on where it ends")
                return True in answers

            return opening._replace(mark=Mark(tactic, self.space.region_of_poses(unlocks), True))

        return [*map(marked, openings)]

    def _by_trail(self, tactic: Tactic, position: _Watched) -> list[Opening]:
        space, hidden = self.space, _Hidden()

        def ask(own: Pose, other: Pose) -> tuple[Play, ...]:
            position.trail_pose, position.poses = own, space.both(hidden, other)
            return tactic.plays(position, space.who)

        try:
            regions = self._regions(tactic, position, ask)
        except TypeError:
            raise unfit(tactic.title, "it depends on both the trail and where that ends") from None
        if position.reads_entered or any(each.mask.shape[3] > 1 for each in regions.values()):
            raise unfit(tactic.title, "it depends on too much of the trail")
        return [
            Opening(play, self.space.everywhere, Mark(tactic, region, False))
            for play, region in regions.items()
        ]


def _blocking(tactic: Tactic) -> int:
    """An animal that takes free steps minds the other only as far as those go."""
    moves = [play.move for play in tactic.every_play]
    return max(FARTHEST if move is None else length_of(move.shifts) for move in moves)
