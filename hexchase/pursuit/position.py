"""Where everything stands in a pursuit, and the questions that the rules ask about it."""

from __future__ import annotations

from collections.abc import Sequence
from enum import StrEnum
from functools import lru_cache
from itertools import pairwise
from typing import TYPE_CHECKING, Any, Final, NamedTuple, Self, TypeVar

from hexchase.core.dice import Check
from hexchase.core.events import Event, EventKind, Log
from hexchase.core.sides import Decider, Outcome
from hexchase.pursuit.animals import Animal
from hexchase.pursuit.conditions import ROLLED_UP, UNHARMED, Conditions, allowance_under
from hexchase.pursuit.grid import (
    CELL_BITS,
    FACING_BITS,
    LENGTHS,
    Cell,
    Pose,
    cell_of,
    distance,
)
from hexchase.pursuit.moves import Move, hexes_of, trail_of
from hexchase.pursuit.setup import Setup

if TYPE_CHECKING:
    from hexchase.core.actions import Action
    from hexchase.pursuit.abilities import Abilities
    from hexchase.pursuit.interrupts import Interrupt
    from hexchase.pursuit.tactics.tactic import Shaping, Tactic

T = TypeVar("T")
FARTHEST: Final = 1000
"""More than any PD on the largest board."""


class Status(StrEnum):
    RUNNING = "running"
    ESCAPED = "escaped"
    CAUGHT = "caught"


class TurnStage(StrEnum):
    """How far the present turn has got."""

    OPENING = "opening"
    MOVED = "moved"
    DONE = "done"


# Looking a member up on its enum is slow enough to show in the engine's speed.
OPENING: Final = TurnStage.OPENING
MOVED: Final = TurnStage.MOVED
DONE: Final = TurnStage.DONE


class Memory(NamedTuple):
    """The animals that did or suffered something which matters until a round ends."""

    tricked: frozenset[int] = frozenset()
    """Played a tactic in their own turn this round."""
    reacted: frozenset[int] = frozenset()
    reacted_last_round: frozenset[int] = frozenset()
    exposed: frozenset[int] = frozenset()
    """Left without Reactions by a failed Last Ditch."""
    unrolled: frozenset[int] = frozenset()
    """Were rolled up until their turn in this round began."""
    shed: frozenset[int] = frozenset()
    """Have shed this turn's conditions early, to take on one for their next."""

    def with_trick(self, who: int) -> Memory:
        return Memory._make((self.tricked | {who}, *self[1:]))


NOTHING_TO_REMEMBER: Final = Memory()


def put(values: tuple[T, ...], who: int, value: T) -> tuple[T, ...]:
    changed = [*values]
    changed[who] = value
    return tuple(changed)


