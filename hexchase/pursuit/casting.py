"""The rulings that change who is in a pursuit, and where they stand."""

from dataclasses import replace
from typing import Any

from hexchase.core.sides import FUGITIVES, PURSUERS, Side
from hexchase.pursuit import rules
from hexchase.pursuit.animals import Kind, Species
from hexchase.pursuit.bestiary import bestiary
from hexchase.pursuit.changes import changed
from hexchase.pursuit.effects import NamingTarget, is_decided, leave, place, take_target
from hexchase.pursuit.grid import FACINGS, Cell, Pose, cell_of, hex_name
from hexchase.pursuit.interrupts import interrupt
from hexchase.pursuit.position import DONE, Status, WorkingPosition, put
from hexchase.pursuit.setup import Newcomer, Setup
from hexchase.pursuit.stored import AnimalPosition, position_of, restore


def species_for(setup: Setup, side: Side) -> dict[str, Species]:
    """The shipped ones, and those of the scenario's own that are on its board."""
    own = {
        each.species: Species(
            each.species,
            each.kind,
            each.traits,
            each.allowance,
            each.ratings,
            each.hp,
            each.distance,
        )
        for each in reversed((setup.original or setup).animals)
        if each.species not in bestiary()
    }
    known = bestiary() | own
    return {
        name: each
        for name, each in known.items()
        if (each.kind is Kind.FUGITIVE) == (side is FUGITIVES)
    }


def stand(chase: WorkingPosition, who: int, pose: Pose) -> None:
    """Nobody pounces by being put on a hex. A fugitive that is put in a refuge has escaped."""
    terrain = chase.setup.board.terrain[cell_of(pose)]
    if not chase.animal(who).may_enter(terrain):
        raise ValueError(
            f"{hex_name(pose)} is {terrain.label}, where {chase.name(who)} cannot stand"
        )
    place(chase, who, pose)
    if chase.queue[:1] == (who,):
        chase.origin, chase.path = pose, ""
    if cell_of(pose) in chase.abilities[who].refuges:
        leave(chase, [who], Status.ESCAPED, "reaches a refuge", "refuge")


def change(chase: WorkingPosition, **changes: Any) -> None:
    """Change the setup. Animals may get new indices, so the position goes over by their names."""
    position = position_of(chase)
    ruled = replace(position.changes, **changes)
    standing = {each.name: each for each in position.animals}
    animals = changed(chase.setup, ruled).animals
    names = {animal.name for animal in animals}
    entries = (
        standing.get(each.name)
        or AnimalPosition(
            each.name, Status.RUNNING, None, each.full_uses, each.hp, None, None, (), (), ()
        )
        for each in animals
    )
    queue = tuple(name for name in position.queue if name in names)
    restore(chase, replace(position, animals=tuple(entries), queue=queue, changes=ruled))


def add(
    chase: WorkingPosition, name: str, species: str, cell: Cell, facing: str, role: str
) -> None:
    """It goes last of its side: in this round, unless its side has finished."""
    kind = (species_for(chase.setup, FUGITIVES) | species_for(chase.setup, PURSUERS))[species]
    role = (kind.profession or "none") if role == "usual" else role
    newcomer = Newcomer(" ".join(name.split()), replace(kind, note=""), str(role))
    change(chase, added=(*chase.setup.changes.added, newcomer))
    setup = chase.setup
    who = [animal.name for animal in setup.animals].index(newcomer.name)
    if cell in chase.abilities[who].refuges:
        raise ValueError(f"{hex_name(cell)} is a refuge, and no fugitive may start on one")
    stand(chase, who, cell + FACINGS.index(facing))
    if who in setup.pursuers:
        take_target(chase, who, min(chase.running(), key=lambda prey: chase.pd(who, prey)))
    if who in setup.pursuers or chase.queue[0] in setup.fugitives:
        chase.queue = tuple(sorted((*chase.queue, who), key=setup.pursuers.__contains__))


def remove(who: int, chase: WorkingPosition) -> None:
    name, changes = chase.name(who), chase.setup.changes
    added = tuple(each for each in changes.added if each.name != name)
    removed = changes.removed if added != changes.added else (*changes.removed, name)
    bereft = [
        each for each in chase.setup.pursuers if who in (chase.targets[each], chase.lost[each])
    ]
    for each in bereft:
        chase.targets, chase.lost = put(chase.targets, each, None), put(chase.lost, each, None)
    chase.misjudged = frozenset(pair for pair in chase.misjudged if who not in pair)
    hunters, had_the_turn = [*map(chase.name, bereft)], chase.queue[0] == who
    change(chase, added=added, removed=removed)
    if is_decided(chase):
        raise ValueError(f"that would end the chase; rule {name} escaped or caught instead")
    if had_the_turn:
        chase.stage, chase.shaping = DONE, None
        rules.next_turn(chase, chase.queue)
    if not chase.outcome:
        bereft = [each for each in chase.setup.pursuers if chase.name(each) in hunters]
        interrupt(chase, *(NamingTarget(each, each) for each in bereft))
