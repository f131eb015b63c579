"""One hunt at every scale: a chase that ended in contact becomes another rule set's scenario.

No rule set knows another. Each gives a `Hunt`, and takes one.
"""

from collections.abc import Callable, Mapping
from math import ceil
from random import Random
from typing import Any, NamedTuple

from hexchase.core.appearance import Landscape, Scenery
from hexchase.core.sides import FUGITIVES, PURSUERS, Side
from hexchase.core.state import State
from hexchase.core.text import listed
from hexchase.gap.setup import CLOSE, LONG, SpeedState
from hexchase.gap.state import GapState
from hexchase.overland import position as overland
from hexchase.overland.setup import SPEEDS
from hexchase.overland.state import OverlandState
from hexchase.overland.terrain import Terrain
from hexchase.pursuit import position as pursuit
from hexchase.pursuit.bestiary import bestiary
from hexchase.pursuit.grid import cell_at, distance, hex_name
from hexchase.pursuit.state import PursuitState
from hexchase.scenario import gap, sprint
from hexchase.scenario.hunt import FATIGUE, USUAL_SPEED, Character, Country, Hunt, can_carry_on
from hexchase.scenario.limits import LONGEST_PROSE, MOST_ANIMALS
from hexchase.scenario.overland.parties import MOST_MEMBERS
from hexchase.sprint.setup import FURTHEST
from hexchase.sprint.state import SprintState

Data = dict[str, Any]

FEET_A_HEX = 10
SHORTEST_LEAD = 30
"""What a quarry who was within reach is given, so that there is a chase to play."""

_USUAL_MOVEMENT, _USUAL_HIT_POINTS = 12, 20
_LONG_LEAD = 100
_TILES = 6
_WIDTH, _HEIGHT, _HINDMOST = 25, 13, 8
"""The new hex map, and the column in which its hindmost fugitive starts."""


class _Ground(NamedTuple):
    """How each rule set shows a kind of country. `cover` is scattered over a hex map."""

    scenery: Scenery
    terrain: Terrain
    landscape: Landscape
    cover: str
    sight: int
    """The feet at which an overland quarry sees its pursuers coming."""


_GROUNDS = {
    Country.OPEN: _Ground(Scenery.COUNTRY, Terrain.PLAIN, Landscape.MEADOW, "......*", 300),
    Country.TOWN: _Ground(Scenery.TOWN, Terrain.URBAN, Landscape.FARMYARD, "...*##", 40),
    Country.WOODS: _Ground(Scenery.COUNTRY, Terrain.FOREST, Landscape.WOODLAND, "...*TT", 60),
    Country.SHORE: _Ground(Scenery.SHORE, Terrain.PLAIN, Landscape.RIVERBANK, ".....*~", 300),
    Country.MARSH: _Ground(Scenery.SHORE, Terrain.SWAMP, Landscape.MARSH, "...*~~", 90),
    Country.ROCKS: _Ground(Scenery.COUNTRY, Terrain.HILL, Landscape.SCREE, "....*#", 120),
}
_ALSO: dict[str, Country] = {
    Scenery.NIGHT: Country.TOWN,
    Landscape.ORCHARD: Country.WOODS,
    Terrain.JUNGLE: Country.WOODS,
    Terrain.MOUNTAIN: Country.ROCKS,
    Terrain.UNDERGROUND: Country.ROCKS,
    Terrain.WATER: Country.SHORE,
    Terrain.UNDERWATER: Country.SHORE,
}


def carry_on(state: State, system: str, name: str = "The hunt goes on") -> Data:
    """Scenario data for `system`, as a file would give it. Raises ValueError with no contact."""
    if not (state.outcome and can_carry_on(state)):
        raise ValueError("only a chase that ended with a pursuer upon its quarry can be carried on")
    hunt, scale = _SCALES[state.system].give(state), _SCALES[system]
    # Those nearest to the contact come first, in case there is no room for all.
    ahead, behind = (sorted(side, key=lambda one: one.feet) for side in hunt[:2])
    more = max(SHORTEST_LEAD - hunt.lead, 0)
    behind = [one._replace(feet=one.feet + more) for one in behind]
    description = state.outcome.reason
    if left_out := [*ahead[scale.most :], *behind[scale.most :]]:
        description += f" There is no room here for {listed(one.name for one in left_out)}."
    data = scale.take(Hunt(ahead[: scale.most], behind[: scale.most], hunt.country))
    return {"system": system, "name": name, "description": description[:LONGEST_PROSE]} | data


