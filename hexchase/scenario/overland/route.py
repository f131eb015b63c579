"""Laying out an overland route. Each edit keeps the ways between the other tiles."""

from typing import Any

from hexchase.core.actions import fold
from hexchase.overland.terrain import FIGURES, Terrain
from hexchase.scenario.drafts import renamed, with_values, written_at, written_data
from hexchase.scenario.overland import OverlandScenario
from hexchase.scenario.overland.tiles import tile_names

_NAMING_A_TILE = ("start", "destination", "next")
_NEW = "\0"


def exits(draft: OverlandScenario) -> list[list[int]]:
    """For each tile, the later ones that it leads to."""
    called = names(draft)
    numbers = {fold(name): number for number, name in enumerate(called)}
    ways = (
        called[number + 1 : number + 2] if tile.next is None else tile.next
        for number, tile in enumerate(draft.tiles)
    )
    return [
        [numbers[name] for name in map(fold, onward) if numbers.get(name, 0) > number]
        for number, onward in enumerate(ways)
    ]


def names(draft: OverlandScenario) -> list[str]:
    return tile_names(draft.tiles)


def with_names_followed(old: OverlandScenario, new: OverlandScenario) -> OverlandScenario:
    """After a change to a tile, which may have changed what it and its like are called."""
    changes = dict(zip(names(old), names(new), strict=True))
    return _read(renamed(written_data(new), _NAMING_A_TILE, changes))


def with_tile_after(draft: OverlandScenario, index: int, terrain: str) -> OverlandScenario:
    tiles, ids, ways = _taken_apart(draft)
    ways[_NEW], ways[ids[index]] = ways[ids[index]], [_NEW]
    tiles.insert(index + 1, {"terrain": terrain})
    ids.insert(index + 1, _NEW)
    return _put_together(draft, tiles, ids, ways)


def with_fork_beside(draft: OverlandScenario, index: int, terrain: str) -> OverlandScenario:
    """Another way from the tiles before that one to the tiles after it."""
    tiles, ids, ways = _taken_apart(draft)
    ways = {tile: onward + [_NEW] * (ids[index] in onward) for tile, onward in ways.items()}
    ways[_NEW] = ways[ids[index]]
    tiles.insert(index + 1, {"terrain": terrain})
    ids.insert(index + 1, _NEW)
    return _put_together(draft, tiles, ids, ways)


def without_tile(draft: OverlandScenario, index: int) -> OverlandScenario:
    tiles, ids, ways = _taken_apart(draft)
    del tiles[index]
    gone = ids.pop(index)
    beyond = ways.pop(gone)
    for tile, onward in ways.items():
        if gone in onward:
            others = [each for each in onward if each != gone]
            served = {way for other in others for way in (other, *ways[other])}
            ways[tile] = others + [each for each in beyond if each not in served]
    return _put_together(draft, tiles, ids, ways)


def _taken_apart(draft: OverlandScenario) -> tuple[list[Any], list[str], dict[str, list[str]]]:
    """The tiles as written, something to know each by, and where each leads."""
    ways = {str(tile): [*map(str, onward)] for tile, onward in enumerate(exits(draft))}
    return written_at(draft, ("tiles",)), [*ways], ways


def _put_together(
    draft: OverlandScenario, tiles: list[Any], ids: list[str], ways: dict[str, list[str]]
) -> OverlandScenario:
    called = dict(zip(ids, names(with_values(draft, {("tiles",): tiles})), strict=True))
    changes = {name: called.get(str(number)) for number, name in enumerate(names(draft))}
    for number, tile in enumerate(tiles):
        onward = ways[ids[number]]
        if "next" in tile or onward != ids[number + 1 : number + 2]:
            tile["next"] = [called[each] for each in onward]
    data = renamed(written_data(draft), _NAMING_A_TILE, changes)
    return _read(data | {"tiles": tiles})


def _read(data: dict[str, Any]) -> OverlandScenario:
    """A terrain that has no figures of its own starts with a forest's."""
    for tile in data["tiles"]:
        if tile["terrain"] not in FIGURES:
            length, grounds, most = FIGURES[Terrain.FOREST]
            tile |= {"progress": length, "ground": grounds[0], "max_advantages": most} | tile
    return OverlandScenario.model_validate(data)