class WorkingPosition:
    """Animals are known by their index in `setup.animals`; each tuple has one entry for each.

    The rules change a fresh `copy` and then never touch it again, so every field is immutable
    and shared between states.
    """

    __slots__ = (
        "_check",
        "_legal",
        "abilities",
        "conditions",
        "free_plays",
        "gathered",
        "hp",
        "interrupts",
        "log",
        "lost",
        "memory",
        "misjudged",
        "origin",
        "outcome",
        "path",
        "played",
        "poses",
        "queue",
        "round",
        "setup",
        "shaping",
        "stage",
        "status",
        "targets",
        "to_act",
        "uses",
    )  # fmt: skip

    def __init__(self, setup: Setup, abilities: tuple[Abilities, ...]) -> None:
        animals = setup.animals
        self.setup = setup
        self.abilities = abilities
        self.poses: tuple[Pose | None, ...] = tuple(animal.start for animal in animals)
        self.status = (Status.RUNNING,) * len(animals)
        self.uses = tuple(animal.full_uses - animal.uses_spent for animal in animals)
        self.hp = tuple(animal.hp for animal in animals)
        self.targets = tuple(animal.target for animal in animals)
        self.lost: tuple[int | None, ...] = (None,) * len(animals)
        self.conditions: tuple[Conditions, ...] = (UNHARMED,) * len(animals)
        self.misjudged: frozenset[tuple[int, int]] = frozenset()
        """Pairs of a raptor and a fugitive that it is misjudging."""
        self.gathered: frozenset[tuple[Cell, int]] = frozenset()
        """Pairs of a hex that had food and the fugitive that took it."""
        self.memory = NOTHING_TO_REMEMBER
        self.round = 1
        self.queue: tuple[int, ...] = ()
        """The animal whose turn it is, then those still to go in this round."""
        self.stage: TurnStage = DONE
        self.origin: Pose | None = None
        self.path = ""
        """The letters of every step and turn that this turn has made from `origin`."""
        self.played: frozenset[Tactic] = frozenset()
        self.free_plays = 0
        """How many more basic tactics cost no use in this turn."""
        self.shaping: Shaping | None = None
        self.interrupts: tuple[Interrupt, ...] = ()
        self.to_act: Decider | None = None
        self.outcome: Outcome | None = None
        self._legal: tuple[Action, ...] | None = None
        self._check: Check | None = None
        self.log: Log = None

    def copy(self) -> Self:
        # Spelt out, because a loop over the slots takes five times as long.
        new = object.__new__(type(self))
        new.setup = self.setup
        new.abilities = self.abilities
        new.poses = self.poses
        new.status = self.status
        new.uses = self.uses
        new.hp = self.hp
        new.targets = self.targets
        new.lost = self.lost
        new.conditions = self.conditions
        new.misjudged = self.misjudged
        new.gathered = self.gathered
        new.memory = self.memory
        new.round = self.round
        new.queue = self.queue
        new.stage = self.stage
        new.origin = self.origin
        new.path = self.path
        new.played = self.played
        new.free_plays = self.free_plays
        new.shaping = self.shaping
        new.interrupts = self.interrupts
        new.to_act = self.to_act
        new.outcome = self.outcome
        new._legal = new._check = new.log = None
        return new

    def emit(
        self,
        kind: EventKind,
        text: str,
        actor: int | None = None,
        subject: int | None = None,
        **more: Any,
    ) -> None:
        """Log an event, if anyone is listening. {0} and {1} in the text are the two names."""
        if self.log is not None:
            names = [None if who is None else self.name(who) for who in (actor, subject)]
            self.log.append(Event(kind, text.format(*names), names[0], names[1], **more))

    def animal(self, who: int) -> Animal:
        return self.setup.animals[who]

    def name(self, who: int) -> str:
        return self.setup.animals[who].name

    def pose(self, who: int) -> Pose:
        """The pose of an animal that is on the board."""
        pose = self.poses[who]
        assert pose is not None
        return pose

    def allowance(self, who: int) -> int:
        """The allowance of the animal's present or next turn."""
        printed, conditions = self.setup.animals[who].allowance, self.conditions[who]
        return allowance_under(printed, conditions) if conditions else printed

    def pd(self, one: int, other: int) -> int:
        return distance(self.pose(one), self.pose(other))

    def running(self) -> list[int]:
        """The fugitives that are still on the board."""
        return [who for who in self.setup.fugitives if self.poses[who] is not None]

    def is_target(self, fugitive: int) -> bool:
        return fugitive in self.targets

    def pursuers_of(self, fugitive: int) -> list[int]:
        return [who for who in self.setup.pursuers if self.targets[who] == fugitive]

    def pursuers_near(self, poses: tuple[Pose, ...], within: int) -> list[int]:
        """For a tactic that works out its own reach."""
        return [
            who
            for who in self.setup.pursuers
            if any(distance(pose, self.pose(who)) <= within for pose in poses)
        ]

    def party(self, fugitive: int) -> list[int]:
        """The fugitive, and then the others within PD 1 that its tactics can affect."""
        others = (each for each in self.running() if ROLLED_UP not in self.conditions[each])
        return [fugitive, *(e for e in others if e != fugitive and self.pd(fugitive, e) <= 1)]

    def is_free(self, tactic: Tactic) -> bool:
        """Whether it costs no use at this point of the present turn."""
        return not tactic.costs_a_use or (self.free_plays > 0 and tactic.is_basic)

    def clearance(self, who: int) -> int:
        """For the animal whose turn it is: no opponent is nearer than this to its trail."""
        poses, path = self.poses, self.path
        here, nearest = poses[who], FARTHEST
        assert here is not None
        here &= CELL_BITS
        for other in self.abilities[who].opponents:
            there = poses[other]
            if there is not None and (apart := LENGTHS[(there & CELL_BITS) - here]) < nearest:
                nearest = apart
        return nearest - hexes_of(path) if path else nearest

    def trail(self) -> tuple[Pose, ...]:
        """Every pose that the animal whose turn it is has had in this turn."""
        assert self.origin is not None
        return trail_of(self.origin, self.path) if self.path else (self.origin,)

    def entered(self) -> Sequence[Cell]:
        return _entered(self.trail())

    def may_enter(self, who: int, pose: Pose) -> bool:
        cell, abilities, poses = pose & CELL_BITS, self.abilities[who], self.poses
        for blocker in abilities.blockers:
            there = poses[blocker]
            if there is not None and there & CELL_BITS == cell:
                return False
        return abilities.terrain.get(cell) in abilities.habitat

    def moves(self, who: int, shaping: Shaping | None = None) -> tuple[Move, ...]:
        """The animal's legal moves as things stand, under its conditions."""
        poses, abilities, conditions = self.poses, self.abilities[who], self.conditions[who]
        pose = poses[who]
        assert pose is not None
        reach = abilities.reach(conditions, shaping) if conditions or shaping else abilities.plain
        found = reach[pose]
        moves, cell = found.moves, pose & CELL_BITS
        for blocker in abilities.blockers:
            there = poses[blocker]
            assert there is not None
            if (offset := (there & CELL_BITS) - cell) in found.entered:
                moves = _clear_of(moves, pose & FACING_BITS, offset)
        return moves


@lru_cache(maxsize=1 << 15)
def _entered(trail: tuple[Pose, ...]) -> tuple[Cell, ...]:
    return tuple([cell for previous, cell in pairwise(map(cell_of, trail)) if cell != previous])


@lru_cache(maxsize=4096)
def _clear_of(moves: tuple[Move, ...], facing: int, offset: Cell) -> tuple[Move, ...]:
    return tuple(move for move in moves if offset not in move.cells[facing])
