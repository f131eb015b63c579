"""A pursuit's position as a save stores it: names and plain values, with nothing packed."""

from dataclasses import dataclass

from hexchase.core.sides import Outcome
from hexchase.pursuit.abilities import abilities
from hexchase.pursuit.changes import changed
from hexchase.pursuit.conditions import Condition
from hexchase.pursuit.grid import FACINGS, Pose, facing_name, hex_name, named_cell, pose_of
from hexchase.pursuit.interrupts import KINDS
from hexchase.pursuit.position import (
    Memory,
    Status,
    TurnStage,
    WorkingPosition,
)
from hexchase.pursuit.setup import NO_CHANGES, Changes
from hexchase.pursuit.tactics import TACTICS
from hexchase.pursuit.tactics.tactic import Shaping


@dataclass(frozen=True)
class AnimalPosition:
    name: str
    status: Status
    pose: str | None
    """Such as "D2 NE"."""
    uses: int
    hp: int
    target: str | None
    lost: str | None
    conditions: tuple[Condition, ...]
    misjudging: tuple[str, ...]
    remembered: tuple[str, ...]
    """The fields of `Memory` that hold this animal."""
    food: tuple[str, ...] = ()
    """The hexes whose food it has taken."""


@dataclass(frozen=True)
class Pending:
    kind: str
    who: str
    other: str
    word: str


@dataclass(frozen=True)
class Position:
    round: int
    animals: tuple[AnimalPosition, ...]
    queue: tuple[str, ...]
    stage: TurnStage
    origin: str | None
    path: str
    played: tuple[str, ...]
    shaping: str | None
    pending: tuple[Pending, ...]
    outcome: Outcome | None
    free_plays: int = 0
    changes: Changes = NO_CHANGES


def position_of(chase: WorkingPosition) -> Position:
    def name(who: int | None) -> str | None:
        return None if who is None else chase.name(who)

    animals = (
        AnimalPosition(
            chase.name(who),
            chase.status[who],
            _pose_text(chase.poses[who]),
            chase.uses[who],
            chase.hp[who],
            name(chase.targets[who]),
            name(chase.lost[who]),
            tuple(sorted(chase.conditions[who])),
            tuple(chase.name(prey) for raptor, prey in sorted(chase.misjudged) if raptor == who),
            tuple(field for field, held in chase.memory._asdict().items() if who in held),
            tuple(hex_name(cell) for cell, finder in sorted(chase.gathered) if finder == who),
        )
        for who in chase.setup.everyone
    )
    pending = (
        Pending(each.kind, chase.name(each.who), chase.name(each.other), each.word)
        for each in chase.interrupts
    )
    return Position(
        chase.round,
        tuple(animals),
        tuple(map(chase.name, chase.queue)),
        chase.stage,
        _pose_text(chase.origin),
        chase.path,
        tuple(sorted(tactic.name for tactic in chase.played)),
        chase.shaping.name if chase.shaping else None,
        tuple(pending),
        chase.outcome,
        chase.free_plays,
        chase.setup.changes,
    )


def restore(chase: WorkingPosition, position: Position) -> None:
    """Put a working copy at a position. Raises ValueError or KeyError if it does not fit."""
    setup, animals = changed(chase.setup, position.changes), position.animals
    if setup is not chase.setup:
        chase.setup, chase.abilities = setup, abilities(setup)
    index = {animal.name: who for who, animal in enumerate(setup.animals)}
    prey = {chase.name(who): who for who in setup.fugitives}
    if [animal.name for animal in animals] != list(index):
        raise ValueError("its animals are not the scenario's")

    def holders(field: str) -> frozenset[int]:
        return frozenset(index[each.name] for each in animals if field in each.remembered)

    chase.poses = tuple(_read_pose(each.pose) for each in animals)
    chase.status = tuple(each.status for each in animals)
    chase.uses = tuple(each.uses for each in animals)
    chase.hp = tuple(each.hp for each in animals)
    chase.targets = tuple(None if each.target is None else prey[each.target] for each in animals)
    chase.lost = tuple(None if each.lost is None else prey[each.lost] for each in animals)
    chase.conditions = tuple(frozenset(each.conditions) for each in animals)
    chase.misjudged = frozenset(
        (index[each.name], prey[name]) for each in animals for name in each.misjudging
    )
    chase.gathered = frozenset(
        (named_cell(at), prey[each.name]) for each in animals for at in each.food
    )
    chase.memory = Memory(*map(holders, Memory._fields))
    chase.round = position.round
    chase.queue = tuple(index[name] for name in position.queue)
    chase.stage = position.stage
    chase.origin = _read_pose(position.origin)
    chase.path = position.path
    chase.played = frozenset(TACTICS[name] for name in position.played)
    shapings = {name: tactic for name, tactic in TACTICS.items() if isinstance(tactic, Shaping)}
    chase.shaping = None if position.shaping is None else shapings[position.shaping]
    chase.interrupts = tuple(
        KINDS[each.kind](index[each.who], index[each.other], each.word) for each in position.pending
    )
    chase.outcome = position.outcome
    chase.free_plays = position.free_plays


def _pose_text(pose: Pose | None) -> str | None:
    return None if pose is None else f"{hex_name(pose)} {facing_name(pose)}"


def _read_pose(text: str | None) -> Pose | None:
    if text is None:
        return None
    at, facing = text.split()
    return pose_of(named_cell(at), FACINGS.index(facing))