def _country(shown_as: Scenery | Terrain | Landscape) -> Country:
    usual = (country for country, ground in _GROUNDS.items() if shown_as in ground)
    return next(usual, _ALSO.get(shown_as, Country.OPEN))


def _hunt(sides: Mapping[Side, list[Character]], shown_as: Scenery | Terrain | Landscape) -> Hunt:
    return Hunt(sides[FUGITIVES], sides[PURSUERS], _country(shown_as))


def _table(one: Character, **keys: Any) -> Data:
    table = {"name": one.name, "look": one.look and str(one.look)} | keys
    return {key: value for key, value in table.items() if value is not None}


def _hit_points(one: Character) -> int | None:
    return one.hit_points or (ceil(one.health * _USUAL_HIT_POINTS) if one.health < 1 else None)


def _from_sprint(state: SprintState) -> Hunt:
    sides: dict[Side, list[Character]] = {side: [] for side in Side}
    for number in state.position.in_chase:
        runner, now = state.setup.runners[number], state.position.runners[number]
        left = runner.hit_points and max(runner.hit_points - now.wounds, 1)
        health = left / runner.hit_points if left and runner.hit_points else 1
        speed = round(runner.movement * USUAL_SPEED / _USUAL_MOVEMENT)
        fatigue = FATIGUE.index(now.condition)
        one = Character(runner.name, now.lead, fatigue, health, left, speed, runner.look)
        sides[state.position.side_of(number)].append(one)
    return _hunt(sides, state.setup.scenery)


def _to_sprint(hunt: Hunt) -> Data:
    def runner(one: Character, place: str) -> Data:
        movement = min(max(round(one.speed * _USUAL_MOVEMENT / USUAL_SPEED), 1), 99)
        table = _table(one, movement=movement, hit_points=_hit_points(one))
        return table | {"condition": FATIGUE[one.fatigue], place: min(one.feet, FURTHEST)}

    return {
        "scenery": str(_GROUNDS[hunt.country].scenery),
        "quarries": [runner(one, "ahead") for one in hunt.fugitives],
        "pursuers": [runner(one, "lead") for one in hunt.pursuers],
    }


def _from_gap(state: GapState) -> Hunt:
    setup, paces = state.setup, state.position.paces

    def character(who: int) -> Character:
        creature, slowed = setup.creatures[who], paces[who] is not SpeedState.FULL
        return Character(
            creature.name, fatigue=int(slowed), speed=creature.speed, look=creature.look
        )

    return _hunt({s: [*map(character, setup.present(paces, s))] for s in Side}, setup.scenery)


def _to_gap(hunt: Hunt) -> Data:
    """The Gap counts neither wounds nor fatigue. Both reduce Speed."""

    def creature(one: Character) -> Data:
        return _table(
            one, speed=one.speed or USUAL_SPEED, reduced=one.fatigue > 0 or one.health <= 0.5
        )

    return {
        "scenery": str(_GROUNDS[hunt.country].scenery),
        "gap": LONG if hunt.lead >= _LONG_LEAD else CLOSE,
        "quarries": [*map(creature, hunt.fugitives)],
        "pursuers": [*map(creature, hunt.pursuers)],
    }


def _from_overland(state: OverlandState) -> Hunt:
    """Only those on the tile of the capture take part, and of them only those awake, if any are."""
    setup, position = state.setup, state.position
    tile = next(
        group.tile
        for group in position.groups_of(FUGITIVES)
        if position.bodies[group.members[0]].fate is overland.Status.CAUGHT
    )
    terrain, sides = setup.tiles[tile].terrain, {}

    def character(who: int) -> Character:
        member, body = setup.members[who], position.bodies[who]
        left, fatigue = max(body.hit_points - body.nonlethal, 1), min(body.condition.severity, 2)
        feet = _GROUNDS[_country(terrain)].sight * (member.side is PURSUERS)
        health = left / member.hit_points
        return Character(member.name, feet, fatigue, health, left, member.speed, member.look)

    for side in Side:
        there = [who for g in position.groups_of(side) if g.tile == tile for who in g.members]
        awake = [who for who in there if position.bodies[who].awake]
        sides[side] = [*map(character, awake or there)]
    return _hunt(sides, terrain)


