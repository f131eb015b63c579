"""The whole of an overland scenario, and the chase that it sets up."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Annotated, Any, Self

from hexchase.core.actions import fold
from hexchase.core.sides import FUGITIVES, PURSUERS, Side
from hexchase.overland import setup as rules
from hexchase.overland.points import POINT
from hexchase.overland.position import Stretch
from hexchase.overland.setup import MOST_DAYS
from hexchase.overland.state import OverlandState, start
from hexchase.overland.terrain import Terrain
from hexchase.scenario.fields import Flag, Name, many, whole
from hexchase.scenario.model import Scenario
from hexchase.scenario.overland.extras import Spell, Tactic, Traps
from hexchase.scenario.overland.parties import Party, Pursuers, Quarries, Quarry
from hexchase.scenario.overland.tiles import Tile, tile_names
from hexchase.scenario.overland.validate import ANYONE, EVERYONE, find_problems
from hexchase.scenario.problems import Problem

MOST_TILES = 60
MOST_SPELLS = 100
MOST_TACTICS = 8
ESCAPE_LEAD = 5
"""The tiles that the quarries must gain, by default, to get clean away."""


def _index(name: str | None, names: Iterable[str]) -> int:
    return [*map(fold, names)].index(fold(name or ""))


class OverlandScenario(Scenario):
    system: str = "overland"
    destination: Name | None = None
    must_catch: Name = ANYONE
    splitting: Flag = True
    escape_lead: Annotated[int, whole(1, 2 * MOST_TILES)] | None = None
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
        full = self.completed()
        # A form's draft may name a place that is not there, or lack a tile's figures.
        with suppress(TypeError, ValueError):
            full = full.but(escape_lead=self.setup().escape_lead)
        return Scenario.filled(full)

    def seen_by(self, side: Side) -> Self:
        if self.destination:
            return self
        full = self.completed()
        tiles = (
            tile.but(encounter="", haven=tile.haven and side == FUGITIVES) for tile in full.tiles
        )
        seen = full.but(tiles=tuple(tiles), weather=())
        return seen if side == FUGITIVES else seen._without_quarries()

    def _without_quarries(self) -> Self:
        """Plain stand-ins of the same names take their place, just ahead of the pursuers."""
        setup = self.setup()
        tile = setup.tiles[setup.pursuers.tile]
        stand_ins = Quarries(
            name=self.quarries.name,
            start=setup.tiles[tile.exits[0]].name if tile.exits else tile.name,
            progress=0 if tile.exits else self.pursuers.progress + 1,
            members=tuple(Quarry(name=each.name, look=each.look) for each in self.quarries.members),
        )
        tactics = zip(self.tactics, setup.tactics, strict=True)
        theirs = tuple(table for table, tactic in tactics if setup.may_use(PURSUERS, tactic))
        return self.but(quarries=stand_ins, escape_lead=None, traps=Traps(), tactics=theirs)

    def problems(self) -> Iterator[Problem]:
        return find_problems(self)

    def start(self) -> OverlandState:
        setup, tables = self.setup(), (*self.quarries.members, *self.pursuers.members)
        if not setup.race:
            known = {PURSUERS: self.seen_by(PURSUERS).setup()}
            quarries = replace(self.seen_by(FUGITIVES).setup(), known=known)
            setup = replace(setup, known=known | {FUGITIVES: quarries})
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

        setup = rules.Setup(
            tuple(tile.built(exits(tile)) for tile in full.tiles),
            tuple(members),
            party(full.quarries),
            party(full.pursuers),
            _index(self.destination, names) if self.destination else None,
            wanted,
            fold(self.must_catch) == EVERYONE,
            self.splitting,
            self.escape_lead or 0,
            self.days,
            tuple(table.spell() for table in self.weather),
            self.mud_hours,
            self.traps.traps(),
            tuple(
                table.tactic(frozenset(_index(name, people) for name in table.members or people))
                for table in self.tactics
            ),
        )
        # A lead that they have from the start cannot be what gets them away.
        lead = len(setup.route(setup.pursuers.tile, setup.quarries.tile)[1:])
        if setup.escape_lead > lead:
            return setup
        return replace(setup, escape_lead=lead + (self.escape_lead or ESCAPE_LEAD))

    def _old_trail(self, setup: rules.Setup) -> list[Stretch]:
        if setup.race:
            return []
        *behind, last = setup.route(setup.pursuers.tile, setup.quarries.tile)
        ends = {tile: setup.tiles[tile].length for tile in behind} | {last: setup.quarries.progress}
        hour, walkers = -self.quarries.trail_days * rules.HOURS_A_DAY, setup.members_of(FUGITIVES)
        return [
            Stretch(tile, 0, end, hour, walkers, self.quarries.obscured)
            for tile, end in ends.items()
        ]
