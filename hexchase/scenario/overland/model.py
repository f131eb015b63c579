"""The whole of an overland scenario, and the chase that it sets up."""

from collections.abc import Iterable, Iterator
from typing import Annotated, Any, Self

from hexchase.core.actions import fold
from hexchase.core.sides import FUGITIVES, PURSUERS
from hexchase.overland import setup as rules
from hexchase.overland.position import Stretch
from hexchase.overland.state import OverlandState, start
from hexchase.overland.sums import POINT
from hexchase.overland.terrain import Terrain
from hexchase.scenario.fields import Flag, Name, many, whole
from hexchase.scenario.model import Scenario
from hexchase.scenario.overland.extras import MOST_DAYS, Spell, Tactic, Traps
from hexchase.scenario.overland.parties import Party, Pursuers, Quarries
from hexchase.scenario.overland.tiles import Tile, tile_names
from hexchase.scenario.overland.validate import ANYONE, EVERYONE, find_problems, route
from hexchase.scenario.problems import Problem

MOST_TILES = 60
MOST_SPELLS = 100
MOST_TACTICS = 8


def _index(name: str | None, names: Iterable[str]) -> int:
    return [*map(fold, names)].index(fold(name or ""))


class OverlandScenario(Scenario):
    system: str = "overland"
    destination: Name | None = None
    must_catch: Name = ANYONE
    splitting: Flag = True
    escape_lead: Annotated[int, whole(1, MOST_TILES)] = 5
    days: Annotated[int, whole(1, MOST_DAYS)] = 30
    mud_hours: Annotated[int, whole(0, 240)] = 8
    quarries: Quarries = Quarries()
    pursuers: Pursuers = Pursuers()
    tiles: Annotated[tuple[Tile, ...], many(2, MOST_TILES)] = (Tile(terrain=Terrain.PLAIN),) * 6
    weather: Annotated[tuple[Spell, ...], many(0, MOST_SPELLS)] = ()
    traps: Traps = Traps()
    tactics: Annotated[tuple[Tactic, ...], many(0, MOST_TACTICS)] = ()

    def completed(self) -> Self:
        """With each default that depends on the rest written out."""
        names = tile_names(self.tiles)
        tiles = (
            tile.completed(names[i], names[i + 1 : i + 2]) for i, tile in enumerate(self.tiles)
        )
        ahead = names[0 if self.quarries.progress or self.destination else 1]
        return self.but(
            tiles=tuple(tiles),
            quarries=self.quarries.with_defaults(start=ahead),
            pursuers=self.pursuers.with_defaults(start=names[0]),
        )

    def filled(self) -> dict[str, Any]:
        return Scenario.filled(self.completed())

    def problems(self) -> Iterator[Problem]:
        return find_problems(self)

    def start(self) -> OverlandState:
        setup, tables = self.setup(), (*self.quarries.members, *self.pursuers.members)
        return start(setup, [table.body() for table in tables], self._old_trail(setup))

    def setup(self) -> rules.Setup:
        full, names = self.completed(), tile_names(self.tiles)
        members = [table.member(FUGITIVES) for table in self.quarries.members]
        wanted = tuple(range(len(members)))
        members += [table.member(PURSUERS) for table in self.pursuers.members]
        people = [member.name for member in members]
        if fold(self.must_catch) not in (ANYONE, EVERYONE):
            wanted = (_index(self.must_catch, people),)

        def party(table: Party) -> rules.Party:
            tile = _index(table.start, names)
            return rules.Party(table.name, tile, table.progress * POINT, table.boat)

        def exits(tile: Tile) -> tuple[int, ...]:
            return tuple(dict.fromkeys(_index(name, names) for name in tile.next or ()))

        return rules.Setup(
            tuple(tile.built(exits(tile)) for tile in full.tiles),
            tuple(members),
            party(full.quarries),
            party(full.pursuers),
            _index(self.destination, names) if self.destination else None,
            wanted,
            fold(self.must_catch) == EVERYONE,
            self.splitting,
            self.escape_lead,
            self.days,
            tuple(table.spell() for table in self.weather),
            self.mud_hours,
            self.traps.traps(),
            tuple(
                table.tactic(frozenset(_index(name, people) for name in table.members or people))
                for table in self.tactics
            ),
        )

    def _old_trail(self, setup: rules.Setup) -> list[Stretch]:
        if setup.race:
            return []
        *behind, last = route(setup)
        ends = {tile: setup.tiles[tile].length for tile in behind} | {last: setup.quarries.progress}
        hour, walkers = -self.quarries.trail_days * rules.HOURS_A_DAY, setup.members_of(FUGITIVES)
        return [
            Stretch(tile, 0, end, hour, walkers, self.quarries.obscured)
            for tile, end in ends.items()
        ]