def _to_overland(hunt: Hunt) -> Data:
    """Any lead on foot is less than the least that overland counts, a point of progress."""

    def member(one: Character) -> Data:
        speed, hit_points = min(one.speed or USUAL_SPEED, SPEEDS[-1]), _hit_points(one)
        return _table(
            one,
            speed=speed,
            hit_points=hit_points and min(hit_points, 999),
            condition=FATIGUE[one.fatigue],
        )

    return {
        "quarries": {"progress": 1, "members": [*map(member, hunt.fugitives)]},
        "pursuers": {"members": [*map(member, hunt.pursuers)]},
        "tiles": [{"terrain": str(_GROUNDS[hunt.country].terrain)} for _ in range(_TILES)],
    }


def _from_pursuit(state: PursuitState) -> Hunt:
    """An animal with no uses left is fatigued."""
    animals, poses = state.setup.animals, state.poses
    there = [who for who, status in enumerate(state.status) if status is not pursuit.Status.ESCAPED]
    # A caught animal has left the board, so the contact is where the last to move stands.
    places = (poses[who] for who in (*state.queue[:1], *reversed(there)))
    contact = next((pose for pose in places if pose is not None), None)
    sides: dict[Side, list[Character]] = {side: [] for side in Side}
    for who in there:
        animal, pose = animals[who], poses[who]
        feet = 0 if contact is None or pose is None else distance(contact, pose) * FEET_A_HEX
        health, spent = max(state.hp[who], 1) / animal.hp, animal.full_uses and not state.uses[who]
        sides[animal.side].append(Character(animal.name, feet, int(spent), health))
    return _hunt(sides, state.setup.landscape)


def _to_pursuit(hunt: Hunt) -> Data:
    """Rabbits and foxes on a new map. Each step of fatigue has cost a use."""
    ground, random = _GROUNDS[hunt.country], Random(hunt.fugitives[0].name)
    height = max(_HEIGHT, len(hunt.fugitives), len(hunt.pursuers))
    # Cover lies only on every other column and row, so that it never walls anybody in.
    rows = [
        [
            random.choice(ground.cover) if row % 2 == column % 2 == 0 else "."
            for column in range(_WIDTH)
        ]
        for row in range(height)
    ]
    rows[height // 2][_WIDTH - 3] = "O"

    def animals(side: list[Character], species: str, way: int) -> list[Data]:
        tables = []
        for rank, one in enumerate(side):
            column = _HINDMOST + way * min(one.feet // FEET_A_HEX, _HINDMOST)
            row = (height - len(side)) // 2 + rank
            rows[row][column] = "."
            place = {"at": hex_name(cell_at(column, row)), "facing": "NE"}
            state = {"hp": ceil(one.health * bestiary()[species].hp), "uses_spent": one.fatigue}
            tables.append({"name": one.name, "species": species} | place | state)
        return tables

    cast = {
        "fugitives": animals(hunt.fugitives, "rabbit", 1),
        "pursuers": animals(hunt.pursuers, "fox", -1),
    }
    return {"landscape": str(ground.landscape), "map": ["".join(row) for row in rows]} | cast


class _Scale(NamedTuple):
    give: Callable[[Any], Hunt]
    take: Callable[[Hunt], Data]
    most: int
    """How many a side may have."""


_SCALES = {
    "pursuit": _Scale(_from_pursuit, _to_pursuit, MOST_ANIMALS // 2),
    "sprint": _Scale(_from_sprint, _to_sprint, sprint.MOST_A_SIDE),
    "gap": _Scale(_from_gap, _to_gap, gap.MOST_A_SIDE),
    "overland": _Scale(_from_overland, _to_overland, MOST_MEMBERS),
}
